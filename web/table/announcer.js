// Says what the whole table should hear, so that people can look at each other.

import { keep, recall } from "../lib/kept.js";
import { t } from "../lib/words.js";
import { canSpeak, hush, speak } from "../ui/speech.js";

/** @import {Note, Table} from "../lib/types.js" */

const MOST_BEHIND = 4; // sentences, past which the old ones are dropped

export class Announcer {
  #behind = 0;
  /** @type {number | undefined} The seat that was waited for last. */
  #called;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    // Only the referee knows what is no secret, and it marks that `aloud`.
    table.hearers.push((/** @type {Note[]} */ notes) => {
      for (const note of notes) if (note.aloud) this.say(note.text);
      this.#callTurn();
    });
    // An iPhone stays silent until it has spoken in answer to a tap.
    addEventListener("click", () => this.say(""), { once: true });
  }

  /** One voice to a table is enough, so it is on by default only for the screen. */
  get on() {
    return canSpeak && recall(this.#setting, this.table.screen);
  }

  set on(on) {
    keep(this.#setting, on);
    if (on) this.say(t("announcer-on"));
    else hush();
  }

  /** A laptop may show the screen in one tab and a seat in another. */
  get #setting() {
    return this.table.screen ? "announcer:screen" : "announcer";
  }

  /** @param {string} text */
  async say(text) {
    if (!this.on || this.table.view.quiet) return;
    if (this.#behind >= MOST_BEHIND) hush();
    this.#behind++;
    await speak(text);
    this.#behind--;
    this.#callTurn();
  }

  /** It waits for the news to be said, and by then it may be somebody else's turn. */
  #callTurn() {
    const { waiting_for: waited, clock, seats, status } = this.table.view;
    if (this.#behind || clock?.brief || status !== "playing") return;
    const seat = waited.length === 1 ? waited[0] : undefined;
    const fresh = seat !== this.#called;
    this.#called = seat;
    if (fresh && seat !== undefined && !seats[seat]?.bot)
      this.say(t("announcer-turn", { name: this.table.names[seat] }));
  }
}
