// Scores that explain themselves.

import { h } from "../lib/dom.js";
import { plain, signed, sum } from "../lib/numbers.js";
import { allOf, t } from "../lib/words.js";
import { emblem } from "./players.js";

/** @import {Line, Result} from "../lib/types.js" */

const [WALL_COLUMNS, WALL_LINES] = [3, 12];

/** @param {Line[]} lines */
export const itemised = (lines) =>
  h(
    "ul.lines",
    null,
    lines.map(({ points, reason }) =>
      h("li", null, h("span", null, reason), h("b", { class: points < 0 && "bad" }, signed(points))),
    ),
  );

/**
 * @param {string} name
 * @param {string} total
 * @param {Line[]} lines
 * @param {{won?: boolean, excluded?: boolean, seat?: number}} [how]
 */
export const account = (name, total, lines, { won = false, excluded = false, seat } = {}) =>
  h(
    "section.panel.account",
    { class: won && "won" },
    h(
      "h3",
      null,
      seat !== undefined && emblem(seat),
      h("span.name", null, won && h("span", { role: "img", "aria-label": t("scores-winner") }, "★ "), name),
      h("b", null, total),
    ),
    excluded && h("p.bad.excluded", null, t("scores-excluded")),
    itemised(lines),
  );

/**
 * @param {Pick<Result, "winners">} result
 * @param {string[]} names
 */
export const whoWon = ({ winners }, names) =>
  t("scores-winners", { count: winners.length, names: allOf(winners.map((seat) => names[seat])) });

/**
 * @param {Result} result
 * @param {string[]} names
 * @param {boolean} [onWall] Where lines that would not fit are left to the phones.
 * @param {number} [counted] The share of each player's lines that shows. Until all do, the order is the seats'.
 */
export function scoresheet(result, names, onWall = false, counted = 1) {
  const longest = Math.max(...result.lines.map((lines) => lines.length));
  const brief = onWall && longest * Math.ceil(names.length / WALL_COLUMNS) > WALL_LINES;
  const won = (/** @type {number} */ seat) => counted === 1 && result.winners.includes(seat);
  const lines = result.lines.map((own) => own.slice(0, Math.floor(own.length * counted)));
  const scores = counted === 1 ? result.scores : lines.map((own) => sum(own.map((it) => it.points)));
  const order = [...names.keys()];
  if (counted === 1) order.sort((a, b) => +won(b) - +won(a) || scores[b] - scores[a]);
  return h(
    ".accounts",
    null,
    order.map((seat) =>
      account(names[seat], plain(scores[seat]), brief ? [] : lines[seat], {
        seat,
        won: won(seat),
        excluded: result.excluded.includes(seat),
      }),
    ),
  );
}
