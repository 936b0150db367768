// Playtests and downloads: starts one, shows its progress, and then what it made.

import { $, ask, element, notify, pause, problemItem } from "./dom.js";
import { control } from "./form.js";

const MOST_PROBLEMS = 20;
const OFFERS = {
  pdf: ["PDF", "The whole kit, ready to print and cut."],
  svg: ["SVG", "A drawing of each sheet, to edit."],
  png: ["PNG", "A picture of each sheet, at 300 dpi."],
  tts: ["Tabletop Simulator", "A saved object with its pictures."],
  tgc: ["The Game Crafter", "Pictures at the shop’s sizes, with bleed."],
  mpc: ["MakePlayingCards", "Fronts and backs, with bleed."],
  dtc: ["DriveThruCards", "A PDF in CMYK."],
  cut: ["Cutting machine", "Sheets, with cut lines in SVG and DXF."],
};

let desk = null;
let hasRules = false;

export function setUpJobs(studio) {
  const playtest = settingsIn($("#playtest .settings"), studio.playtest);
  $("#playtest form").onsubmit = (event) => {
    event.preventDefault();
    run($("#playtest .job"), "playtest", playtest(), "Playing", showReport);
  };
  const download = settingsIn($("#downloads .settings"), studio.download);
  for (const group of ["formats", "targets"]) {
    $(`#${group}`).append(...studio[group].map((task) => {
      const [name, about] = OFFERS[task] ?? [task, ""];
      const onclick = () => run($("#downloads .job"), task, download(), `Making files: ${name}`, showFiles);
      return element("button", { className: "offer", onclick },
        element("strong", {}, name), " ", element("span", {}, about));
    }));
  }
}

export function clearJobs(name) {
  desk = name;
  for (const area of document.querySelectorAll(".job")) area.replaceChildren();
}

export function describePlaytest(rules) {
  hasRules = rules;
  $("#playtest .lead").textContent = hasRules
    ? "Bots play this edition many times, and report its length, its balance and any faults."
    : "With no rules for bots to play, this reports the odds of your decks and deals sample hands.";
  for (const input of document.querySelectorAll("#playtest input")) {
    input.closest(".field").hidden = hasRules === (input.name === "playtest.hand");
  }
}

// Returns a function that gives the settings which have been filled in.
function settingsIn(parent, fields) {
  const controls = fields.map((field) => [field.steps.at(-1), control(field)]);
  parent.append(...controls.map(([, { node }]) => node));
  return () => Object.fromEntries(controls
    .filter(([, { node, read }]) => !node.hidden && read())
    .map(([name, { read }]) => [name, read()]));
}

async function run(area, task, settings, doing, showResult) {
  const started = document.activeElement;
  const bar = element("progress", { ariaLabel: doing });
  const count = element("span", { ariaHidden: true });
  const stop = element("button", { disabled: true }, "Stop");
  const running = element("div", { className: "panel running" }, element("strong", {}, doing), count, bar, stop);
  area.replaceChildren(running);
  running.scrollIntoView({ block: "nearest" });
  try {
    const { job } = await ask(`desks/${desk}/jobs`, { json: { task, settings } });
    stop.disabled = false;
    stop.onclick = () => ask(`jobs/${job}`, { method: "DELETE" }).catch(notify);
    let state;
    while (!(state = await ask(`jobs/${job}`)).finished && running.isConnected) {
      if (state.total) {
        Object.assign(bar, { max: state.total, value: state.done });
        count.textContent = `${state.label}: ${state.done} of ${state.total}`;
      }
      await pause(150);
    }
    if (!running.isConnected) return; // another has taken its place
    if (document.activeElement === stop) started.focus();
    const problems = state.problems.slice(0, MOST_PROBLEMS).map((problem) => problemItem(problem));
    const more = state.problems.length - problems.length;
    area.replaceChildren(element("ul", { className: "problems" }, ...problems,
      more > 0 && element("li", {}, `And ${more} more.`)));
    if (state.files.length) showResult(area, job, state);
  } catch (error) {
    if (running.isConnected) notify(error);
    running.remove();
  }
}

function fileLink(job, { name, bytes }, number) {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return element("a", { href: `api/jobs/${job}/files/${number}`, download: name },
    name, " ", element("small", {}, size));
}

function showReport(area, job, { ok, files }) {
  const verdict = !hasRules ? "The odds are ready" : ok ? "Playable" : "Unplayable";
  const report = element("iframe", { title: "Playtest report", src: `api/jobs/${job}/report`, sandbox: "" });
  area.prepend(element("div", { className: `panel done ${ok ? "good" : "bad"}` },
    element("strong", {}, verdict), fileLink(job, files[0], 0)), report);
}

function showFiles(area, job, { files }) {
  const links = files.map((file, number) => fileLink(job, file, number));
  area.prepend(element("div", { className: "panel done good" }, element("strong", {}, "Ready"), ...links));
  links[0].click();
}
