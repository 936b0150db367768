// The hour. Time is always worked out from the wall clock, never by counting ticks, so a
// throttled tab, a sleeping phone or a reload cannot make it drift.
const evening = JSON.parse(document.getElementById("evening").textContent);
const STORE = `ludopress-gatekeeper-${evening.edition}`;
const HOUR = evening.hour * 1000;
const LIMELIGHT = 20000; // how long an order stays lit
const CATCH_UP = 8000; // between orders that fell due while the page was away
const HEARTBEAT_FROM = 60;

const $ = (id) => document.getElementById(id);
const fresh = () => ({ phase: "ready", spent: 0, since: 0, told: 0, toldAt: -HOUR, ending: "" });
let game = { ...fresh(), muted: false, ...saved() };
let shownSeconds = null;

// Where storage is forbidden the game still runs, and only a reload would lose it.
function saved() {
  try {
    return JSON.parse(localStorage.getItem(STORE));
  } catch {
    return null;
  }
}

function change(changes) {
  game = { ...game, ...changes };
  try {
    localStorage.setItem(STORE, JSON.stringify(game));
  } catch {
    // See saved().
  }
  render();
}

function elapsed() {
  const running = game.phase === "running" ? Math.max(Date.now() - game.since, 0) : 0;
  return Math.min(game.spent + running, HOUR);
}

function announce(lines) {
  if (game.muted) return;
  sound.hush();
  sound.thunder();
  sound.speak(lines);
}

function tick() {
  if (game.phase !== "running") return;
  const now = elapsed();
  const event = evening.events[game.told];
  if (now === HOUR) {
    // Orders that were missed no longer matter.
    change({ phase: "over", spent: HOUR, told: evening.events.length, ending: "time" });
    announce([evening.events.at(-1).say, ...evening.events.at(-1).order]);
  } else if (now >= HOUR - event.left * 1000 && now - game.toldAt >= CATCH_UP) {
    change({ told: game.told + 1, toldAt: now });
    announce([`Stop! ${event.call}`, event.say, ...event.order]);
  }
  renderClock();
}

function run() {
  change({ phase: "running", since: Date.now(), ending: "" });
  stayAwake();
}

function halt(phase) {
  tick(); // the hour may have run out a moment ago
  if (game.phase !== "running") return;
  sound.hush();
  change({ phase, spent: elapsed() });
}

function finish(ending) {
  change({ phase: "over", ending });
  announce([evening[ending]]);
}

function stayAwake() {
  if (game.phase === "running") navigator.wakeLock?.request("screen").catch(() => {});
}

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// What is on the screen: a heading, his line, and what to do.
function speech() {
  if (game.phase === "stopped") {
    const question = "Has someone drawn a fear that is not their own?";
    return ["The clock is stopped", "This had better be good.", [question]];
  }
  if (game.ending === "beaten") return ["The Gatekeeper is beaten", evening.beaten, []];
  if (game.ending === "forfeit") return ["The Gatekeeper wins", evening.forfeit, []];
  if (!game.told) return ["The hour begins", evening.greeting, []];
  const event = evening.events[game.told - 1];
  return [game.ending ? "The Gatekeeper wins" : `Stop! ${event.call}`, event.say, event.order];
}

function status() {
  if (game.phase === "paused") return "Paused";
  if (game.phase !== "running") return "";
  if (!game.muted && !sound.awake) return "Touch the screen to bring his voice back";
  return game.told ? `His last order came at ${evening.events[game.told - 1].at}` : "";
}

function renderClock() {
  const seconds = Math.ceil((HOUR - elapsed()) / 1000);
  const running = game.phase === "running";
  document.body.classList.toggle("speaking", running && elapsed() - game.toldAt < LIMELIGHT);
  if (seconds === shownSeconds) return;
  shownSeconds = seconds;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  // A box for each figure, so that the clock does not jiggle.
  $("clock").replaceChildren(...[...time].map((c) => element("span", c, c === ":" ? "colon" : "")));
  $("sand").style.setProperty("--left", `${(100 * seconds) / evening.hour}%`);
  document.body.classList.toggle("last-minutes", seconds <= 5 * 60);
  if (running && !game.muted && seconds <= HEARTBEAT_FROM) sound.heartbeat();
}

function render() {
  document.body.dataset.phase = game.phase;
  for (const part of document.querySelectorAll("[data-in]")) {
    part.hidden = !part.dataset.in.split(" ").includes(game.phase);
  }
  const told = evening.events.slice(0, game.told);
  $("forfeit").hidden ||= !told.some((event) => event.deadline);
  $("resume").hidden ||= game.ending === "time"; // any other ending may have been a slip
  const [call, say, order] = speech();
  $("call").textContent = call;
  $("say").textContent = say;
  $("order").replaceChildren(...order.map((line) => element("p", line)));
  $("log").replaceChildren(...told.map((e) => element("li", [e.at, e.call, ...e.order].join(" "))));
  $("status").textContent = status();
  $("sound").textContent = game.muted ? "Sound is off" : "Sound is on";
  sound.wind(game.phase === "running" && !game.muted);
  renderClock();
}

const buttons = {
  start() {
    run();
    announce([evening.greeting]);
  },
  try: () => announce(["I can hear you breathing."]),
  pause: () => halt("paused"),
  stop: () => halt("stopped"),
  resume: run,
  won: () => finish("beaten"),
  forfeit: () => finish("forfeit"),
  again() {
    if (game.phase !== "over" && !confirm("Abandon this game?")) return;
    sound.hush();
    change(fresh());
  },
  sound() {
    sound.hush();
    change({ muted: !game.muted });
  },
};
for (const [id, action] of Object.entries(buttons)) $(id).addEventListener("click", action);

document.addEventListener("click", sound.wake, { capture: true });
document.addEventListener("click", render);
document.addEventListener("visibilitychange", () => {
  tick();
  stayAwake();
});

// A hidden tab's own timers may be held back for a minute. A worker's are not.
setInterval(tick, 250);
try {
  const metronome = new Blob(["setInterval(() => postMessage(0), 500)"], { type: "text/javascript" });
  new Worker(URL.createObjectURL(metronome)).onmessage = tick;
} catch {
  // The page's own timer is enough while it is in front.
}

render();
tick();
stayAwake();
