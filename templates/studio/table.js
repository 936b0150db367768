// The Cards view: a deck's list as a table to type in, beside the card of the chosen row.

import { setPicture } from "./adding.js";
import { CellEditor } from "./cell.js";
import { $, counted, element, notify, problemItem } from "./dom.js";
import { emptyFace, paintFace, shapeFace } from "./faces.js";
import { parts } from "./parts.js";

const body = $("#cards tbody");
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-10, 0], PageDown: [10, 0] };

/** @type {Connection} */
let connection;
/** @type {Listing | null} */
let listing = null;
/** @type {CellEditor | null} */
let editor = null;
let wanted = { deck: "", start: 0 };
let [row, column] = [0, 0]; // the chosen cell, on this page of the list
let [shownVersion, fetches] = [0, 0];

/** @type {View} */
export const cardsView = {
  id: "cards",
  name: "Cards",
  wide: true,
  applies: (state) => state.has_cards,
  open(opened) {
    editor?.close(null, false);
    connection = opened;
    listing = null;
    wanted = { deck: "", start: 0 };
    row = column = shownVersion = 0;
    $("#cards").classList.add("blank");
    $("#chosen .face")?.remove();
  },
  async show({ version }) {
    if (version === shownVersion) return;
    shownVersion = version;
    await load();
  },
  hide: () => editor?.close(null),
};

async function load() {
  const number = ++fetches;
  const from = connection;
  const found = await from.ask(`table?${new URLSearchParams({ deck: wanted.deck, start: String(wanted.start) })}`);
  // One that lacks an edit of this page's would make its cell jump back. Another will follow.
  if (number !== fetches || from !== connection || from.sending || found.revision < from.drafts.revision) return;
  listing = found.decks.length ? found : null;
  $("#cards").classList.toggle("blank", !listing);
  if (!listing) return;
  wanted = { deck: listing.deck, start: listing.start };
  showTools(listing);
  showRows(listing);
}

/** @param {Listing} listing */
function showTools({ decks, deck, file, fixed, start, page, total, rows }) {
  const select = $("#deck");
  if ([...select.options].map(({ value }) => value).join("\n") !== decks.join("\n")) {
    select.replaceChildren(...decks.map((name) => new Option(name, name)));
  }
  Object.assign(select, { value: deck, hidden: decks.length < 2 });
  const amount = total > page ? `rows ${start + 1} to ${start + rows.length} of ${total}` : counted(total, "row");
  $("#listed").textContent = [file, amount].filter(Boolean).join(" · ");
  Object.assign($("#fixed"), { textContent: fixed, hidden: !fixed });
  $("#cards").classList.toggle("fixed", Boolean(fixed));
  $("#cards table").ariaReadOnly = String(Boolean(fixed));
  Object.assign($("#rows-before"), { hidden: total <= page, ariaDisabled: !start });
  Object.assign($("#rows-after"), { hidden: total <= page, ariaDisabled: start + page >= total });
}

// Cells stay where they are, so that the focus and anything being typed do too.
/** @param {Listing} listing */
function showRows({ columns, rows, start }) {
  const hadFocus = body.contains(document.activeElement);
  $("#cards thead tr").replaceChildren(element("th", { ariaLabel: "Row" }), ...columns.map(({ name, role }) =>
    element("th", { scope: "col", className: role }, name)));
  resize(body, rows.length, () => element("tr", {}, element("th", { scope: "row" })));
  for (const [number, { cells, part, line }] of rows.entries()) {
    const node = body.rows[number];
    const [problem] = problemsOf(part, line);
    resize(node, columns.length + 1, () => element("td", { tabIndex: -1 }, element("span")));
    write(node.cells[0], String(start + number + 1));
    Object.assign(node.dataset, { key: part ?? "", level: problem?.level ?? "" });
    for (const [index, { name, role }] of columns.entries()) {
      const isBlamed = [name, cells[name]].some((text) => text && problem?.message.includes(`"${text}"`));
      write(node.cells[index + 1].firstChild, cells[name]);
      node.cells[index + 1].className = isBlamed ? `${role} blamed` : role;
    }
  }
  choose(row, column, hadFocus && !body.contains(document.activeElement));
}

function resize(parent, length, make) {
  while (parent.children.length > length) parent.lastElementChild.remove();
  while (parent.children.length < length) parent.append(make());
}

function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function problemsOf(part, line) {
  return (connection.state?.problems ?? []).filter((problem) =>
    problem.part && part ? problem.part === part : line && problem.line === line && problem.file === listing?.file);
}

const chosenCell = () => body.rows[row].cells[column + 1];

function choose(toRow, toColumn, focus = true) {
  if (!listing) return;
  row = Math.max(0, Math.min(toRow, listing.rows.length - 1));
  column = Math.max(0, Math.min(toColumn, listing.columns.length - 1));
  $("[tabindex='0']", body)?.setAttribute("tabindex", "-1");
  $(".chosen", body)?.classList.remove("chosen");
  body.rows[row].classList.add("chosen");
  chosenCell().tabIndex = 0;
  if (focus) chosenCell().focus();
  showCard(listing.rows[row]);
}

function showCard({ part: key, line }) {
  const part = parts.get(key);
  const holder = $("#chosen .card");
  holder.dataset.key = key ?? "";
  if (part) {
    const face = $(".face", holder) ?? holder.appendChild(emptyFace(part));
    shapeFace(face, part);
    paintFace(face, connection.session, part, "front");
  }
  holder.classList.toggle("unprinted", !part && connection.current);
  $("#picture-button").ariaDisabled = String(!part);
  $("#chosen .problems").replaceChildren(...problemsOf(key, line).map((problem) => problemItem({ ...problem, excerpt: "" })));
}

// What names the chosen cell to the studio, as it is now.
function cellNamed(/** @type {Listing} */ { deck, start, rows, columns }) {
  return { deck, row: start + row, was: { ...rows[row].cells }, column: columns[column].name };
}

async function send(path, json, refused = notify) {
  $("#notice").hidden = true;
  const answer = await connection.send(`table/${path}`, { json }, refused);
  await load().catch(notify);
  return answer;
}

/** @param {string} [typed] What replaces the cell's text, to begin with. */
function edit(typed) {
  if (!listing || listing.fixed || editor) return;
  const named = cellNamed(listing);
  const original = named.was[named.column];
  const { role } = listing.columns[column];
  const help = async (path, value) => (path === "try" && role !== "effect" ? []
    : connection.ask(`table/${path}`, { json: { ...named, value } }).catch(() => []));
  const text = { label: `${named.column}, row ${named.row + 1}`, original, value: typed ?? original };
  editor = new CellEditor(chosenCell(), text, ["effect", "image", "icon"].includes(role) ? help : null, (value, move) => {
    editor = null;
    if (value !== null) setCell(named, value);
    if (move) choose(row + move[0], column + move[1]);
  });
}

async function setCell(named, value) {
  const at = [row, column];
  if (listing?.rows[row]) listing.rows[row].cells[named.column] = value;
  write(chosenCell().firstChild, value);
  // What was typed is not lost to a refusal.
  if (await send("cell", { ...named, value }) || editor || !value) return;
  choose(at[0], at[1]);
  edit(value);
}

async function addRow(copied) {
  if (!listing) return;
  const answer = await send("row", { ...cellNamed(listing), copied });
  if (!answer) return;
  await goToRow({ deck: listing.deck, row: answer.row });
  edit();
  editor?.input.select();
}

export async function goToRow({ deck, row: number }) {
  wanted = { deck, start: number };
  await load();
  if (listing) choose(number - listing.start, listing.columns.findIndex(({ role }) => role === "name"));
}

function turn(by, /** @type {any} */ { target }) {
  if (!listing || target.ariaDisabled === "true") return;
  wanted.start += by * listing.page;
  row = 0;
  load().catch(notify);
}

body.onmousedown = (event) => {
  const cell = event.target.closest("td, th");
  if (!cell || event.button || event.target.closest(".typing")) return;
  if (!listing?.fixed) event.preventDefault();
  editor?.close(null);
  choose(cell.parentNode.sectionRowIndex, cell.cellIndex - 1);
  if (cell.cellIndex) edit();
};
body.onkeydown = (event) => {
  const { key, target, ctrlKey, metaKey, shiftKey } = event;
  if (!listing || !target.matches("td") || ((ctrlKey || metaKey) && !event.getModifierState("AltGraph"))) return;
  const move = { ...MOVES, Home: [0, -column], End: [0, listing.columns.length], Tab: [0, shiftKey ? -1 : 1] }[key];
  if (key === "Tab" && !listing.columns[column + move[1]]) return; // from a row's end, it leaves the table
  if (move) choose(row + move[0], column + move[1]);
  else if (key === "Enter" || key === "F2") edit();
  else if ((key === "Delete" || key === "Backspace") && !listing.fixed) setCell(cellNamed(listing), "");
  else if ([...key].length === 1) edit(key);
  else return;
  event.preventDefault();
};
document.addEventListener("paste", (event) => {
  const value = event.clipboardData?.getData("text/plain");
  // In a cell that is being typed, only text with tabs is taken for several cells.
  if (!listing || !value || !body.contains(document.activeElement) || (editor && !value.includes("\t"))) return;
  event.preventDefault();
  editor?.close([0, 0], false);
  send("paste", { ...cellNamed(listing), value });
});

$("#deck").onchange = ({ target }) => {
  wanted = { deck: target.value, start: 0 };
  row = column = 0;
  load().catch(notify);
};
$("#rows-before").onclick = (event) => turn(-1, event);
$("#rows-after").onclick = (event) => turn(1, event);
$("#add-card").onclick = () => addRow(false);
$("#copy-card").onclick = () => addRow(true);
$("#remove-card").onclick = () => listing && send("remove", cellNamed(listing));
$("#picture-button").onclick = () => listing?.rows[row].part && $("#picture").click();
$("#picture").onchange = async ({ target }) => {
  const [file] = target.files;
  target.value = "";
  try {
    if (file) await setPicture(connection, listing?.rows[row].part, file);
  } catch (error) {
    notify(error);
  }
};
$("#add-column").onclick = () => {
  $("#heading form").reset();
  $("#heading").showModal();
};
$("#heading form").onsubmit = async () => {
  if (listing && await send("column", { deck: listing.deck, column: $("#heading input").value })) choose(row, Infinity);
};
