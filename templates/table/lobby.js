// Asks who is playing.

import { hasPicture, picture } from "./cards.js";
import { $, element, range, styled } from "./dom.js";
import { game, pictures } from "./game.js";

const KINDS = [["person", "A person"], [game.usual, "Bot"], ["search", "Bot that thinks ahead"], ["random", "Bot that plays at random"]];

const chairs = range(1, game.counts.at(-1)).map((player) => {
  const { colour, pawn } = game.seats[player];
  const name = element("input", { maxLength: 20, ariaLabel: `Name in seat ${player}`, autocomplete: "off" });
  const who = element("select", { ariaLabel: `Who has seat ${player}` }, ...KINDS.map(([value, words]) => element("option", { value }, words)));
  const badge = element("span", { className: "badge" }, hasPicture(pawn) ? picture(pawn) : `${player}`);
  return { name, who, row: styled(element("li", {}, badge, name, who), { seat: colour }) };
});

const count = () => Number($("#counts :checked").value);

// A person who plays alone is "You".
function usualName(at) {
  const people = chairs.slice(0, count()).filter(({ who }) => who.value === "person");
  const isPerson = people.includes(chairs[at]);
  if (isPerson && people.length === 1) return "You";
  return game.seats[at + 1].name || `${isPerson ? "Player" : "Bot"} ${at + 1}`;
}

function update() {
  for (const [at, { row, name }] of chairs.entries()) {
    row.hidden = at >= count();
    name.placeholder = usualName(at);
  }
}

// `last` are the seats of the last game, if there was one.
export function setUpLobby(last, start) {
  const usual = game.counts.includes(last.length) ? last.length : game.counts.find((players) => players >= 3) ?? game.counts.at(-1);
  $("#lobby h1 img").src = pictures[game.banner];
  $("#blurb").append(game.description, " ", element("b", {}, game.aim));
  $("#counts").append(...game.counts.map((players) => element("label", {},
    element("input", { type: "radio", name: "count", value: players, checked: players === usual }), element("span", {}, `${players}`))));
  for (const [at, { name, who }] of chairs.entries()) {
    who.value = KINDS.some(([kind]) => kind === last[at]?.who) ? last[at].who : at ? game.usual : "person";
    name.value = last[at]?.typed ?? "";
  }
  $("#chairs").append(...chairs.map(({ row }) => row));
  $("#lobby form").onchange = update;
  $("#lobby form").onsubmit = (event) => {
    event.preventDefault();
    start(chairs.slice(0, count()).map(({ name, who }, at) => ({ who: who.value, name: name.value.trim() || usualName(at), typed: name.value })), $("#seed").value);
  };
  update();
}
