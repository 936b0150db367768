// Puts the record into words, turn by turn.

import { $, capital, counted, element, listed, runsOf, styled } from "./dom.js";
import { codes, game, SLOT, spaceOf } from "./game.js";
import { T } from "./machine.js";
import { isPlace } from "./record.js";

const SHOWN_ENTRIES = 240;
const LISTED = [codes.MOVED, codes.SHOWN, codes.THROWN];
const TOLD_ONCE = [codes.SHUFFLED, codes.PASSED];

const joins = (last, next) => last.kind === next.kind
  && (TOLD_ONCE.includes(next.kind) || (LISTED.includes(next.kind) && last.b === next.b && last.c === next.c));

// Returns its last sentence.
export function showLog(view, entries) {
  const lines = [];
  let last = "";
  for (const run of runsOf(entries.slice(-SHOWN_ENTRIES), joins)) {
    const [{ kind, a }] = run;
    if (kind === codes.TURN) {
      if (a) lines.push(styled(element("h3", {}, capital(`${view.words.whose(a)} turn`)), { seat: view.seats[a].colour }));
      last = "";
    } else {
      const said = sentence(view, run);
      if (said) lines.push(element("p", { className: kind === codes.CHOSE ? "chosen" : "" }, last = `${capital(said)}.`));
    }
  }
  // Only what is new is added, and so read aloud.
  const log = $("#log");
  const old = [...log.children];
  const kept = Math.max(0, old.findIndex((line) => line.isEqualNode(lines[0])));
  const same = old.slice(kept).every((line, at) => line.isEqualNode(lines[at] ?? null));
  for (const line of same ? old.slice(0, kept) : old) line.remove();
  log.append(...lines.slice(log.children.length));
  log.scrollTop = log.scrollHeight;
  return last;
}

function sentence(view, run) {
  const { words } = view;
  const [{ kind, a, b, c, d, card }] = run;
  const named = (entry, face) => (view.knows(entry) ? face : 0);
  const cards = () => words.faces(run.map((entry) => named(entry, entry.a)), game.faces[a].die ? "die" : "card");
  const several = run.length > 1;
  switch (kind) {
    case codes.CHOSE: {
      const { sort, quiet } = game.sites[b];
      const picked = sort === "card" ? words.faces([c > 0 ? named(run[0], c) : 0]) : words.value(sort, card);
      return quiet ? "" : `${words.player(a)}: ${words.label(b, picked, !words.isYou(a))}`;
    }
    case codes.MOVED: {
      const to = T.owner[c] && T.owner[c] === T.owner[b] && !words.isYou(T.owner[c]) ? `their ${game.piles[c].name}` : words.pile(c);
      return `${cards()} ${several ? "go" : "goes"} from ${words.pile(b)} to ${d ? "the bottom of " : ""}${to}`;
    }
    case codes.CHANGED: return change(view, run[0], words.faces([named(run[0], d)]));
    case codes.SHUFFLED: return run[0].line ? `shuffled: ${listed(run.map((entry) => words.pile(entry.a)))}` : "";
    case codes.REFILLED: return `${words.pile(a)} is refilled from ${words.pile(b)}`;
    case codes.RAN_DRY: return `there are too few cards in ${words.pile(a)}`;
    case codes.SHOWN: {
      const whom = view.players.filter((player) => c >> player & 1);
      const to = whom.length === view.players.length ? "everyone" : listed(whom.map((player) => words.player(player)));
      return `${cards()} in ${words.pile(b)} ${several ? "are" : "is"} shown to ${to || "nobody"}`;
    }
    case codes.THROWN: return `thrown: ${cards()}`;
    case codes.TOTALLED: {
      const sided = b === 6 ? "" : `${b}-sided `;
      return a === 1 ? `the ${sided}die shows ${c}` : `the ${sided}dice add up to ${c}`;
    }
    case codes.TEXT: return words.does(c, `does the ${game.texts[b] ?? "effect"} of ${cards()}`);
    case codes.PASSED: return listed(run.map((entry) => {
      const isHandedOn = T.owner[entry.b] && game.piles[entry.a].key === game.piles[entry.b].key;
      return `${words.pile(entry.a)} ${isHandedOn ? `goes to ${words.player(T.owner[entry.b])}` : `becomes ${words.pile(entry.b)}`}`;
    }));
    case codes.NOTED: return words.does(b, game.notes[a].words.replace(SLOT, c));
    case codes.ATTENDED: {
      const { name, sort, words: effect } = game.topics[a];
      return c && name && !sort ? `${name}: ${effect.replace(/\.$/, "")}` : "";
    }
    case codes.DROPPED_OUT: return words.does(a, "drops out");
    case codes.ALL_BACK: return "everyone is back in";
    case codes.REVERSED: return "play now goes the other way round";
    case codes.MISSED: return words.does(a, "misses a turn");
    default: return "";
  }
}

// The store that a slot belongs to, and the player whose counter it is.
function storeAt(slot) {
  const { first, each } = game.marks;
  const own = slot >= first ? first + (slot - first) % each : slot;
  const store = game.stores.find((one) => own >= one.slot && own <= one.slot + (one.kind === "counter" ? 8 : 0));
  return { store, player: store?.kind === "counter" ? slot - store.slot : 0 };
}

function change({ words }, { a: slot, b: old, c: now }, card) {
  const { store, player } = storeAt(slot);
  const { miss, again } = game.slots;
  if (!store) {
    if (isPlace(slot)) return spaceOf(now) ? words.does(slot - game.slots.place, `moves to ${spaceOf(now).name}`) : "";
    if (!now) return "";
    if (slot > miss && slot <= miss + 8) return words.does(slot - miss, `will miss ${counted(now, "turn")}`);
    return slot > again && slot <= again + 8 ? words.does(slot - again, "will play again") : "";
  }
  if (store.unit) {
    const deed = `${now > old ? "gains" : "loses"} ${counted(Math.abs(now - old), store.unit[0], store.unit[1])}`;
    return player ? words.does(player, deed) : `${card} ${deed}`;
  }
  const whose = { counter: () => words.whose(player), mark: () => `${card}’s`, shared: () => "the" }[store.kind]();
  return `${whose} ${store.name} is now ${store.sort === "card" && now ? "a card" : words.value(store.sort, now)}`;
}
