// The game as ludopress packed it into the page: its module, its words and its pictures.

import { $ } from "./dom.js";

function bytesOf(text) {
  const raw = atob(text);
  const bytes = new Uint8Array(raw.length);
  for (let at = 0; at < raw.length; at++) bytes[at] = raw.charCodeAt(at);
  return bytes;
}

const packed = new Blob([bytesOf($("#game").textContent)]).stream();
$("#game").remove();

export const game = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
export const { codes } = game;
export const compiled = await WebAssembly.compile(bytesOf(game.engine.module));
export const weights = bytesOf(game.engine.weights);
export const pictures = game.pictures.map(([type, data]) => URL.createObjectURL(new Blob([bytesOf(data)], { type })));
// Held here, they are ready whenever the table is drawn again, and so do not flicker.
export const loaded = pictures.map((src) => Object.assign(new Image(), { src }));

// The space or the link that a card is, if it is printed on the board.
export const spaceOf = (card) => (game.board?.spaces[card]?.card ? game.board.spaces[card] : null);

// It stands in a label for what is picked, and in a note for its number.
export const SLOT = "\ue000";

document.fonts.add(await new FontFace("Table", bytesOf(game.font), { weight: "200 900" }).load());
