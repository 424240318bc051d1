// The refereed game on the table screen, and the cards in its middle.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { tabletop } from "../../table/tabletop.js";
import { button, spoken } from "../../ui/controls.js";
import { die } from "../../ui/die.js";
import { explain } from "../../ui/explain.js";
import { aboutHolding } from "./about.js";
import { face } from "./cards.js";
import { map } from "./map.js";
import { lying } from "./places.js";
import { rails } from "./tracks.js";

/** @import {Table} from "./shapes.js" */

/**
 * The deck, and the card that was played last with its die.
 * @param {Table} table
 */
export function piles(table) {
  const { deck, die: rolled, latest, shown, step } = table.public;
  const [card, title] = [latest.at(-1), t("global-warming-choice-source", { value: "deck" })];
  const about = () => explain({ title, text: [aboutHolding("cards"), t("global-warming-guide-red-and-blue-text")] });
  const seconds = step?.kind === "window" && table.view.clock && Math.ceil(table.secondsLeft);
  return h(
    ".piles",
    { key: "piles" },
    deck !== null &&
      button(spoken(`${t("ui-label", { label: title })} ${deck}`, h("b", null, deck)), about, "deck", {
        "data-means": title,
      }),
    card && face(table, card, { key: shown }),
    rolled && die(rolled),
    seconds && h("b.countdown", null, t("global-warming-any-veto", { seconds })),
  );
}

/** @param {Table} table */
export const screen = (table) =>
  tabletop(table, [rails(table), map(table), piles(table)], (seat) => ({
    lying: h(".panel.belongings", null, lying(table, seat)),
  }));
