// What only the studio's table has: undo, hints, every card, the running line, replays and the log.

import { hint } from "./bots.js";
import { $, button, counted, element } from "./dom.js";
import { game } from "./game.js";
import { G, isAsking, isOver, question, S } from "./machine.js";
import { light, present, say } from "./prompt.js";

const percent = (share) => `${Math.round(100 * share)}%`;
const tell = (message) => parent.postMessage(message, location.origin);

export class Designer {
  /** @type {any} */
  #sitting = null;
  /** @type {any} The question that the hint on show is about. */
  #hinted = null;
  #runs = false;
  #logged = "";
  #sit;

  constructor(sit) {
    this.#sit = sit;
    $("#tools").hidden = $("#seeding").hidden = $("#replaying").hidden = false;
    $("#replay").placeholder = `such as ${game.counts.at(-1)}p-${game.usual}-17`;
    $("#replaying").onsubmit = (event) => {
      event.preventDefault();
      tell({ replay: $("#replay").value });
    };
    $("#new-game").addEventListener("click", () => setTimeout(() => tell({ left: true })));
    $("#undo").onclick = () => this.#undo();
    $("#pause").onclick = () => { this.#runs = false; };
    $("#hint").onclick = () => this.#hint();
    $("#show-all").onchange = () => {
      this.#sitting.showsAll = $("#show-all").checked;
      this.#sitting.redraw();
    };
  }

  // To the studio, which holds this page in a frame.
  listen() {
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== parent || origin !== location.origin) return;
      $("#refused").textContent = data.refused ?? "";
      if (data.refused) $("#new-game").click();
      if (data.replay) this.#replay(data.replay);
      if (data.logged) {
        this.#logged = data.logged;
        this.#sitting.redraw();
      }
    });
    tell({ ready: true });
  }

  seated(sitting) {
    const wasReplay = this.#sitting?.setup.script;
    this.#sitting = sitting;
    this.#runs = false;
    if (sitting.setup.script || wasReplay) $("#show-all").checked = Boolean(sitting.setup.script);
    sitting.showsAll = $("#show-all").checked;
  }

  drawn() {
    const { asked, moves, setup, view } = this.#sitting;
    $("#undo").disabled = setup.script ? !setup.halts : !moves.some((halt) => halt < this.#now());
    $("#hint").disabled = !asked;
    $("#pause").hidden = !this.#runs || isOver();
    if (!isOver()) this.#logged = "";
    if (asked !== this.#hinted) $("#advice").replaceChildren();
    const { sites, topics, steps } = game.lines;
    const site = asked?.offers[0].site ?? view.site;
    const line = sites[site] ?? steps[view.line] ?? topics[view.open.findLast(({ a }) => game.topics[a].name)?.a] ?? game.lines.otherwise;
    $("#line").replaceChildren(...(line ? [element("small", {}, line.where || line.within), " ", element("code", {}, line.words)] : []));
  }

  // A turn that waits for a click has been played already, though it is not yet shown.
  #now() {
    return this.#sitting.setup.halts - Number(this.#sitting.invited);
  }

  #undo() {
    const { moves, setup } = this.#sitting;
    this.#runs = false;
    this.#sitting.goTo(setup.script ? setup.halts - 1 : moves.findLast((halt) => halt < this.#now()));
  }

  async #hint() {
    const sitting = this.#sitting;
    const asked = this.#hinted = sitting.asked;
    $("#advice").replaceChildren("The search bot is thinking…");
    const { games, odds } = await hint(asked.offers.length);
    if (sitting.asked !== asked) return;
    const said = odds.map(({ option, share }) => [sitting.view.words.offer(asked.offers[option]), percent(share)]);
    const [best, ...others] = said;
    $("#advice").replaceChildren(
      element("p", {}, "The search bot would choose ", element("b", {}, best[0]), ", which wins ", element("b", {}, best[1]),
        ` of ${counted(games, "imagined game")}, give or take ${counted(Math.round(98 / Math.sqrt(games)), "point")}.`),
      element("ul", {}, ...others.map(([label, share]) => element("li", {}, `${label} `, element("b", {}, share)))));
    sitting.advice = odds.map(({ option, share }) => ({ option, odds: percent(share) }));
    sitting.redraw();
  }

  #replay({ seed, bots, answers }) {
    const seats = bots.map((who, at) => ({ who: who || game.usual, name: `Seat ${at + 1}` }));
    this.#sit({ seed, seats, script: answers, answers: [], halts: 0 }, false);
  }

  // Waits for the next step of a replay, and returns the option that is taken there.
  step(draw) {
    const sitting = this.#sitting;
    const { script, answers } = sitting.setup;
    const { asker, offers } = isAsking() ? question() : { asker: 0, offers: [] };
    const next = offers[script[answers.length]];
    const goesOn = !asker || next;
    return new Promise((resolve) => {
      const go = () => resolve(next?.option ?? 0);
      const run = () => { this.#runs = true; go(); };
      const takeOver = () => this.#sit({ ...sitting.setup, script: undefined, seats: sitting.setup.seats.map((seat, at) => (at + 1 === asker ? { who: "person", name: "You" } : seat)) }, false);
      draw((view) => {
        const player = asker || S.current[0];
        light(view, offers, () => {});
        if (next && game.sites[next.site].sort === "card") view.advised.add(next.value);
        Object.assign(view, { acting: player, site: offers[0]?.site });
        const what = next ? `Next, of ${offers.length} options: ${view.words.offer(next)}.` : asker ? "The replay goes no further." : "The turn is about to begin.";
        say("replay", view.seats[player]?.colour, `Replay, turn ${G.turns[0]}: ${view.words.player(player)}`, what,
          goesOn && button("Step", go, "primary"), goesOn && button("Run", run),
          ...this.#ends(), asker && button(`Play on as ${view.words.player(asker)}`, takeOver));
      });
      if (this.#runs && goesOn) setTimeout(go);
      else present();
    });
  }

  #ends() {
    const sitting = this.#sitting;
    const to = (halts) => () => { this.#runs = false; sitting.goTo(halts); };
    return [sitting.setup.halts > 0 && button("To the start", to(0)), !isOver() && button("To the end", to(Infinity))];
  }

  // Further controls for a game that has ended.
  ended(fault) {
    const { setup, people } = this.#sitting;
    if (setup.script) return this.#ends();
    const log = () => tell({ log: { seed: setup.seed, seats: setup.seats.map(({ who }) => who), answers: setup.answers } });
    if (fault || !people.length) return [];
    return [this.#logged ? element("span", { role: "status" }, this.#logged) : button("Add to the playtest log", log)];
  }
}
