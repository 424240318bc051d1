// A player's hand, all of it in sight at once.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { button, toggled } from "../../ui/controls.js";
import { face, openCatalogue } from "./cards.js";

/** @import {CardHeld, CardShown, Move, Table} from "./shapes.js" */

/**
 * @param {Table} table
 * @param {CardShown} card
 */
function tapCard(table, card) {
  /** @type {Move} */
  const move = { type: card.colour === "event" ? "event" : "play", card: card.id };
  if (table.isReal("cards") && !card.aimed && !card.effects.includes("veto")) return table.send(move);
  return table.pick(table.picks.card?.id === card.id ? {} : { card, move });
}

/** @param {Table} table */
export function hand(table) {
  const { hand: cards, unknown, discard } = table.private;
  /** @type {number[]} */
  const dropped = table.picks.dropped ?? [];
  const held = (/** @type {CardHeld} */ card, /** @type {number} */ index) =>
    discard
      ? face(table, card, {
          key: index,
          pick: () => table.pick({ dropped: toggled(dropped, index).slice(-discard) }),
          picked: dropped.includes(index),
        })
      : face(table, card, {
          key: index,
          pick: () => tapCard(table, card),
          picked: table.picks.card?.id === card.id,
          faint: card.effects.includes("veto") ? !table.moves("veto").length : Boolean(card.why_not),
        });
  const name = (/** @type {CardShown} */ card) =>
    table.send({ type: "name_cards", cards: [...cards.map((it) => it.id), card.id] }, { keep: true });
  return h(
    ".hand",
    { key: "hand", role: "group", "aria-label": t("global-warming-your-hand") },
    table.isReal("cards") &&
      button(
        t("global-warming-pick-your-card"),
        () => openCatalogue(table, t("global-warming-which-card"), (card) => tapCard(table, card)),
        "small blind pick",
        { key: "pick" },
      ),
    cards.map(held),
    !cards.length && !table.isReal("cards") && h("p.blind.prompt", null, t("global-warming-your-hand-is-empty")),
    unknown > 0 &&
      button(
        t("global-warming-name-one", { unknown }),
        () => openCatalogue(table, t("global-warming-only-a-reminder"), name),
        "small blind",
        {
          key: "name",
        },
      ),
    unknown > 0 &&
      photoButtons(table, t("global-warming-photo-of-hand"), (faces, deck) => ({
        summary: faces.map((it) => deck[it]?.name).join(", "),
        confirm: () => table.send({ type: "name_cards", cards: faces.filter((it) => it in deck) }),
      })),
    table.isReal("cards") &&
      cards.length > 0 &&
      button(t("global-warming-forget-these"), () => table.send({ type: "name_cards", cards: [] }), "small blind", {
        key: "forget",
      }),
  );
}
