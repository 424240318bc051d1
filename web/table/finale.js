// The pace of an ending that is seen live: the planet first, then the scores counted up, then the winner.

import { redraw } from "../lib/page.js";
import { whoWon } from "../ui/scores.js";

/** @import {Announcer} from "./announcer.js" */
/** @import {Play, Table} from "../lib/types.js" */

const BEAT = 120; // milliseconds
const [FOR_THE_PLANET, FOR_THE_COUNT] = [20, 30]; // beats

export class Finale {
  #beatsLeft = 0;
  #timer = 0;

  /**
   * @param {Table} table
   * @param {Play} play
   * @param {Announcer} announcer
   */
  constructor(table, play, announcer) {
    this.table = table;
    this.announcer = announcer;
    let over = Boolean(table.view.result);
    table.hearers.push(() => {
      const { result } = table.view;
      if (result && !over) {
        const fate = play.fate?.(table, result);
        if (fate) announcer.say(fate.headline);
        this.#go(matchMedia("(prefers-reduced-motion)").matches ? 0 : FOR_THE_PLANET + FOR_THE_COUNT);
      }
      over = Boolean(result);
    });
  }

  /** How much of the scores has been counted, up to 1. */
  get counted() {
    return Math.max(0, 1 - this.#beatsLeft / FOR_THE_COUNT);
  }

  skip() {
    if (this.#beatsLeft) this.#go(0);
  }

  /** @param {number} beats */
  #go(beats) {
    const { view, names } = this.table;
    this.#beatsLeft = view.result ? beats : 0;
    clearTimeout(this.#timer);
    if (this.#beatsLeft) this.#timer = setTimeout(() => this.#go(beats - 1), BEAT);
    else if (view.result) this.announcer.say(whoWon(view.result, names));
    redraw();
  }
}
