// Makes controls of the fields that the studio derives from its models.

import { $, arrange, element, grouped, wording } from "./dom.js";

let made = 0;

// Applies what is being typed. On a touch screen, pressing a button does not leave the field.
export function applyTyping() {
  $(".field :focus")?.onchange();
}

// Returns the field's node, and a function that shows a value in it.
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
  if (field.help) {
    input.setAttribute("aria-describedby", `${id}-help`);
    node.append(element("small", { id: `${id}-help` }, field.help));
  }
  return { node, write };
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
    const { node, write } = this.#made.get(key);
    write(field.value);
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
    $("#changed").hidden = true;
  }

  show({ fields, flags, emptied }) {
    const rank = ({ steps, rare }) => (steps[0] === "print" ? 0 : rare ? 2 : 1);
    const groups = [...grouped(fields.toSorted((one, other) => rank(one) - rank(other)), groupName)];
    // Where a game has decks, how they look matters more than its title.
    const first = groups.find(([, [{ steps }]]) => steps[1] === "decks") ?? groups[1] ?? groups[0];
    arrange($("#groups"), groups.map(([name, members]) => {
      if (!this.#groups.has(name)) {
        const summary = element("summary", {}, name);
        this.#groups.set(name, element("details", { open: name === first[0] }, summary, element("div")));
      }
      const group = this.#groups.get(name);
      arrange(group.lastChild, members.map((field) => this.#controls.show(field)));
      return group;
    }));
    $("#changed").hidden = !fields.some((field) => field.changed);
    for (const [id, text] of [["#flags", flags], ["#emptied", emptied.join(", ")]]) {
      $(id).hidden = !text;
      $(`${id} code`).textContent = text;
    }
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
$("#reset").onclick = () => { $("#options").focus(); connection.send("changes", { method: "DELETE" }); };

const groupSteps = ({ steps }) => steps.slice(1, -1).slice(0, 2);

function groupName(field) {
  const { steps: [root, ...keys], rare } = field;
  if (root === "print") return "Printing";
  if (rare) return `${wording(keys[1])}: ${keys[2] === "columns" ? "what each column is" : "reading the file"}`;
  return groupSteps(field).map(wording).join(" › ") || "Game";
}
