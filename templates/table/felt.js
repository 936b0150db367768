// Lays the table out from the game's piles, counters and board.

import { showBoard } from "./board.js";
import { amount, describe, faceOf, hasPicture, lookOf, marksOn, picture, shapeOf } from "./cards.js";
import { $, button, capital, counted, element, styled } from "./dom.js";
import { codes, game } from "./game.js";
import { T } from "./machine.js";
import { lookAt, showCloseUp } from "./sheet.js";

const MOST_BACKS = 12;
const MOST_IN_A_ROW = 10;
const [SMALLEST, LARGEST] = [0.72, 1.15];
const pilesOf = (player) => [...game.piles.keys()].filter((pile) => pile && T.owner[pile] === player && !game.piles[pile].board);
const stores = (kind) => game.stores.filter((store) => store.kind === kind);
const usualShape = shapeOf(game.faces.findIndex((face) => face?.front >= 0 && !face.die));

export function showFelt(view) {
  // With nothing but counters in front of them, all sit in one row.
  const near = pilesOf(1).length ? view.near : 0;
  const others = [...view.players.filter((player) => player > near), ...view.players.filter((player) => player < near)];
  $("#felt").className = `rivals-${others.length}${game.board ? " boarded" : pilesOf(0).length ? "" : " facing"}`;
  $("#rivals").replaceChildren(...others.map((player) => seat(view, player)));
  $("#near").replaceChildren(...(near ? [seat(view, near)] : []));
  const values = stores("shared").map((store) => amount(view, store, view.position.values[store.slot], store.slot));
  $("#shared").replaceChildren(...pilesOf(0).map((pile) => pileOf(view, pile)),
    ...(view.throws.length ? [element("div", { className: "throws" }, ...view.throws.map(thrown))] : []),
    ...(values.length ? [element("div", { className: "amounts" }, ...values)] : []));
  showBoard(view);
  fit();
  const round = view.position.values[game.slots.round];
  $("#round").textContent = round ? `Round ${round}${game.rounds ? ` of ${game.rounds} at most` : ""}` : "";
}

// Cards shrink until the table fits a wide window. So that it does not jump about, they stay so.
let scale = LARGEST;
export const refit = () => { scale = LARGEST; };

function fit() {
  const felt = styled($("#felt"), { scale });
  while (scale > SMALLEST && felt.scrollHeight > felt.clientHeight + 1 && !$("#advice").firstChild) styled(felt, { scale: scale -= 0.05 });
}

function thrown({ kind, a, b, c }) {
  const note = kind === codes.NOTED ? game.notes[a] : { shows: `${c}`, sides: a === 1 && b === 6 ? game.pips : null };
  const art = note.sides?.[c] ?? note.side;
  const shows = note.shows ?? `${c}`;
  const title = kind === codes.NOTED ? shows : `${a}d${b}`;
  return element("span", { className: "face die", title }, hasPicture(art) ? picture(art, shows) : element("b", {}, shows));
}

function seat(view, player) {
  const { name, colour, pawn, who } = view.seats[player];
  const { values, out } = view.position;
  const misses = values[game.slots.miss + player];
  const isOut = out >> player & 1;
  const tags = [
    who !== "person" && !/\bbot\b/i.test(name) && "bot",
    game.teams && `team ${(player - 1) % game.teams + 1}`,
    isOut && "out",
    misses > 0 && `misses ${counted(misses, "turn")}`,
  ].filter(Boolean);
  const amounts = stores("counter").map((store) => amount(view, store, values[store.slot + player], store.slot + player));
  if (view.scores) amounts.unshift(amount(view, { name: game.score.name, sort: "number" }, view.scores[player], -player));
  const flag = view.winners.includes(player) ? "Winner" : view.acting === player && "To play";
  const badge = element("span", { className: "badge" }, hasPicture(pawn) ? picture(pawn) : `${player}`);
  const made = element("section", { className: `seat${flag ? " acting" : ""}${isOut ? " out" : ""}`, ariaLabel: name },
    element("header", {}, badge,
      element("h2", {}, name, tags.length && element("small", {}, ` ${tags.join(" · ")}`)),
      flag && element("span", { className: "flag" }, flag),
      element("div", { className: "amounts" }, ...amounts)),
    pilesOf(player).length && element("div", { className: "piles" }, ...pilesOf(player).map((pile) => pileOf(view, pile))));
  return styled(made, { seat: colour });
}

// A hand is sorted. Dice keep their places, and a hidden card's place tells nothing.
function inOrder(view, pile) {
  const { dice, private: isHand, ordered } = game.piles[pile];
  const cards = [...view.position.piles[pile]];
  const key = (card) => (dice ? 0 : view.sees(card) ? view.position.faces[card] : game.faces.length + (game.faces[view.position.faces[card]].back ?? 0));
  return dice || (isHand && !ordered) ? cards.sort((a, b) => key(a) - key(b) || (dice || view.sees(a) ? view.rank(a) - view.rank(b) : 0)) : cards;
}

function pileOf(view, pile) {
  const { name, stack, dice, private: isHand } = game.piles[pile];
  const cards = inOrder(view, pile);
  const isOpen = cards.some((card) => view.sees(card));
  const buried = cards.slice(0, -1).some((card) => view.sees(card) && (view.lit.has(card) || view.position.shown[card]));
  const stacked = stack && !buried;
  const heaps = heapsOf(view, stacked ? cards.slice(-1) : isOpen ? cards : cards.slice(-MOST_BACKS), isOpen && !dice);
  const title = element("span", {}, capital(name), " ", element("b", {}, `${cards.length}`));
  const form = [stacked ? "stack" : isOpen || dice ? "spread" : "fan", dice && "dice", isHand && "hand", stacked && cards.length > 1 && "deep", !cards.length && "empty",
    isOpen && heaps.length > MOST_IN_A_ROW && "many"];
  const made = element("div", { className: ["pile", ...form.filter(Boolean)].join(" "), role: "group", ariaLabel: capital(view.words.pile(pile)) },
    element("div", { className: "cards" }, ...heaps.map((heap) => element("span", { className: "slot" }, heapOf(view, heap))),
      !cards.length && element("span", { className: "slot" }, element("span", { className: "vacant" }))),
    isOpen && !dice ? button(title, () => lookAt(view, capital(view.words.pile(pile)), cards), "title") : element("span", { className: "title" }, title));
  view.drawn.piles.set(pile, made);
  const shape = dice ? 1 : cards.length ? shapeOf(view.position.faces[cards.at(-1) ?? 0]) : usualShape;
  return styled(made, { count: Math.max(heaps.length, 1), shape });
}

// In a large pile, such as a supply, cards that look alike lie on one another.
function heapsOf(view, cards, mayJoin) {
  const heaps = new Map();
  for (const card of cards) {
    const isApart = !mayJoin || cards.length <= MOST_IN_A_ROW || view.picked.has(card) || view.topics.has(card);
    const key = isApart ? card : lookOf(view, card);
    heaps.set(key, [...heaps.get(key) ?? [], card]);
  }
  return [...heaps.values()];
}

function heapOf(view, cards) {
  const made = cardOf(view, cards.find((card) => view.odds.has(card) || view.advised.has(card)) ?? cards[0]);
  if (cards.length === 1) return made;
  made.append(element("span", { className: "copies" }, `×${cards.length}`));
  for (const card of cards) if (view.sees(card)) view.drawn.cards.set(card, made);
  return made;
}

function cardOf(view, card) {
  const [lit, seen] = [view.lit.get(card), view.sees(card)];
  const picked = view.picked.get(card);
  const className = ["card", lit && "lit", picked && "picked", view.topics.has(card) && "topic", view.advised.has(card) && "advised"];
  const tag = view.odds.get(card) || view.topics.get(card) || lit?.verb;
  const pile = view.position.pileOf[card];
  const holder = game.holders && seen && !T.owner[pile] && !game.piles[pile].stack && view.seats[view.position.holders[card]];
  const isButton = lit || picked?.act || seen;
  const made = element(isButton ? "button" : "span", { className: className.filter(Boolean).join(" ") },
    faceOf(view, card), marksOn(view, card), tag && element("span", { className: "tag" }, tag),
    holder && styled(element("span", { className: "holder" }, holder.name), { seat: holder.colour }));
  if (isButton) {
    const ariaLabel = lit?.label ?? `${describe(view, card)}${picked ? ", picked" : ""}`;
    const onclick = (lit ?? picked)?.act ?? (() => lookAt(view, describe(view, card), [card]));
    Object.assign(made, { ariaLabel, title: ariaLabel, onclick, tabIndex: lit || picked?.act ? 0 : -1 });
  }
  if (seen) {
    made.onpointerenter = made.onfocus = () => showCloseUp(view, card);
    view.drawn.cards.set(card, made);
  }
  return made;
}
