// Global Warming, refereed.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { figure } from "../../ui/gauges.js";
import { aboutHappiness, aboutHolding, aboutTrains } from "./about.js";
import { piles } from "./board.js";
import { map } from "./map.js";
import { dollars } from "./pieces.js";
import { places } from "./places.js";
import { lastDrum, rails } from "./tracks.js";
import { dock, pickedRegions, tapRegion } from "./turn.js";

export { screen } from "./board.js";
export { refereed as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { ofTheGame as plain } from "./plain.js";
export { ofTheGame as tips } from "./tips.js";

/** @import {Table} from "./shapes.js" */

/** @param {Table} table */
export function phone(table) {
  if (table.seat === null) return { main: [rails(table), map(table), places(table), piles(table)], dock: null };
  const [own, { target }] = [table.public.players[table.seat], table.public];
  const name = (/** @type {string} */ sign) => t("global-warming-sign", { sign });
  const main = [
    h(
      ".figures.own",
      { key: "own" },
      figure(name("money"), dollars(own.money), "", aboutHolding("money")),
      figure(name("oil"), own.oil, "", aboutHolding("oil")),
      figure(
        name("happiness"),
        t("global-warming-of-target", { at: own.happiness, target }),
        "",
        aboutHappiness(table),
      ),
      figure(t("global-warming-your-train"), own.contribution, "", aboutTrains(table)),
    ),
    rails(table),
    map(table, { choose: (region) => tapRegion(table, region), picked: pickedRegions(table) }),
    places(table),
    piles(table),
    h("p.hint", { key: "hint" }, hint(table)),
  ];
  return { main, dock: dock(table) };
}

/** @param {Table} table */
export function hint(table) {
  const { black, players } = table.public;
  const own = players[table.seat ?? table.public.turn ?? 0];
  if (lastDrum(table) - black < 20) return t("global-warming-tip-catastrophe");
  if (!own.rigs.length) return t("global-warming-tip-rigs");
  return t("global-warming-tip-chain");
}
