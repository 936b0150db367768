// The line to one open game: its news comes in, and requests go out in the order that they were made.

import { ask, notify, pause, Refusal } from "./dom.js";

export class Connection {
  /** @type {State | null} */
  state = null;
  /** @type {Drafts} The newest that any answer has told of. */
  drafts = { revision: 0, unsaved: [], undo: null, redo: null };
  connected = true;
  #report;
  #drawing = false;
  /** @type {Promise<any>} */
  #queue = Promise.resolve();
  #unanswered = 0;
  #awaited = 0;
  #closing = new AbortController();

  // `report` is called whenever anything here changes, with the new state if there is one.
  constructor(session, report) {
    this.session = session;
    this.#report = (news) => this.#closing.signal.aborted || report(news);
  }

  // The state does not yet show all that this page has sent.
  get behind() {
    return this.#unanswered > 0 || !this.state || this.state.version < this.#awaited
      || this.state.revision < this.drafts.revision;
  }

  // The state is that of the files and the form as they are now.
  get current() {
    return this.connected && !this.#drawing && !this.behind;
  }

  get sending() {
    return this.#unanswered > 0;
  }

  // Asks for something of this game's that changes nothing. Throws a Refusal.
  ask(path, request = {}) {
    return ask(`sessions/${this.session}/${path}`, request);
  }

  // Returns the studio's answer; or, if it refused, tells `refused` and returns nothing.
  send(path, request, refused = notify) {
    this.#unanswered++;
    this.#report();
    return this.#queue = this.#queue.then(async () => {
      const answer = await this.ask(path, request).catch((error) => void refused(error));
      this.#note(answer?.drafts);
      this.#awaited = answer?.version ?? this.#awaited;
      this.#unanswered--;
      this.#report();
      return answer;
    });
  }

  // Runs until it is closed. Throws a Refusal if the game, or its studio, has gone for good.
  async follow() {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      try {
        const after = this.connected ? this.state?.version ?? 0 : 0;
        const news = await ask(`sessions/${this.session}?after=${after}&drawing=${this.#drawing}`, { signal });
        if (!news) continue;
        this.connected = true;
        this.#note(news.drafts);
        this.#drawing = Boolean(news.drawing);
        this.#report(news.drawing ? null : this.state = news);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        this.connected = false;
        this.#report();
        if (error.status === 403 || error.status === 404) throw error;
        await pause(1000);
      }
    }
  }

  #note(drafts) {
    if (drafts?.revision >= this.drafts.revision) this.drafts = drafts;
  }

  close() {
    this.#closing.abort();
  }
}
