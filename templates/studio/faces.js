// One side of a part: its picture, with the trim, safe and fold lines over it.

import { drawing, element } from "./dom.js";

let masks = 0;

export const pictureAddress = (session, name) => `api/sessions/${session}/pictures/${name}.svg`;

// The picture's box in millimetres, bleed and all.
export function extent({ size: [width, height], bleed = 0 }) {
  return [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed];
}

export function emptyFace(part) {
  const face = element("span", { className: "face" });
  shapeFace(face, part);
  return face;
}

export function shapeFace(face, part) {
  const [, , width, height] = extent(part);
  face.style.setProperty("--shape", width / height);
}

// A face that has a picture keeps it until the new one has come, so nothing flickers.
export function paintFace(face, session, part, side, { covered = true } = {}) {
  const picture = face.querySelector("img") ?? face.appendChild(element("img", { draggable: false }));
  const address = pictureAddress(session, part[side]);
  picture.alt = side === "back" ? "Back" : part.words || part.name || part.set;
  if (picture.getAttribute("src") !== address) picture.src = address;
  face.querySelector("svg")?.remove();
  if (!part.page) face.append(overlay(part, side, covered));
}

export function overlay(part, side, covered) {
  const [width, height] = part.size;
  const transform = side === "back" ? `matrix(-1 0 0 1 ${width} 0)` : "scale(1)";
  return drawing("svg", { viewBox: extent(part).join(" "), "aria-hidden": true },
    covered && side === "front" && part.cover && drawing("path", { class: "cover", d: part.cover }),
    drawing("g", { class: "guides", transform },
      part.safe > 0 && safeLine(part),
      part.folds && drawing("path", { class: "fold", d: part.folds }),
      drawing("path", { class: "trim", d: part.outline ?? `M0 0H${width}V${height}H0Z` })));
}

function safeLine({ size: [width, height], safe, outline }) {
  if (!outline) {
    const d = `M${safe} ${safe}H${width - safe}V${height - safe}H${safe}Z`;
    return drawing("g", {}, drawing("path", { class: "halo", d }), drawing("path", { class: "safe", d }));
  }
  // Inside any shape, the line is what a wide stroke shows beyond a slightly narrower one.
  const id = `inside-${masks++}`;
  const thickness = Math.sqrt(Math.max(width, height)) / 25;
  return drawing("g", {},
    drawing("mask", { id },
      drawing("path", { d: outline, fill: "#fff", stroke: "#000", "stroke-width": 2 * safe })),
    drawing("path", {
      class: "inset", d: outline, mask: `url(#${id})`, "stroke-width": 2 * (safe + thickness),
    }));
}
