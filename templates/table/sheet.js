// Closer looks: at the rulebook, at cards and at spaces; and the curtain.

import { describe, faceOf, marksOn, picture } from "./cards.js";
import { $, button, capital, element, styled } from "./dom.js";
import { game } from "./game.js";

const sheet = $("#sheet");
// Whether the open sheet shows cards, which must go from it when the table changes.
let showsCards = false;
let closeUp = 0;

$("button", sheet).onclick = () => sheet.close();
sheet.onclick = ({ target }) => target === sheet && sheet.close();
sheet.onclose = () => sheet.open || $(":scope > div", sheet).replaceChildren();

function open(title, className, ...contents) {
  showsCards = className !== "book";
  $("h2", sheet).textContent = title;
  Object.assign($(":scope > div", sheet), { className, tabIndex: 0 }).replaceChildren(...contents);
  sheet.showModal();
}

function close() {
  $("h2", sheet).textContent = "";
  $(":scope > div", sheet).replaceChildren();
  sheet.close();
}

export function readRules() {
  open("The rules", "book", ...game.book.map((page) => picture(page.picture, page.text)), element("p", {}, game.credit));
  for (const page of sheet.querySelectorAll("img")) page.onclick = () => page.classList.toggle("large");
}

// With a button for each thing that may be done to each.
export function lookAt(view, title, cards) {
  const aside = { ...view, drawn: { slots: new Map() } };
  open(title, cards.length > 1 ? "several" : "one", ...cards.map((card) => {
    const text = view.sees(card) && game.faces[view.position.faces[card]].text;
    const shown = element("span", { className: "card", role: "img", ariaLabel: text || describe(view, card) }, faceOf(view, card), marksOn(aside, card));
    return element("figure", {}, shown, ...actsOn(view, card));
  }));
  sheet.cards = cards.filter((card) => view.sees(card));
  if (cards.length === 1) $("figure button", sheet)?.focus();
}

const actsOn = (view, card) => (view.lit.get(card)?.acts ?? []).map(({ label, act }) => button(label, () => { close(); act(); }, "primary"));

export function lookAtSpace(view, number) {
  const { name, facts, text, at, size, card } = game.board.spaces[number];
  const [across, down] = game.board.size;
  const detail = styled(element("span", { className: "detail" }, picture(game.board.picture)),
    { zoom: across / Math.max(...size) / 2.2, x: at[0] / across, y: at[1] / down });
  open(capital(name), "one", element("figure", {}, detail, card && marksOn({ ...view, drawn: { slots: new Map() } }, card),
    facts && element("p", {}, `${capital(facts)}.`), text && element("p", {}, text), ...actsOn(view, card)));
  sheet.cards = [];
}

// The card in the corner. With none given, it stays for as long as it can be seen.
export function showCloseUp(view, card = closeUp) {
  const isCard = card && view.sees(card) && game.faces[view.position.faces[card]].back !== undefined;
  const isKept = closeUp && view.sees(closeUp);
  closeUp = isCard ? card : isKept ? closeUp : 0;
  $("#close-up").replaceChildren(closeUp ? faceOf(view, closeUp) : picture(game.banner));
  if (sheet.open && showsCards && sheet.cards.some((one) => !view.sees(one))) close();
}

export function closeCards() {
  if (showsCards) close();
}

// Until that person says that they have the screen.
export function drawCurtain({ name, colour }) {
  const curtain = styled($("#curtain"), { seat: colour });
  close();
  $("h2", curtain).textContent = `Pass the screen to ${name}`;
  $("button", curtain).textContent = `I am ${name}`;
  curtain.showModal();
  return new Promise((done) => {
    $("button", curtain).onclick = () => done(curtain.close());
    // Escape must not show a hand.
    curtain.oncancel = (event) => event.preventDefault();
    curtain.onkeydown = (event) => event.key === "Escape" && event.preventDefault();
  });
}
