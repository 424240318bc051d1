// Cards, with what each costs and gives as things stand.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { tile } from "../../ui/cards.js";
import { chips } from "../../ui/controls.js";
import { describeButton } from "../../table/learning.js";
import { dollars, sign } from "./pieces.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {CardShown, PadTable, Table} from "./shapes.js" */

const COLOURS = ["industry", "consumer", "green", "action", "event"];

/** @param {string} value */
const colourName = (value) => t("global-warming-choice-colour", { value });

/**
 * @param {Table | PadTable} table
 * @param {CardShown} card
 * @param {Parameters<typeof tile>[1]} [how]
 */
export function face(table, card, how) {
  const bought = [dollars(card.cost), h("span", null, `+${card.happiness}`, sign(table, "happiness"))];
  /** @type {Record<string, [Child, Child]>} */
  const numbers = {
    industry: [
      [h("span", null, card.oil, sign(table, "oil")), `+${dollars(card.income)}`],
      card.range && [sign(table, "warming"), card.range.join("–")],
    ],
    consumer: [bought, undefined],
    green: [bought, [sign(table, "warming"), `−${card.cooling}`]],
  };
  const [top, foot] = numbers[card.colour] ?? [t("global-warming-headline", { colour: card.colour })];
  return tile(
    { src: table.art(card.id), name: card.name, kind: `${card.colour}-card`, says: card.says, top, foot },
    how,
  );
}

/**
 * For real cards that no camera reads.
 * @param {Table | PadTable} table
 * @param {string} title
 * @param {(card: CardShown) => unknown} picked
 */
export function openCatalogue(table, title, picked) {
  let colour = COLOURS[0];
  const pick = (/** @type {CardShown} */ card) => () => {
    closeSheet();
    return picked(card);
  };
  openSheet(title, () => [
    chips(
      t("global-warming-field-colour"),
      COLOURS.map((value) => ({ value, label: colourName(value) })),
      colour,
      (to) => (colour = to),
    ),
    h(
      ".wrapped",
      null,
      table.public.cards
        .filter((it) => it.colour === colour)
        .map((it) => face(table, it, { key: it.id, pick: pick(it) })),
    ),
    describeButton(table, colour, (id) => {
      const learnt = table.public.cards.find((it) => it.id === id);
      return learnt && picked(learnt);
    }),
  ]);
}
