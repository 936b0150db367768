// The box in which one cell is typed. An effect or an icon's name gets completions as it grows.

import { element, problemItem } from "./dom.js";

const TRY_AFTER = 350; // milliseconds

export class CellEditor {
  #original; #done; #help;
  #offers = element("ul", { id: "offers", role: "listbox", ariaLabel: "Completions" });
  #problems = element("ul", { id: "cell-problems", className: "problems", ariaLive: "polite" });
  #chosen = -1;
  #timer = 0;
  #isClosed = false;

  /**
   * @param {HTMLElement} cell
   * @param {{label: string, original: string, value: string}} text
   * @param {((path: string, value: string) => Promise<any>) | null} help Asks for completions, or for errors.
   * @param {(value: string | null, move: number[] | null) => void} done
   *   The value is null if it is as it was. The move is null if the focus has gone elsewhere.
   */
  constructor(cell, { label, original, value }, help, done) {
    this.#original = original;
    this.#done = done;
    this.#help = help;
    const input = this.input = element("textarea", { value, rows: 1, ariaLabel: label, spellcheck: !help });
    this.node = element("div", { className: "field typing" }, input);
    if (help) {
      Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
      input.setAttribute("aria-controls", "offers");
      input.setAttribute("aria-describedby", "cell-problems");
      this.node.append(element("div", { className: "help" }, this.#offers, this.#problems));
    }
    // Save and the question on leaving use `isEdited` and `onchange`, as they do of any field.
    Object.assign(input, {
      isEdited: () => input.value !== original,
      onchange: (event) => event || this.close([0, 0]),
      onblur: () => document.hasFocus() && this.close(null),
      oninput: () => this.#typed(),
      onkeydown: (event) => this.#pressed(event),
    });
    cell.append(this.node);
    input.focus();
    input.setSelectionRange(value.length, value.length);
    this.#typed();
  }

  close(move, keep = true) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.node.remove();
    this.#done(keep && this.input.value !== this.#original ? this.input.value : null, move);
  }

  #pressed(event) {
    const { key, shiftKey, isComposing } = event;
    const offers = [...this.#offers.children];
    if (isComposing || (key === "Enter" && shiftKey)) return;
    if ((key === "Enter" || key === "Tab") && offers[this.#chosen]) this.#accept(offers[this.#chosen]);
    else if (key === "Enter") this.close([0, 0]); // and stays, so that its card does
    else if (key === "Tab") this.close([0, shiftKey ? -1 : 1]);
    else if (key === "Escape") this.close([0, 0], false);
    else if (key === "ArrowDown" && offers.length) this.#choose((this.#chosen + 1) % offers.length);
    else if (key === "ArrowUp" && this.#chosen >= 0) this.#choose(this.#chosen - 1);
    else return;
    event.preventDefault();
  }

  #choose(number) {
    this.#chosen = number;
    for (const [index, offer] of [...this.#offers.children].entries()) offer.ariaSelected = String(index === number);
    this.input.setAttribute("aria-activedescendant", number < 0 ? "" : `offer-${number}`);
  }

  #accept(offer) {
    this.input.setRangeText(`${offer.dataset.whole} `, 0, this.input.selectionStart, "end");
    this.#typed();
  }

  async #typed() {
    const { input } = this;
    const { value } = input;
    input.style.height = "0";
    input.style.height = `${input.scrollHeight + 4}px`;
    const help = this.#help;
    if (!help) return;
    const isCurrent = () => !this.#isClosed && input.value === value;
    this.#choose(-1);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const problems = await help("try", value);
      if (!isCurrent()) return;
      input.ariaInvalid = String(problems.length > 0);
      this.#problems.replaceChildren(...problems.map((problem) => problemItem({ ...problem, file: "", excerpt: "" })));
      this.node.lastElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }, TRY_AFTER);
    const typed = value.slice(0, input.selectionStart);
    const offers = await help("complete", typed);
    if (isCurrent()) this.#offer(offers, typed);
  }

  #offer(offers, typed) {
    const start = typed.search(/\S*$/);
    this.#offers.replaceChildren(...offers.map((whole, number) => {
      const offer = element("li", { id: `offer-${number}`, role: "option" }, whole.slice(start));
      offer.dataset.whole = whole;
      offer.onmousedown = (event) => {
        event.preventDefault();
        this.#accept(offer);
      };
      return offer;
    }));
    this.input.ariaExpanded = String(offers.length > 0);
    this.#choose(-1);
  }
}
