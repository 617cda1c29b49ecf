const element = (id) => document.getElementById(id);
const words = document.body.dataset;
let request = null;
let shownPdf = null;

function offer(select, names, chosen) {
  if ([...select.options].map((option) => option.value).join() !== names.join()) {
    select.replaceChildren(...names.map((name) => new Option(name)));
  }
  select.value = chosen;
}

// New pages are decoded before they replace the old, so the height never collapses and the scroll position holds.
async function showPages(state, signal) {
  if (state.pdf === shownPdf) return;
  const images = Array.from({ length: state.pages }, (_, index) =>
    Object.assign(new Image(), { src: `/pages/${state.pdf}-${index + 1}.png`, alt: `${words.page} ${index + 1}` }),
  );
  await Promise.allSettled(images.map((image) => image.decode()));
  signal.throwIfAborted();
  const top = window.scrollY;
  element("pages").replaceChildren(...images);
  window.scrollTo(0, top);
  shownPdf = state.pdf;
}

async function show(state, signal) {
  await showPages(state, signal);
  const failed = state.problems.some((problem) => problem.severity === "error");
  element("title").textContent = state.title;
  offer(element("document"), state.documents, state.document);
  offer(element("language"), state.languages, state.language);
  element("status").textContent = state.status;
  element("pages").classList.toggle("stale", failed);
  Object.assign(element("pdf"), { href: `/pages/${state.pdf}.pdf`, hidden: !state.pdf });
  element("problems").replaceChildren(
    ...state.problems.map(({ text, severity }) =>
      Object.assign(document.createElement("li"), { textContent: text, className: severity }),
    ),
  );
}

// The server holds each request until a file is saved.
async function follow() {
  request?.abort();
  const { signal } = (request = new AbortController());
  const query = new URLSearchParams(location.hash.slice(1));
  while (!signal.aborted) {
    try {
      const state = await (await fetch(`/state?${query}`, { signal })).json();
      await show(state, signal);
      query.set("seen", state.version);
    } catch {
      if (signal.aborted) return;
      element("status").textContent = words.lost;
      query.delete("seen");
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function choose() {
  element("status").textContent = words.drawing;
  location.hash = new URLSearchParams({ document: element("document").value, language: element("language").value });
}

element("document").addEventListener("change", choose);
element("language").addEventListener("change", choose);
window.addEventListener("hashchange", follow);
follow();
