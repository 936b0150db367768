// Draws cards, dice and amounts. Nothing of a hidden card's face reaches an element.

import { capital, element, styled } from "./dom.js";
import { game, pictures } from "./game.js";
import { T } from "./machine.js";

const POKER = 63 / 88;
const marks = game.stores.filter(({ kind }) => kind === "mark");
const pointers = game.stores.filter(({ kind, sort }) => kind === "shared" && sort === "card");

export const picture = (number, alt = "") => element("img", { src: pictures[number], alt, draggable: false, decoding: "sync" });
export const hasPicture = (number) => Number.isInteger(number);
export const shapeOf = (face) => game.faces[face]?.shape ?? POKER;

// A die's side, or a card's face or back.
export function faceOf(view, card) {
  const face = view.position.faces[card];
  const { name, die, front, back, cut } = game.faces[face];
  const seen = view.sees(card);
  const art = seen ? front : back;
  const made = element("span", { className: `face${die ? " die" : ""}${seen ? "" : " back"}${cut ? " cut" : ""}` },
    hasPicture(art) ? picture(art) : element("b", {}, seen ? name : die && "?"));
  return styled(made, { shape: shapeOf(face) });
}

// What can be seen of a card, so that two with the same look can stand for each other.
export function lookOf(view, card) {
  const { position } = view;
  const face = position.faces[card];
  const shows = view.sees(card) ? face : `back ${game.faces[face].back} ${game.faces[face].die}`;
  return [position.pileOf[card], shows, ...marks.map((store) => position.mark(card, store))].join();
}

export function marksOn(view, card) {
  const made = marks.filter((store) => view.position.mark(card, store) !== T.values[store.slot + game.marks.each])
    .map((store) => amount(view, store, view.position.mark(card, store), store.slot + card * game.marks.each));
  // A shared value that names a card is a marker on it.
  for (const { name, slot } of view.sees(card) ? pointers : []) {
    if (view.position.values[slot] === card) made.push(element("span", { className: "amount pointer" }, name));
  }
  return made.length ? element("span", { className: "marks" }, ...made) : null;
}

// A counter, a shared value or a mark. The view is told where its slot is drawn.
export function amount(view, store, value, slot) {
  const isNumber = store.sort === "number";
  const isFlag = store.flag && value === 1;
  const name = element("small", {}, isNumber && store.unit && !isFlag ? store.unit[value === 1 ? 0 : 1] : store.name);
  const shown = !isFlag && element("b", {}, capital(view.words.value(store.sort, value)));
  const icon = hasPicture(store.icon) && picture(store.icon);
  const made = element("span", { className: `amount${icon ? " signed" : ""}` }, icon, ...(isNumber ? [shown, " ", name] : [name, " ", shown]));
  if (store.sort === "player" && view.seats[value]) styled(made, { seat: view.seats[value].colour }).classList.add("owned");
  view.drawn.slots.set(slot, made);
  return made;
}

export function describe(view, card) {
  const said = marksOn({ ...view, drawn: { slots: new Map() } }, card);
  return capital([view.words.card(card), ...[...said?.children ?? []].map((mark) => mark.textContent)].join(", "));
}
