// Shows parts or sheets by their sets. A tile asks for its pictures only when it is nearly in view,
// and is touched again only when its part changes.

import { $, arrange, counted, element, grouped, problemItem, wording } from "./dom.js";
import { emptyFace, paintFace, shapeFace } from "./faces.js";

const MOST_BESIDE = 3;
const PLURALS = { die: "dice", box: "boxes" };

export const measures = ({ size }) => `${size.map((side) => +side.toFixed(1)).join(" × ")} mm`;

export class Gallery {
  #root; #open; #session;
  #tiles = new Map();
  #sets = new Map();
  #query = "";
  #nearby;

  // `open` is given the key of the tile that was chosen.
  constructor(root, open) {
    this.#root = root;
    this.#open = open;
    this.#nearby = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const tile = this.#tiles.get(target.getAttribute("data-key"));
        if (tile && (tile.near = isIntersecting)) this.#paint(tile);
      }
    }, { rootMargin: "500px" });
    root.addEventListener("keydown", (event) => this.#steer(event));
    root.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
  }

  clear(session) {
    this.#session = session;
    this.#nearby.disconnect();
    this.#tiles.clear();
    this.#sets.clear();
    this.#root.replaceChildren();
  }

  // `parts` and `problems` are Maps by the parts' keys.
  show(parts, problems = new Map()) {
    const before = this.#tiles;
    const hadFocus = this.#root.contains(document.activeElement) && this.#at(document.activeElement);
    this.#tiles = new Map();
    const sections = [...grouped(parts, ([, part]) => part.set)].map(([name, entries]) => {
      const members = entries.map(([, part]) => part);
      const shared = sharedBack(members);
      const tiles = entries.map(([key, part], index) => this.#tile(before, key, part, {
        name: part.name || `${wording(part.kind)}${entries.length > 1 ? ` ${index + 1}` : ""}`,
        sides: part.back && !shared ? ["front", "back"] : ["front"],
        problems: problems.get(key) ?? [],
      }));
      if (shared) {
        const look = { name: "Shared back", sides: ["back"], problems: [] };
        tiles.unshift(this.#tile(before, `back of ${name}`, shared, look));
      }
      return this.#section(name, members, tiles);
    });
    for (const [key, tile] of before) if (!this.#tiles.has(key)) this.#nearby.unobserve(tile.node);
    arrange(this.#root, sections);
    this.filter(this.#query);
    if (hadFocus && !hadFocus.button.isConnected) $(".tile:not([hidden]) [tabindex='0']", this.#root)?.focus();
  }

  filter(query) {
    this.#query = query;
    const words = query.toLowerCase().split(/\s+/);
    for (const { node, part, name } of this.#tiles.values()) {
      const text = query && `${part.set} ${name} ${part.words ?? ""}`.toLowerCase();
      const hidden = !words.every((word) => text.includes(word));
      if (node.hidden !== hidden) node.hidden = hidden;
    }
    for (const section of this.#root.children) {
      const first = $(".tile:not([hidden]) > button", section);
      section.hidden = !first;
      if (first) this.#makeTabStop($(".tile:not([hidden]) > [tabindex='0']", section) ?? first);
    }
  }

  // In the order shown, without those that a search hides.
  tiles() {
    const nodes = this.#root.querySelectorAll(".tile:not([hidden])");
    return [...nodes].map((node) => this.#tiles.get(node.dataset.key));
  }

  focus(key) {
    this.#tiles.get(key)?.button.focus();
  }

  #at(node) {
    return this.#tiles.get(node.closest(".tile")?.dataset.key);
  }

  #section(name, members, tiles) {
    if (!this.#sets.has(name)) {
      const title = members[0].kind ? wording(name) : name;
      this.#sets.set(name, element("section", {},
        element("h2", {}, title, " ", element("small")), element("ul", { className: "tiles" })));
    }
    const section = this.#sets.get(name);
    $("small", section).textContent = summary(members);
    arrange($(".tiles", section), tiles.map((tile) => tile.node));
    return section;
  }

  #tile(before, key, part, look) {
    let tile = before.get(key);
    if (!tile) {
      const button = element("button", { tabIndex: -1, onclick: () => this.#open(key) });
      tile = { key, button, node: element("li", { className: "tile" }, button) };
      tile.node.dataset.key = key;
      this.#nearby.observe(tile.node);
    }
    this.#tiles.set(key, tile);
    const signature = JSON.stringify(look);
    if (tile.part !== part || tile.signature !== signature) {
      Object.assign(tile, look, { part, signature, painted: false });
      this.#fill(tile);
    }
    return tile;
  }

  #fill(tile) {
    const { node, button, part, name, sides, problems } = tile;
    if (tile.faces?.length !== sides.length) tile.faces = sides.map(() => emptyFace(part));
    for (const face of tile.faces) shapeFace(face, part);
    const ofFront = sides[0] === "front";
    const caption = element("span", { className: "caption" },
      element("span", {}, name),
      ofFront && part.cover && element("b", { className: "try" }, "Scratch it"),
      ofFront && part.count > 1 && element("b", {}, `× ${part.count}`));
    arrange(button, [...tile.faces, caption]);
    // Widths grow as the root of the true ones, so that a token and a board can share a screen.
    node.style.setProperty("--width", `${Math.round((part.page ? 16 : 22) * Math.sqrt(part.size[0]))}px`);
    node.style.setProperty("--sides", sides.length);
    node.dataset.level = problems[0]?.level ?? "";
    const told = problems.slice(0, MOST_BESIDE).map((problem) => problemItem({ ...problem, excerpt: "" }));
    arrange(node, [button, ...(told.length ? [element("ul", { className: "problems" }, ...told)] : [])]);
    if (tile.near) this.#paint(tile);
  }

  #paint(tile) {
    if (tile.painted) return;
    tile.painted = true;
    for (const [index, side] of tile.sides.entries()) paintFace(tile.faces[index], this.#session, tile.part, side);
  }

  // Tab stops once in each set, and the arrow keys do the rest.
  #makeTabStop(button) {
    for (const other of button.closest(".tiles").querySelectorAll("[tabindex='0']")) other.tabIndex = -1;
    button.tabIndex = 0;
  }

  #steer(event) {
    if (event.altKey || !/^(Arrow|Home|End)/.test(event.key)) return;
    const tiles = this.tiles();
    const index = tiles.indexOf(this.#at(event.target));
    const moves = {
      ArrowLeft: () => tiles[index - 1],
      ArrowRight: () => tiles[index + 1],
      ArrowUp: () => inNextRow(tiles[index], tiles.slice(0, index).reverse()),
      ArrowDown: () => inNextRow(tiles[index], tiles.slice(index + 1)),
      Home: () => tiles[0],
      End: () => tiles.at(-1),
    };
    event.preventDefault();
    moves[event.key]()?.button.focus();
  }
}

function inNextRow(tile, others) {
  const box = ({ node }) => node.getBoundingClientRect();
  const first = others.find((other) => box(other).top !== box(tile).top);
  const row = first ? others.filter((other) => box(other).top === box(first).top) : [];
  const distance = (other) => Math.abs(box(other).left - box(tile).left);
  return row.sort((one, other) => distance(one) - distance(other))[0];
}

// A part that shows the back, if the whole set has the same one.
function sharedBack([first, ...others]) {
  return first.back && others.length && others.every(({ back }) => back === first.back) && first;
}

function summary(members) {
  const [{ kind, page }] = members;
  const copies = members.reduce((sum, part) => sum + part.count, 0);
  const sizes = new Set(members.map(measures));
  const amount = page ? counted(members.length, "page") : counted(copies, kind, PLURALS[kind]);
  return sizes.size === 1 ? `${amount} · ${[...sizes][0]}` : amount;
}
