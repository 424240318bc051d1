// What a device learns by calling in: whose its tokens are, who is away, and what the box has fitted.

import { post } from "../lib/api.js";
import { keepTokens, recall, tokensOf } from "../lib/kept.js";
import { given } from "../lib/page.js";

/** @import {PresenceShown} from "../lib/shapes.js" */
/** @import {Device} from "../lib/types.js" */

export class Presence {
  /** @type {Map<number, string>} By seat. */
  tokens = new Map();
  /** @type {string | undefined} */
  hostToken;
  /** @type {number[] | null} Whose word this device's claim to a seat waits for, if it has made one. */
  claimWaitsFor = null;
  hostAway = false;
  /** @type {number[]} */
  away = [];
  /** @type {Device[]} */
  devices = [];
  hasBox = false;
  /** @type {PresenceShown["cards"]} What the camera goes by, where it watches the whole table. */
  cards = null;
  #code;
  #calls = 0;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
  }

  /** The same tokens open the same seats at a rematch, however this device came to it. */
  carryTokensOver() {
    if (recall(`tokens:${this.#code}`)) return;
    keepTokens(this.#code, given.earlier.map(tokensOf).find((it) => it.length) ?? []);
  }

  /** This table's devices that are fitted and do not work. */
  get faults() {
    return this.hasBox ? this.devices.filter((it) => !it.working && !it.absent) : [];
  }

  /**
   * Whether this table has the box, and that device of it works.
   * @param {string} name
   */
  hasWorking(name) {
    return this.hasBox && this.devices.some((it) => it.name === name && it.working);
  }

  /**
   * Says that this device is here. Only the reply to the latest call counts.
   * @param {boolean} wall A table screen takes up no seat's token.
   */
  async callIn(wall) {
    const tokens = tokensOf(this.#code);
    const number = ++this.#calls;
    /** @type {PresenceShown | null} */
    const reply = await post(this.#code, "presence", { tokens, wall }).catch(() => null);
    if (!reply || number !== this.#calls) return;
    const { holders } = reply;
    this.tokens = new Map(
      holders.flatMap((holder, n) => (typeof holder === "number" && !wall ? [[holder, tokens[n]]] : [])),
    );
    this.hostToken = tokens[holders.indexOf("host")];
    [this.claimWaitsFor, this.hostAway] = [reply.claim_waits_for, reply.host_away];
    const nobodys = tokens.filter((_, n) => holders[n] === null);
    keepTokens(this.#code, [], nobodys);
    ({ devices: this.devices, has_box: this.hasBox, cards: this.cards } = reply);
    this.away = given.simulated ? [] : reply.away;
  }
}
