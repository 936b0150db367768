// Shows the board as it is printed, with the pawns on it.

import { hasPicture, marksOn, picture } from "./cards.js";
import { $, capital, element, styled } from "./dom.js";
import { game } from "./game.js";
import { lookAtSpace, showCloseUp } from "./sheet.js";

const { board } = game;
const ground = board && picture(board.picture, "The board");

// In hundredths of the board's width and height.
export function pointOf(space) {
  const [x, y] = board.spaces[space].at;
  return { left: `${100 * x / board.size[0]}%`, top: `${100 * y / board.size[1]}%` };
}

function onSpace(made, space) {
  Object.assign(made.style, pointOf(space));
  const [wide, tall] = board.spaces[space].size.map((side) => 100 * side / board.size[0]);
  return styled(made, { wide, tall, least: Math.min(wide, tall) });
}

export function showBoard(view) {
  if (!board) return;
  const places = view.players.map((player) => view.position.values[game.slots.place + player]);
  const pawns = view.players.filter((_, at) => board.spaces[places[at]]).map((player) => {
    const place = places[player - 1];
    const sharing = view.players.filter((other) => places[other - 1] === place);
    const { name, colour, pawn } = view.seats[player];
    const ariaLabel = `${name}, on ${board.spaces[place].name}`;
    const made = element("span", { className: `pawn${view.acting === player ? " acting" : ""}`, role: "img", ariaLabel, title: ariaLabel },
      hasPicture(pawn) ? picture(pawn) : `${player}`);
    view.drawn.pawns.set(player, made);
    return styled(onSpace(made, place), { seat: colour, aside: sharing.indexOf(player) - (sharing.length - 1) / 2 });
  });
  const spaces = board.spaces.map((space, number) => space && spaceOf(view, space, number)).filter(Boolean);
  $("#stand").hidden = false;
  styled($("#board"), { shape: board.size[0] / board.size[1] }).className = board.way;
  $("#board").replaceChildren(ground, ...spaces, ...pawns);
}

function spaceOf(view, { name, facts, text, card }, number) {
  const lit = view.lit.get(card);
  const ariaLabel = lit?.label ?? capital(name);
  const className = ["space", lit && "lit", view.picked.has(card) && "picked", view.topics.has(card) && "topic", view.advised.has(card) && "advised"];
  const made = element("button", {
    className: className.filter(Boolean).join(" "),
    ariaLabel,
    title: lit?.label ?? [ariaLabel, facts, text].filter(Boolean).join("\n"),
    tabIndex: lit ? 0 : -1,
    onclick: lit?.act ?? (() => lookAtSpace(view, number)),
  }, card && marksOn(view, card));
  const owner = made.querySelector(".owned")?.style.getPropertyValue("--seat");
  if (owner) styled(made, { owner });
  if (card) made.onpointerenter = made.onfocus = () => showCloseUp(view, card);
  return onSpace(made, number);
}
