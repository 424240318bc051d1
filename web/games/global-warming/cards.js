// Cards, with what each costs and gives as things stand.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { capital } from "../../lib/words.js";
import { tile } from "../../ui/cards.js";
import { chips } from "../../ui/controls.js";
import { describeButton } from "../../table/learning.js";
import { sign } from "./tracks.js";

/** @import {Child, Json, Table} from "../../lib/types.js" */

const COLOURS = ["industry", "consumer", "green", "action", "event"];

/**
 * @param {Table} table
 * @param {Json} card
 * @param {Parameters<typeof tile>[1]} [how]
 */
export function face(table, card, how) {
  /** @type {Record<string, [Child, Child]>} */
  const numbers = {
    industry: [
      [h("span", null, card.oil, sign(table, "oil")), `+$${card.income}`],
      card.range && [sign(table, "warming"), ` ${card.range.join("–")}`],
    ],
    consumer: [[`$${card.cost}`, h("span", null, `+${card.happiness}`, sign(table, "happiness"))], "Goods"],
    green: [
      [`$${card.cost}`, h("span", null, `+${card.happiness}`, sign(table, "happiness"))],
      [sign(table, "warming"), ` −${card.cooling}`],
    ],
  };
  const [top, foot] = numbers[card.colour] ?? [capital(card.colour), "Free"];
  return tile(
    { src: table.art(card.id), name: card.name, kind: `${card.colour}-card`, says: card.says, top, foot },
    how,
  );
}

/**
 * For real cards that no camera reads.
 * @param {Table} table
 * @param {string} title
 * @param {(card: Json) => unknown} picked
 */
export function openCatalogue(table, title, picked) {
  let colour = COLOURS[0];
  const pick = (/** @type {Json} */ card) => () => {
    closeSheet();
    return picked(card);
  };
  openSheet(title, () => [
    chips(
      "Colour",
      COLOURS.map((value) => ({ value, label: capital(value) })),
      colour,
      (to) => (colour = to),
    ),
    h(
      ".wrapped",
      null,
      table.public.cards
        .filter((/** @type {Json} */ it) => it.colour === colour)
        .map((/** @type {Json} */ it) => face(table, it, { key: it.id, pick: pick(it) })),
    ),
    describeButton(table, colour, (id) => picked(table.public.cards.find((/** @type {Json} */ it) => it.id === id))),
  ]);
}
