// The three damage tracks.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { button, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { sign, signName } from "./things.js";

/** @import {Hit, PadTable, Table} from "./shapes.js" */
/** @import {Pictures} from "./things.js" */

export const TRACKS = /** @type {const} */ (["animals", "warming", "air"]);
export const LOBBIES = /** @type {const} */ (["agricultural", "oil", "automotive", "steel", "nuclear", "chemical"]);
/** The tracks that have a tile set aside. */
export const SET_ASIDE = /** @type {const} */ (["warming", "air"]);
export const CRITICAL = 5;

/**
 * @param {Pictures} table
 * @param {Hit["track"]} name
 * @param {number} damage
 * @param {(string | null)[]} [backs] The icons on the tiles that are flipped.
 */
export function tileRow(table, name, damage, backs = []) {
  const one = (/** @type {number} */ level) => {
    const [flipped, back] = [level <= damage, backs[level - 1]];
    return h(
      "span.spot",
      { key: `${level} ${flipped}`, class: flipped ? "flipped" : level === CRITICAL && "last" },
      icon(table.art(`icon-${name === "air" && !flipped ? "clear" : name}`)),
      flipped && back && h("span.chained", null, sign(table, back)),
    );
  };
  return h("span.spots", null, range(1, CRITICAL).map(one));
}

/**
 * @param {Table | PadTable} table
 * @param {Hit["track"]} name
 */
export const aboutTrack = (table, name) => ({
  title: t("kyoto-damage-title", { icon: name }),
  text: [
    t("kyoto-track-at", { icon: name, level: table.public.damage[name] }),
    t("kyoto-about-track"),
    name !== "animals" && t("kyoto-about-chain"),
  ],
  picture: table.art(`icon-${name}`),
});

/**
 * @param {Table | PadTable} table
 * @param {Hit["track"]} name
 */
function track(table, name) {
  const level = table.public.damage[name];
  const face = [
    h("b", { class: level >= CRITICAL - 1 && "bad" }, signName(name)),
    tileRow(table, name, level, "tiles" in table.public ? table.public.tiles[name] : []),
  ];
  const about = () => explain(aboutTrack(table, name));
  return button(spoken(t("kyoto-track-at", { icon: name, level }), face), about, "bare damage");
}

/**
 * Their icons are out of the game, which players may count on. Beside a score pad they lie on the table.
 * @param {Table | PadTable} table
 */
function setAside(table) {
  const removed = "removed" in table.public ? table.public.removed : {};
  const tracks = SET_ASIDE.filter((it) => it in removed);
  const tile = (/** @type {string} */ it) =>
    h("span", null, sign(table, it), " → ", removed[it] ? sign(table, removed[it]) : t("kyoto-blank"));
  const shows = tracks.map((it) => t("kyoto-set-aside-shows", { track: it, icon: removed[it] ?? "none" }));
  const about = () => explain({ title: t("kyoto-set-aside"), text: [t("kyoto-about-chain"), ...shows] });
  return tracks.length > 0 && button([t("kyoto-set-aside"), tracks.map(tile)], about, "bare set-aside");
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
 * One failed round can bring three impacts, so this tip comes well before the last tile.
 * @param {Table | PadTable} table
 */
export const brink = (table) =>
  TRACKS.some((it) => table.public.damage[it] >= CRITICAL - 2) && { id: "brink", text: t("kyoto-tip-brink") };
