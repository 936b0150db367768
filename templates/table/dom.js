// Small tools for the table. Text is only ever added as text, never as markup.

/** @returns {any} */
export const $ = (selector, within = document) => within.querySelector(selector);

/** @returns {any} */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function styled(made, variables) {
  for (const [name, value] of Object.entries(variables)) made.style.setProperty(`--${name}`, value);
  return made;
}

export const button = (words, onclick, className = "") => element("button", { type: "button", onclick, className }, words);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const lowered = (text) => text.charAt(0).toLowerCase() + text.slice(1);
export const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en-GB")} ${number === 1 ? one : many}`;
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

// Runs of neighbours that belong together.
export function runsOf(items, joins) {
  const runs = [];
  for (const item of items) {
    if (runs.length && joins(runs.at(-1).at(-1), item)) runs.at(-1).push(item);
    else runs.push([item]);
  }
  return runs;
}
