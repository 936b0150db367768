// What has happened in a game, and who may know of it.
//
// What players do `together` is held back until all have done. An entry of the log names a card
// only to those who have had it in sight ever since, as memory is part of a game.

import { runsOf } from "./dom.js";
import { codes, game } from "./game.js";
import { G, S } from "./machine.js";
import { Position } from "./position.js";

const { ATTENDED, CHANGED, CHOSE, MOVED, PASSED, SHOWN, SHUFFLED, TEXT, THROWN, TURN } = codes;
const MOST_ENTRIES = 400;

// The events that are shown at one stroke.
export function beatsOf(events) {
  const counts = ({ kind, a }) => kind === TEXT || (kind === CHANGED && !isPlace(a));
  return runsOf(events, (last, next) => last.alone === next.alone && ((counts(last) && counts(next))
    || (last.kind === next.kind && [MOVED, THROWN, SHOWN, PASSED, SHUFFLED].includes(next.kind) && isAlong(last, next))));
}

const isAlong = (last, next) => next.kind !== MOVED || last.b === next.b || last.c === next.c
  || (game.piles[last.b].key === game.piles[next.b].key && game.piles[last.c].key === game.piles[next.c].key);

export const isPlace = (slot) => game.slots.place !== null && slot > game.slots.place && slot <= game.slots.place + 8;

function cardOf({ kind, a, b, c, card }) {
  if (kind === CHANGED) return a >= game.marks.first ? Math.floor((a - game.marks.first) / game.marks.each) : 0;
  // A card that its chooser could not see is any of its pile.
  if (kind === CHOSE) return game.sites[b].sort === "card" && c > 0 ? card : 0;
  return [MOVED, SHOWN, THROWN, TEXT].includes(kind) ? card : 0;
}

export class Record {
  /** @type {any[]} Events, each with the bits of those to whom its card is named. */
  entries = [];
  current = 0;
  turn = 0;
  // Of the rules, at the last event.
  line = 0;
  /** @type {any[]} The ATTENDED events that have not ended. */
  topics = [];
  /** @type {any[]} The choices since anything else happened. */
  picks = [];
  /** @type {any[]} What this turn's dice and spinners have shown, where they lie in no pile. */
  throws = [];
  /** @type {any[][]} */
  #held = [];

  constructor(players) {
    this.position = new Position(players);
  }

  // With the player's own part of a `together`. A designer who sees all is given the one who acts.
  positionFor(player) {
    const own = this.#held.filter(([{ alone }]) => alone === player);
    const position = own.length ? this.position.copy() : this.position;
    for (const beat of own) position.follow(beat);
    return position;
  }

  add(beat) {
    for (const event of beat) this.#note(event);
    if (beat[0].alone) this.#held.push(beat);
    else this.#publish(beat);
  }

  // Returns what was held back, unless `next` is yet another secret part.
  release(next) {
    if (next ? next[0].alone : S.alone[0] && G.status[0] < codes.OVER) return [];
    const held = this.#held.splice(0);
    for (const beat of held) this.#publish(beat);
    return held.flat();
  }

  // At a halt, once all its events have been added.
  settle() {
    if (this.#held.length) return;
    this.position.read();
    this.#forget();
  }

  #note(event) {
    const { kind, a, b, c } = event;
    this.line = event.line;
    this.picks = kind === CHOSE ? [...this.picks, event] : [];
    if (kind === TURN) {
      Object.assign(this, { current: a, turn: b, topics: [] });
    } else if (kind === ATTENDED) {
      this.topics = [...this.topics.filter((topic) => topic.a !== a), ...(c ? [event] : [])];
    } else if (kind === codes.TOTALLED || (kind === codes.NOTED && game.notes[a].throws)) {
      const { turn } = this;
      this.throws = [...this.throws.filter((earlier) => earlier.turn === turn).slice(-3), { ...event, turn }];
    }
  }

  #publish(beat) {
    this.position.follow(beat);
    for (const event of beat) {
      const card = cardOf(event);
      const seen = card ? this.position.sight(card) : 0;
      if (event.kind === MOVED) {
        // A card that was chosen in a hand is named once it has been played.
        const choice = this.entries.findLast(({ kind }) => kind === CHOSE || kind === MOVED || kind === TURN);
        if (choice?.kind === CHOSE && choice.named === card) choice.seen = seen;
      }
      this.entries.push({ ...event, named: card, seen });
    }
    if (this.entries.length > 2 * MOST_ENTRIES) this.entries = this.entries.slice(-MOST_ENTRIES);
    this.#forget();
  }

  #forget() {
    for (const entry of this.entries) if (entry.seen) entry.seen &= this.position.sight(entry.named);
  }
}
