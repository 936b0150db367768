// Lays a part's cover over its face, to be scratched off with a pointer or patch by patch.

import { element } from "./dom.js";
import { extent } from "./faces.js";

const PIXELS = 1400;
const COIN = 2.6; // millimetres

export class Cover {
  #context; #patches; #report; #part;
  #untouched = [];

  // `report` is told how many patches are untouched, and how many there are.
  constructor(face, part, report) {
    const [x, y, width, height] = extent(part);
    const scale = PIXELS / Math.max(width, height);
    const canvas = element("canvas", { width: width * scale, height: height * scale });
    this.#context = canvas.getContext("2d");
    this.#context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    this.#patches = part.cover.split(/(?=M)/).map((path) => new Path2D(path));
    this.#part = part;
    this.#report = report;
    face.append(canvas);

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
    for (const patch of this.#patches) {
      context.fill(patch);
      context.stroke(patch);
    }
    context.globalCompositeOperation = "destination-out";
    this.#leave(this.#patches);
  }

  scratchNext() {
    const [patch, ...others] = this.#untouched;
    if (!patch) return;
    this.#context.lineWidth = 0.5;
    this.#context.fill(patch);
    this.#context.stroke(patch);
    this.#leave(others);
  }

  #rub(from, to) {
    const context = Object.assign(this.#context, { lineWidth: COIN, lineCap: "round" });
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(to[0] + 0.01, to[1]);
    context.stroke();
    const { x, y } = context.getTransform().transformPoint({ x: to[0], y: to[1] });
    this.#leave(this.#untouched.filter((patch) => !context.isPointInPath(patch, x, y)));
  }

  #leave(untouched) {
    const changed = untouched.length !== this.#untouched.length;
    this.#untouched = untouched;
    if (changed) this.#report(untouched.length, this.#patches.length);
  }
}
