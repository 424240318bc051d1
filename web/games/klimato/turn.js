// The dock of a refereed game: the hand, the piles, and whatever the game is waiting for.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { card } from "../../ui/cards.js";
import { button, spoken } from "../../ui/controls.js";
import { oneOf } from "../../ui/one-of.js";
import { aboutFuel } from "./about.js";
import { fan, lots, sign } from "./cities.js";
import { myTurn, notYet, purchase } from "./purchase.js";
import { labelOf, PILES } from "./words.js";

/** @import {Draw, GiveUp, Keep, ResourceShown, Table} from "./shapes.js" */

/** @param {Table} table */
function prompt(table) {
  if (myTurn(table)) {
    const may = table.moves("draw").length ? "draw" : table.moves("build").length ? "build" : "pass";
    return h("p.prompt.yours", null, t("klimato-your-turn", { may }));
  }
  const [first, ...others] = table.view.waiting_for;
  const name = h("span.name", null, table.names[first]);
  return h("p.prompt.waiting", null, phrase("klimato-waiting-for", { name, more: others.length }));
}

/**
 * What a disaster has taken stays in it, crossed out, until this player's next move.
 * @param {Table} table
 */
function hand(table) {
  const { hand, lost, unknown } = table.private;
  const held = (/** @type {ResourceShown} */ it) => {
    const count = hand.filter(({ id }) => id === it.id).length;
    const about = aboutFuel(table, it.type, it);
    return card(table.art(`icon-${it.type}`), `${it.name}: ${count}`, { key: it.id, badge: count, about });
  };
  const gone = (/** @type {ResourceShown} */ it) => {
    const title = t("klimato-you-lost", { card: it.name });
    const about = { ...aboutFuel(table, it.type, it), title };
    return h(".lost", null, card(table.art(it.id), title, { badge: "✕", about }));
  };
  return h(
    ".held",
    { key: "hand" },
    h("span.label", null, t("klimato-your-hand")),
    hand.filter((it, at) => hand.findIndex(({ id }) => id === it.id) === at).map(held),
    unknown > 0 && h("span", { "aria-hidden": true }, fan(null, unknown)),
    !hand.length && h("span", { class: unknown > 0 && "unseen" }, t("klimato-on-the-table", { count: unknown })),
    lost.map(gone),
  );
}

/** @param {Table} table */
function turn(table) {
  const { piles } = table.public;
  const choose = (/** @type {Draw} */ move) => (table.isReal("resources") ? table.send(move) : table.pick({ move }));
  const chip = (/** @type {Draw["pile"]} */ pile) =>
    button(
      spoken(t("klimato-draw-left", { pile, count: piles[pile] }), [
        sign(table, pile),
        h("span.words", null, labelOf(pile), h("small", null, t("klimato-left", { count: piles[pile] }))),
      ]),
      () => choose({ type: "draw", pile }),
      "chip",
      {
        greyed: !piles[pile] && t("klimato-pile-is-empty", { pile }),
        "data-pile": pile,
        "aria-pressed": table.picks.move?.pile === pile,
      },
    );
  const [pass] = table.moves("pass");
  const picked = table.picks.move;
  const move = (picked?.pile ? piles[picked.pile] : pass) && picked; // its pile may have run out since
  return [
    move?.pile && h("small", { key: "about" }, t("klimato-about-pile", { pile: move.pile })),
    hand(table),
    h(".chips.piles", { key: "piles" }, PILES.map(chip)),
    h(
      ".action",
      { key: "action" },
      move
        ? button(move.pile ? t("klimato-draw", move) : t("klimato-pass"), () => table.send(move), "primary confirm", {
            greyed: notYet(table),
          })
        : [prompt(table), pass && button(t("klimato-pass"), () => table.pick({ move: pass }))],
    ),
  ];
}

/**
 * @param {Table} table
 * @param {GiveUp[]} moves
 */
function loss(table, moves) {
  const { row } = table.public.cities[table.seat ?? 0];
  const move = moves.find(({ place }) => place === table.picks.place);
  const disaster = table.public.disasters.find((it) => it.id === table.public.struck.at(-1));
  const whyNot = (/** @type {number} */ place) =>
    moves.every((it) => it.place !== place) && `${t("klimato-no-such-loss")} ${disaster?.says ?? ""}`;
  const choice = { picked: move?.place, whyNot };
  return [
    h(
      ".brief.struck",
      null,
      disaster && h("img", { src: table.art(disaster.id), alt: "" }),
      h("p.words", null, h("b", null, disaster?.name), t("klimato-which-loss")),
    ),
    move && h("small", { key: "says" }, row[move.place].says),
    lots(table, row, (place) => table.pick({ place }), choice),
    button(
      move ? t("klimato-give-up", { card: row[move.place].name }) : t("klimato-tap-a-building"),
      () => move && table.send(move),
      "primary confirm",
      {
        greyed: !move && t("klimato-which-loss"),
      },
    ),
  ];
}

/** @param {Table} table */
export function dock(table) {
  const [keep, giveUp] = [table.moves("keep"), table.moves("give_up")];
  if (keep.length) {
    const face = (/** @type {Keep} */ { mission }) => {
      const own = table.private.missions.find((it) => it.id === mission);
      return h("span.words", null, h("b", null, own?.name), h("small", null, own?.says));
    };
    return [h("p.prompt", null, t("klimato-keep-one")), oneOf(table, keep, face, t("klimato-keep-it"))];
  }
  if (giveUp.length) return loss(table, giveUp);
  const picked = table.public.market.find((it) => it && it.id === table.picks.card);
  return picked ? purchase(table, picked) : turn(table);
}
