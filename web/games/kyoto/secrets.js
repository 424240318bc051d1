// What only this country knows.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { phrase, t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { button, toggled } from "../../ui/controls.js";
import { explain, term } from "../../ui/explain.js";
import { affluence, pile } from "./things.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {AgendaShown, Held, Table} from "./shapes.js" */

/**
 * @param {Table} table
 * @param {AgendaShown} agenda
 * @returns {Child}
 */
export const agendaFace = (table, { id, name, says, points }) => [
  h("img", { src: table.art(id), alt: "" }),
  h("span.words", null, h("b", null, name), h("small", null, says)),
  points !== null &&
    table.public.phase !== "agendas" &&
    h("span.now", null, h("b", null, points), h("small", null, t("kyoto-now"))),
];

/** @param {Table} table */
function openNaming(table) {
  const name = (/** @type {string} */ card) =>
    table.send({ type: "name_cards", cards: toggled(table.private.named, card) }, { keep: true });
  openSheet(t("kyoto-name-your-cards"), () => [
    h("p", null, t("kyoto-only-a-reminder")),
    photoButtons(table, t("kyoto-take-a-photo"), (faces, deck, names) => ({
      summary: faces.map((face) => names[face]).join(", "),
      confirm: () =>
        table.send({
          type: "name_cards",
          cards: [...new Set([...table.private.named, ...faces.filter((it) => it in deck)])],
        }),
    })),
    h(
      ".wrapped",
      null,
      table.private.unseen.map((it) =>
        affluence(table, it, { pick: () => name(it.card), picked: table.private.named.includes(it.card) }),
      ),
    ),
    button(t("kyoto-done"), closeSheet, "primary"),
  ]);
}

/** @param {Table} table */
export function secrets(table) {
  const { agendas, coffers, under_flag: waiting, unknown, named, hand } = table.private;
  const cards = (/** @type {Held[]} */ list) =>
    h(
      ".wrapped",
      null,
      list.map((card) => affluence(table, card)),
    );
  const agenda = (/** @type {AgendaShown} */ it) =>
    button(
      agendaFace(table, it),
      () => explain({ title: it.name, text: [it.says, t("kyoto-about-agenda")], picture: table.art(it.id) }),
      "bare brief",
    );
  return h(
    "section.panel.stack.tight",
    { key: "secrets" },
    h("h2", null, t("kyoto-your-secrets")),
    coffers !== null &&
      h(
        "p",
        null,
        phrase("kyoto-coffers", {
          sum: term(pile("bills", coffers, 8), { title: t("kyoto-money"), text: t("kyoto-tip-money") }),
        }),
      ),
    table.public.phase !== "agendas" && agendas.map(agenda),
    waiting.length > 0 && [h("span.label", null, t("kyoto-under-your-flag")), cards(waiting)],
    hand.length > 0 && [h("span.label", null, t("kyoto-your-hand")), cards(hand)],
    table.covers && button(t("kyoto-print-sheet"), () => print(), "small"),
    unknown + named.length > 0 && button(t("kyoto-name-unknown", { count: unknown }), () => openNaming(table), "small"),
  );
}
