import { ask, showDocument } from "/app.js";

// One at a time, so that the first appears soon and leaving the page leaves no queue behind.
for (const card of document.querySelectorAll(".document")) showDocument(card, await ask(card.dataset.from));
