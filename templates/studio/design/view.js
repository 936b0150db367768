// The Design view: one real card to arrange, its elements, their keys, and the deck's hardest cards.

import { upload } from "../adding.js";
import { $, arrange, capitalised, element, notify, pause, problemItem, Refusal, refusal, wording } from "../dom.js";
import { Canvas, loaded } from "./canvas.js";
import { bound, setOptions } from "./controls.js";
import { same } from "./geometry.js";
import { Inspector } from "./inspector.js";
import { reorder, Tree } from "./tree.js";

const ADDED = ["text", "picture", "icon", "shape", "line", "row", "column"];
const NO_CHOICES = { text: [], if: [], picture: [], font: [], icon: [], themes: [], cards: [] };
const KEYS = "Arrows move, with Shift further, and with Alt resize. Page Up and Page Down choose another element.";

/** @type {Connection} */
let connection;
let showing = { deck: "", card: 0, side: "front" };
let [isShown, isLoading] = [false, false];
let [acting, asked, seenVersion, seenRevision] = [0, 0, 0, -1];

/** @type {Designer} */
const designer = {
  proof: null,
  selected: ["front"],
  choices: NO_CHOICES,
  get busy() {
    return acting > 0;
  },
  select(path) {
    designer.selected = path;
    canvas.hover(null);
    canvas.showSelection();
    tree.show();
    inspector.show();
    explain();
  },
  async act(action, refused = notify) {
    const [turn, selected] = [++asked, designer.selected];
    desk.ariaBusy = String(++acting > 0);
    $("#notice").hidden = true;
    try {
      const proof = await connection.send("layout", { json: { ...showing, action } }, refused);
      // Unless the user has meanwhile chosen another.
      const follows = proof && same(selected, designer.selected);
      if (proof) await present(proof, turn, follows ? proof.selected : null);
      return Boolean(proof);
    } finally {
      desk.ariaBusy = String(--acting > 0);
      catchUp();
    }
  },
  trial: (action) => connection.ask("layout", { json: { ...showing, action, trial: true } }).catch(ignoreRefusal),
  async find() {
    const name = designer.selected.at(-1) ?? "";
    const found = await connection.ask(`layout/finding?${query()}&${new URLSearchParams({ name })}`).catch(notify);
    if (found?.card === null) notify(refusal(`no card has "${name}"`, "it may show a column that is empty; see Shows", 400));
    else if (found) turnTo(found);
  },
  choosePicture: () => askForFile((file) => showFile(file, designer.selected)),
  address: (picture, query = "") => `api/sessions/${connection.session}/layout/pictures/${picture}.svg${query}`,
};

const canvas = new Canvas(designer);
const tree = new Tree(designer, (path) => canvas.hover(path), () => canvas.node.focus());
const inspector = new Inspector(designer, canvas);

const decks = element("select", { ariaLabel: "Deck" });
const cards = element("select", { ariaLabel: "Card" });
const showDeck = bound(decks, (deck) => turnTo({ deck, card: 0 }));
const showCard = bound(cards, (card) => turnTo({ card: Number(card) }));
const sides = ["front", "back"].map((side) => element("button", { onclick: () => turnTo({ side }) }, wording(side)));
const steps = [-1, 1].map((by) => element("button", {
  ariaLabel: by < 0 ? "Previous card" : "Next card",
  onclick: () => turnTo({ card: (showing.card + by + cards.length) % cards.length || 0 }),
}, by < 0 ? "‹" : "›"));
const adding = element("div", { className: "adding", role: "group", ariaLabel: "Add" },
  element("span", { ariaHidden: true }, "Add"),
  ...ADDED.map((kind) => element("button", { onclick: () => add(kind) }, wording(kind))));
const snap = element("input", { type: "checkbox", checked: true, onchange: () => { canvas.snaps = snap.checked; } });
const hint = element("p", { className: "hint", role: "status" });
const told = element("ul", { className: "problems" });
const blank = element("div", { className: "blank" }, element("p"),
  element("button", { className: "primary", onclick: () => designer.act({ do: "give back" }) }, "Give every card a back"));
const hardest = element("div", { className: "hardest", role: "group", ariaLabel: "The hardest cards" });
const icons = element("datalist", { id: "design-icons" });
const faults = element("ul", { className: "problems faults" });
const desk = element("div", { className: "desk" },
  element("div", { className: "easel" }, canvas.node, blank, element("footer", {}, told, hint)),
  hardest, inspector.node, tree.node);

/** @type {View} */
export const designView = {
  id: "design",
  name: "Design",
  wide: true,
  applies: (state) => state.decks.length > 0,
  open(opened, panel) {
    connection = opened;
    showing = { deck: "", card: 0, side: "front" };
    Object.assign(designer, { proof: null, selected: ["front"], choices: NO_CHOICES });
    [seenVersion, seenRevision, desk.hidden] = [0, -1, true];
    panel.replaceChildren(
      element("div", { className: "toolbar" }, decks,
        element("div", { className: "joined", role: "group", ariaLabel: "Side" }, ...sides),
        element("div", { className: "joined pager" }, steps[0], cards, steps[1]),
        adding, element("label", {}, snap, "Snap")),
      faults, desk, icons, element("p", { id: "design-keys", hidden: true }, KEYS));
  },
  update: catchUp,
  show() {
    isShown = true;
    catchUp();
  },
  hide() {
    isShown = false;
  },
};

function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

// An undo, an edit in another view or a file that was saved elsewhere may have changed the card.
async function catchUp() {
  const version = connection.state?.version;
  if (!isShown || !version || acting || isLoading || connection.sending) return;
  if (version === seenVersion && connection.drafts.revision <= seenRevision) return;
  if (canvas.isHeld) return void setTimeout(catchUp, 200);
  [isLoading, seenRevision] = [true, connection.drafts.revision];
  const isNews = version !== seenVersion;
  seenVersion = version;
  await load(isNews).finally(() => { isLoading = false; });
  catchUp();
}

function turnTo(change) {
  Object.assign(showing, change);
  load("deck" in change);
}

const query = () => new URLSearchParams({ ...showing, card: String(showing.card) });

async function load(withChoices) {
  const turn = ++asked;
  try {
    if (!inspector.fields.length) {
      const { fields, icons: names } = await connection.ask("layout/fields");
      inspector.fields = fields;
      // There are thousands, and most visits need none.
      inspector.node.addEventListener("focusin", ({ target }) => {
        if (/** @type {any} */ (target).list && !icons.firstChild) icons.append(...names.map((name) => new Option(name)));
      });
    }
    const proof = await connection.ask(`layout?${query()}`);
    if (withChoices) designer.choices = await connection.ask(`layout/choices?${query()}`).catch(ignoreRefusal) ?? NO_CHOICES;
    await present(proof, turn);
  } catch (error) {
    ignoreRefusal(error);
    if (turn === asked) showFaults(/** @type {Refusal} */ (error).problems);
  }
}

function showFaults(problems) {
  faults.replaceChildren(...problems.map((problem) => problemItem(problem)));
  desk.hidden = adding.hidden = problems.length > 0;
}

/** Shows a proof, unless a later one has been asked for. @param {Proof} proof @param {string[] | null} chosen */
async function present(proof, turn, chosen = null) {
  if (chosen) designer.selected = chosen;
  const isNew = proof.picture !== designer.proof?.picture && turn === asked;
  const picture = proof.picture && isNew ? await loaded(designer.address(proof.picture)) : null;
  if (turn !== asked) return;
  if (!chosen && canvas.isHeld) return void (seenRevision = -1);
  seenRevision = Math.max(seenRevision, proof.revision);
  setOptions(decks, proof.decks.map((name) => [name, name]));
  decks.hidden = proof.decks.length < 2;
  showDeck(showing.deck = proof.deck);
  // A fault may be of one card or one side alone.
  setOptions(cards, designer.choices.cards.map((name, number) => [number, name]));
  showCard(String(showing.card = proof.card ?? showing.card));
  for (const [n, button] of sides.entries()) button.ariaPressed = String(showing.side === ["front", "back"][n]);
  showFaults(proof.faults ?? []);
  if (proof.faults) return void (designer.proof = null);

  const hadFocus = desk.contains(document.activeElement);
  designer.proof = proof;
  blank.hidden = Boolean(proof.picture);
  adding.hidden = !proof.elements.length;
  $("p", blank).textContent = `The layout gives this card no ${proof.side}.`;
  $("button", blank).hidden = proof.side !== "back";
  told.replaceChildren(...proof.problems.slice(0, 2).map(({ level, message }) =>
    element("li", { className: level }, capitalised(message))));
  canvas.show(picture);
  // After an edit the card is painted first, and the panels a frame later.
  if (chosen && !document.hidden) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  if (designer.proof !== proof) return;
  // An undo may have put the element somewhere else, or taken it away.
  const { selected } = designer;
  const paths = proof.elements.map(({ path }) => path);
  designer.select(paths.find((path) => same(path, selected))
    ?? paths.find((path) => path.at(-1) === selected.at(-1)) ?? [proof.side]);
  // The button that was pressed may have gone.
  if (hadFocus && !$(":focus", desk)?.offsetParent) canvas.node.focus({ preventScroll: true });
  showHardest(turn);
}

async function showHardest(turn) {
  const found = await connection.ask(`layout/hardest?${query()}`).catch(ignoreRefusal);
  /** @type {any[]} */
  const tiles = [...hardest.children];
  for (const [n, { card, label, name, picture, problems }] of (found ?? []).entries()) {
    // One at a time, and none during a drag, so that they never hold up the next edit.
    while (canvas.isHeld) await pause(100);
    const image = picture && turn === asked ? await loaded(designer.address(picture)) : element("span");
    if (turn !== asked) return;
    const tile = tiles[n] ??= element("button");
    const [problem] = problems;
    Object.assign(tile, {
      className: problem?.level ?? "", ariaPressed: card === showing.card, onclick: () => turnTo({ card }),
      title: [name, ...problems.map(({ message }) => capitalised(message))].join("\n"),
    });
    tile.replaceChildren(image, element("b", {}, label), element("small", {}, problem ? capitalised(problem.message) : name));
    if (!tile.parentNode) hardest.append(tile);
  }
  if (found && turn === asked) arrange(hardest, tiles.slice(0, found.length));
}

function explain() {
  const [{ proof, selected }, { box }] = [designer, canvas];
  if (!proof) return;
  const saved = proof.file ? `Changes go into ${proof.file}.` : "";
  hint.textContent = !proof.picture ? ""
    : !box ? `Click anything on the card to change it. ${saved}`
    : `${wording(selected.at(-1))}: drag it or its handles, or nudge it with the arrow keys. Alt turns snapping off.`;
}

async function add(kind) {
  // A picture that the cards do not show yet is the likeliest. If there is none, it is a new file.
  const shown = designer.proof?.elements.map(({ sources }) => sources.picture) ?? [];
  const isPictured = shown.some((source) => source?.includes("{{"));
  const pictures = designer.choices.picture.map(([value]) => value);
  const content = kind === "picture" ? pictures.find((value) => !shown.includes(value) && (!value.includes("{{") || !isPictured)) : "";
  if (content === undefined) askForFile(showFile);
  else if (await designer.act({ do: "add", kind, content })) canvas.node.focus({ preventScroll: true });
}

function askForFile(then) {
  const input = element("input", { type: "file", accept: "image/*" });
  input.onchange = () => input.files?.length && then(input.files[0]);
  input.click();
}

// Brings a file into the project, and shows it in that picture or else in a new one.
async function showFile(file, path) {
  const taken = new Set(designer.choices.picture.map(([name]) => name.toLowerCase()));
  let { name } = file;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = file.name.replace(/\.\w+$/, `-${n}$&`);
  const batch = await upload([{ path: name, file }]).catch(notify);
  const answer = batch && await connection.send("files", { json: { batch } });
  if (!answer) return;
  const [picture] = answer.added;
  designer.act(path ? { do: "set", path, values: { picture } } : { do: "add", kind: "picture", content: picture });
}

canvas.node.ondrop = (event) => {
  const files = [...event.dataTransfer?.files ?? []];
  if (files.length !== 1 || !files[0].type.startsWith("image/") || !designer.proof?.picture) return;
  event.preventDefault();
  event.stopPropagation();
  document.body.classList.remove("dragging");
  showFile(files[0]);
};
canvas.node.ondblclick = () => inspector.focusContent();

desk.onkeydown = (event) => {
  const { key, target, ctrlKey, metaKey, defaultPrevented } = event;
  const { proof, selected: path } = designer;
  if (!proof || defaultPrevented || !(/** @type {any} */ (target).closest(".canvas, [role=tree]"))) return;
  const by = { PageUp: -1, PageDown: 1 }[key];
  const isInner = path.length > 1 && !canvas.isHeld && !designer.busy;
  if (by) {
    const paths = proof.elements.map((each) => each.path).filter((each) => proof.boxes.some((box) => same(box.path, each)));
    designer.select(paths.at((paths.findIndex((each) => same(each, path)) + by) % paths.length) ?? path);
  } else if (key === "Enter") inspector.focusContent();
  else if (key === "Escape") designer.select(path.slice(0, Math.max(1, path.length - 1)));
  else if (isInner && (key === "Delete" || key === "Backspace")) designer.act({ do: "remove", path });
  else if (isInner && key.toLowerCase() === "d" && (ctrlKey || metaKey)) designer.act({ do: "duplicate", path });
  else if (isInner && (key === "[" || key === "]")) reorder(designer, key === "[" ? -1 : 1);
  else return;
  event.preventDefault();
};
addEventListener("resize", () => isShown && designer.proof && canvas.showSelection());
