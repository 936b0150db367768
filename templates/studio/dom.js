// Small tools for every view. Text is only ever added as text, never as markup.

/** @type {(selector: string, within?: ParentNode) => any} */
export const $ = (selector, within = document) => within.querySelector(selector);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {{[Key in keyof HTMLElementTagNameMap[Tag]]?: unknown}} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

// Makes `wanted` the children of `parent`. Those in place are not moved, so they keep the focus.
export function arrange(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function grouped(items, nameOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(nameOf(item))) groups.set(nameOf(item), []);
    groups.get(nameOf(item)).push(item);
  }
  return groups;
}

export const counted = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en-GB")} ${number === 1 ? noun : plural}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const wording = (name) => capitalised(name.replace(/[-_]/g, " ").trim());

export function problemItem(/** @type {Problem} */ { level, file, line, message, hint, excerpt }, ...extras) {
  const place = file ? ` · ${file}${line ? `, line ${line}` : ""}` : "";
  return element("li", { className: level },
    element("small", {}, element("b", {}, capitalised(level)), place),
    element("p", {}, capitalised(message)),
    excerpt && element("code", {}, excerpt),
    hint && element("p", { className: "hint" }, capitalised(hint)),
    ...extras);
}

export class Refusal extends Error {
  constructor(problems, status) {
    super(problems[0].message);
    this.problems = problems;
    this.status = status;
  }
}

export const refusal = (message, hint, status) =>
  new Refusal([{ level: "error", message, hint }], status);

// Returns the studio's answer, or null if it has nothing to say. Throws a Refusal.
export async function ask(path, /** @type {Asking} */ { json, ...request } = {}) {
  if (json) {
    const headers = { "Content-Type": "application/json" };
    Object.assign(request, { method: "POST", headers, body: JSON.stringify(json) });
  }
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw refusal("the studio does not answer", "start it again in the terminal");
  });
  if (response.status === 400) throw new Refusal((await response.json()).problems, 400);
  if (response.status === 403) {
    throw refusal("this page belongs to a studio that has stopped", "open the new address in the terminal", 403);
  }
  if (!response.ok) throw refusal(`the studio answered ${response.status}`, "", response.status);
  return response.status === 204 ? null : response.json();
}

export function notify(error) {
  if (!(error instanceof Refusal)) throw error;
  $("#notice ul").replaceChildren(...error.problems.map((problem) => problemItem(problem)));
  $("#notice").hidden = false;
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
