// Opens the lobby, or goes on with the game that this browser has kept.

import { Designer } from "./designer.js";
import { $, button, styled } from "./dom.js";
import { refit } from "./felt.js";
import { game } from "./game.js";
import { setUpLobby } from "./lobby.js";
import { isOver } from "./machine.js";
import { present, setUpKeys } from "./prompt.js";
import { readRules } from "./sheet.js";
import { Sitting } from "./sitting.js";

const KEY = `ludopress ${game.lines ? "studio" : "table"} ${game.game}`;

/** @type {Sitting | null} */
let sitting = null;

// A browser may refuse to store anything. The game is then played all the same.
function kept() {
  try {
    return JSON.parse(localStorage[KEY]);
  } catch {
    return {};
  }
}

function keep(changes) {
  try {
    localStorage[KEY] = JSON.stringify({ ...kept(), ...changes });
  } catch {}
}

function show(place) {
  document.body.dataset.place = place;
  $("#lobby").hidden = place !== "lobby";
  $("#table").hidden = place !== "table";
  $("#go-back").hidden = !sitting;
  if (place === "lobby") $("#start").focus({ preventScroll: true });
}

function sit(setup, fresh) {
  sitting?.stop();
  $("#stale").hidden = true;
  show("table");
  refit();
  sitting = new Sitting(setup, host);
  designer?.seated(sitting);
  sitting.goTo(setup.halts, { fresh });
}

function start(seats, seed) {
  sit({ seats, seed: seed || `${crypto.getRandomValues(new Uint32Array(1))[0]}`, answers: [], halts: 0 }, true);
}

const designer = game.lines ? new Designer(sit) : null;
const host = {
  moved: ({ setup }) => setup.script || keep({ digest: game.digest, setup, over: isOver() }),
  drawn: () => designer?.drawn(),
  step: (_, draw) => designer?.step(draw),
  ended: ({ setup }, fault) => [
    !setup.script && button("Play again", () => start(setup.seats, ""), "primary"),
    ...designer?.ended(fault) ?? [],
  ],
};

const { digest, setup, over, pace = "1" } = kept();
styled(document.documentElement, game.colours);
setUpLobby(setup?.seats ?? [], start);
setUpKeys();
$("#aim").textContent = game.aim;
$("#pace").value = pace;
$("#pace").onchange = () => keep({ pace: $("#pace").value });
for (const read of document.querySelectorAll(".read")) read.addEventListener("click", readRules);
$("#new-game").onclick = () => {
  sitting?.stop();
  show("lobby");
};
addEventListener("resize", () => {
  // A phone's bars come and go as it scrolls, which is no reason to draw again.
  if (!sitting?.view || $("#table").hidden || $("#felt").offsetWidth === innerWidth) return;
  const hadFocus = document.activeElement?.closest("#felt, #options");
  refit();
  sitting.redraw();
  if (hadFocus) present();
});
$("#go-back").onclick = () => sitting && sit(sitting.setup, false);
$("#loading").remove();

if (digest === game.digest && game.counts.includes(setup.seats.length)) {
  sit(setup, false);
} else {
  show("lobby");
  Object.assign($("#stale"), { hidden: !setup || over, textContent: "The rules have changed since your last game, so it cannot go on." });
}
designer?.listen();
