// The inspector's control for one key. It shows the value on this card; a formula is a click away.

import { capitalised, element, wording } from "../dom.js";

const TYPING_MILLISECONDS = 250;
const OWN = "\0";
const OWN_WORDS = { text: "Your own words…", icon: "An icon by name…", if: "By a formula…" };
const EMPTY = { if: "Always", picture: "None" };
const WEIGHTS = { 300: "light", 400: "regular", 500: "medium", 700: "bold", 900: "black" };

let made = 0;

// Calls `apply` when the user has changed the input. Returns a function that shows a value in it.
export function bound(input, apply, { live = false } = {}) {
  const read = () => (input.type === "checkbox" ? String(input.checked) : input.value);
  let [applied, timer] = [read(), 0];
  input.isEdited = () => read() !== applied;
  input.onchange = () => {
    clearTimeout(timer);
    if (input.isEdited()) apply(applied = read());
  };
  if (live) {
    input.oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(input.onchange, input.type === "color" ? 0 : TYPING_MILLISECONDS);
    };
  }
  return (value) => {
    if (input === document.activeElement && input.isEdited()) return;
    if (input.type === "checkbox") input.checked = ["true", "yes"].includes(value);
    else if (input.value !== value) input.value = value;
    applied = read();
  };
}

export function textInput(step = 0) {
  const input = element("input", { type: "text", spellcheck: false, autocomplete: "off" });
  input.onkeydown = (event) => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const [, number, unit] = (input.value || input.placeholder || "0").match(/^(-?[\d.]+)([a-z%]*)$/) ?? [];
    if (!step || !way || !number) return;
    event.preventDefault();
    input.value = `${Number((Number(number) + way * step * (event.shiftKey ? 5 : 1)).toFixed(3))}${unit}`;
    input.dispatchEvent(new Event("change"));
  };
  return input;
}

export function setOptions(select, pairs) {
  if (select.listed === JSON.stringify(pairs)) return;
  select.listed = JSON.stringify(pairs);
  select.replaceChildren(...pairs.map(([value, label]) => new Option(label, value)));
}

// Each kind returns its inputs, the first of which is labelled, and a function that shows the key.
const KINDS = {
  words(field, apply) {
    const input = textInput(field.step ?? (field.control === "words" ? 0 : 0.5));
    const write = bound(input, apply);
    return [[input], ({ source, value }) => {
      input.placeholder = source ? "" : value;
      write(source && value);
    }];
  },
  switch(_, apply) {
    const input = element("input", { type: "checkbox" });
    const write = bound(input, apply);
    return [[input], ({ value }) => write(value)];
  },
  colour(field, apply) {
    const [input, well] = [textInput(), element("input", { type: "color", ariaLabel: `Pick the ${field.label.toLowerCase()}` })];
    const [write, paint] = [bound(input, apply), bound(well, apply, { live: true })];
    return [[input, well], ({ source, value, colours }) => {
      input.placeholder = source ? "" : value || "none";
      write(source && value);
      paint(colours[0] ?? "#ffffff");
      well.classList.toggle("none", !colours.length);
    }];
  },
  choice(field, apply) {
    const select = element("select");
    const write = bound(select, apply);
    return [[select], ({ value, choices }) => {
      const offered = field.choices?.map((word) => [word, wording(word)]) ?? choices[field.control];
      const now = (field.key === "weight" && WEIGHTS[value]) || value;
      const isOffered = !now || offered.some(([word]) => word === now);
      setOptions(select, [["", "Usual"], ...offered, ...(isOffered ? [] : [[now, now]])]);
      write(now);
    }];
  },
  // What the deck offers, or else whatever is typed.
  offer(field, apply) {
    const { control } = field;
    const select = element("select");
    const own = control === "text" ? element("textarea", { rows: 2 }) : textInput();
    own.ariaLabel = `${field.label}, as it is written`;
    if (control === "icon") own.setAttribute("list", "design-icons");
    let isOwn = false;
    const choose = bound(select, (value) => {
      isOwn = value === OWN;
      own.hidden = !isOwn;
      if (!isOwn) return apply(value);
      own.focus();
      own.select();
    });
    const write = bound(own, apply, { live: control === "text" });
    return [[select, own], ({ source, choices }) => {
      const empty = control in EMPTY ? [["", EMPTY[control]]] : [];
      const offered = [...empty, ...choices[control]];
      const isOffered = !isOwn && own !== document.activeElement && offered.some(([value]) => value === source);
      setOptions(select, [...offered, [OWN, OWN_WORDS[control] ?? "Another…"]]);
      choose(isOffered ? source : OWN);
      own.hidden = isOffered;
      write(source);
    }];
  },
};
const KIND_OF = { font: "choice", text: "offer", picture: "offer", icon: "offer", if: "offer" };
const WIDE = { ...KIND_OF, colour: "colour" };

// `set` and `reset` are given a function that shows why they were refused.
export function control(field, set, reset) {
  const id = `design-field-${made++}`;
  const kind = KIND_OF[field.control] ?? (field.control in KINDS ? field.control : "words");
  const fault = element("small", { id: `${id}-fault`, className: "fault", role: "alert" });
  const refused = ({ problems: [{ message, hint }] }) => {
    fault.textContent = [message.replace(/^the \w+ of ".*?": /, ""), hint].filter(Boolean).map(capitalised).join(". ");
    node.classList.add("refused");
  };
  const mended = () => {
    fault.textContent = "";
    node.classList.remove("refused");
  };
  // A colour that is being picked changes faster than a card can be drawn, so only the last is sent.
  let [waiting, isSending] = [null, false];
  const apply = async (value) => {
    waiting = value;
    if (isSending) return;
    for (isSending = true; waiting !== null;) {
      [value, waiting] = [waiting, null];
      mended();
      await set(value, refused);
    }
    isSending = false;
    if (last) show(last);
  };

  const [inputs, write] = KINDS[kind](field, apply);
  Object.assign(inputs[0], { id, name: field.key }).setAttribute("aria-describedby", fault.id);
  const formula = Object.assign(textInput(), { hidden: true, ariaLabel: `${field.label}, as a formula` });
  const writeFormula = bound(formula, apply);
  const varies = element("button", {
    className: "tool", ariaLabel: `Formula for ${field.label}`, ariaExpanded: false,
    title: "This follows a formula, and may differ from card to card. Setting it here sets it for all.",
    onclick() {
      formula.hidden = !formula.hidden;
      varies.ariaExpanded = String(!formula.hidden);
      if (!formula.hidden) formula.focus();
    },
  }, "ƒ");
  const back = element("button", {
    className: "tool", ariaLabel: `Reset ${field.label}`, title: "Back to the theme's",
    onclick() {
      mended();
      inputs[0].focus();
      reset(refused);
    },
  }, "↺");
  const node = element("div", { className: `key-field ${field.control in WIDE ? "wide" : ""}` },
    element("label", { htmlFor: id, title: field.help }, field.label), varies, back,
    element("div", { className: "field" }, ...inputs, formula), fault);

  /** @type {any} */
  let last = null;
  function show(now) {
    last = now;
    if (isSending || (fault.textContent && node.contains(document.activeElement))) return;
    mended();
    write(now);
    writeFormula(now.source);
    varies.hidden = kind === "offer" || !now.source.includes("{{");
    formula.hidden ||= varies.hidden && formula !== document.activeElement;
    back.hidden = !now.changed;
  }
  return { node, show };
}
