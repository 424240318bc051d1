// The three damage tracks, and the story of a round's impacts.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { named } from "./names.js";

/** @import {Card, Hit, Laid, PadTable, Table} from "./shapes.js" */

export const TRACKS = /** @type {const} */ (["animals", "warming", "air"]);
export const LOBBIES = /** @type {const} */ (["agricultural", "oil", "automotive", "steel", "nuclear", "chemical"]);
/** The tracks that have a tile set aside. */
export const SET_ASIDE = /** @type {const} */ (["warming", "air"]);

/** @param {string} name A kind of damage or a lobby. */
export const signName = (name) => t("kyoto-sign", { icon: name });

/** @param {readonly string[]} names */
export const signChoices = (names) => names.map((value) => ({ value, label: signName(value) }));

/**
 * @param {Table | PadTable} table
 * @param {string} name
 */
export const sign = (table, name) => icon(table.art(`icon-${name}`), signName(name));

/**
 * An affluence card's icons.
 * @param {Table} table
 * @param {Card} card
 */
export const signs = (table, { damage, lobby }) => [damage, lobby].map((it) => it && sign(table, it));

/**
 * @param {Table | PadTable} table
 * @param {Hit["track"]} name
 */
function track(table, name) {
  const { damage } = table.public;
  const tiles = "tiles" in table.public ? table.public.tiles : {};
  const place = (/** @type {number} */ level) => {
    const flipped = level <= damage[name];
    const hidden = flipped && tiles[name]?.[level - 1];
    const picture = name === "air" && !flipped ? "clear" : name;
    return h(
      ".place",
      { key: `${level} ${flipped}`, class: flipped && "flipped" },
      icon(table.art(`icon-${picture}`)),
      hidden && h(".chained", null, sign(table, hidden)),
    );
  };
  return h(
    ".damage",
    { role: "img", class: name, "aria-label": t("kyoto-track-at", { icon: name, level: damage[name] }) },
    h("b", null, `${signName(name)} ${damage[name]}/5`),
    h(".places", null, range(1, 5).map(place)),
  );
}

/**
 * Their icons are out of the game, which players may count on. Beside a score pad they lie on the table.
 * @param {Table | PadTable} table
 */
function setAside(table) {
  const removed = "removed" in table.public ? table.public.removed : {};
  const tiles = SET_ASIDE.filter((track) => track in removed).map((track) =>
    h(
      "span",
      null,
      t("kyoto-tile-title", { track }),
      " ",
      removed[track] ? sign(table, removed[track]) : t("kyoto-blank"),
    ),
  );
  return tiles.length > 0 && h("p.set-aside", null, h("b", null, t("kyoto-set-aside")), tiles);
}

/** @param {Table | PadTable} table */
export const planet = (table) =>
  h(
    "section.panel.planet",
    { key: "planet", "aria-label": t("kyoto-damage-heading") },
    TRACKS.map((name) => track(table, name)),
    setAside(table),
  );

/**
 * How the round that was decided last went.
 * @param {Table} table
 */
export function outcome(table) {
  const { outcome: last } = table.public;
  if (!last) return null;
  const hit = (/** @type {Hit} */ { track: name, cause, level }, /** @type {number} */ index) =>
    h(
      "li",
      { key: index },
      cause && "↳ ",
      sign(table, name),
      " ",
      t("kyoto-hit", { icon: name, level: level ?? 0, cause: cause ?? "none" }),
    );
  const given = (/** @type {Laid} */ card) =>
    h("li", null, phrase("kyoto-gives-up", { who: named(table, card.seat), card: card.name }));
  return h(
    "section.panel.outcome",
    { key: "outcome" },
    h(
      "h2",
      { class: last.succeeded ? "good" : "bad" },
      t(last.succeeded ? "kyoto-round-succeeded" : "kyoto-round-failed", { round: last.round }),
    ),
    h("ul", null, last.chosen.map(given), last.hits.map(hit), last.due.length > 0 && h("li", { key: "more" }, "…")),
  );
}
