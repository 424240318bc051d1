// Answering a red card.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { emblem } from "../../ui/players.js";
import { nameOf } from "./names.js";

/** @import {Controls} from "./turn.js" */
/** @import {RedShown, Table, Veto} from "./shapes.js" */

/** @param {RedShown} red */
const said = ({ card, vetoes }) =>
  t("global-warming-red-card", { card: card.name, says: card.says, vetoed: vetoes.length % 2 === 1 });

/**
 * @param {Table} table
 * @param {RedShown} red
 */
export const redCard = (table, red) =>
  red.target === null ? said(red) : `${said(red)} ${t("global-warming-aimed-at", { who: table.names[red.target] })}`;

/**
 * Everyone is offered a Veto, so that a glance at a phone does not tell who holds one.
 * @param {Table} table
 * @param {RedShown} red
 * @returns {Controls}
 */
export function vetoWindow(table, red) {
  const { seat, target, window } = red;
  const aim = target !== null && h("b", null, " ", phrase("global-warming-aimed-at", { who: nameOf(table, target) }));
  const text = [emblem(seat), " ", said(red), aim];
  const [seconds, [allow]] = [Math.ceil(table.secondsLeft), table.moves("allow")];
  if (!allow) return [text, h("p.prompt", null, t("global-warming-any-veto", { seconds }))];
  return [
    text,
    [
      button(t("global-warming-veto"), () => table.send({ type: "veto", window }), "veto", {
        key: `veto ${window}`,
        "data-means": window,
        // With large text the whole page scrolls, and there is no time to look for it.
        mounted: (/** @type {Element} */ it) => requestAnimationFrame(() => it.parentElement?.scrollIntoView(false)),
      }),
      button(t("global-warming-let-it-pass", { seconds }), () => table.send(allow), "primary", {
        key: "allow",
        "data-means": window,
      }),
    ],
  ];
}

/**
 * Those that need no window: against a real card, or to lift a ban.
 * @param {Table} table
 */
export function vetoChips(table) {
  const { red } = table.public;
  const chip = (/** @type {Veto} */ it) =>
    button(
      red && it.window
        ? t("global-warming-veto-card", { card: red.card.name })
        : phrase("global-warming-veto-frees", { who: nameOf(table, it.frees ?? 0) }),
      () => table.send(it),
      "chip danger",
    );
  return table.moves("veto").length > 0 && h(".chips", null, table.moves("veto").map(chip));
}
