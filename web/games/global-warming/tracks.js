// The warming track with its drums and trains, and each player's standing.

import { h } from "../../lib/dom.js";
import { icon } from "../../ui/cards.js";

/** @import {Json, Table} from "../../lib/types.js" */

const DRUMS = [
  "Everyone loses a card; your own train loses you a rig",
  "The worst polluters lose happiness; your own train makes you play green",
  "Catastrophe",
];

/**
 * @param {Table} table
 * @param {string} name
 */
export const sign = (table, name) => icon(table.art(`icon-${name}`), name);

/**
 * A player's piece: their colour and their initial.
 * @param {Table} table
 * @param {number} seat
 */
export function piece(table, seat) {
  const initials = table.names.map((name) => [...name][0].toUpperCase());
  const unique = new Set(initials).size === initials.length;
  return h("span.piece", { class: `seat-${seat}` }, unique ? initials[seat] : seat + 1);
}

/** @param {Table} table */
export function rails(table) {
  const { black, drums, players } = table.public;
  const last = drums.at(-1).at;
  const at = (/** @type {number} */ place) => ({ style: { "--at": Math.min(1, place / last) } });
  const drum = (/** @type {Json} */ it, /** @type {number} */ index) =>
    it.at && h("span.drum", { ...at(it.at), title: DRUMS[index] }, sign(table, "drum"), it.at);
  const standing = drums.flatMap((/** @type {Json} */ it) => it.at ?? []).join(", ");
  return h(
    ".panel.rails",
    { key: "rails", role: "img", "aria-label": `The black train is on ${black}. Drums on ${standing}.` },
    h(".line", null, h(".heat", at(black)), drums.map(drum), h("span.piece.black", at(black), black)),
    players.map((/** @type {Json} */ it, /** @type {number} */ seat) =>
      h(".lane", { class: `seat-${seat}`, ...at(it.contribution) }),
    ),
  );
}

/** @param {Table} table */
export function standings(table) {
  const { players, target, turn } = table.public;
  const kept = !table.view.options.pad;
  const columns = [
    ["happiness", "happiness"],
    ["warming", "contribution"],
    ...(kept
      ? [
          ["money", "money"],
          ["oil", "oil"],
          ["cards", "hand"],
        ]
      : []),
  ];
  const row = (/** @type {Json} */ it, /** @type {number} */ seat) => {
    const remarks = [
      table.away.includes(seat) && "away",
      it.owes_green && "owes a green card",
      ...(it.blocks ?? []),
    ].filter(Boolean);
    return h(
      "tr",
      { class: turn === seat && "turn" },
      h(
        "th",
        { scope: "row" },
        h(".name", null, turn === seat && "▶ ", piece(table, seat), " ", table.names[seat]),
        remarks.length > 0 ? h("small.bad", null, remarks.join(" · ")) : h("small.name", null, it.last),
      ),
      columns.map(([, name]) =>
        h("td", null, name === "happiness" ? [h("b", null, it.happiness), h("small", null, `/${target}`)] : it[name]),
      ),
    );
  };
  return h(
    "section.panel.standings",
    { key: "standings", "aria-label": "Standings" },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", null, "Player"),
          columns.map(([name]) => h("th", null, sign(table, name))),
        ),
      ),
      h("tbody", null, players.map(row)),
    ),
  );
}
