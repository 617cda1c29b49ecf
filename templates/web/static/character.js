import { ask, element, showDocument, showProblems, upload } from "/app.js";

const form = element("character");
const status = element("status");
const inputs = [...form.querySelectorAll("[name]")];
const named = (name) => inputs.find((input) => input.name === name);
const changed = new Set();
let timer = null;
let queue = Promise.resolve();
let drawings = 0;
let sheet = null;
let focused = "";
const outline = document.createElement("mark");

function cells() {
  const typed = inputs.filter((input) => !input.readOnly);
  return Object.fromEntries(typed.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]));
}

function show({ fields, cells: values, problems }) {
  showProblems(element("general"), problems);
  for (const [id, { rule, problems: own }] of Object.entries(fields)) {
    const set = form.querySelector(`[data-field="${id}"]`);
    const isBroken = own.some(({ severity }) => severity === "error");
    const text = rule && `${isBroken ? "✗" : "✓"} ${rule}: ${isBroken ? form.dataset.broken : form.dataset.met}`;
    Object.assign(set.querySelector(".rule"), { textContent: text, className: `rule ${isBroken ? "broken" : "met"}` });
    showProblems(set.querySelector(".problems"), own);
  }
  for (const input of inputs.filter((input) => input.readOnly)) input.value = values[input.name] ?? "";
  // The catalogue knows what a talent does.
  for (const input of inputs.filter((input) => input.dataset.clears && values[input.name] === input.value)) {
    const effect = named(input.dataset.clears);
    if (effect && !effect.value && effect !== document.activeElement) effect.value = values[effect.name] ?? "";
  }
}

async function draw() {
  const turn = ++drawings;
  const answer = await ask(`${location.pathname}/sheet`);
  if (turn !== drawings) return;
  sheet = answer;
  await showSheet();
}

// Turns to the page of the box that is being typed into, and outlines it.
async function showSheet() {
  const [page, ...place] = sheet.places?.[focused] ?? [1];
  await showDocument(element("sheet"), sheet, page);
  if (!place.length) return;
  const [left, top, width, height] = place.map((share) => `${share * 100}%`);
  Object.assign(outline.style, { left, top, width, height });
  element("sheet").querySelector(".paper").append(outline);
}

form.addEventListener("focusin", ({ target }) => {
  focused = target.name;
  if (sheet) showSheet();
});

function save() {
  clearTimeout(timer);
  return (queue = queue.then(async () => {
    const sent = [...changed];
    changed.clear();
    const answer = await ask(location.pathname, { changed: sent, cells: cells() });
    if (answer.failed) {
      for (const id of sent) changed.add(id);
      timer = setTimeout(save, 2000);
      return showProblems(element("general"), answer.problems);
    }
    show(answer);
    if (!changed.size) status.textContent = sent.length ? status.dataset.saved : "";
    draw();
  }));
}

function note(control) {
  changed.add(control.closest("[data-field]").dataset.field);
  status.textContent = status.dataset.saving;
  clearTimeout(timer);
  timer = setTimeout(save, 350);
}

form.addEventListener("input", async ({ target }) => {
  const { scale, group, clears, photo } = target.dataset;
  if (photo) {
    await save();
    const answer = await upload(`${location.pathname}/photo`, [...target.files], [["field", photo]]);
    return answer.failed ? showProblems(target.closest("fieldset").querySelector(".problems"), answer.problems) : location.reload();
  }
  const boxes = inputs.filter((input) => (scale && input.dataset.scale === scale) || (group && input.dataset.group === group));
  const count = boxes.indexOf(target) + (target.checked ? 1 : 0);
  for (const [index, box] of boxes.entries()) box.checked = scale ? index < count : box === target && target.checked;
  if (clears && named(clears) && [...target.list.options].some((option) => option.value === target.value)) named(clears).value = "";
  note(target);
});

form.addEventListener("click", ({ target }) => {
  const input = target.dataset.newFace && named(target.dataset.newFace);
  if (!input) return;
  const words = /^face\b[^.]*$/.test(input.value) ? input.value.replace(/\s*\d+/g, "") : "face";
  input.value = `${words} ${1 + Math.floor(Math.random() * 999)}`;
  note(input);
});

form.addEventListener("submit", (event) => event.preventDefault());

// What was typed in the last moment is saved before a link is followed, and on the way out otherwise.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]:not(.button)");
  if (!link || status.textContent !== status.dataset.saving) return;
  event.preventDefault();
  await save();
  if (!changed.size) location.assign(link.href);
});
window.addEventListener("pagehide", () => {
  if (changed.size) ask(location.pathname, { changed: [...changed], cells: cells() }, { keepalive: true });
});
save();
