// Lays a part's cover over its face, to be scratched off with a pointer or patch by patch.

import { element } from "./dom.js";
import { extent } from "./faces.js";

const PIXELS = 1400;
const COIN = 2.6; // millimetres
const SPECKS = 12; // across and down each patch, to measure how much of it is left
const CRUMBS = 0.1; // the share of a patch at which the rest falls off

export class Cover {
  #context; #patches; #report; #part;
  #covered = new Map(); // for each patch that is still on, its specks that are

  // `report` is told how many patches are still covered, and how many there are.
  constructor(face, part, report) {
    const [x, y, width, height] = extent(part);
    const scale = PIXELS / Math.max(width, height);
    const canvas = element("canvas", { width: width * scale, height: height * scale });
    this.#context = canvas.getContext("2d");
    this.#context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    this.#patches = part.cover.split(/(?=M)/).map((outline) => this.#patch(outline));
    this.#part = part;
    this.#report = report;
    face.append(canvas);

    /** @type {number[] | null} */
    let last = null;
    const at = ({ offsetX, offsetY }) =>
      [x + offsetX / canvas.clientWidth * width, y + offsetY / canvas.clientHeight * height];
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#rub(last = at(event), last);
    };
    canvas.onpointermove = (event) => last && this.#rub(last, last = at(event));
    canvas.onpointerup = canvas.onpointercancel = () => (last = null);
    this.paint();
  }

  paint() {
    const context = this.#context;
    const foil = context.createLinearGradient(0, 0, ...this.#part.size);
    for (let stop = 0; stop <= 40; stop++) foil.addColorStop(stop / 40, stop % 2 ? "#e6e9ed" : "#9aa2ad");
    Object.assign(context, {
      globalCompositeOperation: "source-over", fillStyle: foil, strokeStyle: "#737b86", lineWidth: 0.15,
    });
    for (const { path } of this.#patches) {
      context.fill(path);
      context.stroke(path);
    }
    context.globalCompositeOperation = "destination-out";
    this.#covered = new Map(this.#patches.map((patch) => [patch, patch.specks]));
    this.#report(this.#covered.size, this.#patches.length);
  }

  scratchNext() {
    const [patch] = this.#covered.keys();
    if (patch) this.#uncover(patch);
  }

  // Its specks are in the canvas's pixels.
  #patch(outline) {
    const path = new Path2D(outline);
    const numbers = outline.match(/-?[\d.]+(e[-+]?\d+)?/g).map(Number);
    const [across, down] = [0, 1].map((axis) => {
      const places = numbers.filter((_, index) => index % 2 === axis);
      const [least, most] = [Math.min(...places), Math.max(...places)];
      return Array.from({ length: SPECKS }, (_, step) => least + (most - least) * (step + 0.5) / SPECKS);
    });
    const toPixels = this.#context.getTransform();
    const points = across.flatMap((x) => down.map((y) => toPixels.transformPoint({ x, y })));
    return { path, specks: points.filter(({ x, y }) => this.#context.isPointInPath(path, x, y)) };
  }

  #rub(from, to) {
    const context = Object.assign(this.#context, { lineWidth: COIN, lineCap: "round" });
    const stroke = new Path2D(`M${from}L${to[0] + 0.01},${to[1]}`);
    context.stroke(stroke);
    for (const [patch, specks] of this.#covered) {
      this.#covered.set(patch, specks.filter(({ x, y }) => !context.isPointInStroke(stroke, x, y)));
    }
    for (const [patch, specks] of this.#covered) {
      if (specks.length < CRUMBS * patch.specks.length) this.#uncover(patch);
    }
  }

  #uncover(patch) {
    this.#context.lineWidth = 0.5;
    this.#context.fill(patch.path);
    this.#context.stroke(patch.path);
    this.#covered.delete(patch);
    this.#report(this.#covered.size, this.#patches.length);
  }
}
