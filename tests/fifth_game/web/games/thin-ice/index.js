// Thin Ice, on a phone and on the table screen.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { pointsCorrection } from "../../table/corrections.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";

/** @import {Table} from "./shapes.js" */

/** @param {Table} table */
export const screen = (table) =>
  h(
    ".figures",
    null,
    table.public.fish.map((count, seat) => figure(table.names[seat], count)),
  );

/** @param {Table} table */
export function phone(table) {
  const catches = table.moves("catch").map((move) => button(t("thin-ice-catch", move), () => table.send(move)));
  return { main: screen(table), dock: h(".action", null, catches) };
}

export const hint = () => t("thin-ice-hint");

/** @param {Table} table */
export const corrections = (table) => [pointsCorrection(table)];
