// What only this country knows.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { counted } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { button, toggled } from "../../ui/controls.js";
import { affluence } from "./countries.js";

/** @import {Child, Json, Table} from "../../lib/types.js" */

/**
 * @param {Table} table
 * @param {Json} agenda
 * @returns {Child}
 */
export const agendaFace = (table, { id, name, says, points }) => [
  h("img", { src: table.art(id), alt: "" }),
  h("span.words", null, h("b", null, name), h("small", null, says)),
  points !== null &&
    table.public.phase !== "agendas" &&
    h("span.now", null, h("b", null, points), h("small", null, "now")),
];

/** @param {Table} table */
function openNaming(table) {
  const name = (/** @type {string} */ card) =>
    table.send({ type: "name_cards", cards: toggled(table.private.named, card) }, { keep: true });
  openSheet("Name your cards", () => [
    h("p", null, "Only a reminder for you. The camera reads a card when you lay it."),
    photoButtons(table, "Take a photo of them", (faces, deck) => ({
      summary: faces.map((face) => deck[face]?.name).join(", "),
      confirm: () =>
        table.send({
          type: "name_cards",
          cards: [...new Set([...table.private.named, ...faces.filter((it) => it in deck)])],
        }),
    })),
    h(
      ".wrapped",
      null,
      table.private.unseen.map((/** @type {Json} */ it) =>
        affluence(table, it, { pick: () => name(it.card), picked: table.private.named.includes(it.card) }),
      ),
    ),
    button("Done", closeSheet, "primary"),
  ]);
}

/** @param {Table} table */
export function secrets(table) {
  const { agendas, coffers, under_flag: waiting, unknown, named, hand } = table.private;
  const cards = (/** @type {Json[]} */ list) =>
    h(
      ".wrapped",
      null,
      list.map((card) => affluence(table, card)),
    );
  return h(
    "section.panel.stack.tight",
    { key: "secrets" },
    h("h2", null, "Your secrets"),
    coffers !== null && h("p", null, "Coffers: ", h("b", null, `${coffers} million`)),
    table.public.phase !== "agendas" &&
      agendas.map((/** @type {Json} */ it) => h(".brief", null, agendaFace(table, it))),
    waiting.length > 0 && [h("span.label", null, "Under your flag until you speak"), cards(waiting)],
    hand.length > 0 && [h("span.label", null, "Your hand"), cards(hand)],
    table.covers && button("Print this sheet", () => print(), "small"),
    unknown + named.length > 0 &&
      button(`${counted(unknown, "card")} unknown: name them`, () => openNaming(table), "small"),
  );
}
