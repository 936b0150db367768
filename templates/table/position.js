// Where everything lies. Between the module's halts, it follows the events, so that each can be shown.

import { range } from "./dom.js";
import { codes, game } from "./game.js";
import { G, S, T } from "./machine.js";

const EVERYONE = -1;

export class Position {
  /** @type {number[][]} Each from the bottom. */
  piles = game.piles.map(() => []);
  pileOf = [...T.start_pile].fill(0);
  faces = [...T.start_face];
  values = [...T.values];
  // For each card, a bit for each player to whom it has been shown.
  shown = this.faces.map(() => 0);
  holders = this.faces.map(() => 0);
  out = 0;

  // As it is before the setup.
  constructor(players) {
    for (const [card, pile] of T.start_pile.entries()) {
      if (!card || T.owner[pile] > players) continue;
      this.pileOf[card] = pile;
      this.piles[pile].push(card);
      this.holders[card] = T.owner[pile];
    }
  }

  /** @returns {Position} */
  copy() {
    return Object.assign(new Position(0), structuredClone({ ...this }));
  }

  // As the module has it.
  read() {
    this.piles = this.piles.map((_, pile) => {
      const cards = [];
      for (let card = pile && S.bottom[pile]; card; card = S.above[card]) cards.push(card);
      return cards;
    });
    const [pileOf, faces, values, shown, holders] = [S.pile, S.face, G.values, S.shown, S.holder].map((field) => [...field]);
    Object.assign(this, { pileOf, faces, values, shown, holders, out: S.out[0] });
  }

  // A bit for each player who can see it.
  sight(card) {
    return T.seen_by[this.pileOf[card]] | this.shown[card];
  }

  mark(card, store) {
    return this.values[store.slot + card * game.marks.each];
  }

  // A run of PASSED events must come whole, as the piles change places at once.
  follow(events) {
    const passed = events.filter(({ kind }) => kind === codes.PASSED).map(({ a, b }) => ({ cards: [...this.piles[a]], to: b }));
    for (const { cards, to } of passed) for (const card of cards) this.#put(card, to, false);
    for (const event of events) this.#follow(event);
  }

  #follow({ kind, a, b, c, d, card }) {
    switch (kind) {
      case codes.MOVED:
        // Or the gap would tell which of the cards that were shown has gone.
        if (T.owner[b] && T.seen_by[c] !== T.seen_by[b]) this.#hide(this.piles[b]);
        return this.#put(card, c, d);
      case codes.REFILLED:
        for (const moved of this.piles[b].slice(0, c)) this.#put(moved, a, true);
        return;
      case codes.CHANGED: this.values[a] = c; return;
      case codes.NOTED: if (game.notes[a].moves) this.values[game.slots.place + b] = c; return;
      case codes.MISSED: this.values[game.slots.miss + a]--; return;
      case codes.THROWN: this.faces[card] = a; return this.#hide([card]);
      case codes.SHOWN: this.shown[card] |= c; return;
      case codes.TEXT: this.shown[card] = EVERYONE; return;
      case codes.SHUFFLED: return this.#hide(this.piles[a]);
      case codes.TURN: this.shown.fill(0); return;
      case codes.DROPPED_OUT: this.out |= 1 << a; return;
      case codes.ALL_BACK: this.out = 0;
    }
  }

  #hide(cards) {
    for (const card of cards) this.shown[card] = 0;
  }

  #put(card, to, bottom) {
    const from = this.piles[this.pileOf[card]];
    from.splice(from.indexOf(card), 1);
    this.piles[to][bottom ? "unshift" : "push"](card);
    this.pileOf[card] = to;
    this.holders[card] = T.owner[to] || this.holders[card];
    this.shown[card] = 0;
    const { first, each } = game.marks;
    for (const slot of range(first, first + each - 1)) this.values[slot + card * each] = T.values[slot + each];
  }
}
