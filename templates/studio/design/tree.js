// The list of one side's elements, in which they are chosen, and dragged into a new order.

import { arrange, element, wording } from "../dom.js";
import { isWithin, same, siblings } from "./geometry.js";

const SIGNS = { text: "T", picture: "▣", icon: "★", row: "⇆", column: "⇅", layers: "❐", grid: "▦", path: "∿" };
const DRAG_PIXELS = 5;

/** @param {Proof} proof @param {LayoutElement} parent */
export function holds({ elements }, { kind, path }) {
  const isEmpty = !elements.some((other) => other.path.length > path.length && isWithin(other.path, path));
  return kind === "row" || kind === "column" || (kind === "layers" && (!isEmpty || path.length === 1));
}

/** Moves the selected element past its neighbour. @param {Designer} designer */
export function reorder(designer, by) {
  const { proof, selected: path } = designer;
  if (!proof || path.length < 2) return;
  const names = siblings(proof, path).map((each) => each.path.at(-1));
  const at = names.indexOf(path.at(-1)) + by;
  if (at in names) designer.act({ do: "order", path, parent: path.slice(0, -1), before: names[by > 0 ? at + 1 : at] });
}

export class Tree {
  #designer;
  #hover;
  #rows = new Map();
  #list = element("ul", { role: "tree", ariaLabel: "Elements" });
  #removed = element("p", { className: "removed" });
  node = element("div", { className: "tree" }, element("h2", {}, "Elements"), this.#list, this.#removed);
  /** @type {any} */
  #drag = null;

  /** @param {Designer} designer @param {(path: string[] | null) => void} hover */
  constructor(designer, hover, enter) {
    this.#designer = designer;
    this.#hover = hover;
    this.#list.onpointerleave = () => hover(null);
    this.#list.onpointermove = (event) => this.#follow(event);
    this.#list.onpointerup = this.#list.onpointercancel = (event) => this.#release(event);
    this.#list.onkeydown = (event) => {
      const rows = /** @type {any[]} */ ([...this.#list.children]);
      const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      const at = rows.indexOf(event.target);
      const next = by ? rows[at + by] : { Home: rows[0], End: rows.at(-1) }[event.key];
      if (by && event.altKey) reorder(designer, by);
      else if (next) designer.select(next.item.path);
      else if (event.key === "Enter") enter();
      else if (!by) return;
      event.preventDefault();
    };
  }

  show() {
    const { proof, selected } = this.#designer;
    if (!proof) return;
    const hadFocus = this.#list.contains(document.activeElement);
    const has = (wanted) => proof.boxes.some(({ path }) => same(path, wanted));
    // What this card does not have stays folded until it is chosen.
    const isListed = ({ path }) => path.length === 1 || has(path.slice(0, -1)) || isWithin(selected, path.slice(0, -1));
    const rows = proof.elements.filter(isListed).map((item) => {
      const row = this.#row(item.path);
      const isAbsent = !has(item.path);
      const isChosen = same(item.path, selected);
      Object.assign(row, { item, ariaSelected: isChosen, tabIndex: isChosen ? 0 : -1, title: isAbsent ? "Not on this card" : "" });
      row.classList.toggle("absent", isAbsent);
      row.firstChild.textContent = item.kind === "layers" && !holds(proof, item) ? "▭" : SIGNS[item.kind] ?? "☰";
      row.lastChild.textContent = (!isAbsent && item.values.text?.slice(0, 40)) || "";
      return row;
    });
    arrange(this.#list, rows);
    const chosen = rows.find((row) => row.tabIndex === 0);
    if (hadFocus) chosen?.focus();
    else if (chosen && this.node.scrollHeight > this.node.clientHeight) this.#scrollTo(chosen);
    this.#removed.replaceChildren(...proof.removed.map((name) => element("button", {
      className: "link", onclick: () => this.#designer.act({ do: "restore", name }),
    }, `Restore ${wording(name)}`)));
  }

  #scrollTo(row) {
    const [own, around] = [row, this.node].map((node) => node.getBoundingClientRect());
    this.node.scrollTop += Math.min(0, own.top - around.top - 8) + Math.max(0, own.bottom - around.bottom + 8);
  }

  #row(path) {
    const key = JSON.stringify(path);
    if (!this.#rows.has(key)) {
      const row = element("li", {
        role: "treeitem", ariaLevel: path.length, ariaLabel: wording(path.at(-1)),
        onpointerenter: () => this.#hover(path),
        onclick: () => this.#designer.select(path),
        onpointerdown: ({ button, clientY, pointerType }) => {
          // A finger scrolls the list.
          if (!button && path.length > 1 && pointerType !== "touch") this.#drag = { path, from: clientY };
        },
      }, element("i", { ariaHidden: true }), element("span", {}, wording(path.at(-1))), element("small"));
      row.style.setProperty("--depth", String(path.length - 1));
      this.#rows.set(key, row);
    }
    return this.#rows.get(key);
  }

  #follow({ clientY, pointerId, buttons }) {
    const [drag, proof] = [this.#drag, this.#designer.proof];
    if (!drag || !proof || !buttons || (!drag.isMoving && Math.abs(clientY - drag.from) < DRAG_PIXELS)) return;
    drag.isMoving = true;
    this.#list.setPointerCapture(pointerId);
    this.#unmark();
    drag.to = null;
    for (const row of /** @type {any[]} */ ([...this.#list.children])) {
      const [{ top, height }, { path }] = [row.getBoundingClientRect(), row.item];
      const share = (clientY - top) / height;
      if (share < 0 || share >= 1 || isWithin(path, drag.path)) continue;
      const opens = holds(proof, row.item);
      const where = opens && (share > 0.3 || path.length === 1) ? "inside" : share < 0.5 ? "before" : "after";
      const names = siblings(proof, path).filter((each) => !same(each.path, drag.path)).map((each) => each.path.at(-1));
      row.dataset.drop = where;
      drag.to = where === "inside" ? { parent: path }
        : { parent: path.slice(0, -1), before: names[names.indexOf(path.at(-1)) + Number(where === "after")] };
    }
  }

  #release({ type }) {
    const { path, to } = this.#drag ?? {};
    this.#drag = null;
    this.#unmark();
    if (to && type === "pointerup") this.#designer.act({ do: "order", path, ...to });
  }

  #unmark() {
    this.#list.querySelector("[data-drop]")?.removeAttribute("data-drop");
  }
}
