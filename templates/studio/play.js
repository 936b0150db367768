// The Play view: has the table made for the game as it now is, and holds it in a frame.
// The table itself is in templates/table, and is the one that `export --to web` writes.

import { $, ask, capitalised, element, notify, pause, problemItem, Refusal } from "./dom.js";
import { choose } from "./tabs.js";

const notice = element("div", { id: "play-notice", role: "status" });
/** @type {Connection} */
let connection;
/** @type {HTMLElement} */
let panel;
/** @type {{name: string, edition: string, frame: HTMLIFrameElement, isReady: boolean} | null} */
let table = null;
// The state of the game for which a table was last asked, or with which the old one may go on.
let asked = "";
let excused = "";
let shown = "";
let replay = new URLSearchParams(location.search).get("replay");
let isCalledFor = Boolean(replay);

const standing = (state) => `${state.edition} ${state.errors}`;

/** @type {View} */
export const playView = {
  id: "play",
  name: "Play",
  wide: true,
  applies: (state) => state.plays,
  open(opened, section) {
    [connection, panel, table] = [opened, section, null];
    asked = excused = shown = "";
    panel.replaceChildren(notice);
  },
  update(news) {
    if (!isCalledFor || !news?.plays) return;
    isCalledFor = false;
    history.replaceState(history.state, "", location.pathname + location.hash);
    setTimeout(() => choose("play"));
  },
  show,
};

// From the Playtest view, whose games are of the present edition.
export function stepThrough(code) {
  replay = code;
  excused = "";
  choose("play");
}

/** @param {State} state */
function show(state) {
  const job = state.jobs.find(({ task }) => task === "table");
  const isCurrent = job && !job.outdated_by.length;
  if (table && isCurrent && job.name === table.name) return void tell("");
  // A game in progress is the designer's to give up.
  if (table && !replay && table.frame.contentDocument?.body?.dataset.place === "table") return offerChange(state);
  table?.frame.remove();
  table = null;
  if (isCurrent && job.finished && job.files.length) return load(job);
  if (isCurrent && job.finished) {
    return void tell(`failed ${job.name}`, element("p", {}, element("b", {}, "The table cannot be set.")),
      element("ul", { className: "problems" }, ...job.problems.map((problem) => problemItem(problem))));
  }
  if (!isCurrent && asked !== `${standing(state)} ${job?.name}`) {
    asked = `${standing(state)} ${job?.name}`;
    connection.send("tables", { json: {} });
  }
  const bar = element("progress", { ariaLabel: "Setting the table" });
  if (tell(`making ${isCurrent && job.name}`, element("p", {}, element("b", {}, "Setting the table. "), "The bot is learning your game."), bar) && isCurrent) {
    follow(job.name, bar);
  }
}

// Returns whether it is news.
function tell(what, ...contents) {
  if (table) table.frame.inert = what.startsWith("changed");
  if (!what) sendReplay();
  if (what === shown) return false;
  shown = what;
  notice.className = what.split(" ")[0];
  notice.replaceChildren(...contents);
  return true;
}

async function follow(name, bar) {
  while (bar.isConnected && connection.connected) {
    const { done, total } = await ask(`jobs/${name}`).catch(() => ({}));
    if (total) Object.assign(bar, { max: total, value: done });
    await pause(250);
  }
}

function offerChange(state) {
  const again = element("button", { className: "primary" }, "Set the table again");
  again.onclick = () => {
    table?.frame.remove();
    table = null;
    if (connection.state) show(connection.state);
  };
  const onclick = () => {
    excused = standing(state);
    show(state);
  };
  const old = `This table is edition ${table?.edition}, from before your changes.`;
  if (excused === standing(state)) tell(`old ${excused}`, element("p", {}, old), again);
  else tell(`changed ${standing(state)}`, element("p", {}, element("b", {}, "The game has changed. "), old), again, element("button", { onclick }, "Finish this game"));
}

function load({ name, edition }) {
  const frame = element("iframe", { title: "The table", src: `api/sessions/${connection.session}/tables/${name}` });
  table = { name, edition, frame, isReady: false };
  panel.append(frame);
  tell("");
}

// The table can ask nothing of the studio itself.
async function relay(route, json, answered) {
  const { name, frame } = table ?? {};
  const answer = await ask(`sessions/${connection.session}/tables/${name}/${route}`, { json }).then(answered, (error) => {
    if (route !== "replays" || !(error instanceof Refusal)) return notify(error);
    const [{ message, hint }] = error.problems;
    return { refused: `${capitalised(message)}: ${hint}.` };
  });
  if (answer) frame?.contentWindow?.postMessage(answer, location.origin);
}

function sendReplay() {
  if (!replay || !table?.isReady) return;
  relay("replays", { code: replay }, (found) => ({ replay: found }));
  replay = null;
}

addEventListener("message", ({ source, origin, data }) => {
  if (!table || source !== table.frame.contentWindow || origin !== location.origin) return;
  table.isReady = true;
  replay = data.replay ?? replay;
  sendReplay();
  if (data.log) relay("log", data.log, ({ file }) => ({ logged: `Added to ${file}.` }));
  // With no game in progress, there is no need to ask.
  if (data.left && connection.state && !$("#play").hidden) show(connection.state);
});
