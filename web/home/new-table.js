// Choosing how to play. People pick what they have; the rest is under “More options”.

import { alike } from "../lib/alike.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepTokens } from "../lib/kept.js";
import { attempt, goTo, openSheet, redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, chips, folded, toggle, toggled } from "../ui/controls.js";
import { blank, fieldOf, form } from "../ui/form.js";

/** @import {Game, Guide, Json, Options} from "../lib/types.js" */

/**
 * Three, or the nearest that the game allows.
 * @param {Game} game
 */
export const usualPlayers = ({ players }) => players.find((count) => count >= 3) ?? Math.max(...players);

/**
 * @param {Game} game
 * @param {number} players
 * @param {Partial<Options>} options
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
   * @param {Partial<Options>} [preset]
   */
  constructor(game, guide, preset = {}) {
    this.#values = { ...preset };
    this.game = game;
    this.guide = guide;
    if (game.decks) this.#loadDecks();
  }

  async #loadDecks() {
    /** @type {{decks: {name: string}[], usual: string | null}} */
    const { decks, usual } = await call("GET", `/api/games/${this.game.id}/decks`);
    [this.#decks, this.#usual] = [decks.map((it) => it.name), usual];
    redraw();
  }

  get #base() {
    const { options } = this.game.ways[this.way];
    const deck = this.#deck === undefined ? (options.pad ? this.#usual : null) : this.#deck;
    return /** @type {Options} */ ({ real: [], deck, ...options, ...(this.#real && { real: this.#real }) });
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
    const changed = fields.filter(({ name }) => name in this.#values && !alike(this.#values[name], start[name]));
    return { ...this.#base, ...Object.fromEntries(changed.map(({ name }) => [name, this.#values[name]])) };
  }

  ways() {
    if (this.game.ways.length === 1) return h("p.hint", null, this.game.ways[0].hint);
    const choose = (/** @type {number} */ way) => ([this.way, this.#real] = [way, null]);
    return h(
      ".stack.tight",
      { role: "group", "aria-label": t("new-table-ways") },
      h("span.label", null, t("new-table-ways")),
      this.game.ways.map(({ label, hint }, way) =>
        button([h("b", null, label), h("small", null, hint)], () => choose(way), "way", {
          "aria-pressed": way === this.way,
        }),
      ),
    );
  }

  decks() {
    const choices = [
      { value: null, label: t("new-table-house-deck") },
      ...this.#decks.map((value) => ({ value, label: value })),
    ];
    return (
      this.#decks.length > 0 &&
      h(
        ".stack.tight",
        { key: "decks" },
        h("span.label", null, t("new-table-cards")),
        chips(t("new-table-deck"), choices, this.#base.deck, (deck) => (this.#deck = deck)),
      )
    );
  }

  more() {
    const { real, pad } = this.#base;
    const fields = this.#fields;
    this.#values = { ...blank(fields), ...this.#values };
    const piles = Object.entries(pad ? {} : this.game.piles).map(([pile, label]) =>
      toggle(t("new-table-real-pile", { pile: label }), real.includes(pile), () => (this.#real = toggled(real, pile))),
    );
    return fields.length + piles.length > 0 && folded(t("new-table-more"), form(fields, this.#values), piles);
  }
}

/**
 * @param {Game} game
 * @param {Guide} guide
 */
export function openNewTable(game, guide) {
  const choices = new Choices(game, guide);
  let players = usualPlayers(game);
  const create = () => attempt(async () => goTo(`/t/${(await createTable(game, players, choices.options)).code}`));
  openSheet(t("new-table-title", { game: game.title }), () => [
    choices.ways(),
    choices.decks(),
    h(
      ".stack.tight",
      null,
      h("span.label", null, t("new-table-players")),
      chips(t("new-table-players"), game.players, players, (count) => (players = count)),
    ),
    choices.more(),
    button(t("new-table-open"), create, "primary"),
  ]);
}
