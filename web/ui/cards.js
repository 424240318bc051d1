// Cards and icons, drawn by the referee from the same art that it prints.

import { h } from "../lib/dom.js";
import { language } from "../lib/words.js";
import { spoken, tap } from "./controls.js";
import { explain } from "./explain.js";

/** @import {Child, Explanation} from "../lib/types.js" */

/**
 * @typedef {object} Shown
 * @property {(() => unknown) | false} [pick]
 * @property {boolean} [picked]
 * @property {Explanation} [about] What a tap shows, while the card cannot be picked.
 * @property {boolean} [faint]
 * @property {unknown} [key]
 */

/** @param {Shown} how */
function tapped({ pick, picked = false, about }) {
  if (pick) return { type: "button", "aria-pressed": picked, onclick: tap(pick) };
  return about && { type: "button", "aria-haspopup": "dialog", onclick: () => explain(about) };
}

/**
 * A picture may have words, and is cached. So each language has its own address for it.
 * @param {string} game
 * @param {string} name
 */
export const artOf = (game, name) => `/art/${game}/${name}.svg?${language}`;

/**
 * @param {string} src
 * @param {string} [alt]
 */
export const icon = (src, alt = "") => h("img.glyph", { src, alt });

/**
 * A button if it can be picked or explained, and a picture otherwise.
 * @param {string | null} src With none it is an empty place.
 * @param {string} label
 * @param {Shown & {badge?: Child}} [how]
 */
export function card(src, label, how = {}) {
  const [{ badge, faint, key }, does] = [how, tapped(how)];
  const face = [
    src ? h("img", { src, alt: "", key: src, draggable: "false" }) : h("span.gap"),
    badge === undefined || badge === null ? null : h("span.badge", null, badge),
  ];
  const props = { key, "aria-label": label, class: faint && "faint" };
  return does ? h("button.card", { ...props, ...does }, face) : h("span.card", { ...props, role: "img" }, face);
}

/**
 * A card whose words and numbers are text, so that it reads at any size and suits any deck.
 * @param {object} card
 * @param {string | null} card.src
 * @param {string} card.name
 * @param {string} card.kind Its class, which gives it its colour.
 * @param {Child} card.top
 * @param {Child} [card.foot]
 * @param {string} [card.says] All of it in a sentence, which a tap shows.
 * @param {Shown} [how]
 */
export function tile({ src, name, kind, top, foot, says }, how = {}) {
  const about = how.about ?? (says ? { title: name, text: says, picture: src } : undefined);
  const [{ faint, key }, does] = [how, tapped({ ...how, about })];
  const face = [
    h("span.tile-top", null, top),
    src ? h("img.tile-picture", { src, alt: "", draggable: "false" }) : h("span.tile-picture"),
    h("span.tile-name", null, name),
    foot !== undefined && h("span.tile-foot", null, foot),
  ];
  const [label, props] = [`${name}. ${says ?? ""}`, { key, class: [kind, faint && "faint"] }];
  return does
    ? h("button.card.tile", { ...props, ...does }, spoken(label, face))
    : h("span.card.tile", { ...props, role: "img", "aria-label": label }, face);
}
