// Small pictures of what lies on the table: icons, piles, flags and cards.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { icon, tile } from "../../ui/cards.js";

/** @import {Card} from "./shapes.js" */
/** @typedef {{art: (name: string) => string}} Pictures A table, or the slides' stand-in for one. */

/** @param {string} name A kind of damage or a lobby. */
export const signName = (name) => t("kyoto-sign", { icon: name });

/** @param {readonly string[]} names */
export const signChoices = (names) => names.map((value) => ({ value, label: signName(value) }));

/**
 * @param {Pictures} table
 * @param {string} name
 */
export const sign = (table, name) => icon(table.art(`icon-${name}`), signName(name));

/**
 * An affluence card's icons.
 * @param {Pictures} table
 * @param {Pick<Card, "damage" | "lobby">} card
 */
export const signs = (table, { damage, lobby }) => [damage, lobby].map((it) => it && sign(table, it));

/**
 * @param {Pictures} table
 * @param {Omit<Card, "picture">} card
 */
export const aboutCard = (table, { card, name, says, co2 }) => ({
  title: name,
  text: [says, t("kyoto-about-card")],
  picture: co2 ? table.art(card) : null,
});

/**
 * @param {Pictures & {covers?: boolean}} table
 * @param {Omit<Card, "picture"> & {number?: number | null}} card
 * @param {Parameters<typeof tile>[1]} [how]
 */
export const affluence = (table, card, how) =>
  tile(
    {
      src: card.co2 ? table.art(card.card) : null,
      name: table.covers && card.number ? `#${card.number} ${card.name}` : card.name,
      kind: card.damage ?? "",
      says: card.says,
      top: [card.co2 ?? "?", h("span", null, signs(table, card))],
    },
    { about: aboutCard(table, card), ...how },
  );

/**
 * Face-down cards or bills, fanned out beside their number.
 * @param {"backs" | "bills"} kind
 * @param {number} count
 * @param {number} [most] That are drawn.
 */
export function pile(kind, count, most = count) {
  const drawn = Math.min(count, most);
  const one = (/** @type {number} */ place) => h("i", { style: { "--lean": (place - (drawn + 1) / 2) / drawn } });
  return h("span.pile", { class: kind }, h("span.fan", null, range(1, drawn).map(one)), h("b", null, count));
}

/**
 * @param {Pictures} table
 * @param {string} country
 */
export const flag = (table, country) =>
  h("img.flag", {
    src: table.art(`flag-${country.toLowerCase()}`),
    alt: t("kyoto-country", { country: country.toLowerCase() }),
  });

/** The speaker's mark. */
export const microphone = () =>
  h(
    "svg.microphone",
    { viewBox: "0 0 24 24", role: "img", "aria-label": t("kyoto-the-speaker") },
    h("circle", { cx: 12, cy: 12, r: 12 }),
    h("path", { d: "M10 7a2 2 0 0 1 4 0v4a2 2 0 0 1-4 0zM7 11a5 5 0 0 0 10 0M12 16v3.5M9 19.5h6" }),
  );
