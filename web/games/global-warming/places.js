// What lies before each player: their truck and train, and their money, oil, cards and rigs.

import { h } from "../../lib/dom.js";
import { range, signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain, term } from "../../ui/explain.js";
import { colourOf, player } from "../../ui/players.js";
import { aboutHappiness, aboutHolding, aboutTrains } from "./about.js";
import { dollars, heap, piece, sign } from "./pieces.js";

/** @import {Child, Explanation} from "../../lib/types.js" */
/** @import {PadTable, PlayerShown, Table} from "./shapes.js" */

const DOLLARS_A_COIN = 5;

/**
 * @param {string} title
 * @param {string | number} amount
 * @param {Child} picture
 * @param {Explanation["text"]} text
 * @param {string} [kind]
 */
const thing = (title, amount, picture, text, kind = "") =>
  button(
    spoken(`${t("ui-label", { label: title })} ${amount}`, [picture, h("b", null, amount)]),
    () => explain({ title, text }),
    `thing ${kind}`,
    { "data-means": title },
  );

/**
 * @param {Table | PadTable} table
 * @param {number} seat
 */
function markers(table, seat) {
  const [{ players, target }, at] = [table.public, table.public.players[seat].happiness];
  const road = h("span.road", { style: { "--at": Math.min(1, at / target) } }, piece("truck", seat));
  return h(
    ".things",
    null,
    thing(
      t("global-warming-happiness"),
      t("global-warming-of-target", { at, target }),
      [road, sign(table, "happiness")],
      aboutHappiness(table),
      "race",
    ),
    thing(t("global-warming-warming-caused"), players[seat].contribution, piece("train", seat), aboutTrains(table)),
  );
}

/**
 * @param {PlayerShown} kept
 * @param {number} seat
 */
function holdings({ money, oil, hand, spare }, seat) {
  const name = (/** @type {string} */ what) => t("global-warming-holding", { what });
  const rigs = h(
    "span.heap",
    { class: !spare && "none" },
    range(1, Math.max(1, spare)).map(() => piece("rig", seat)),
  );
  return h(
    ".things",
    null,
    thing(name("money"), dollars(money), heap("coin", Math.ceil(money / DOLLARS_A_COIN), 6), aboutHolding("money")),
    thing(name("oil"), oil, heap("drop", oil, 5), aboutHolding("oil")),
    thing(name("cards"), hand, heap("back", hand, 7), aboutHolding("cards")),
    thing(t("global-warming-spare-rigs-title"), spare, rigs, aboutHolding("rigs")),
  );
}

/**
 * What holds them back, and else what they did last or stand to lose.
 * @param {Table | PadTable} table
 * @param {number} seat
 */
function remarks(table, seat) {
  const [own, loss] = [table.public.players[seat], table.public.at_stake[seat]];
  const bar = (/** @type {string} */ title, /** @type {string} */ text) => term(title, { title, text });
  const bars = [
    own.owes_green &&
      bar(t("global-warming-owes-green"), t("global-warming-pad-green-is-owed", { who: table.names[seat] })),
    ...("blocks" in own ? own.blocks : []).map((ban) => bar(ban, t("global-warming-about-ban"))),
  ].filter(Boolean);
  if (bars.length) return h(".remarks.bad", null, bars);
  if ("last" in own) return h("small.name", null, own.last);
  return loss > 0 && h("small", null, t("global-warming-at-stake", { loss: signed(-loss) }));
}

/**
 * The score pad leaves all but the truck and the train on the real board.
 * @param {Table | PadTable} table
 * @param {number} seat
 */
export function lying(table, seat) {
  const own = table.public.players[seat];
  return [markers(table, seat), "money" in own && holdings(own, seat), remarks(table, seat)];
}

/**
 * For a phone: clockwise from the next player, and its own last.
 * @param {Table | PadTable} table
 */
export function places(table) {
  const { names, view } = table;
  const { away } = table.presence;
  const first = table.seat === null || table.options.pad ? 0 : table.seat + 1;
  const place = (/** @type {number} */ seat) =>
    h(
      "section.panel.nation",
      { key: seat, class: [colourOf(seat), !view.clock && view.waiting_for.includes(seat) && "turn"] },
      h("h3", null, player(table, seat), away.includes(seat) && h("small", null, t("lobby-seat-away"))),
      lying(table, seat),
    );
  return h(
    ".nations",
    { key: "players", role: "group", "aria-label": t("global-warming-player-list") },
    names.map((_, step) => place((first + step) % names.length)),
  );
}
