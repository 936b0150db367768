// The sums of the canvas: what lies under the pointer, snapping, and what a drag would do.

const SWAP_REACH = 1.5, POINTER_REACH = 2, SWAP_LANE = 4, EDGE_REACH = 1.2, SMALLEST = 0.2;
const AXES = [["x", "w"], ["y", "h"]];

export const same = (one, other) => one.length === other.length && isWithin(one, other);
export const isWithin = (path, around) => around.every((name, n) => path[n] === name);
export const centre = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
const tenths = (length) => Math.round(length * 10) / 10;

function turned([x, y], angle) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of(angle * Math.PI / 180));
  return [x * cos - y * sin, x * sin + y * cos];
}

// The upright rectangle around a box.
export function bounds(box) {
  const [cos, sin] = turned([1, 0], box.angle ?? 0).map(Math.abs);
  const [w, h, [x, y]] = [box.w * cos + box.h * sin, box.w * sin + box.h * cos, centre(box)];
  return { x: x - w / 2, y: y - h / 2, w, h };
}

export const overlap = (one, other) => AXES.every(([start, length]) => {
  const [a, b] = [bounds(one), bounds(other)];
  return Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]) > 0.1;
});

// How far inside a box the point lies. Outside, it is below zero.
export function depth(box, point) {
  const [[x, y], [middleX, middleY]] = [point, centre(box)];
  const [across, down] = turned([x - middleX, y - middleY], -(box.angle ?? 0));
  return Math.min(box.w / 2 - Math.abs(across), box.h / 2 - Math.abs(down));
}

/** The element that a click there means. `deep` reaches one that fills its parent. @param {Proof} proof */
export function boxAt({ boxes, elements }, point, deep = false) {
  const inner = boxes.slice(1).toReversed();
  let found = inner.find((box) => {
    const inside = depth(box, point);
    if (box.paints === "edge") return Math.abs(inside) < EDGE_REACH;
    return box.paints && inside > Math.min(0, Math.min(box.w, box.h) / 2 - EDGE_REACH);
  }) ?? inner.find((box) => box.paints && depth(box, point) > 0);
  // A picture and the window that it fills look like one thing, and should move as one.
  while (found && !deep && found.path.length > 2) {
    const { path, w, h } = found;
    const parent = boxes.slice(0, boxes.indexOf(found)).findLast((box) => same(box.path, path.slice(0, -1)));
    const kind = elements.find((element) => same(element.path, path.slice(0, -1)))?.kind;
    if (!parent || kind !== "layers" || Math.abs(parent.w - w) + Math.abs(parent.h - h) > 0.1) break;
    found = parent;
  }
  return found;
}

/** For each axis, the lines that a box snaps to. The earlier win a tie. @param {Proof} proof */
export function snapLines({ boxes, size, safe }, box) {
  const others = boxes.slice(1).filter((other) => other.paints && !isWithin(other.path, box.path));
  return AXES.map(([start, length], axis) => [
    size[axis] / 2, 0, size[axis], safe, size[axis] - safe,
    ...[box.slot, ...others].map(bounds).flatMap((other) =>
      [0, 0.5, 1].map((share) => other[start] + share * other[length])),
  ]);
}

// How far to shift these places so that one lies on a line, and that line.
function snapped(places, lines, reach) {
  let best = { shift: 0, line: null, miss: reach };
  lines.forEach((line, rank) => {
    for (const place of places) {
      const miss = Math.abs(line - place) + (rank > 7 ? reach / 4 : 0);
      if (miss < best.miss) best = { shift: line - place, line, miss };
    }
  });
  return best;
}

// The box after a drag by `by`, and the lines that it snapped to.
export function moved(box, by, lines, reach, isStraight) {
  const [around, result, guides] = [bounds(box), { ...box }, [null, null]];
  AXES.forEach(([start, length], axis) => {
    if (isStraight && Math.abs(by[axis]) < Math.abs(by[1 - axis])) return;
    const shift = tenths(by[axis]);
    const snap = snapped([0.5, 0, 1].map((share) => around[start] + shift + share * around[length]), lines[axis], reach);
    result[start] += shift + snap.shift;
    guides[axis] = snap.line;
  });
  return { box: result, guides };
}

// The same for a handle, which is -1, 0 or 1 on each axis.
export function resized(box, handle, by, lines, reach, keepsShape) {
  const [pull, guides] = [turned(by, -box.angle).map(tenths), [null, null]];
  const size = AXES.map(([start, length], axis) => {
    if (!handle[axis]) return box[length];
    const edge = box[start] + (handle[axis] > 0 ? box[length] : 0) + pull[axis];
    const snap = snapped([edge], lines[axis], box.angle || keepsShape ? 0 : reach);
    guides[axis] = snap.line;
    return Math.max(SMALLEST, box[length] + handle[axis] * (pull[axis] + snap.shift));
  });
  const scale = Math.max(handle[0] ? size[0] / box.w : 0, handle[1] ? size[1] / box.h : 0);
  const [w, h] = keepsShape ? [box.w * scale, box.h * scale] : size;
  const shift = turned([handle[0] * (w - box.w) / 2, handle[1] * (h - box.h) / 2], box.angle);
  const [x, y] = centre(box);
  return { box: { ...box, x: x + shift[0] - w / 2, y: y + shift[1] - h / 2, w, h }, guides };
}

// How far its centre has gone, and how much it has grown.
export const change = (from, to) =>
  [...centre(to).map((place, axis) => place - centre(from)[axis]), to.w - from.w, to.h - from.h];

/** The elements beside this one, itself among them, in order. @param {Proof} proof */
export const siblings = ({ elements }, path) =>
  elements.filter((element) => same(element.path.slice(0, -1), path.slice(0, -1)));

/** If the box has been dragged along its row or column to a neighbour's far side, that new place. @param {Proof} proof */
export function swap(proof, box, to, point) {
  const parent = proof.elements.find((element) => same(element.path, box.path.slice(0, -1)));
  const axis = ["row", "column"].indexOf(parent?.kind ?? "");
  if (axis < 0 || box.floats || box.angle) return null;
  const [[start, length], [side, breadth]] = [AXES[axis], AXES[1 - axis]];
  if (Math.abs(to[side] - box.slot[side]) > SWAP_LANE) return null;
  const names = siblings(proof, box.path).map(({ path }) => path.at(-1));
  for (const other of proof.boxes) {
    if (other.floats || same(other.path, box.path) || !same(other.path.slice(0, -1), box.path.slice(0, -1))) continue;
    const isBeyond = other.slot[start] > box.slot[start];
    const line = other.slot[start] + (isBeyond ? other.slot[length] : 0);
    const edge = to[start] + (isBeyond ? to[length] : 0);
    const hasLeft = Math.abs(to[start] - box.slot[start]) > Math.min(other.slot[length], box.slot[length]) / 2;
    if (hasLeft && (Math.abs(edge - line) < SWAP_REACH || Math.abs(point[axis] - line) < POINTER_REACH)) {
      const [name, at] = [other.path.at(-1), names.indexOf(other.path.at(-1))];
      return {
        before: at > names.indexOf(box.path.at(-1)) ? names[at + 1] ?? null : name,
        word: [["left of", "right of"], ["above", "below"]][axis][Number(isBeyond)],
        name,
        line: { [start]: line, [length]: 0, [side]: box.slot[side], [breadth]: box.slot[breadth] },
      };
    }
  }
  return null;
}

/** Whether it has been dragged clear of the place that its parent gives it. @param {Proof} proof */
export function leaves({ boxes, elements }, box, to) {
  if (!elements.find((element) => same(element.path, box.path))?.can_leave) return false;
  if (!box.floats) return depth({ ...box.slot, angle: box.angle }, centre(to)) < -1;
  const parent = boxes.find((other) => same(other.path, box.path.slice(0, -1)));
  return box.path.length > 2 && depth(parent, centre(to)) < 0;
}
