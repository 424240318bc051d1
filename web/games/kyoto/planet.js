// The three damage tracks, and the story of a round's impacts.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { capital } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { named } from "./names.js";

/** @import {Json, Table} from "../../lib/types.js" */

/** @type {Record<string, string>} */
export const TRACKS = { animals: "Animals", warming: "Warming", air: "Air" };
export const LOBBIES = ["agricultural", "oil", "automotive", "steel", "nuclear", "chemical"];
/** The tracks that have a tile set aside, and what that tile is. */
export const SET_ASIDE = { warming: "Thermometer level", air: "Cloud" };

/**
 * @param {Table} table
 * @param {string} name A kind of damage or a lobby.
 */
export const sign = (table, name) => icon(table.art(`icon-${name}`), TRACKS[name] ?? capital(name));

/**
 * An affluence card's icons.
 * @param {Table} table
 * @param {Json} card
 */
export const signs = (table, { damage, lobby }) => [damage, lobby].filter(Boolean).map((it) => sign(table, it));

/**
 * @param {Table} table
 * @param {string} name
 */
function track(table, name) {
  const { damage, tiles } = table.public;
  const place = (/** @type {number} */ level) => {
    const flipped = level <= damage[name];
    const hidden = flipped && tiles?.[name]?.[level - 1];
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
    { role: "img", class: name, "aria-label": `${TRACKS[name]}: ${damage[name]} of 5` },
    h("b", null, `${TRACKS[name]} ${damage[name]}/5`),
    h(".places", null, range(1, 5).map(place)),
  );
}

/**
 * Their icons are out of the game, which players may count on. Beside a score pad they lie on the table.
 * @param {Table} table
 */
function setAside(table) {
  const { removed = {} } = table.public;
  const tiles = Object.entries(SET_ASIDE)
    .filter(([name]) => name in removed)
    .map(([name, tile]) => h("span", null, `${tile} `, removed[name] ? sign(table, removed[name]) : "(blank)"));
  return tiles.length > 0 && h("p.set-aside", null, h("b", null, "Set aside"), tiles);
}

/** @param {Table} table */
export const planet = (table) =>
  h(
    "section.panel.planet",
    { key: "planet", "aria-label": "Damage" },
    Object.keys(TRACKS).map((name) => track(table, name)),
    setAside(table),
  );

/**
 * How the round that was decided last went.
 * @param {Table} table
 */
export function outcome(table) {
  const { outcome: last } = table.public;
  if (!last) return null;
  const hit = (/** @type {Json} */ { track: name, cause, level }, /** @type {number} */ index) =>
    h(
      "li",
      { key: index },
      cause && "↳ ",
      sign(table, name),
      ` ${TRACKS[name]} ${level ? `to ${level}` : "can get no worse"}`,
      cause && `, set off by the ${cause === "air" ? "cloud" : "thermometer"}`,
    );
  const given = (/** @type {Json} */ card) => h("li", null, named(table, card.seat), ` gives up ${card.name}`);
  return h(
    "section.panel.outcome",
    { key: "outcome" },
    h(
      "h2",
      { class: last.succeeded ? "good" : "bad" },
      last.succeeded ? `✓ Round ${last.round} succeeded` : `✕ Round ${last.round} failed`,
    ),
    h("ul", null, last.chosen.map(given), last.hits.map(hit), last.due.length > 0 && h("li", { key: "more" }, "…")),
  );
}
