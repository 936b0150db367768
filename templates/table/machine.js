// Runs the game's module, which holds every rule, and reads what it leaves in its memory.

import { range } from "./dom.js";
import { codes, compiled, game } from "./game.js";

/** @type {any} */
const { memory, begin, resume, team_measure: measure } = (await WebAssembly.instantiate(compiled)).exports;

/** @type {any} The module's regions. Every field is an array, so a plain number is `G.turns[0]`. */
const regions = {};
for (const [path, [address, length]] of Object.entries(game.engine.fields)) {
  const [region, name] = path.split(".");
  regions[region] ??= {};
  regions[region][name] = new Int32Array(memory.buffer, address, length);
}
export const { G, S, T } = regions;
const { Q, R } = regions;

// It halts at each question, and before each turn.
R.pausing[0] = R.tracking[0] = 1;
R.logging[0] = codes.EVERYTHING;

export const isAsking = () => G.status[0] === codes.ASKING;
export const isOver = () => G.status[0] === codes.OVER || G.status[0] === codes.FAILED;
export const state = () => memory.buffer.slice(...game.engine.state);

// Each of these two plays to the next halt, and returns the events on the way.

export function start(players, seed) {
  begin(BigInt(players), BigInt.asIntN(64, BigInt(seed)));
  return events();
}

export function playOn(option) {
  resume(BigInt(option));
  return events();
}

// Of one endless step, only the first half of the log is in order.
function events() {
  const { EVENT, EVENTS, ABOUT } = codes;
  const count = R.events[0] > EVENTS ? EVENTS / 2 : R.events[0];
  R.events[0] = 0;
  return range(0, count - 1).map((place) => {
    const [kind, a, b, c, d] = R.log.subarray(place * EVENT, (place + 1) * EVENT);
    const [card, , line, alone] = R.about.subarray(place * ABOUT, (place + 1) * ABOUT);
    return { kind, a, b, c, d, card, line, alone };
  }).filter(({ kind }) => kind !== codes.COUNTED);
}

export function question() {
  const offers = range(0, Q.count[0] - 1).map((option) => {
    const [site, value] = [Q.site[option], Q.value[option]];
    return { option, site, value, members: game.sites[site].sort === "group" ? membersOf(site, value) : [] };
  });
  // The third slot of a text's frame is the card that bears it.
  return { asker: S.asker[0], offers, bearer: S.depth[0] ? S.frame[2] : 0 };
}

function membersOf(site, group) {
  const first = (site % codes.GROUP_SITES) * codes.GROUP;
  return [...R.groups.subarray(first, first + codes.GROUP)].filter((_, bit) => group >> bit & 1);
}

// By seat. To work them out is no part of the game's work.
export function scores() {
  const work = new BigInt64Array(memory.buffer, S.work.byteOffset, 1);
  const before = work[0];
  const found = range(0, S.players[0]).map((player) => (player ? Number(measure(0n, BigInt(player))) : 0));
  work[0] = before;
  return found;
}

export function outcome() {
  const seats = range(1, S.players[0]);
  return {
    fault: G.status[0] === codes.FAILED ? game.causes[G.fault[0]] : "",
    ending: game.endings[G.ending[0]],
    winners: seats.filter((player) => G.winners[0] >> player & 1),
    scores: [...G.scores],
  };
}
