// Choosing how to play. People pick what they have; the rest is under “More options”.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepTokens } from "../lib/kept.js";
import { attempt, goTo, openSheet, redraw } from "../lib/page.js";
import { button, chips, folded, toggle, toggled } from "../ui/controls.js";
import { blank, fieldOf, form } from "../ui/form.js";

/** @import {Game, Guide, Json} from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {number} players
 * @param {Json} options
 * @returns {Promise<{code: string, host_token: string}>}
 */
export async function createTable(game, players, options) {
  const made = await call("POST", "/api/tables", { game: game.id, players, options });
  keepTokens(made.code, [made.host_token]);
  return made;
}

/** The ways to play one game, and the options that follow from the choices made. */
export class Choices {
  way = 0;
  /** @type {string[]} */
  #decks = [];
  /** @type {string | null | undefined} Undefined until one is picked. */
  #deck;
  /** @type {string | null} The cards that the camera watched last. */
  #usual = null;
  /** @type {string[] | null} */
  #real = null;
  /** @type {Json} */
  #values = {};

  /**
   * @param {Game} game
   * @param {Guide} guide
   * @param {Json} [preset]
   */
  constructor(game, guide, preset = {}) {
    this.#values = { ...preset };
    this.game = game;
    this.guide = guide;
    call("GET", `/api/games/${game.id}/decks`).then((reply) => {
      this.#decks = reply.decks.map((/** @type {Json} */ it) => it.name);
      this.#usual = reply.usual;
      redraw();
    });
  }

  get #base() {
    const { options } = this.game.ways[this.way];
    const deck = this.#deck === undefined ? (options.pad ? this.#usual : null) : this.#deck;
    return /** @type {Json} */ ({ real: [], deck, ...options, ...(this.#real && { real: this.#real }) });
  }

  /** The game's settings that suit this way of playing, starting from what the way says. */
  get #fields() {
    const base = this.#base;
    const declared = this.game.settings[base.pad ? "pad" : "refereed"] ?? [];
    const offered = this.guide.offered?.(base) ?? declared.map((it) => it.name);
    return declared
      .filter(({ name }) => offered.includes(name))
      .map((it) => fieldOf({ ...it, start: base[it.name] ?? it.start }));
  }

  get options() {
    const fields = this.#fields;
    const start = blank(fields);
    const changed = fields.filter(({ name }) => name in this.#values && this.#values[name] !== start[name]);
    return { ...this.#base, ...Object.fromEntries(changed.map(({ name }) => [name, this.#values[name]])) };
  }

  ways() {
    const choose = (/** @type {number} */ way) => ([this.way, this.#real] = [way, null]);
    return h(
      ".stack.tight",
      { role: "group", "aria-label": "We have" },
      h("span.label", null, "We have…"),
      this.game.ways.map(({ label, hint }, way) =>
        button([h("b", null, label), h("small", null, hint)], () => choose(way), "way", {
          "aria-pressed": way === this.way,
        }),
      ),
    );
  }

  decks() {
    const choices = [{ value: null, label: "House deck" }, ...this.#decks.map((value) => ({ value, label: value }))];
    return (
      this.#decks.length > 0 &&
      h(
        ".stack.tight",
        { key: "decks" },
        h("span.label", null, "Cards"),
        chips("Deck", choices, this.#base.deck, (deck) => (this.#deck = deck)),
      )
    );
  }

  more() {
    const { real, pad } = this.#base;
    const fields = this.#fields;
    this.#values = { ...blank(fields), ...this.#values };
    const piles = Object.entries(pad ? {} : this.game.piles).map(([pile, label]) =>
      toggle(`${label}: on the table`, real.includes(pile), () => (this.#real = toggled(real, pile))),
    );
    return fields.length + piles.length > 0 && folded("More options", form(fields, this.#values), piles);
  }
}

/**
 * @param {Game} game
 * @param {Guide} guide
 */
export function openNewTable(game, guide) {
  const choices = new Choices(game, guide);
  let players = Math.max(3, game.players[0]);
  const create = () => attempt(async () => goTo(`/t/${(await createTable(game, players, choices.options)).code}`));
  openSheet(`New table: ${game.title}`, () => [
    choices.ways(),
    choices.decks(),
    h(
      ".stack.tight",
      null,
      h("span.label", null, "Players"),
      chips("Players", game.players, players, (count) => (players = count)),
    ),
    choices.more(),
    button("Open the table", create, "primary"),
  ]);
}
