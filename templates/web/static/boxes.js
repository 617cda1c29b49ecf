// The boxes on a sheet's artwork. A place is [left, top, width, height, page], in millimetres.
import { ask, element, saveBeforeLeaving, showProblems } from "/app.js";

const form = element("box");
const { label, kind, count, is_name: naming } = form.elements;
const measures = ["left", "top", "width", "height"].map((name) => form.elements[name]);
const pages = new Map([...document.querySelectorAll(".artwork")].map((page) => [Number(page.dataset.page), page]));
const status = element("status");
const [STEP_MM, LEAST_MM, LEAST_DRAG_PX] = [0.5, 2, 4];
const unsaved = new Set();
let [fields, chosen, isHandwritten] = [[], { id: "", index: 0 }, false];
let [queue, timer] = [Promise.resolve(), null];

const field = () => fields.find(({ id }) => id === chosen.id);
const areaOf = (page) => JSON.parse(pages.get(page).dataset.area); // what is printed of it, and shown
const boxOf = ({ id, index }) => element(`box-${id}-${index}`);

function onPage([left, top, width, height, page]) {
  const [x, y, across, down] = areaOf(page);
  const within = (length, least, most) => Math.round(Math.max(least, Math.min(most, length)) * 10) / 10;
  [width, height] = [within(width, 1, across), within(height, 1, down)];
  return [within(left, x, x + across - width), within(top, y, y + down - height), width, height, page];
}

function lay(box, [left, top, width, height, page]) {
  const [x, y, across, down] = areaOf(page);
  const shares = { left: (left - x) / across, top: (top - y) / down, width: width / across, height: height / down };
  for (const [side, share] of Object.entries(shares)) box.style[side] = `${share * 100}%`;
}

function newBox(page, text = "") {
  const box = Object.assign(document.createElement("button"), { type: "button", className: "box", tabIndex: -1, title: text, ariaLabel: text });
  box.append(Object.assign(document.createElement("span"), { textContent: text }), document.createElement("i"));
  return pages.get(page).appendChild(box);
}

function drawBoxes() {
  const hadFocus = document.activeElement.matches(".box");
  for (const box of document.querySelectorAll(".box")) box.remove();
  const options = fields.flatMap((one) =>
    (one.places.length ? one.places : [null]).map((place, index) => {
      const name = one.places.length > 1 ? `${one.label} (${index + 1})` : one.label;
      if (place) {
        const box = Object.assign(newBox(place[4], name), { id: `box-${one.id}-${index}`, value: `${one.id} ${index}` });
        box.style.setProperty(one.kind === "track" && place[2] > place[3] ? "--across" : "--down", one.count ?? 1);
        lay(box, place);
      }
      return new Option(name, `${one.id} ${index}`);
    }),
  );
  element("which").replaceChildren(...options);
  choose(chosen);
  if (hadFocus) boxOf(chosen)?.focus({ preventScroll: true });
}

function choose({ id, index }) {
  const one = fields.find((other) => other.id === id) ?? fields[0];
  chosen = { id: one.id, index: one.places[index] ? index : 0 };
  for (const box of document.querySelectorAll(".box")) {
    box.classList.toggle("kin", box.value.startsWith(`${one.id} `));
    box.ariaPressed = box === boxOf(chosen);
    box.tabIndex = box === boxOf(chosen) ? 0 : -1;
  }
  const place = one.places[chosen.index];
  const values = [[label, one.label], [count, one.count ?? ""], ...measures.map((input, side) => [input, place?.[side] ?? ""])];
  for (const [input, value] of values) if (input !== document.activeElement) input.value = value;
  element("which").value = `${one.id} ${chosen.index}`;
  kind.value = [...kind.options].some(({ value }) => value === one.kind) ? one.kind : "";
  naming.checked = naming.disabled = kind.disabled = element("remove").disabled = one.is_name;
  element("naming").hidden = one.kind !== "text";
  element("count").hidden = one.count === null;
  element("count").firstChild.textContent = one.kind === "track" ? form.dataset.countTrack : form.dataset.countText;
  element("measures").disabled = !place;
}

function take(answer) {
  if (answer.fields) [fields, isHandwritten] = [answer.fields, answer.is_handwritten];
  drawBoxes();
}

// What is being typed or dragged is newer than the answer, so the page takes that only when it has nothing left to send.
function send(action, sent) {
  status.textContent = status.dataset.saving;
  return (queue = queue.then(async () => {
    const goesOn = !isHandwritten || confirm(form.dataset.askRewrite);
    const answer = await (goesOn ? ask(`${location.pathname}/${action}`, sent) : ask(`${location.pathname}/state`));
    showProblems(element("box-problems"), answer.problems);
    isHandwritten = answer.is_handwritten ?? isHandwritten;
    if (action === "add" && answer.id) chosen = { id: answer.id, index: 0 };
    if (unsaved.size || dragging) return;
    take(answer);
    status.textContent = goesOn && !answer.problems.length ? status.dataset.saved : "";
  }));
}

function save() {
  clearTimeout(timer);
  for (const one of unsaved) send("change", one);
  unsaved.clear();
  return queue;
}

function changed(changes) {
  unsaved.add(Object.assign(field(), changes));
  status.textContent = status.dataset.saving;
  clearTimeout(timer);
  timer = setTimeout(save, 400);
  drawBoxes();
}

const move = (place) => changed({ places: field().places.with(chosen.index, onPage(place)) });

async function add(place) {
  save();
  await send("add", { label: form.dataset.new, kind: "text", count: 1, places: [onPage(place)], is_name: false });
  label.focus();
  label.select();
}

const parse = (value) => ({ id: value.split(" ")[0], index: Number(value.split(" ")[1]) });

form.addEventListener("input", ({ target }) => {
  if (target.id === "zoom") element("artwork").classList.toggle("zoomed", target.checked);
  else if (target.id === "which") choose(parse(target.value));
  else if (measures.includes(target)) {
    if (target.value !== "") move(field().places[chosen.index].with(measures.indexOf(target), Number(target.value)));
  } else if (target === naming) changed({ is_name: true });
  else if (target.validity.valid && target.value !== "") changed({ [target.name]: target === count ? Number(count.value) : target.value });
  if (target.id === "zoom" || target.id === "which") boxOf(chosen)?.scrollIntoView({ block: "nearest", inline: "nearest" });
});
form.addEventListener("focusout", () => setTimeout(() => choose(chosen)));
form.addEventListener("submit", (event) => event.preventDefault());

element("add").addEventListener("click", () => {
  const [left, top, , height, page] = field().places[chosen.index] ?? [10, 10, 0, 0, [...pages.keys()][0]];
  add([left, top + height + 2, 40, 7, page]);
});

function remove() {
  if (field().is_name || !confirm(form.dataset.askRemove)) return;
  const [gone, at] = [field(), fields.indexOf(field())];
  unsaved.delete(gone);
  save();
  fields = fields.filter((one) => one !== gone);
  chosen = { id: (fields[at] ?? fields.at(-1)).id, index: 0 };
  drawBoxes();
  send("remove", gone);
}
element("remove").addEventListener("click", remove);

element("artwork").addEventListener("keydown", (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (event.key === "Delete") remove();
  if (event.key === "Enter") label.select();
  if (!way || !event.target.matches(".box")) return;
  event.preventDefault();
  const steps = event.shiftKey ? [0, 0, ...way] : way;
  move(field().places[chosen.index].map((length, side) => length + (steps[side] ?? 0) * STEP_MM));
});

// A drag moves a box, resizes it by its corner, or on the bare sheet draws a new one.
let dragging = null;
for (const [number, page] of pages) {
  const [x, y, across, down] = areaOf(number);
  page.style.aspectRatio = across / down;
  Object.assign(page.firstChild.style, { width: `${(100 * page.dataset.width) / across}%`, left: `${(-100 * x) / across}%`, top: `${(-100 * y) / down}%` });
  const inMillimetres = ({ clientX, clientY }) => {
    const { left, top, width } = page.getBoundingClientRect();
    return [x + ((clientX - left) * across) / width, y + ((clientY - top) * across) / width];
  };
  page.addEventListener("pointerdown", (event) => {
    const box = event.target.closest(".box");
    if (event.button || (!box && event.pointerType === "touch")) return;
    event.preventDefault();
    document.activeElement.blur();
    if (box) choose(parse(box.value));
    box?.focus({ preventScroll: true });
    dragging = { box, start: event, from: inMillimetres(event), isNew: !box, resizes: event.target.matches("i"), place: null };
    page.setPointerCapture(event.pointerId);
  });
  page.addEventListener("pointermove", (event) => {
    if (!dragging || (!dragging.place && Math.hypot(event.x - dragging.start.x, event.y - dragging.start.y) < LEAST_DRAG_PX)) return;
    const { from, isNew, resizes } = dragging;
    const [right, lower] = inMillimetres(event).map((length, side) => length - from[side]);
    const shift = resizes ? [0, 0, right, lower, 0] : [right, lower, 0, 0, 0];
    dragging.place = onPage(
      isNew
        ? [from[0] + Math.min(0, right), from[1] + Math.min(0, lower), Math.abs(right), Math.abs(lower), number]
        : field().places[chosen.index].map((length, side) => length + shift[side]),
    );
    lay((dragging.box ??= newBox(number)), dragging.place);
  });
  page.addEventListener("lostpointercapture", () => {
    const { place, isNew } = dragging;
    dragging = null;
    if (place && !isNew) move(place);
    else if (place && Math.min(place[2], place[3]) >= LEAST_MM) add(place);
    else if (place) drawBoxes();
  });
}

element("printed").addEventListener("change", async ({ target, currentTarget: choices }) => {
  const [sent, isLess] = [new FormData(choices), target.name === "page" ? !target.checked : target.value !== "whole"];
  if (!sent.has("page") || (isLess && !confirm(choices.dataset.ask)) || (isHandwritten && !confirm(form.dataset.askRewrite))) return choices.reset();
  await save();
  const { problems } = await ask(`${location.pathname}/printed`, sent);
  sessionStorage.setItem("focus", target.id);
  if (!problems) return location.reload();
  choices.reset();
  showProblems(element("printed-problems"), problems);
});

saveBeforeLeaving(save);
take(await ask(`${location.pathname}/state`));
