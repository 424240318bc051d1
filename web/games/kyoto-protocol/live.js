// The score pad while the camera counts: every area, the fines to come, and the one tap that ends a round.

import { h } from "../../lib/dom.js";
import { closeSheet, given, openSheet, redraw } from "../../lib/page.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { sketch } from "../../table/sketch.js";
import { cameraState } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { itemised } from "../../ui/scores.js";
import { ROUNDS, outOf } from "./board.js";
import { foundOrPlayed, liveArea, liveOf } from "./columns.js";
import { accounts, finesTable, pastFines } from "./fines.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {Fines, PadTable} from "./shapes.js" */

const ANNOUNCED_FOR = 15_000;
const ROOMY = 4; // with more players, the others' areas shrink to a line each on a phone

let announced = 0;
let announcing = 0;

/** @param {number} round */
export function announceFines(round) {
  announced = round;
  clearTimeout(announcing);
  announcing = setTimeout(endAnnouncement, ANNOUNCED_FOR);
}

function endAnnouncement() {
  announced = 0;
  redraw();
}

/**
 * The fines that are being announced, unless they were undone or the table has the last count to make.
 * @param {PadTable} table
 * @returns {Fines[] | undefined}
 */
const news = (table) => (table.public.stopped ? undefined : table.public.fines[announced - 1]);

/**
 * @param {PadTable} table
 * @returns {Fines[]}
 */
const due = (table) => liveOf(table).areas.map((it) => it.due);

/**
 * @param {PadTable} table
 * @param {Child} more
 */
function figures(table, more) {
  const [{ round, goal }, live] = [table.public, liveOf(table)];
  return [
    h(
      ".figures",
      { key: "figures" },
      live.last_turns
        ? h(
            ".figure.last",
            { role: "status" },
            h("b", null, t("kyoto-protocol-call-last-turns")),
            h("span", null, t("kyoto-protocol-round-of", { round, last: ROUNDS })),
          )
        : figure(t("kyoto-protocol-figure-round"), outOf(round, ROUNDS)),
      table.screen && figure(t("kyoto-protocol-figure-goal"), goal),
      more,
    ),
    live.too_many &&
      h("p.hint.too-many", { key: "too many" }, t("kyoto-protocol-count-is-wrong", { why: live.too_many })),
  ];
}

/**
 * @param {PadTable} table
 * @param {() => Child} entries The finished rounds, for putting one right.
 */
function finesButton(table, entries) {
  const explain = () =>
    openSheet(t("kyoto-protocol-if-it-ended"), () => [accounts(table, due(table)), pastFines(table), entries()]);
  const own = table.held.length === 1 && !table.screen && due(table)[table.held[0]];
  const face = own
    ? [
        h("b", { class: own.total ? "bad" : "good" }, signed(-own.total)),
        h("span", null, t("kyoto-protocol-figure-fine")),
      ]
    : [h("b", null, t("kyoto-protocol-fines")), h("span", null, t("kyoto-protocol-figure-fines"))];
  return button(face, explain, "figure");
}

/**
 * @param {PadTable} table
 * @param {() => Child} entries
 */
export function onPhone(table, entries) {
  const { names, held } = table;
  const order = names.map((_, step) => ((held[0] ?? 0) + step) % names.length);
  const kind = (/** @type {number} */ seat) =>
    held.length === 1 && seat === held[0] ? "own" : names.length > ROOMY ? "slim" : "";
  return [
    figures(table, finesButton(table, entries)),
    h(
      ".live.down",
      { key: "live" },
      order.map((seat) => liveArea(table, seat, kind(seat))),
    ),
  ];
}

/**
 * @param {PadTable} table
 * @param {() => Child} entries
 */
export function onScreen(table, entries) {
  const { names } = table;
  const fines = news(table);
  const drawn = cameraState(table) === "watching" && !given.simulated;
  const cells = names.length + +drawn;
  const across = given.simulated ? 2 : Math.max(2, Math.ceil(cells / 2));
  return [
    figures(table, table.seat !== null && finesButton(table, entries)),
    fines
      ? h(".announced", { key: "announced", role: "status" }, finesTable(table, announced))
      : h(
          ".live.across",
          { key: "live", style: { "--across": across, "--spare": 1 + ((across - (cells % across)) % across) } },
          names.map((_, seat) => liveArea(table, seat)),
          drawn && h(".overview", { key: "overview" }, sketch(table, { doubts: true })),
        ),
  ];
}

/** @param {PadTable} table */
export function announcement(table) {
  const fines = news(table);
  if (!fines) return null;
  const own = table.held.length === 1 && fines[table.held[0]];
  const each = (/** @type {Fines} */ { total }, /** @type {number} */ seat) =>
    h(
      "li",
      { class: table.held.includes(seat) && "own" },
      h("span.name", null, table.names[seat]),
      h("b", { class: total ? "bad" : "good" }, total ? signed(-total) : "✓"),
    );
  return h(
    "section.stack.tight.announced",
    { key: "announced", role: "status" },
    h(
      "header",
      null,
      h("h2", null, t("kyoto-protocol-round-fines", { round: announced })),
      button("✕", endAnnouncement, "icon quiet", { "aria-label": t("kyoto-protocol-hide-fines") }),
    ),
    !table.screen && h("ul.fined-each", null, fines.map(each)),
    own && (own.total ? itemised(own.lines) : h("p.good", null, t("kyoto-protocol-no-fine-for-you"))),
    h("small", null, t("kyoto-protocol-on-with", { round: table.public.round, goal: table.public.goal })),
  );
}

/**
 * One tap will do once the round is plainly over, and no count is in question.
 * @param {PadTable} table
 * @param {string} [kind]
 */
export function endButton(table, kind) {
  const [{ round, last_round: last, stopped }, live] = [table.public, liveOf(table)];
  const what = stopped ? "game" : round === last ? "last" : "round";
  const over = live.last_turns || stopped;
  const end = () => table.send({ type: "end_round", round });
  const confirm = () => {
    closeSheet();
    return end();
  };
  const ask = () =>
    openSheet(t("kyoto-protocol-end-title", { what, round }), () => [
      h("p", null, over ? t("kyoto-protocol-end-in-question") : t("kyoto-protocol-end-deck-unseen")),
      h(
        ".row",
        null,
        button(t("kyoto-protocol-end-not-yet"), closeSheet),
        button(t("kyoto-protocol-end-yes"), confirm, "primary"),
      ),
      accounts(table, due(table)),
    ]);
  const sure = over && !foundOrPlayed(table) && !live.too_many;
  return button(t("kyoto-protocol-end", { what, round }), sure ? end : ask, kind ?? (over ? "primary" : "small"), {
    key: `end ${round}`,
  });
}

/** @param {PadTable} table */
function advice(table) {
  const [{ round, last_round: last, stopped }, live] = [table.public, liveOf(table)];
  if (stopped) return t("kyoto-protocol-advice-check");
  if (!live.last_turns) return t("kyoto-protocol-advice-counting");
  return round === last ? t("kyoto-protocol-advice-after-last") : t("kyoto-protocol-advice-next-offer");
}

/** @param {PadTable} table */
export const ending = (table) => [
  foundOrPlayed(table),
  h(".action", { key: "ending" }, h("small", null, advice(table)), endButton(table)),
];
