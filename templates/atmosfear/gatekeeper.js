// The hour. Time is always worked out from the wall clock, never by counting ticks, so a
// throttled tab, a sleeping phone or a reload cannot make it drift.
// Every tab shows the one game that is in storage, and one of them, the speaker, gives the orders.
const evening = JSON.parse(document.getElementById("evening").textContent);
const STORE = `ludopress-gatekeeper-${evening.edition}`;
const SPEAKER = `${STORE}-speaker`;
const TAB = String(Math.random());
const HOUR = evening.hour * 1000;
const LIMELIGHT = 20000; // how long an order stays lit
const CATCH_UP = 8000; // between orders that fell due while the page was away
const PATIENCE = 2000; // before another tab takes over from a speaker that has missed an order
const DOUBLE_TAP = 700; // a tap this soon after a button's is the same press
const HEARTBEAT_FROM = 60;

const $ = (id) => document.getElementById(id);
const fresh = () => ({ phase: "ready", spent: 0, since: 0, told: 0, toldAt: -HOUR, ending: "" });
let game = { ...fresh(), muted: false };
let lastSaved = null;
let speaker = TAB;
let overdueSince = null;
let pressedAt = -Infinity;
let wakeLock = null; // a promise of one
let shownSeconds = null;

// Where storage is forbidden the game still runs, and only a reload would lose it.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function change(changes) {
  game = { ...game, ...changes };
  stored((storage) => {
    storage.setItem(STORE, JSON.stringify(game));
    lastSaved = JSON.stringify(game);
  });
  render();
}

function becomeSpeaker() {
  stored((storage) => storage.setItem(SPEAKER, TAB));
  speaker = TAB;
}

// Takes up what other tabs have done.
function sync() {
  const [saved, before] = [stored((storage) => storage.getItem(STORE)), speaker];
  speaker = stored((storage) => storage.getItem(SPEAKER));
  if (!speaker) becomeSpeaker();
  if (saved === lastSaved && speaker === before) return;
  if (saved !== lastSaved) game = { ...game, ...stored(() => JSON.parse(saved)) };
  lastSaved = saved;
  if (speaker !== TAB) sound.hush();
  render();
}

const audible = () => speaker === TAB && !game.muted;

function elapsed() {
  const running = game.phase === "running" ? Math.max(Date.now() - game.since, 0) : 0;
  return Math.min(game.spent + running, HOUR);
}

function announce(lines) {
  if (!audible()) return;
  sound.hush();
  sound.thunder();
  sound.speak(lines);
}

function tick() {
  sync();
  const now = elapsed();
  const event = evening.events[game.told];
  const due = () => now >= HOUR - event.left * 1000 && now - game.toldAt >= CATCH_UP;
  if (game.phase !== "running" || !(now === HOUR || due())) {
    overdueSince = null;
  } else if (speaker !== TAB) {
    // The speaker may have crashed or been frozen. If several tabs step in, the last one stays.
    overdueSince ??= Date.now();
    if (Date.now() - overdueSince >= PATIENCE) {
      overdueSince = null;
      becomeSpeaker();
    }
  } else if (now === HOUR) {
    // Orders that were missed no longer matter.
    change({ phase: "over", spent: HOUR, told: evening.events.length, ending: "time" });
    announce([evening.events.at(-1).say, ...evening.events.at(-1).order]);
  } else {
    change({ told: game.told + 1, toldAt: now });
    announce([`Stop! ${event.call}`, event.say, ...event.order]);
  }
  renderClock();
}

function run() {
  change({ phase: "running", since: Date.now(), ending: "" });
}

function halt(phase) {
  if (phase === "stopped") sound.hush(); // in a pause, he finishes the order that he is giving
  change({ phase, spent: elapsed() });
}

function finish(ending) {
  change({ phase: "over", ending });
  announce([evening[ending]]);
}

// The screen is kept on only while the clock runs. A hidden page loses its lock, and asks again.
function keepAwake() {
  if (game.phase === "running" && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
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
  if (!game.muted && speaker !== TAB) return "His voice is in another tab";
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
  if (running && audible() && seconds <= HEARTBEAT_FROM) sound.heartbeat();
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
  const log = told.map((event) => element("li", [event.at, event.call, ...event.order].join(" ")));
  $("log").replaceChildren(...log.reverse());
  $("status").textContent = status();
  $("sound").textContent = game.muted ? "Sound is off" : "Sound is on";
  $("order").scrollIntoView({ block: "nearest" }); // where all of it cannot fit, this matters most
  sound.wind(game.phase === "running" && audible());
  keepAwake();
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
    if (!confirm("Clear this game, and set the clock back to the start?")) return;
    sound.hush();
    change(fresh());
  },
  sound() {
    sound.hush();
    change({ muted: !game.muted });
  },
};

document.addEventListener("click", (click) => {
  // A press changes the buttons, so the second of two taps would land on a different one.
  if (click.timeStamp - pressedAt < DOUBLE_TAP) return click.preventDefault();
  sound.wake();
  becomeSpeaker();
  tick(); // another tab, or the end of the hour, may just have taken the button away
  const button = click.target.closest("button");
  if (button) pressedAt = click.timeStamp;
  if (button && !button.hidden) buttons[button.id]();
  render();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) tick(); // a page that is leaving must not become the speaker again
  keepAwake();
});
addEventListener("storage", sync);
addEventListener("pagehide", () => {
  if (speaker === TAB) stored((storage) => storage.removeItem(SPEAKER));
});

// A hidden tab's own timers may be held back for a minute. A worker's are not.
setInterval(tick, 250);
try {
  const metronome = new Blob(["setInterval(() => postMessage(0), 500)"], { type: "text/javascript" });
  new Worker(URL.createObjectURL(metronome)).onmessage = tick;
} catch {
  // The page's own timer is enough while it is in front.
}

tick();
render();
