// One game at the table: asks people and bots in turn, and shows what follows.
//
// A game is its seed and its answers. To undo, or to survive a reload, it is played again.

import { choiceOf } from "./bots.js";
import { lookOf } from "./cards.js";
import { $, button, capital, listed, pause, range } from "./dom.js";
import { showFelt } from "./felt.js";
import { codes, game, spaceOf } from "./game.js";
import { showLog } from "./log.js";
import * as machine from "./machine.js";
import { animate, land, whereabouts } from "./motion.js";
import { controls, instruction, light, present, say } from "./prompt.js";
import { beatsOf, Record } from "./record.js";
import { closeCards, drawCurtain, showCloseUp } from "./sheet.js";
import { Words } from "./words.js";

const MOST_WATCHED = 600; // events between two halts
const NEVER = new Promise(() => {});

export class Sitting {
  showsAll = false;
  /** @type {any} The question that a person has before them. */
  asked = null;
  /** @type {{option: number, odds: string}[] | null} A hint, with the option that it names first. */
  advice = null;
  // A person's turn has been played, and waits for their click to be shown.
  invited = false;
  /** @type {number[]} The halts at which a person acted. */
  moves = [];
  /** @type {any} The table as it was last drawn. */
  view = null;
  /** @type {(view: any) => void} */
  #prompt = () => {};
  #run = 0;
  #viewer = 0;
  #hurried = false;
  #ranks = new Map();
  /** @type {any} */
  #record = null;
  /** @type {number[] | null} */
  #scores = null;

  // `setup` has the seed, who has each seat, the answers so far and how many halts have passed.
  // `host` is told of each move and each drawing; and it may step through a replay.
  constructor(setup, host) {
    this.setup = setup;
    this.host = host;
    this.players = range(1, setup.seats.length);
    this.seats = [null, ...setup.seats.map((seat, at) => ({ ...game.seats[at + 1], ...seat }))];
    this.people = this.players.filter((player) => this.#isPerson(player));
    this.#viewer = this.people.length === 1 ? this.people[0] : 0;
    // A click on the cloth skips to the next thing that a person must do.
    $("#felt").onclick = ({ target }) => {
      this.#hurried = this.people.length > 0 && !this.asked && !this.invited && !target.closest("button");
    };
  }

  #isPerson(player) {
    return this.seats[player]?.who === "person";
  }

  stop() {
    this.#run++;
    this.asked = this.advice = null;
    this.invited = false;
    closeCards();
    $("#curtain").close();
  }

  // Plays up to that halt at once, and on from there. A new game is seen from its setup.
  goTo(halts, { again = [], fresh = false } = {}) {
    this.stop();
    const { setup } = this;
    const answers = setup.script ?? setup.answers;
    Object.assign(setup, { answers: [], halts: 0 });
    this.#record = new Record(this.players.length);
    this.moves = [];
    this.view = null;
    let events = machine.start(this.players.length, setup.seed);
    while (setup.halts < halts && !machine.isOver() && !(machine.isAsking() && setup.answers.length >= answers.length)) {
      this.#pass(events);
      events = machine.isAsking() ? this.#answer(answers[setup.answers.length]) : this.#beginTurn().events;
    }
    if (!fresh) this.#pass(events);
    this.host.moved(this);
    return this.#play(this.#run, fresh ? events : [], again);
  }

  #pass(events) {
    for (const beat of beatsOf(events)) {
      this.#record.release(beat);
      this.#record.add(beat);
    }
    this.#record.release();
    this.#settle();
  }

  #settle() {
    this.#record.settle();
    if (game.score?.running && !machine.S.alone[0]) this.#scores = machine.scores();
  }

  #answer(option) {
    if (this.#isPerson(machine.S.asker[0])) this.moves.push(this.setup.halts);
    this.setup.answers.push(option);
    this.setup.halts++;
    return machine.playOn(option);
  }

  // A person's turn that has no choice in it still waits for them.
  #beginTurn() {
    const player = this.#record.current;
    const events = machine.playOn(0);
    const waits = this.#isPerson(player) && !(machine.isAsking() && machine.S.asker[0] === player);
    if (waits) this.moves.push(this.setup.halts);
    this.setup.halts++;
    return { events, waits };
  }

  // What is awaited through this never comes back once the game has been left.
  async #unlessLeft(run, awaited) {
    const result = await awaited;
    return run === this.#run ? result : NEVER;
  }

  async #play(run, first, again) {
    const during = (awaited) => this.#unlessLeft(run, awaited);
    for (let events = first; ; this.host.moved(this)) {
      await this.#show(during, events);
      if (machine.isOver()) return this.#end();
      const player = machine.isAsking() ? machine.S.asker[0] : this.#record.current;
      await this.#seat(during, player);
      if (this.setup.script) {
        const option = await during(this.host.step(this, (prompt) => this.#draw(prompt)));
        events = machine.isAsking() ? this.#answer(option) : this.#beginTurn().events;
      } else if (!machine.isAsking()) {
        await during(pause(0)); // a game with no choices and no motion must still let the page breathe
        const turn = this.#beginTurn();
        this.invited = turn.waits;
        if (turn.waits) await during(this.#invite(player, turn.events));
        this.invited = false;
        events = turn.events;
      } else if (this.#isPerson(player)) {
        events = this.#answer(await during(this.#ask(again.shift())));
      } else {
        this.#draw();
        events = this.#answer(await during(choiceOf(this.seats[player].who)));
      }
    }
  }

  // Hands the screen to a person. Where nothing is ever secret, no curtain is needed.
  async #seat(during, player) {
    if (!this.#isPerson(player) || player === this.#viewer) return;
    if (game.secrets && !this.showsAll) {
      this.#viewer = 0;
      this.#draw();
      await during(drawCurtain(this.seats[player]));
    }
    this.#viewer = player;
  }

  async #show(during, events) {
    this.#prompt = this.#waiting;
    this.#hurried ||= events.length > MOST_WATCHED;
    for (const beat of [...beatsOf(events), undefined]) {
      const released = () => this.#record.release(beat).filter(({ alone, kind }) => alone !== this.#viewer && kind !== codes.TURN);
      await this.#move(during, released);
      if (!beat) break;
      await this.#move(during, () => {
        this.#record.add(beat);
        return !beat[0].alone || beat[0].alone === this.#viewer ? beat : [];
      });
      const [{ kind, b: pile, c: players, alone }] = beat;
      if (kind === codes.SHOWN) await this.#reveal(during, pile, alone ? players & 1 << alone : players);
    }
    this.#hurried &&= this.people.length > 0;
    this.#settle();
  }

  // `change` moves the record on, and returns the events to be seen.
  async #move(during, change) {
    const pace = this.#hurried ? 0 : Number($("#pace").value);
    if (pace && !this.view) this.#draw();
    const before = pace && whereabouts(this.view);
    const events = change();
    if (!pace || !events.length) return;
    this.#draw();
    const arrived = events.findLast(({ kind, card }) => (kind === codes.MOVED || kind === codes.TEXT) && this.view.sees(card));
    if (arrived) showCloseUp(this.view, arrived.card);
    await during(pause(pace * animate(events, before, this.view, pace)));
  }

  // Those who are shown hidden cards have as long as they like.
  async #reveal(during, pile, players) {
    const told = this.people.filter((player) => players >> player & 1 && !(machine.T.seen_by[pile] >> player & 1));
    const isOpen = this.people.every((player) => (players | machine.T.seen_by[pile]) >> player & 1);
    for (const player of isOpen ? told.slice(0, 1) : told) {
      if (!isOpen || !this.#viewer) await this.#seat(during, player);
      await during(this.#offer((view, done) => say("yours", this.seats[this.#viewer].colour, "Take a look",
        `You are shown what is in ${view.words.pile(pile)}.`, button("Go on", done, "option"))));
    }
  }

  #offer(prompt) {
    this.#hurried = false;
    return new Promise((resolve) => {
      this.#draw((view) => prompt(view, (answer) => {
        this.asked = this.advice = null;
        closeCards();
        this.#draw(this.#waiting);
        resolve(answer);
      }));
      present();
    });
  }

  #heading(words, player) {
    const what = player === this.#record.current ? "turn" : "choice";
    return words.isYou(player) ? `Your ${what}` : `${words.player(player)}, your ${what}`;
  }

  #invite(player, events) {
    const [first] = events;
    const isOwn = first?.kind === codes.CHOSE && first.a === player && game.sites[first.b].sort !== "group";
    const offer = isOwn && { site: first.b, value: first.card, members: [] };
    return this.#offer((view, done) => {
      if (offer) light(view, [offer], done);
      const label = offer ? view.words.offer(offer) : game.turn || "Take your turn";
      say("yours", this.seats[player].colour, this.#heading(view.words, player), game.turn ? "" : "You have no choice to make.", button(label, done, "option"));
    });
  }

  // `wanted` is the look of a card that is picked again, after one before it was put back.
  #ask(wanted) {
    const question = machine.question();
    const { asker, offers, bearer } = question;
    if (wanted) {
      this.#draw();
      const same = offers.find(({ site, value }) => game.sites[site].sort === "card" && lookOf(this.view, value) === wanted.look);
      if (same) return this.#standIn(same, wanted.card);
    }
    this.asked = question;
    return this.#offer((view, done) => {
      const take = (offer, clicked = offer.value) => done(this.#standIn(offer, clicked));
      const about = this.#about(view, bearer);
      this.#markPicks(view, offers);
      light(view, offers, take);
      for (const { option, odds } of this.advice ?? []) {
        const { site, value } = offers[option];
        if (game.sites[site].sort !== "card" || view.odds.has(value)) continue;
        view.odds.set(value, odds);
        if (option === view.advice) view.advised.add(value);
      }
      say("yours", this.seats[asker].colour, this.#heading(view.words, asker), instruction(view, offers, about), ...controls(view, offers, take));
    });
  }

  // The card that is offered changes places with its like that was clicked. Returns the option.
  #standIn({ option, value }, clicked) {
    const { rank } = this.view;
    const [mine, its] = [rank(value), rank(clicked)];
    this.#ranks.set(value, its).set(clicked, mine);
    return option;
  }

  // Of several that are picked one by one, each can be put back until something happens.
  #markPicks(view, offers) {
    const picks = this.#record.picks.filter(({ a, b, c, d }) => a === view.viewer && game.sites[b].sort === "card" && c > 0 && d > 1);
    for (const [at, { b: site, card }] of picks.entries()) {
      const later = picks.slice(at + 1).map((pick) => ({ card: pick.card, look: lookOf(view, pick.card) }));
      const isOneOfSeveral = offers.some((offer) => game.sites[offer.site].question === game.sites[site].question);
      const act = () => this.goTo(this.setup.halts - picks.length + at, { again: later });
      view.picked.set(card, { act: isOneOfSeveral && picks.length === this.#record.picks.length ? act : undefined });
    }
  }

  // What a question is about, in sentences. Cards that are meant are marked on the table too.
  #about(view, bearer) {
    const said = this.#record.topics.map(({ a, b }) => {
      const { name, sort, words } = game.topics[a];
      if (!sort) return name && `${name}: ${words}`;
      if (sort === "card") view.topics.set(b, name || "This one");
      return `${name ? `${name}:` : "For"} ${view.words.value(sort, b)}.`;
    });
    if (bearer) view.topics.set(bearer, "");
    const facts = spaceOf(bearer)?.facts;
    return [...said, bearer && `${capital(view.words.card(bearer))}${facts ? ` (${facts})` : ""}.`].filter(Boolean);
  }

  #waiting = (view) => {
    const { acting, words } = view;
    say("waiting", this.seats[acting]?.colour, acting ? `${words.whose(acting)} turn` : "Setting up", view.latest);
  };

  #end() {
    const { fault, winners, scores, ending } = machine.outcome();
    this.#draw((view) => {
      const { words } = view;
      view.winners = fault ? [] : winners;
      view.acting = 0;
      const names = listed(winners.map((player) => words.player(player)));
      const verdict = winners.length === 1 ? `${words.does(winners[0], "wins")}!` : winners.length ? `${names} win!` : "Nobody wins";
      const tally = game.score && `${capital(game.score.name)}: ${this.players.map((player) => `${scores[player]} for ${words.player(player)}`).join(", ")}.`;
      const told = [ending === "out of rounds" && "The last round is over.", tally || view.latest].filter(Boolean).join(" ");
      say("over", this.seats[winners[0]]?.colour, fault ? "The game cannot go on" : verdict, fault ? `${capital(fault)}.` : told, ...this.host.ended(this, fault));
    });
    present();
  }

  redraw() {
    this.#draw();
  }

  #draw(prompt = this.#prompt) {
    this.#prompt = prompt;
    const [record, viewer, { showsAll, seats, players }] = [this.#record, this.#viewer, this];
    const position = record.positionFor(showsAll ? machine.S.alone[0] || viewer : viewer);
    // With nobody at the screen, only what everyone sees is shown.
    const eyes = viewer ? 1 << viewer : (2 << players.length) - 2;
    const isSeen = (sight) => showsAll || (sight & eyes) === eyes;
    /** @type {any} */
    const view = {
      seats, players, position, viewer,
      near: (game.secrets && viewer) || this.people[0] || 1,
      acting: this.asked?.asker ?? record.current,
      advice: this.advice?.[0].option,
      scores: this.#scores,
      throws: record.throws.filter(({ alone }) => !alone || alone === viewer || showsAll),
      line: record.line,
      open: record.topics,
      winners: [],
      sees: (card) => isSeen(position.sight(card)),
      knows: (entry) => isSeen(entry.seen),
      rank: (card) => this.#ranks.get(card) ?? card,
      lit: new Map(), picked: new Map(), topics: new Map(), odds: new Map(), advised: new Set(),
      drawn: { cards: new Map(), piles: new Map(), slots: new Map(), pawns: new Map() },
    };
    view.words = new Words(view);
    view.latest = showLog(view, record.entries);
    prompt(view);
    land();
    showFelt(view);
    showCloseUp(view);
    this.view = view;
    this.host.drawn(this);
  }
}
