// Follows the open game's state, and hands it to the views.

import { Connection } from "./connection.js";
import { $, ask, counted, element, grouped, notify, problemItem } from "./dom.js";
import { Options } from "./form.js";
import { Gallery } from "./gallery.js";
import { drawBanners, setUpHome } from "./home.js";
import { clearJobs, setUpJobs, showJobs } from "./jobs.js";
import { showReading } from "./reading.js";
import { refreshViewer, view } from "./viewer.js";

const studio = await ask("studio");
const tabs = [...$("#tabs").children];
const narrow = matchMedia("(max-width: 900px)");
const partsGallery = new Gallery($("#parts .gallery"), (key) => view(session, partsGallery, key));
const sheetsGallery = new Gallery($("#sheets .gallery"), (key) => view(session, sheetsGallery, key));
const options = new Options((steps, value) => connection.send("changes", { json: { steps, value } }));

let session = null;
let state = null;
let parts = new Map();
let sheetsVersion = null;
let connection = null;

function open() {
  connection?.close();
  $("#viewer").close();
  session = studio.own ?? encodeURIComponent(location.hash.slice(1));
  state = sheetsVersion = null;
  $("#home").hidden = Boolean(session);
  $("#session").hidden = !session;
  if (!session) {
    document.title = "ludopress studio";
    return drawBanners();
  }
  partsGallery.clear(session);
  sheetsGallery.clear(session);
  partsGallery.filter($("#find").value = "");
  options.clear();
  connection = new Connection(session, update);
  clearJobs(connection);
  showReading({ decks: [], notes: [] });
  $("#title").textContent = "Opening…";
  $("#source").textContent = "";
  $("#nothing").textContent = "Drawing the parts…";
  $("#problems").hidden = $("#new-seed").hidden = true;
  update();
  choose(tabs.find(({ id }) => id === history.state?.tab && $(`#${id}`).offsetParent) ?? tabs[0]);
  $("#title").focus();
  connection.follow().catch((error) => (error.status === 404 && !studio.own ? location.replace("#") : notify(error)));
}

function update(news) {
  if (news) show(news);
  // Or a field would jump back to its old value while its new one is being drawn.
  if (!connection.behind) options.show(state);
  showJobs();
  tellStatus();
}

function show(news) {
  state = news;
  parts = new Map(news.order.map((key) => [key, news.parts[key] ?? parts.get(key)]));
  document.title = `${news.title} · ludopress studio`;
  $("#title").textContent = news.title;
  $("#source").textContent = [news.source, news.edition && `edition ${news.edition}`].filter(Boolean).join(" · ");
  $("#new-seed").hidden = !news.fields.some(({ steps }) => steps.join() === "spec,seed");
  partsGallery.show(parts, grouped(news.problems, ({ part }) => part));
  tellIfEmpty();
  tellProblems();
  showReading(news);
  refreshViewer();
  showSheets().catch(notify);
}

function tellStatus() {
  const tell = (className, textContent) => Object.assign($("#status"), { className, textContent });
  if (!connection.connected) return tell("error", "Not connected");
  if (!connection.current) return tell("busy", "Drawing");
  if (state.checking) return tell("busy", "Checking");
  const [level, found] = tally();
  tell(level, found || "Up to date");
}

function tally() {
  const { errors, warnings } = state;
  const amounts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  return [errors ? "error" : warnings ? "warning" : "good", amounts.filter(Boolean).join(", ")];
}

function tellProblems() {
  const { errors, outdated, problems } = state;
  const [level, found] = tally();
  const panel = $("#problems");
  if (panel.hidden || panel.className !== level) panel.open = errors > 0;
  Object.assign(panel, { hidden: !found, className: level });
  $("summary", panel).replaceChildren(element("b", {}, found), outdated ? " The last good preview is shown." : "");
  $("ul", panel).replaceChildren(...problems.map((problem) => problemItem(problem,
    problem.part && element("button", { className: "link", onclick: () => goTo(problem.part) }, "Show the card"))));
}

function tellIfEmpty() {
  const reason = parts.size ? "Nothing matches." : "There is nothing to show yet.";
  $("#nothing").textContent = $("#parts .tile:not([hidden])") ? "" : reason;
}

function goTo(key) {
  choose(tabs[0]);
  partsGallery.filter($("#find").value = "");
  tellIfEmpty();
  partsGallery.focus(key);
}

async function showSheets() {
  if ($("#sheets").hidden || !state || sheetsVersion === state.version) return;
  const version = sheetsVersion = state.version;
  const sheets = await ask(`sessions/${session}/sheets`);
  if (version !== sheetsVersion) return;
  sheetsGallery.show(new Map(sheets.map((sheet) => [`${sheet.set} ${sheet.name}`, sheet])));
  refreshViewer();
}

function choose(chosen) {
  history.replaceState({ tab: chosen.id }, ""); // for a reload
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    const panel = document.getElementById(tab.getAttribute("aria-controls"));
    panel.hidden = tab !== chosen && (panel.id !== "options" || narrow.matches);
  }
  showSheets().catch(notify);
}

for (const tab of tabs) tab.onclick = () => { choose(tab); scrollTo(0, 0); };
$("#tabs").onkeydown = ({ key, target }) => {
  const shown = tabs.filter((tab) => tab.offsetParent);
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const next = by && shown.at((shown.indexOf(target) + by) % shown.length);
  if (next) { next.focus(); next.click(); }
};
narrow.onchange = () => choose(tabs.slice(0, -1).find((tab) => tab.tabIndex === 0) ?? tabs[0]);
$("#find").oninput = ({ target }) => { partsGallery.filter(target.value.trim()); tellIfEmpty(); };
$("#guides").onchange = ({ target }) => document.body.classList.toggle("no-guides", !target.checked);
$("#zoom").oninput = ({ target }) => $("#parts").style.setProperty("--zoom", target.value);
$("#reset").onclick = () => { $("#options").focus(); connection.send("changes", { method: "DELETE" }); };
$("#notice button").onclick = () => ($("#notice").hidden = true);
$("#new-seed").onclick = () => {
  const value = String(100000 + Math.floor(Math.random() * 900000));
  connection.send("changes", { json: { steps: ["spec", "seed"], value } });
};
if (studio.own) $("#way-home").replaceWith(...$("#way-home").children);

setUpJobs(studio);
setUpHome(studio, () => session);
addEventListener("hashchange", open);
open();
