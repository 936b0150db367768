// Follows the open game's state, and hands it to the views.

import { $, ask, counted, element, grouped, notify, pause, problemItem, Refusal } from "./dom.js";
import { Options } from "./form.js";
import { Gallery } from "./gallery.js";
import { drawBanners, setUpHome } from "./home.js";
import { clearJobs, describePlaytest, setUpJobs } from "./jobs.js";
import { refreshViewer, view } from "./viewer.js";

const studio = await ask("studio");
const tabs = [...$("#tabs").children];
const narrow = matchMedia("(max-width: 900px)");
const partsGallery = new Gallery($("#parts .gallery"), (key) => view(desk, partsGallery, key));
const sheetsGallery = new Gallery($("#sheets .gallery"), (key) => view(desk, sheetsGallery, key));
const options = new Options((steps, value) => change({ json: { steps, value } }));

let desk = null;
let state = null;
let parts = new Map();
let sheetsVersion = null;
let following = null;
let changing = Promise.resolve();

function open() {
  following?.abort();
  $("#viewer").close();
  desk = studio.own ?? encodeURIComponent(location.hash.slice(1));
  state = sheetsVersion = null;
  $("#home").hidden = Boolean(desk);
  $("#desk").hidden = !desk;
  if (!desk) {
    document.title = "ludopress studio";
    return drawBanners();
  }
  partsGallery.clear(desk);
  sheetsGallery.clear(desk);
  partsGallery.filter($("#find").value = "");
  options.clear();
  clearJobs(desk);
  $("#title").textContent = "Opening…";
  $("#source").textContent = "";
  $("#nothing").textContent = "Drawing the parts…";
  $("#problems").hidden = $("#new-seed").hidden = true;
  tell("busy", "Drawing");
  choose(tabs[0]);
  $("#title").focus();
  follow((following = new AbortController()).signal);
}

async function follow(signal) {
  let after = 0;
  while (!signal.aborted) {
    try {
      const news = await ask(`desks/${desk}?after=${after}`, { signal });
      if (news && !signal.aborted) {
        after = news.version;
        show(news);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 404 && !studio.own) return location.replace("#");
      tell("error", "Not connected");
      if (error.status === 403) return notify(error);
      after = 0;
      await pause(1000);
    }
  }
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
  options.show(news.fields, news.flags);
  describePlaytest(news.has_rules);
  refreshViewer();
  showSheets().catch(notify);
}

function tell(level, words) {
  Object.assign($("#status"), { className: level, textContent: words });
}

function tellProblems() {
  const { errors, warnings, outdated, problems } = state;
  const amounts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const found = amounts.filter(Boolean).join(", ");
  const level = errors ? "error" : warnings ? "warning" : "good";
  tell(level, found || "Up to date");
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
  const sheets = await ask(`desks/${desk}/sheets`);
  if (version !== sheetsVersion) return;
  sheetsGallery.show(new Map(sheets.map((sheet) => [`${sheet.set} ${sheet.name}`, sheet])));
  refreshViewer();
}

// Changes go one after another, so that the last one made is the one that holds.
function change(request) {
  const path = `desks/${desk}/changes`;
  tell("busy", "Drawing");
  changing = changing.then(() => ask(path, request)).catch((error) => {
    notify(error);
    if (state) tellProblems();
  });
}

function choose(chosen) {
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
$("#reset").onclick = () => { $("#options").focus(); change({ method: "DELETE" }); };
$("#notice button").onclick = () => ($("#notice").hidden = true);
$("#new-seed").onclick = () => {
  const value = String(100000 + Math.floor(Math.random() * 900000));
  change({ json: { steps: ["spec", "seed"], value } });
};
if (studio.own) $("#way-home").replaceWith(...$("#way-home").children);

setUpJobs(studio);
setUpHome(studio, () => state?.dropped && { desk, source: state.source });
addEventListener("hashchange", open);
open();
