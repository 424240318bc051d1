// The table screen's table: the players' places clockwise round whatever lies in the middle.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { colourOf, player } from "../ui/players.js";

/** @import {Child, Table} from "../lib/types.js" */

/**
 * @param {Table} table
 * @param {Child} middle
 * @param {(seat: number) => {lying: Child, beside?: Child}} placeOf What lies there, and what stands beside the name.
 */
export function tabletop(table, middle, placeOf) {
  const { waiting_for: waited } = table.view;
  const places = table.names.map((_, seat) => {
    const { lying, beside } = placeOf(seat);
    return h(
      "section.place",
      { key: seat, class: [colourOf(seat), waited.includes(seat) && waited.length < table.names.length && "waited"] },
      h(
        "h2",
        null,
        player(table, seat),
        table.presence.away.includes(seat) && h("small", null, t("lobby-seat-away")),
        beside,
      ),
      lying,
    );
  });
  const far = Math.ceil(places.length / 2);
  return h(
    ".tabletop",
    null,
    h(".side", null, places.slice(0, far)),
    h(".middle", null, middle),
    h(".side.near", null, places.slice(far)),
  );
}
