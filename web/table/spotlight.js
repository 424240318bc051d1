// News that the table should look up for. The game never waits for it.

import { h } from "../lib/dom.js";
import { signed } from "../lib/numbers.js";
import { redraw } from "../lib/page.js";
import { die } from "../ui/die.js";
import { player } from "../ui/players.js";

/** @import {Note, Table} from "../lib/types.js" */
/** @typedef {import("../lib/shapes.js").Spotlight & {text: string, number: number}} Lit */

// In milliseconds.
const [GLANCE, FOR_A_LETTER, LONGEST, HURRIED] = [2500, 45, 8000, 2200];
const MOST_WAITING = 3;

/**
 * @param {Table} table
 * @param {Pick<Lit, "die" | "picture">} spotlight
 */
export const token = (table, { die: rolled, picture }) =>
  rolled ? die(rolled) : picture && h("img", { src: table.art(picture), alt: "" });

export class Spotlights {
  /** @type {Lit | null} */
  lit = null;
  /** @type {Lit[]} */
  #waiting = [];
  #count = 0;
  #timer = 0;
  #since = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.hearers.push((notes) => this.#hear(notes));
  }

  /** @param {Note[]} notes */
  #hear(notes) {
    // What was taken back did not happen, and the ending has a stage of its own.
    const over = Boolean(this.table.view.result);
    if (over || notes.some((note) => note.kind === "undo")) [this.lit, this.#waiting] = [null, []];
    if (over) return;
    const fresh = notes.flatMap(({ spotlight, text }) =>
      spotlight ? [{ ...spotlight, text, number: ++this.#count }] : [],
    );
    // Old news gives way to new. Of the new, the first is the cause of the rest.
    this.#waiting = [...this.#waiting, ...fresh.slice(0, MOST_WAITING)].slice(-MOST_WAITING);
    if (!this.lit) this.#next();
    else if (fresh.length) this.#endIn(HURRIED - (performance.now() - this.#since));
  }

  #next() {
    [this.lit, this.#since] = [this.#waiting.shift() ?? null, performance.now()];
    const reading = Math.min(LONGEST, GLANCE + FOR_A_LETTER * (this.lit?.text.length ?? 0));
    if (this.lit) this.#endIn(this.#waiting.length ? Math.max(HURRIED, reading / 2) : reading);
    redraw();
  }

  /** @param {number} milliseconds */
  #endIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#next(), milliseconds);
  }

  /** Over the board, unless a clock runs or somebody may need the board for a move. The ticker has it anyway. */
  draw() {
    const { lit, table } = this;
    const { clock, waiting_for: waited } = table.view;
    const needed = (table.options.pad && !table.screen) || table.held.some((seat) => waited.includes(seat));
    if (!lit || (clock && !clock.brief) || needed) return null;
    const points = (/** @type {number} */ it, /** @type {number} */ seat) =>
      h("li", null, player(table, seat), h("b", { class: it < 0 && "bad" }, signed(it)));
    return h(
      ".spotlight",
      { key: lit.number, class: `mood-${lit.mood}`, "aria-hidden": true, onclick: () => this.#next() },
      h(".token", null, token(table, lit)),
      h(".words", null, h("h2", null, lit.headline), !lit.points.length && h("p", null, lit.text)),
      lit.points.length > 0 && h("ul.points", null, lit.points.map(points)),
    );
  }
}
