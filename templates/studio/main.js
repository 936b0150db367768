// Follows the open game's state, and hands it to the views.

import { setUpAdding } from "./adding.js";
import { Connection } from "./connection.js";
import { designView } from "./design/view.js";
import { $, ask, counted, element, notify, problemItem } from "./dom.js";
import { goToField, optionsView } from "./form.js";
import { beginWithFiles, setUpHome, showHome } from "./home.js";
import { downloadsView, playtestView, setUpJobs } from "./jobs.js";
import { goToPart, partsView, sheetsView } from "./parts.js";
import { playView } from "./play.js";
import { showReading } from "./reading.js";
import { showSaving } from "./saving.js";
import { cardsView, goToRow } from "./table.js";
import { choose, closeViews, openViews, setUpTabs, updateViews } from "./tabs.js";
import { setUpViewer } from "./viewer.js";

// In the order of their tabs.
const VIEWS = [
  partsView,
  cardsView,
  designView,
  sheetsView,
  playView,
  playtestView,
  downloadsView,
  optionsView,
];

const studio = await ask("studio");
/** @type {Connection | null} */
let connection = null;

function open() {
  connection?.close();
  closeViews();
  $("#viewer").close();
  const session = encodeURIComponent(location.hash.slice(1)) || studio.own;
  $("#home").hidden = Boolean(session);
  $("#session").hidden = !session;
  if (!session) {
    document.title = "ludopress studio";
    showSaving(connection = null);
    return showHome().catch(notify);
  }
  connection = new Connection(session, update);
  showReading({ decks: [], notes: [] });
  $("#title").textContent = "Opening…";
  $("#source").textContent = "";
  $("#problems").hidden = $("#new-seed").hidden = true;
  openViews(connection);
  update();
  $("#title").focus();
  connection.follow().catch((error) => (error.status === 404 && location.hash ? location.replace("#") : notify(error)));
}

/** @param {State | null} news */
function update(news = null) {
  if (!connection) return;
  if (news) show(news);
  updateViews(news);
  showSaving(connection);
  const [className, textContent] = status(connection);
  Object.assign($("#status"), { className, textContent });
}

/** @param {State} news */
function show(news) {
  document.title = `${news.title} · ludopress studio`;
  $("#title").textContent = news.title;
  $("#source").title = news.source;
  $("#source").textContent = [news.source, news.edition && `edition ${news.edition}`].filter(Boolean).join(" · ");
  $("#new-seed").hidden = !news.fields.some(({ steps }) => steps.join() === "spec,seed");
  tellProblems(news);
  showReading(news);
}

/** @param {Connection} connection */
function status({ connected, current, state }) {
  if (!connected) return ["error", "Not connected"];
  if (!current || !state) return ["busy", "Drawing"];
  if (state.checking) return ["busy", "Checking"];
  const [level, found] = tally(state);
  return [level, found || "Up to date"];
}

/** @param {State} state */
function tally({ errors, warnings }) {
  const amounts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return [errors ? "error" : warnings ? "warning" : "good", amounts.filter(Boolean).join(", ")];
}

/** @param {State} state */
function tellProblems(state) {
  const { errors, outdated, problems } = state;
  const [level, found] = tally(state);
  const panel = $("#problems");
  if (panel.hidden || panel.className !== level) panel.open = errors > 0 && !$("#session.wide");
  Object.assign(panel, { hidden: !found, className: level });
  $("summary", panel).replaceChildren(element("b", {}, found), outdated ? " The last good preview is shown." : "");
  $("ul", panel).replaceChildren(...problems.map((problem) => problemItem(problem,
    problem.part && element("button", { className: "link", onclick: () => goToPart(problem.part) }, "Show the card"),
    problem.field && element("button", { className: "link", onclick: () => goToField(problem.field) }, "Show the field"))));
}

$("#notice button").onclick = () => { $("#notice").hidden = true; };
$("#new-seed").onclick = () => {
  const value = String(100000 + Math.floor(Math.random() * 900000));
  connection?.send("changes", { json: { steps: ["spec", "seed"], value } });
};
if (studio.own) $("#way-home").replaceWith(...$("#way-home").children);

setUpTabs(VIEWS);
setUpViewer((row) => {
  choose("cards");
  goToRow(row).catch(notify);
});
setUpJobs(studio);
setUpHome(studio);
setUpAdding(studio, () => connection, beginWithFiles);
for (const button of document.querySelectorAll(".cancel")) button.addEventListener("click", () => button.closest("dialog")?.close());
addEventListener("hashchange", open);
open();
