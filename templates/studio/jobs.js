// Playtests and downloads: starts one, and shows the latest of each kind that the studio holds.

import { $, arrange, ask, capitalised, element, notify, pause, problemItem } from "./dom.js";
import { applyTyping, Controls } from "./form.js";
import { stepThrough } from "./play.js";

const OFFERS = {
  pdf: ["PDF", "The whole kit, ready to print and cut."],
  svg: ["SVG", "A drawing of each sheet, to edit."],
  png: ["PNG", "A picture of each sheet, at 300 dpi."],
  tts: ["Tabletop Simulator", "A saved object with its pictures."],
  tgc: ["The Game Crafter", "Pictures at the shop’s sizes, with bleed."],
  mpc: ["MakePlayingCards", "Fronts and backs, with bleed."],
  dtc: ["DriveThruCards", "A PDF in CMYK."],
  web: ["Web page", "One file on which a friend can play it, offline."],
  cut: ["Cutting machine", "Sheets, with cut lines in SVG and DXF."],
};

const ORDERING = "In the ZIP, order.csv says what to order, and which file is which.";
const NEXT_STEPS = {
  tts: "Unzip it, and copy the saved object and its picture into Tabletop Simulator’s Saves/Saved Objects. "
    + "With a base URL, put all the files at that address.",
  tgc: ORDERING,
  mpc: ORDERING,
  dtc: ORDERING,
  cut: "Print the PDF at 100%, and cut each sheet with its SVG or DXF.",
};
const VERDICTS = { playable: "good", unplayable: "bad", balanced: "good", unbalanced: "bad" };
// The tasks that have a form of their own, and what is said while each runs.
const FORMS = { playtest: "Playing", balance: "Trying the cards", deal: "Dealing" };
const REPORTS = ["playtest", "balance"];

const settings = new Controls((steps, value) => connection.send("changes", { json: { steps, value } }));
const places = new Map(); // for each task, its button and where its job is shown
const panels = new Map();
const waiting = new Set(); // tasks that have been asked for, and are not in the state yet
const toSave = new Set(); // the names of the downloads that this page asked for
/** @type {Connection} */
let connection;

/** @type {View} */
export const playtestView = { id: "playtest", name: "Playtest" };
/** @type {View} It shows the jobs of the other views too. */
export const downloadsView = { id: "downloads", name: "Downloads", open: clearJobs, update: showJobs };

export function setUpJobs(studio) {
  for (const task of Object.keys(FORMS)) {
    places.set(task, { button: $(`#${task} .primary`), area: $(`#${task} .jobs`) });
    $(`#${task} form`).onsubmit = (event) => {
      event.preventDefault();
      start(task);
    };
  }
  for (const group of ["formats", "targets"]) {
    for (const task of studio[group]) {
      const button = element("button", { className: "offer", onclick: () => start(task) },
        element("strong", {}, nameOf(task)), " ", element("span", {}, OFFERS[task]?.[1]));
      $(`#${group}`).append(button);
      places.set(task, { button, area: $(`#${group} ~ .jobs`) });
    }
  }
}

function clearJobs(opened) {
  connection = opened;
  for (const held of [settings, panels, waiting, toSave]) held.clear();
  for (const area of document.querySelectorAll(".settings")) area.replaceChildren();
}

function showJobs() {
  const { state, behind, current } = connection;
  if (state && !behind) {
    waiting.clear();
    showSettings(state);
  }
  const jobs = [...[...waiting].map((task) => ({ task })), ...(state?.jobs ?? []).filter(({ task }) => places.has(task) && !waiting.has(task))];
  for (const [task] of panels) if (!jobs.some((job) => job.task === task)) panels.delete(task);
  for (const area of document.querySelectorAll(".jobs")) {
    arrange(area, jobs.filter(({ task }) => places.get(task).area === area).map(panel));
    area.classList.toggle("unsure", !current);
  }
  for (const view of ["playtest", "downloads"]) {
    $(`#tab-${view}`).classList.toggle("busy", Boolean($(`#${view} .running`)));
  }
  for (const job of jobs) {
    if (current && job.finished && toSave.delete(job.name) && !job.outdated_by.length) {
      $("a", panels.get(job.task).node)?.click();
    }
  }
}

function showSettings({ settings: fields, has_rules: hasRules, plays, tasks }) {
  places.get("web").button.hidden = !plays;
  $("#playtest .lead").textContent = hasRules
    ? "Bots play this edition many times, and report its length, its balance and any faults."
    : "With no rules for bots to play, this reports the odds of your decks and deals sample hands.";
  for (const task of ["balance", "deal"]) $(`#${task}`).hidden = !tasks.includes(task);
  for (const group of [...Object.keys(FORMS), "download"]) {
    arrange($(group in FORMS ? `#${group} .settings` : "#download-settings"), fields.filter(({ steps }) => steps[0] === group).map((field) => settings.show(field)));
  }
}

async function start(task) {
  applyTyping();
  waiting.add(task);
  const answered = connection.send("jobs", { json: { task } });
  panels.get(task).node.scrollIntoView({ block: "nearest" });
  const answer = await answered;
  if (answer && !(task in FORMS)) toSave.add(answer.job);
  showJobs();
}

const nameOf = (task) => OFFERS[task]?.[0] ?? capitalised(task);

// Made again only when the job's state changes, so that a report is not reloaded.
function panel(job) {
  const before = panels.get(job.task);
  const signature = JSON.stringify(job);
  if (before?.signature === signature) return before.node;
  if (before?.node.contains(document.activeElement)) places.get(job.task).button.focus();
  const node = element("div", { className: "job" }, ...(job.finished ? finished(job) : [running(job)]));
  panels.set(job.task, { node, signature });
  return node;
}

function running(job) {
  const doing = FORMS[job.task] ?? `Making files: ${nameOf(job.task)}`;
  const bar = element("progress", { ariaLabel: doing });
  const count = element("span", { ariaHidden: true });
  const onclick = () => ask(`jobs/${job.name}`, { method: "DELETE" }).catch(notify);
  if (job.name) showProgress(job.name, bar, count);
  return element("div", { className: "panel running" }, element("strong", {}, doing), count, bar,
    element("button", { disabled: !job.name, onclick }, "Stop"),
    job.outdated_by?.length && element("p", {}, element("b", {}, "Already out of date. "), whatChanged(job)));
}

async function showProgress(name, bar, count) {
  do {
    const { label, done, total } = await ask(`jobs/${name}`).catch(() => ({}));
    if (total) {
      Object.assign(bar, { max: total, value: done });
      count.textContent = `${label}: ${done} of ${total}`;
    }
    await pause(200);
  } while (bar.isConnected && connection.connected);
}

function finished(job) {
  const { task, name, edition, files, problems, more_problems: more, kept_in: keptIn } = job;
  const isReport = REPORTS.includes(task);
  const links = files.map((file, number) => fileLink(name, file, number));
  const heading = (level, words, ...rest) => element("div", { className: `panel done ${level}` },
    element("strong", {}, words),
    element("span", {}, [!isReport && nameOf(task), edition && `edition ${edition}`].filter(Boolean).join(" · ")),
    ...rest);
  const kept = links.length && element("p", { className: "files" }, ...links);
  // A run that was dealt stays what it is.
  if (job.outdated_by.length && !keptIn) {
    const again = element("button", { onclick: () => start(task) }, isReport ? "Run again" : "Make again");
    if (kept) kept.prepend(element("span", {}, "From before:"));
    return [heading("outdated", "Out of date", again, element("p", {}, whatChanged(job)), kept)];
  }
  const told = element("ul", { className: "problems" }, ...problems.map((problem) => problemItem(problem)),
    more > 0 && element("li", {}, `And ${more} more.`));
  if (!files.length) return [heading("bad", isReport ? "No result" : "Not made"), told];
  if (keptIn) return [heading("good", "Dealt", kept, element("p", {}, "The run is in ", element("code", {}, keptIn),
    ". Its private folder holds the seed and the answers: keep that to yourself.")), told];
  if (!isReport) return [heading("good", "Ready", kept, NEXT_STEPS[task] && element("p", {}, NEXT_STEPS[task])), told];
  const verdict = job.verdict === "not played" ? "The odds are ready" : capitalised(job.verdict);
  const report = element("iframe", { title: `${capitalised(task)} report`, src: `api/jobs/${name}/report`, sandbox: "" });
  const replays = element("ul", { className: "replays" }, ...(connection.state?.plays ? job.replays : []).map(([finding, seed]) =>
    element("li", {}, element("button", { className: "link", onclick: () => stepThrough(seed) }, "Step through it"), finding)));
  return [heading(VERDICTS[job.verdict] ?? "", verdict, kept), replays, report, told];
}

function whatChanged({ outdated_by: names }) {
  const words = names.map((name) => (name === "edition" ? "the game" : name.replace("_url", " URL").replaceAll("_", " ")));
  return `Changed since: ${new Intl.ListFormat("en-GB").format(words)}.`;
}

function fileLink(job, { name, bytes }, number) {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return element("a", { href: `api/jobs/${job}/files/${number}`, download: name },
    name, " ", element("small", {}, size));
}
