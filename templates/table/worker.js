// The bots think here, in a copy of the game, so that the page never waits for them.

const MOST_GAMES = 1000;
const BATCH = 20;
const PATIENCE = 1200;

/** @type {any} */
let exported = null;
/** @type {any} */
let engine = null;

function load(state, rollouts) {
  const { buffer } = exported.memory;
  new Uint8Array(buffer).set(new Uint8Array(state), engine.state[0]);
  new Int32Array(buffer, engine.fields["R.rollouts"][0], 1)[0] = rollouts;
}

const tasks = {
  start({ compiled, weights, layout }) {
    engine = layout;
    exported = new WebAssembly.Instance(compiled).exports;
    new Uint8Array(exported.memory.buffer).set(weights, engine.learned);
  },

  choose({ state, bot, effort = 1 }) {
    load(state, effort * engine.rollouts);
    return Number(exported.choice(BigInt(bot)));
  },

  // Each of the options meets the same imagined games, as many as there is time for.
  odds({ state, options }) {
    load(state, 0);
    const wins = options.map(() => 0);
    const deadline = performance.now() + PATIENCE;
    let games = 0;
    for (; games < MOST_GAMES && (!games || performance.now() < deadline); games += BATCH) {
      for (const [at, option] of options.entries()) {
        wins[at] += Number(exported.wins_with(BigInt(option), BigInt(games), BigInt(BATCH)));
      }
    }
    return { games, wins };
  },
};

addEventListener("message", ({ data }) => postMessage(tasks[data.task](data)));
