// Says whose move it is and what they may do: lights the cards, and makes buttons of the rest.

import { lookOf } from "./cards.js";
import { $, button, capital, element, lowered, styled } from "./dom.js";
import { game, spaceOf } from "./game.js";
import { lookAt, lookAtSpace } from "./sheet.js";

const MOST_BUTTONS = 10;

// `state` is for the style: "yours", "waiting" or "over".
export function say(state, colour, heading, words, ...controls) {
  styled($("#prompt"), { seat: colour }).className = state;
  for (const [made, text] of [[$("#call h2"), capital(heading)], [$("#call p"), words]]) {
    if (made.textContent !== text) made.textContent = text;
  }
  $("#options").replaceChildren(...controls.filter(Boolean));
}

const isCard = ({ site }) => game.sites[site].sort === "card";
const verbOf = (site) => game.sites[site].label.match(/^([^\ue000]{1,12}) \ue000$/)?.[1];

// The module offers cards that look alike only once. Any of them may be clicked.
export function light(view, offers, take) {
  const areMixed = new Set(offers.filter(isCard).map(({ site }) => game.sites[site].label)).size > 1;
  const piles = new Map();
  for (const offer of offers.filter(isCard)) {
    const pile = view.position.pileOf[offer.value];
    piles.set(pile, [...piles.get(pile) ?? [], { offer, look: lookOf(view, offer.value) }]);
  }
  for (const [pile, offered] of piles) {
    for (const card of view.position.piles[pile]) {
      const [own, look] = [offered.filter(({ offer }) => offer.value === card), lookOf(view, card)];
      const mayStandIn = !game.piles[pile].board && !view.picked.get(card)?.act && !view.topics.has(card);
      const alike = offered.filter((other) => mayStandIn && other.look === look && !own.some(({ offer }) => offer.site === other.offer.site));
      const bySite = new Map([...alike, ...own].map(({ offer }) => [offer.site, offer]));
      const acts = [...bySite.values()].sort((a, b) => a.site - b.site).map((offer) => ({ label: view.words.offer(offer), act: () => take(offer, card) }));
      const choose = () => (spaceOf(card) ? lookAtSpace(view, card) : lookAt(view, capital(view.words.card(card)), [card]));
      const verb = areMixed && acts.length === 1 && verbOf([...bySite.keys()][0]);
      if (acts.length) view.lit.set(card, { acts, verb, label: acts.map(({ label }) => label).join(", or "), act: acts.length > 1 ? choose : acts[0].act });
    }
  }
}

// Such as "Attacker: Robot. Play a lit card, or:".
export function instruction(view, offers, about) {
  const ways = new Set(offers.filter(isCard).map(({ site, value }) => {
    const noun = spaceOf(value)?.noun ?? (game.faces[view.position.faces[value]].die ? "die" : "card");
    return view.words.label(site, `a lit ${noun}`);
  }));
  const others = offers.filter((offer) => !isCard(offer)).length;
  const lit = [...ways].map((way, at) => (at ? lowered(way) : way)).join(ways.size > 2 ? "; or " : ", or ");
  const { whole } = game.sites[offers[0].site];
  if (whole) return [...about, `${whole}. Pick from those that are lit${others ? ", and then:" : "."}`].join(" ");
  return [...about, lit ? `${lit}${others ? ", or:" : "."}` : others > 1 && "Choose one:"].filter(Boolean).join(" ");
}

export function controls(view, offers, take) {
  const bySite = new Map();
  for (const offer of offers.filter((one) => !isCard(one))) bySite.set(offer.site, [...bySite.get(offer.site) ?? [], offer]);
  // What can be done with a lone card needs no closer look.
  const [lone] = view.lit.size === 1 ? view.lit.values() : [];
  const own = lone?.acts.length > 1 ? lone.acts.map(({ label, act }) => button(label, act, "option")) : [];
  // On a phone, a space may be too small to tap.
  const onBoard = [...view.lit].flatMap(([card, { acts }]) => (spaceOf(card) ? acts : []));
  if (onBoard.length && !own.length) {
    const list = element("select", { ariaLabel: "Or pick from a list", className: "spare" },
      element("option", {}, "Or pick from a list"), ...onBoard.map(({ label }) => element("option", {}, label)));
    list.onchange = () => onBoard[list.selectedIndex - 1].act();
    own.push(list);
  }
  return own.concat([...bySite.values()].flatMap((some) => {
    if (some.length <= MOST_BUTTONS) {
      return some.map((offer) => button(view.words.offer(offer), () => take(offer), `option${offer.option === view.advice ? " advised" : ""}`));
    }
    const list = element("select", { ariaLabel: view.words.label(some[0].site, "…"), className: "option" },
      ...some.map((offer) => element("option", { selected: offer.option === view.advice }, view.words.offer(offer))));
    return [list, button("Do it", () => take(some[list.selectedIndex]), "option")];
  }));
}

// The arrow keys go round all that can be done now.
export function setUpKeys() {
  addEventListener("pointerdown", () => document.body.classList.remove("keyed"));
  addEventListener("keydown", (event) => {
    document.body.classList.add("keyed");
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const all = choosable();
    if (!by || !all.length || $("dialog[open]") || document.activeElement?.matches("input, select")) return;
    event.preventDefault();
    const at = all.indexOf(document.activeElement);
    all.at(at < 0 ? 0 : (at + by) % all.length).focus();
  });
}

/** @returns {any[]} */
const choosable = () => [...document.querySelectorAll("#felt .lit, #felt button.picked[tabindex='0'], #options button, #options select.option")];

// Brings the first thing to do into view; and under the keys, unless they are busy elsewhere.
export function present() {
  const [first] = choosable();
  $("#felt .lit")?.scrollIntoView({ block: "nearest" });
  if (document.body.classList.contains("keyed") && !document.activeElement?.closest("#tools, dialog[open], header")) first?.focus();
}
