// Asks the worker what a bot would do at the open question.

import { compiled, game, weights } from "./game.js";
import { state } from "./machine.js";

const HINT_EFFORT = 8;
const MOST_WEIGHED = 12;

const worker = new Worker(URL.createObjectURL(new Blob([game.worker], { type: "text/javascript" })));
const waiting = [];
worker.onmessage = ({ data }) => waiting.shift().resolve(data);
worker.onerror = ({ message }) => waiting.shift()?.reject(new Error(message));

/** @returns {Promise<any>} */
function ask(task, details) {
  worker.postMessage({ task, ...details });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

const { fields, rollouts, learned, state: span } = game.engine;
ask("start", { compiled, weights, layout: { fields, rollouts, learned, state: span } });

export const choiceOf = (bot) => ask("choose", { state: state(), bot: game.bots[bot] });

// The search bot's option comes first. Each has the share of the imagined games that it won.
export async function hint(count) {
  const now = state();
  const best = await ask("choose", { state: now, bot: game.bots.search, effort: HINT_EFFORT });
  const others = count > MOST_WEIGHED ? [] : [...Array(count).keys()].filter((option) => option !== best);
  const options = [best, ...others];
  const { games, wins } = await ask("odds", { state: now, options });
  return { games, odds: options.map((option, at) => ({ option, share: wins[at] / games })) };
}
