// The card, large: what is selected on it, and moving that by pointer and by key.

import { element, wording } from "../dom.js";
import { overlay } from "../faces.js";
import { bounds, boxAt, centre, change, depth, isWithin, leaves, moved, resized, same, snapLines, swap } from "./geometry.js";

const SNAP_PIXELS = 6, DRAG_PIXELS = 4, NUDGE = 0.5, SHOVE = 2.5;
const HANDLES = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0], nw: [-1, -1], ne: [1, -1], se: [1, 1], sw: [-1, 1] };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Resolves to the picture once it can be shown without a flicker.
export async function loaded(src) {
  const picture = element("img", { src, alt: "", draggable: false });
  await picture.decode().catch(() => {});
  return picture;
}

export class Canvas {
  snaps = true;
  #designer;
  #picture = element("img", { alt: "" });
  #ground = element("div", { className: "ground" });
  #ghost = element("div", { className: "ghost" });
  #guides = element("div");
  #lines = element("div", { className: "lines" });
  #hover = element("div", { className: "outline hover", hidden: true });
  #tip = element("div", { className: "tip", hidden: true });
  #chosen = element("div", { className: "outline chosen", hidden: true },
    ...[...Object.keys(HANDLES), "turn"].map((name) => element("span", { className: `handle ${name}` })));
  #card = element("div", { className: "card" },
    this.#picture, this.#ground, this.#ghost, this.#guides, this.#lines, this.#hover, this.#chosen, this.#tip);
  node = element("div", {
    className: "canvas", tabIndex: 0, role: "application", ariaLabel: "The card",
  }, this.#card);
  /** @type {any} */
  #drag = null;
  /** Which appearance of a repeated element is selected. */
  #appearance = 0;
  /** @type {string[]} The last that was selected on the card itself. */
  #clicked = [];
  #nudges = [0, 0, 0, 0];
  #isNudging = false;

  /** @param {Designer} designer */
  constructor(designer) {
    this.#designer = designer;
    const { node } = this;
    node.setAttribute("aria-describedby", "design-keys");
    node.onpointerdown = (event) => this.#press(event);
    node.onpointermove = (event) => (this.#drag ? this.#follow(event) : this.#point(event));
    node.onpointerup = (event) => this.#release(event);
    node.onpointercancel = () => this.#cancel();
    node.onpointerleave = () => this.hover(null);
    node.onkeydown = (event) => this.#key(event);
  }

  get isHeld() {
    return Boolean(this.#drag);
  }

  get #proof() {
    return /** @type {Proof} */ (this.#designer.proof);
  }

  /** The box of what is selected, if this card has it. */
  get box() {
    const { proof, selected } = this.#designer;
    const found = proof?.boxes.slice(1).filter((box) => same(box.path, selected)) ?? [];
    return found[this.#appearance] ?? found[0];
  }

  /** With no picture, the last one is still right. @param {HTMLImageElement | null} picture */
  show(picture) {
    const { size, bleed, safe, outline, side } = this.#proof;
    this.#card.style.setProperty("--shape", String((size[0] + 2 * bleed) / (size[1] + 2 * bleed)));
    this.#card.hidden = !this.#proof.picture;
    if (picture) {
      this.#picture.replaceWith(picture);
      this.#picture = picture;
    }
    this.#guides.replaceChildren(overlay({ size, bleed, safe, outline }, side, false));
    this.#rest();
  }

  showSelection() {
    const { box } = this;
    const [across, down, wider, taller] = this.#nudges;
    this.#place(this.#chosen, box && {
      ...box, x: box.x + across - wider / 2, y: box.y + down - taller / 2, w: box.w + wider, h: box.h + taller,
    });
    if (!box) return;
    const pixels = this.#pixels();
    this.#chosen.classList.toggle("low", box.h * pixels < 24);
    this.#chosen.classList.toggle("slim", box.w * pixels < 24);
  }

  hover(path) {
    const box = path?.length > 1 && !same(path, this.#designer.selected)
      && this.#designer.proof?.boxes.find((each) => same(each.path, path));
    this.#place(this.#hover, box);
    if (box) this.#hover.dataset.name = wording(path.at(-1));
  }

  #rest() {
    for (const layer of [this.#ground, this.#ghost, this.#lines]) layer.replaceChildren();
    this.#tip.hidden = this.#hover.hidden = true;
    this.showSelection();
  }

  #place(node, box) {
    node.hidden = !box;
    if (!box) return;
    const { size, bleed } = this.#proof;
    const share = (length, axis) => `${100 * length / (size[axis] + 2 * bleed)}%`;
    Object.assign(node.style, {
      left: share(box.x + bleed, 0), top: share(box.y + bleed, 1),
      width: share(box.w, 0), height: share(box.h, 1), rotate: `${box.angle ?? 0}deg`,
    });
  }

  // In a millimetre.
  #pixels() {
    return this.#card.getBoundingClientRect().width / (this.#proof.size[0] + 2 * this.#proof.bleed);
  }

  #at({ clientX, clientY }) {
    const [{ left, top }, pixels] = [this.#card.getBoundingClientRect(), this.#pixels()];
    return [clientX - left, clientY - top].map((place) => place / pixels - this.#proof.bleed);
  }

  #point(event) {
    if (!this.#designer.proof?.picture) return;
    const under = boxAt(this.#proof, this.#at(event));
    this.hover(under?.path);
    this.node.classList.toggle("over", Boolean(under));
  }

  #select(box) {
    const { boxes, side } = this.#proof;
    this.#appearance = box ? boxes.filter((each) => same(each.path, box.path)).indexOf(box) : 0;
    this.#clicked = box?.path ?? [side];
    this.#designer.select(this.#clicked);
  }

  #press(event) {
    if (event.button || this.#drag || this.#designer.busy || !this.#designer.proof?.picture) return;
    const from = this.#at(event);
    const handle = event.target.matches(".handle") && event.target.classList[1];
    const [held, under] = [this.box, boxAt(this.#proof, from)];
    // What is selected can be dragged by any part of it, unless that means another on top of it.
    // One that was chosen in the tree may well be hidden, so nothing on top of it counts.
    const isUnder = held && under && !isWithin(under.path, held.path)
      && this.#proof.boxes.indexOf(under) > this.#proof.boxes.indexOf(held);
    const keeps = held && depth(held, from) >= 0 && !(isUnder && same(this.#clicked, held.path));
    if (!handle && !keeps) this.#select(under);
    this.node.focus({ preventScroll: true });
    if (!this.box) return;
    this.node.setPointerCapture(event.pointerId);
    const { box } = this;
    this.#drag = { box, from, handle, under, wasHeld: keeps, lines: snapLines(this.#proof, box), to: null };
    if (!handle) this.#drag.lifted = this.#lift(this.#proof, box);
  }

  // The card without the element, and the element alone.
  #lift(proof, box) {
    const index = proof.boxes.indexOf(box);
    return Promise.all(["without", "only"].map((part) =>
      loaded(this.#designer.address(proof.picture, `?${part}=${index}`))));
  }

  #follow(event) {
    const [drag, point, pixels] = [this.#drag, this.#at(event), this.#pixels()];
    const by = point.map((place, axis) => place - drag.from[axis]);
    if (!drag.to) {
      if (Math.hypot(...by) * pixels < DRAG_PIXELS) return;
      this.#hover.hidden = true;
      if (!drag.handle) this.#raise(drag);
    }
    const { box, handle, lines } = drag;
    const reach = this.snaps && !event.altKey ? SNAP_PIXELS / pixels : 0;
    if (handle === "turn") return this.#turn(drag, point, reach);
    const { box: to, guides } = handle
      ? resized(box, HANDLES[handle], by, lines, reach, event.shiftKey)
      : moved(box, by, lines, reach, event.shiftKey);
    const swapped = !handle && !event.altKey && swap(this.#proof, box, to, point);
    const isFree = !handle && !swapped && leaves(this.#proof, box, to);
    drag.to = to;
    drag.action = swapped
      ? { do: "order", path: box.path, parent: box.path.slice(0, -1), before: swapped.before, flows: true }
      : { do: "move", path: box.path, by: change(box, to), leaves: isFree };

    this.#place(this.#chosen, to);
    this.#ghost.style.translate = `${(to.x - box.x) * pixels}px ${(to.y - box.y) * pixels}px`;
    const { size, bleed } = this.#proof;
    const marks = swapped ? [swapped.line] : [
      guides[0] !== null && { x: guides[0], y: -bleed, w: 0, h: size[1] + 2 * bleed },
      guides[1] !== null && { y: guides[1], x: -bleed, h: 0, w: size[0] + 2 * bleed },
    ];
    this.#lines.replaceChildren(...marks.filter(Boolean).map((mark) => {
      const line = element("div", { className: swapped ? "swap" : "snap" });
      this.#place(line, mark);
      return line;
    }));
    const figures = (...lengths) => `${lengths.map((length) => length.toFixed(1)).join(handle ? " × " : ", ")} mm`;
    this.#label(to, swapped ? `Goes ${swapped.word} ${wording(swapped.name)}`
      : handle ? figures(to.w, to.h) : figures(to.x, to.y) + (isFree ? " on every card" : ""));
    // Whatever makes room or closes up is seen to do so.
    this.#foresee(drag, handle ? String(drag.action.by) : swapped ? `before ${swapped.before}` : isFree ? "free" : "");
  }

  #turn(drag, point, reach) {
    const [x, y] = centre(drag.box);
    const step = reach ? 15 : 1;
    const angle = Math.round((Math.atan2(point[1] - y, point[0] - x) * 180 / Math.PI + 90) / step) * step;
    const own = this.#proof.elements.find(({ path }) => same(path, drag.box.path))?.values.rotate;
    const rotate = Math.round((Number(own ?? 0) + angle - drag.box.angle + 900) % 360 - 180);
    drag.to = { ...drag.box, angle };
    drag.action = { do: "set", path: drag.box.path, values: { rotate: rotate ? String(rotate) : "" } };
    this.#place(this.#chosen, drag.to);
    this.#label(drag.to, `${rotate}°`);
    this.#foresee(drag, String(rotate));
  }

  #label(box, textContent) {
    const around = bounds(box);
    this.#place(this.#tip, { x: around.x + around.w / 2, y: around.y + around.h, w: 0, h: 0 });
    this.#tip.replaceChildren(element("span", { textContent }));
  }

  // Until the element's own picture has come, a cutting from the card's stands in.
  async #raise(drag) {
    const [{ x, y, w, h }, { size: [width, height], bleed }] = [bounds(drag.box), this.#proof];
    const cutting = element("img", { src: this.#picture.src, alt: "" });
    const margins = [y, width - x - w, height - y - h, x].map((gap) => `${(gap + bleed) * this.#pixels()}px`);
    cutting.style.clipPath = `inset(${margins.join(" ")})`;
    this.#ghost.replaceChildren(cutting);
    const [ground, alone] = await drag.lifted;
    if (this.#drag !== drag) return;
    this.#ghost.replaceChildren(alone);
    if (!drag.seen) this.#ground.replaceChildren(ground);
  }

  // Shows the true card for the drag as it is now. One is drawn at a time, and then the latest.
  async #foresee(drag, wanted) {
    drag.wanted = wanted;
    if (drag.isAsking) return;
    drag.isAsking = true;
    while (this.#drag === drag && (drag.seen ?? "") !== drag.wanted) {
      const asked = drag.wanted;
      const proof = asked ? await this.#designer.trial(drag.action) : null;
      const index = proof?.boxes.findIndex(({ path }) => same(path, proof.selected)) ?? -1;
      const query = drag.handle || index < 0 ? "" : `?without=${index}`;
      const ground = proof?.picture ? await loaded(this.#designer.address(proof.picture, query)) : (await drag.lifted)?.[0];
      drag.seen = asked;
      if (this.#drag === drag && ground) this.#ground.replaceChildren(ground);
    }
    drag.isAsking = false;
  }

  async #release(event) {
    const drag = this.#drag;
    if (!drag) return;
    this.#drag = null;
    if (!drag.to) {
      // A second click reaches what fills the element.
      const isAgain = drag.under === drag.box;
      if (drag.wasHeld && !drag.handle) this.#select(boxAt(this.#proof, this.#at(event), isAgain));
      return;
    }
    this.#lines.replaceChildren();
    this.#tip.hidden = true;
    if (!await this.#designer.act(drag.action)) this.#rest();
  }

  #cancel() {
    this.#drag = null;
    this.#rest();
  }

  #key(event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (key === "Escape" && this.#drag) {
      this.#cancel();
    } else if (key in ARROWS && this.box && !this.#drag && !ctrlKey && !metaKey) {
      const [across, down] = ARROWS[key].map((way) => way * (shiftKey ? SHOVE : NUDGE));
      const by = altKey ? [across / 2, down / 2, across, down] : [across, down, 0, 0];
      this.#nudges = this.#nudges.map((length, n) => length + by[n]);
      this.showSelection();
      this.#nudge();
    } else return;
    event.preventDefault();
  }

  // Keys that are pressed while the card is being drawn are sent together.
  async #nudge() {
    if (this.#isNudging) return;
    this.#isNudging = true;
    while (this.#nudges.some(Boolean)) {
      const by = this.#nudges;
      this.#nudges = [0, 0, 0, 0];
      await this.#designer.act({ do: "move", path: this.#designer.selected, by, nudge: true });
    }
    this.#isNudging = false;
    this.showSelection();
  }
}
