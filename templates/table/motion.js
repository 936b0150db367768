// Shows one beat of events in motion, from the table as it was drawn to the table as it now is.

import { pointOf } from "./board.js";
import { faceOf } from "./cards.js";
import { $, element, range } from "./dom.js";
import { codes, game, spaceOf } from "./game.js";
import { T } from "./machine.js";
import { isPlace } from "./record.js";

const FLIGHT = 380;
const HOP = 150;
const MOST_FLYING = 24;
const still = matchMedia("(prefers-reduced-motion: reduce)");

// To be taken before the table is drawn again.
export function whereabouts(view) {
  const boxes = (drawn, within) => new Map([...drawn].map(([key, made]) => [key, [...made.querySelectorAll(within)].at(-1).getBoundingClientRect()]));
  return { cards: boxes(view.drawn.cards, ".face"), piles: boxes(view.drawn.piles, ".face, .vacant"), values: [...view.position.values] };
}

// Returns how many milliseconds the beat should last, at an easy pace.
export function animate(beat, before, view, pace) {
  const after = whereabouts(view);
  const moving = !still.matches;
  let [flying, time] = [0, 0];
  const fly = (card, from, to) => {
    const delay = pace * Math.min(60 * flying, 500);
    const ends = [before.cards.get(card) ?? before.piles.get(from), after.cards.get(card) ?? after.piles.get(to)];
    if (moving && ends.every((box) => box?.width) && flying++ < MOST_FLYING) flight(view, card, ends[0], ends[1], { duration: pace * FLIGHT, delay });
    // A card that comes to light, other than in one's own hand, needs time to be read.
    const isNews = !before.cards.has(card) && after.cards.has(card) && T.owner[to] !== view.viewer;
    return FLIGHT + Math.min(60 * flying, 500) + (isNews ? 450 : 0);
  };
  const timeOf = ({ kind, a, b, c, card }) => {
    const shake = (made) => moving && made?.animate({ rotate: ["-160deg", "25deg", "0deg"], scale: [0.6, 1.2, 1] }, pace * 420);
    switch (kind) {
      case codes.MOVED: return fly(card, b, c);
      case codes.REFILLED: return fly(view.position.piles[a][0] ?? 0, b, a);
      case codes.PASSED: return Math.max(0, ...view.position.piles[b].slice(0, 3).map((one) => fly(one, a, b)));
      case codes.THROWN: shake(view.drawn.cards.get(card)); return 900;
      case codes.TOTALLED: shake($(".throws > :last-child")); return 800;
      case codes.NOTED: {
        const { moves, throws } = game.notes[a];
        if (throws) shake($(".throws > :last-child"));
        return moves ? travel(view, b, before.values[game.slots.place + b], c, moves === "walk", moving && pace) : 750;
      }
      case codes.CHANGED:
        if (isPlace(a)) return travel(view, a - game.slots.place, before.values[a], c, game.board.way === "ring", moving && pace);
        return changed(view.drawn.slots.get(a), c - b, moving && pace);
      case codes.TEXT:
        if (moving) view.drawn.cards.get(card)?.animate({ scale: [1, 1.1, 1] }, pace * 400);
        return before.cards.has(card) ? 400 : spaceOf(card) ? 700 : 1400;
      case codes.SHOWN: return 1200;
      case codes.CHOSE: return view.seats[a].who === "person" || game.sites[b].quiet ? 0 : game.sites[b].sort ? 200 : 650;
      case codes.ATTENDED: return c && !game.topics[a].sort && game.topics[a].name ? 1100 : 0;
      case codes.TURN: return a && view.seats[a].who !== "person" ? 300 : 0;
      case codes.SHUFFLED: case codes.RAN_DRY: return 0;
      default: return 700;
    }
  };
  for (const event of beat) time = Math.max(time, timeOf(event));
  return time;
}

function flight(view, card, from, to, timing) {
  if (!card) return;
  const ghost = element("span", { className: "ghost" }, faceOf(view, card));
  Object.assign(ghost.style, { left: `${to.left}px`, top: `${to.top}px`, width: `${to.width}px` });
  const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
  $("#felt").append(ghost);
  ghost.animate({ transform: [start, "none"] }, { ...timing, easing: "ease-in-out", fill: "both" }).onfinish = () => ghost.remove();
  const arrived = view.drawn.cards.get(card);
  // Where others lie under it, to hide it meanwhile would leave a hole.
  if (arrived && !$(".copies", arrived) && !arrived.closest(".deep")) arrived.animate({ opacity: [0, 0] }, timing.duration + timing.delay);
}

export function land() {
  for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
}

function changed(made, by, pace) {
  if (!made) return 0;
  if (pace) {
    made.animate({ scale: [1, 1.25, 1] }, pace * 450);
    if (made.firstElementChild.tagName !== "SMALL" && !made.classList.contains("owned")) {
      const note = made.appendChild(element("i", { className: "change", ariaHidden: "true" }, by > 0 ? `+${by}` : `−${-by}`));
      note.animate({ translate: ["0 0", "0 -18px"], opacity: [1, 1, 0] }, { duration: pace * 600, fill: "both" });
    }
  }
  return 550;
}

// A pawn walks a track space by space, and slides along anything else.
function travel(view, player, from, to, walks, pace) {
  const { spaces, way } = game.board;
  if (from === to || !spaces[from] || !spaces[to]) return 0;
  let path = [from, to];
  if (walks && way === "ring") {
    const ring = [...spaces.keys()].filter((space) => spaces[space]);
    const [first, count] = [ring.indexOf(from), ring.length];
    const ahead = (ring.indexOf(to) - first + count) % count;
    const step = count - ahead < 4 && ahead > count / 2 ? -1 : 1;
    path = range(0, step > 0 ? ahead : count - ahead).map((n) => ring[(first + step * n + count) % count]);
  } else if (walks) {
    path = from < to ? range(from, to) : range(to, from).reverse();
  }
  const time = walks ? Math.min(HOP * path.length, 1400) : 650;
  if (pace) view.drawn.pawns.get(player)?.animate(path.map((space) => ({ ...pointOf(space), easing: "ease-in-out" })), pace * time);
  return time + 200;
}
