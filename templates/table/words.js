// What things are called at this table, for one pair of eyes.

import { capital, counted, listed } from "./dom.js";
import { game, SLOT } from "./game.js";
import { T } from "./machine.js";

export class Words {
  // `view` has the seats, the position, and `sees(card)`.
  constructor(view) {
    this.view = view;
  }

  isYou(player) {
    return this.view.seats[player]?.name === "You";
  }

  // Within a sentence.
  player(player) {
    return this.isYou(player) ? "you" : this.view.seats[player]?.name ?? "nobody";
  }

  whose(player) {
    return this.isYou(player) ? "your" : `${this.player(player)}’s`;
  }

  // `deed` is in the third person, such as "misses a turn".
  does(player, deed) {
    const said = this.isYou(player) ? deed.replace(/^is\b/, "are").replace(/^(miss|do)es\b|^(\w+)s\b/, "$1$2") : deed;
    return `${this.player(player)} ${said}`;
  }

  pile(pile) {
    const { name, numbered } = game.piles[pile];
    return T.owner[pile] ? `${this.whose(T.owner[pile])} ${name}` : numbered ? name : `the ${name}`;
  }

  // Those that are 0 are hidden.
  faces(faces, noun = "card") {
    const copies = new Map();
    for (const face of faces.filter(Boolean)) copies.set(game.faces[face].name, (copies.get(game.faces[face].name) ?? 0) + 1);
    const named = [...copies].map(([name, times]) => (times > 1 ? `${name} ×${times}` : name));
    const hidden = faces.filter((face) => !face).length;
    if (named.length > 5 || hidden === faces.length) return faces.length > 1 ? counted(faces.length, noun, noun === "die" ? "dice" : undefined) : `a ${noun}`;
    return listed([...named, ...(hidden ? [`${hidden} more`] : [])]);
  }

  card(card) {
    const face = this.view.position.faces[card];
    return card ? this.faces([this.view.sees(card) ? face : 0], game.faces[face].die ? "die" : "card") : "no card";
  }

  value(sort, value) {
    if (sort === "card") return this.card(value);
    if (sort === "player") return this.player(value);
    if (sort === "pile") return value ? this.pile(value) : "none";
    if (sort === "group") return counted([...(value & 0xfff).toString(2)].filter(Number).length, "card");
    return sort.startsWith("word:") ? game.words[value] || "none" : value.toLocaleString("en-GB");
  }

  // It speaks to its chooser, unless it is `told` to others.
  label(site, picked, told = false) {
    const { label } = game.sites[site];
    const said = told ? label.replace(/^Your\b|\byour\b/g, "their").replace(/\b(that|if) you\b/g, "$1 they") : label;
    return capital(said.replaceAll(SLOT, () => picked));
  }

  offer({ site, value, members }) {
    const { sort } = game.sites[site];
    return this.label(site, members.length ? listed(members.map((card) => this.card(card))) : this.value(sort, value));
  }
}
