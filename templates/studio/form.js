// Makes controls of the fields that the studio derives from its models.

import { $, arrange, element, grouped, problemItem, wording } from "./dom.js";
import { choose } from "./tabs.js";

let made = 0;

// Applies what is being typed. On a touch screen, pressing a button does not leave the field.
export function applyTyping() {
  $(".field :focus")?.onchange();
}

// Returns the field's node, and functions that show a value and problems in it.
function control(field, onchange) {
  const id = `field-${made++}`;
  const input = Object.assign(inputFor(field), { id, name: field.steps.join(".") });
  const read = () => {
    if (field.kind === "switch") return input.checked;
    return field.kind === "lines" ? input.value.split("\n").filter((line) => line.trim()) : input.value;
  };
  let applied = JSON.stringify(read());
  const isEdited = () => JSON.stringify(read()) !== applied;
  const write = (value) => {
    // What is being typed is left alone.
    if (input === document.activeElement && (isEdited() || JSON.stringify(value) === applied)) return;
    if (field.kind === "switch") input.checked = value;
    else input.value = field.kind === "lines" ? value.join("\n") : value;
    applied = JSON.stringify(read());
  };
  Object.assign(input, { isEdited });
  input.onchange = () => {
    // A number field that holds letters reads as empty.
    if (input.validity.badInput) return input.reportValidity();
    if (!isEdited()) return;
    applied = JSON.stringify(read());
    onchange(read());
  };
  if (field.if_empty) input.placeholder = `Default ${field.if_empty}`;
  const steps = field.rare ? field.steps.slice(-1) : field.steps.slice(1 + groupSteps(field).length);
  const name = steps.map(wording).join(" › ").replace(/\burl\b/, "URL");
  const node = element("div", { className: `field ${field.kind}` },
    element("label", { htmlFor: id }, name), input);
  if (field.suggestions) {
    input.setAttribute("list", `${id}-list`);
    node.append(element("datalist", { id: `${id}-list` }, ...field.suggestions.map((s) => new Option(s))));
  }
  const told = element("ul", { id: `${id}-problems`, className: "problems", ariaLive: "polite" });
  input.setAttribute("aria-describedby", `${id}-problems ${id}-help`);
  node.append(told, element("small", { id: `${id}-help` }, field.help));
  let signature = "[]";
  const tell = (problems) => {
    if (signature === JSON.stringify(problems)) return;
    signature = JSON.stringify(problems);
    input.ariaInvalid = problems.some(({ level }) => level === "error");
    told.replaceChildren(...problems.map((problem) => problemItem(problem)));
    if (problems.length && node.contains(document.activeElement)) told.scrollIntoView({ block: "nearest" });
  };
  return { node, write, tell };
}

/** @returns {any} */
function inputFor({ kind, choices, min, max, step }) {
  if (kind === "choice") return element("select", {}, ...choices.map((choice) => new Option(choice)));
  if (kind === "switch") return element("input", { type: "checkbox" });
  if (kind === "lines") return element("textarea", { rows: 2, placeholder: "One on each line" });
  if (kind === "number") return element("input", { type: "number", min: min ?? "", max: max ?? "", step });
  return element("input", { type: "text", spellcheck: false, autocomplete: "off" });
}

// Keeps a control for each field. `change` is given a field's steps and its new value.
export class Controls {
  #change;
  #made = new Map();

  constructor(change) {
    this.#change = change;
  }

  clear() {
    this.#made.clear();
  }

  // Returns the field's node, showing its value.
  show(field) {
    const key = JSON.stringify([field.steps, field.kind, field.choices]);
    if (!this.#made.has(key)) this.#made.set(key, control(field, (value) => this.#change(field.steps, value)));
    const { node, write, tell } = this.#made.get(key);
    write(field.value);
    tell(field.problems ?? []);
    node.classList.toggle("changed", Boolean(field.changed));
    return node;
  }
}

// The spec's and the printer's options.
class Options {
  #controls;
  #groups = new Map();

  constructor(change) {
    this.#controls = new Controls(change);
  }

  clear() {
    this.#controls.clear();
    this.#groups.clear();
    $("#groups").replaceChildren();
  }

  /** @param {State} state */
  show({ fields, flags, built_in: isBuiltIn, is_edition: isEdition }) {
    const rank = (/** @type {Field} */ { steps, rare }) => (steps[0] === "print" ? 0 : rare ? 3 : steps.length === 2 || steps[1] === "decks" ? 1 : 2);
    const groups = [...grouped(fields.toSorted((one, other) => rank(one) - rank(other)), groupName)];
    // Where a game has decks, how they look matters more than its title.
    const first = groups.find(([, [{ steps }]]) => steps[1] === "decks") ?? groups[1] ?? groups[0];
    arrange($("#groups"), groups.map(([name, members]) => {
      if (!this.#groups.has(name)) {
        const summary = element("summary", {}, name);
        this.#groups.set(name, element("details", { open: name === first?.[0] }, summary, element("div")));
      }
      const group = this.#groups.get(name);
      arrange(group.lastChild, members.map((field) => this.#controls.show(field)));
      const isAtFault = members.some(({ problems }) => problems?.some(({ level }) => level === "error"));
      if (isAtFault && !group.classList.contains("faulty")) group.open = true;
      group.classList.toggle("faulty", isAtFault);
      return group;
    }));
    $("#options .lead").textContent = isEdition ? "An edition is fixed, so these last until the studio stops."
      : `Nothing is written until you save${isBuiltIn ? " a copy" : ""}.`;
    $("#flags").hidden = isEdition || !flags.length;
    $("#flags code").textContent = flags.join(" ");
  }
}

/** @type {Connection} */
let connection;
const options = new Options((steps, value) => connection.send("changes", { json: { steps, value } }));

/** @type {View} */
export const optionsView = {
  id: "options",
  name: "Options",
  open(opened) {
    connection = opened;
    options.clear();
  },
  update() {
    // Or a field would jump back to its old value while its new one is being drawn.
    if (connection.state && !connection.behind) options.show(connection.state);
  },
};

export function goToField(steps) {
  const input = document.getElementsByName(steps.join("."))[0];
  if (!input?.checkVisibility()) choose("options");
  input?.closest("details")?.setAttribute("open", "");
  input?.focus();
}

const groupSteps = ({ steps }) => steps.slice(1, -1).slice(0, 2);

function groupName(field) {
  const { steps: [root, ...keys], rare } = field;
  if (root === "print") return "Printing";
  if (rare) return `${wording(keys[1])}: ${keys[2] === "columns" ? "what each column is" : "reading the file"}`;
  return groupSteps(field).map(wording).join(" › ") || "Game";
}
