// A reminder of what was drawn blind from a real deck.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { allOf, t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { card } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { BACK, nameOf, resources } from "./box.js";

/** @import {Table, Take} from "./shapes.js" */
/** @typedef {Take["card"]} Card */

/** @param {Table} table */
export function openNaming(table) {
  const name = async (/** @type {Card[]} */ cards) =>
    (await table.send({ type: "name_cards", cards }, { keep: true })) && closeSheet();
  openSheet(t("kyoto-protocol-naming-title"), () => [
    h("p", null, t("kyoto-protocol-naming-why")),
    h(
      ".cards",
      null,
      resources(table).map(({ id, name: label }) =>
        card(table.art(id), label, { pick: () => name([...table.private.named, id]) }),
      ),
    ),
    photoButtons(table, t("kyoto-protocol-naming-photo"), (faces) => ({
      summary: allOf(faces.map((face) => nameOf(table, face))),
      confirm: () => name([...table.private.named, .../** @type {Card[]} */ (faces.filter((it) => it !== BACK))]),
    })),
    table.private.named.length > 0 && button(t("kyoto-protocol-naming-forget"), () => name([])),
  ]);
}
