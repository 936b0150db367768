// How the card lists were read, and what was passed over. It opens when there is a new note.

import { $, counted, element } from "./dom.js";

const USUAL = /^(Line|Row) 1 is the header|^Cards that start in several piles/;

let told = [];

export function showReading({ decks, notes }) {
  const panel = $("#reading");
  const all = [...notes, ...decks.flatMap((deck) => deck.notes)];
  if (all.some((note) => !told.includes(note) && !USUAL.test(note))) panel.open = true;
  told = all;
  panel.hidden = !decks.length && !notes.length;
  $("summary", panel).replaceChildren(element("b", {}, "How it was read"), all.length ? counted(all.length, "note") : "");
  const noted = (note) => element("p", { className: "note" }, note);
  $("ul", panel).replaceChildren(
    ...notes.map((note) => element("li", {}, noted(note))),
    ...decks.map((deck) => element("li", {},
      element("b", {}, deck.summary), ...deck.notes.map(noted), element("p", { className: "hint" }, deck.columns))));
}
