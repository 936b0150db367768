// One part at a time, large. It follows the part as its files change.

import { $, ask, problemItem, wording } from "./dom.js";
import { emptyFace, paintFace } from "./faces.js";
import { measures } from "./gallery.js";
import { Cover } from "./scratching.js";

const dialog = $("#viewer");
/** @type {{session: string, gallery: import("./gallery.js").Gallery, key: string, part: Part}} */
let shown;
/** @type {Cover | null} */
let cover = null;
/** @type {(row: {deck: string, row: number}) => void} */
let edit;

export function view(session, gallery, key) {
  const tile = gallery.tiles().find((other) => other.key === key);
  if (!tile) return dialog.close();
  const { part, name, problems } = tile;
  $("#viewer-name").textContent = name;
  $("#viewer-about").textContent = `${part.kind ? wording(part.set) : part.set} · ${measures(part)}`;
  $(".problems", dialog).replaceChildren(...problems.map((problem) => problemItem(problem)));
  if (shown?.key !== key || shown.part !== part) showFaces(session, tile);
  if (shown?.key !== key || !dialog.open) offerEditing(session, key);
  shown = { session, gallery, key, part };
  if (!dialog.open) dialog.showModal();
}

// Only a card of a list has a row to go to.
async function offerEditing(session, key) {
  const button = $("#edit-card");
  const found = await ask(`sessions/${session}/table/row?${new URLSearchParams({ part: key })}`).catch(() => null);
  if (shown.key !== key) return;
  button.hidden = !found;
  button.onclick = () => {
    dialog.close();
    edit(found);
  };
}

/** @param {(row: {deck: string, row: number}) => void} goToRow */
export function setUpViewer(goToRow) {
  edit = goToRow;
}

export function refreshViewer() {
  if (dialog.open) view(shown.session, shown.gallery, shown.key);
}

function showFaces(session, { part, sides }) {
  const all = sides[0] === "front" && part.back ? ["front", "back"] : sides;
  const faces = all.map((side) => {
    const face = emptyFace(part);
    paintFace(face, session, part, side, { covered: false });
    return face;
  });
  $(".faces", dialog).replaceChildren(...faces);
  cover = part.cover && all[0] === "front" ? new Cover(faces[0], part, tellCover) : null;
  $("#scratching").hidden = !cover;
}

function tellCover(left, all) {
  $("#scratching span").textContent =
    left === all ? "Rub the silver to see what it hides." : `${all - left} of ${all} scratched.`;
}

function step(by) {
  const tiles = shown.gallery.tiles();
  const next = tiles[tiles.findIndex(({ key }) => key === shown.key) + by];
  if (next) view(shown.session, shown.gallery, next.key);
}

$("#earlier").onclick = () => step(-1);
$("#later").onclick = () => step(1);
$("#close").onclick = () => dialog.close();
$("#scratch-next").onclick = () => cover?.scratchNext();
$("#cover-again").onclick = () => cover?.paint();
dialog.onclose = () => dialog.open || shown.gallery.focus(shown.key);
dialog.onkeydown = ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
};
