// The keys of the selected element, and what can be done with it. For the card itself, its theme too.

import { element, grouped, wording } from "../dom.js";
import { bound, control, setOptions, textInput } from "./controls.js";
import { change, isWithin, overlap, same, siblings } from "./geometry.js";
import { holds, reorder } from "./tree.js";

const KINDS = { layers: "Layers", row: "A row", column: "A column", icon: "An icon", picture: "A picture" };
const LETS = [
  { key: "title_font", label: "Title font", control: "font", help: "For names and costs." },
  { key: "text_font", label: "Text font", control: "font", help: "For everything else." },
  { key: "accent", label: "Main colour", control: "colour", help: "In place of each card's own." },
];
const CONTENT_INPUTS = ".field:has([name=text], [name=picture], [name=icon]) > :not([hidden])";
const WORDED = ["text", "boxes", "lines", "grid"], FOR_ICONS = ["colour", "align", "valign"];
const MEASURES = { x: "Across", y: "Down", w: "Width", h: "Height" };
const PLACE_KEYS = ["left", "top", "right", "bottom", "width", "height", "offset", "rotate", "inside", "before"];

export class Inspector {
  /** @type {any[]} */
  fields = [];
  node = element("div", { className: "inspector", role: "region", ariaLabel: "Inspector" });
  #designer;
  #canvas;
  #madeFor = "";
  /** @type {((proof: Proof, item: LayoutElement) => void)[]} */
  #updates = [];
  #closed = new Set(["More"]);

  /** @param {Designer} designer @param {import("./canvas.js").Canvas} canvas */
  constructor(designer, canvas) {
    this.#designer = designer;
    this.#canvas = canvas;
  }

  show() {
    const { proof, selected } = this.#designer;
    const item = proof?.elements.find(({ path }) => same(path, selected));
    const key = JSON.stringify([proof?.deck, selected[0], selected.at(-1), item?.kind, Boolean(proof?.theme)]);
    if (key !== this.#madeFor) {
      this.#madeFor = key;
      this.#updates = [];
      this.node.replaceChildren(...(proof && item ? this.#parts(proof, item) : []));
    }
    if (proof && item) for (const update of this.#updates) update(proof, item);
  }

  // Puts the cursor where the element's words, picture or icon are chosen.
  focusContent() {
    const input = /** @type {any} */ ([...this.node.querySelectorAll(CONTENT_INPUTS)].at(-1));
    input?.focus();
    input?.select?.();
  }

  /** @param {Proof} proof @param {LayoutElement} item */
  #parts(proof, item) {
    const isSide = item.path.length === 1;
    const isBox = item.kind === "layers" && !holds(proof, item);
    const applies = ({ kinds, for_sides }) =>
      (for_sides || !isSide) && (!kinds || (kinds.includes(item.kind) && !isBox));
    const groups = grouped(this.fields.filter(applies), ({ group }) => group);
    const isWorded = proof.elements.some(({ kind, path }) => WORDED.includes(kind) && isWithin(path, item.path));
    if (!isWorded) groups.set("Style", (groups.get("Style") ?? []).filter(({ key }) => FOR_ICONS.includes(key)));
    if (!groups.get("Style")?.length) groups.delete("Style");
    if (!isSide) groups.set("Place", groups.get("Place") ?? []);
    // What has words inside it is more often chosen for its box.
    const order = ["Shows", ...(["text", "icon"].includes(item.kind) ? ["Style", "Box"] : ["Box", "Style"]), "Place", "More"];
    if (["row", "column", "layers"].includes(item.kind)) order.splice(3, 0, order.shift() ?? "");
    return [
      element("h2", {}, wording(item.path.at(-1)), element("small", {},
        isSide ? "of every card" : isBox ? "A box" : KINDS[item.kind] ?? wording(item.kind))),
      isSide ? this.#theme(proof) : this.#actions(),
      ...order.filter((name) => groups.has(name)).map((name) => this.#group(name,
        name === "Shows" && item.kind === "picture" && element("button", {
          className: "link wide", onclick: () => this.#designer.choosePicture(),
        }, "Choose a file from this computer…"),
        ...(name === "Place" && !isSide ? this.#place() : []), ...groups.get(name).map((field) => this.#key(field)))),
    ];
  }

  #group(name, ...children) {
    const group = element("details", { open: !this.#closed.has(name) },
      element("summary", {}, name), element("div", {}, ...children));
    group.ontoggle = () => this.#closed[group.open ? "delete" : "add"](name);
    return group;
  }

  #key(field) {
    const { key } = field;
    // The selection may have moved on by the time that typing is applied.
    let path = this.#designer.selected;
    this.#updates.push((_, item) => { path = item.path; });
    return this.#control(field, (_, item) => item,
      (value, refused) => this.#designer.act({ do: "set", path, values: { [key]: value } }, refused),
      (refused) => this.#designer.act({ do: "reset", path, key }, refused));
  }

  #control(field, keysOf, set, reset) {
    const [{ node, show }, { key }] = [control(field, set, reset), field];
    this.#updates.push((proof, item) => {
      const { sources, values, colours, changed } = keysOf(proof, item);
      show({
        source: sources[key] ?? "", value: values[key] ?? "", colours: colours[key] ?? [],
        changed: changed.includes(key), choices: this.#designer.choices,
      });
    });
    return node;
  }

  /** @param {Proof} proof */
  #theme(proof) {
    const lets = LETS.filter(({ key }) => key in proof.lets.sources).map((field) => {
      const set = (value, refused) => this.#designer.act({ do: "let", name: field.key, value }, refused);
      return this.#control(field, (now) => now.lets, set, (refused) => set("", refused));
    });
    if (proof.theme) {
      lets.unshift(this.#select("Theme", (name) => ({ do: "theme", name }), (now) =>
        [this.#designer.choices.themes.map((name) => [name, wording(name)]), now.theme]));
    }
    return lets.length ? this.#group("Whole deck", ...lets) : "";
  }

  #select(label, actionFor, shown) {
    const select = element("select", { id: `design-${label.toLowerCase()}` });
    const write = bound(select, async (value) => await this.#designer.act(actionFor(value)) || this.show());
    this.#updates.push((proof, item) => {
      const [options, value] = shown(proof, item);
      setOptions(select, options);
      write(value);
    });
    return element("div", { className: "key-field wide" },
      element("label", { htmlFor: select.id }, label), element("div", { className: "field" }, select));
  }

  #actions() {
    const designer = this.#designer;
    const act = (name) => () => designer.act({ do: name, path: designer.selected });
    const [earlier, later] = [-1, 1].map((by) => element("button", { onclick: () => reorder(designer, by) }));
    const absent = element("p", { className: "note" }, "This card does not have it. ",
      element("button", { className: "link", onclick: () => designer.find() }, "Show one that does"));
    const front = element("button", {
      className: "link",
      onclick() {
        const { selected: path } = designer;
        if (path.length > 2) designer.act({ do: "move", path, by: [0, 0, 0, 0], leaves: true });
        else designer.act({ do: "order", path, parent: path.slice(0, 1) });
      },
    }, "Bring it in front of everything");
    this.#updates.push((proof, { path, can_leave }) => {
      const { box } = this.#canvas;
      const isOver = (other) => other.paints === "all" && !isWithin(other.path, path) && overlap(other, box);
      front.hidden = !(box && can_leave && (path.length > 2 || box.floats)
        && proof.boxes.slice(proof.boxes.indexOf(box)).some(isOver));
      const parent = proof.elements.find((each) => same(each.path, path.slice(0, -1)));
      const row = parent?.values.direction === "rtl" ? ["Right", "Left"] : ["Left", "Right"];
      const inFlow = !this.#canvas.box?.floats && { row, column: ["Up", "Down"] }[parent?.kind ?? ""];
      const words = inFlow || ["Lower", "Raise"];
      const beside = siblings(proof, path);
      [earlier, later].forEach((button, n) => {
        Object.assign(button, { textContent: words[n], ariaDisabled: same(beside.at(-n)?.path ?? [], path) });
      });
      absent.hidden = Boolean(this.#canvas.box);
    });
    return element("div", { className: "actions" }, earlier, later,
      element("button", { onclick: act("duplicate") }, "Duplicate"),
      element("button", { onclick: act("remove") }, "Remove"), front, absent);
  }

  #place() {
    const designer = this.#designer;
    const measures = Object.entries(MEASURES).map(([key, label]) => {
      const input = Object.assign(textInput(0.5), { id: `design-${key}` });
      const write = bound(input, async (text) => {
        const [{ box }, length] = [this.#canvas, Number.parseFloat(text.replace(",", "."))];
        if (box && Math.abs(length) < 2000) {
          await designer.act({ do: "move", path: box.path, by: change(box, { ...box, [key]: length }), nudge: true });
        }
        this.show();
      });
      this.#updates.push(() => {
        const { box } = this.#canvas;
        input.disabled = !box;
        write(box ? `${Number(box[key].toFixed(2))}mm` : "");
      });
      return element("div", { className: "key-field" },
        element("label", { htmlFor: input.id }, label), element("div", { className: "field" }, input));
    });
    const inside = this.#select("Inside",
      (parent) => ({ do: "order", path: designer.selected, parent: JSON.parse(parent) }),
      (proof, { path }) => [
        proof.elements
          .filter((each) => (holds(proof, each) && !isWithin(each.path, path)) || same(each.path, path.slice(0, -1)))
          .map((each) => [JSON.stringify(each.path), "\xa0\xa0".repeat(each.path.length - 1) + wording(each.path.at(-1))]),
        JSON.stringify(path.slice(0, -1)),
      ]);
    const back = element("button", {
      className: "link wide", onclick: () => designer.act({ do: "put back", path: designer.selected }),
    }, "Put it back where the theme has it");
    this.#updates.push((_, { changed }) => { back.hidden = !changed.some((key) => PLACE_KEYS.includes(key)); });
    return [...measures, inside, back];
  }
}
