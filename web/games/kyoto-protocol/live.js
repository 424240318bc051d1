// The score pad while the camera counts: every area, the fines to come, and the one tap that ends a round.

import { h } from "../../lib/dom.js";
import { closeSheet, given, openSheet, redraw } from "../../lib/page.js";
import { signed } from "../../lib/numbers.js";
import { sketch } from "../../table/sketch.js";
import { cameraState } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { itemised } from "../../ui/scores.js";
import { foundOrPlayed, liveArea } from "./columns.js";
import { accounts, finesTable, pastFines } from "./fines.js";

/** @import {Child, Json, Table} from "../../lib/types.js" */
/** @import {Fines} from "./fines.js" */

const ANNOUNCED_FOR = 15_000;
const ROUNDS = 3;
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
 * @param {Table} table
 * @returns {Fines[] | undefined}
 */
const news = (table) => (table.public.stopped ? undefined : table.public.fines[announced - 1]);

/**
 * @param {Table} table
 * @returns {Fines[]}
 */
const due = (table) => table.public.live.areas.map((/** @type {Json} */ it) => it.due);

/**
 * @param {Table} table
 * @param {Child} more
 */
function standing(table, more) {
  const { round, goal, live } = table.public;
  return [
    h(
      ".figures",
      { key: "figures" },
      live.last_turns
        ? h(
            ".figure.last",
            { role: "status" },
            h("b", null, "Last turns"),
            h("span", null, `round ${round} of ${ROUNDS}`),
          )
        : figure("round", `${round} of ${ROUNDS}`),
      table.screen && figure("energy goal", goal),
      more,
    ),
    live.too_many && h("p.hint.too-many", { key: "too many" }, `A count is wrong. ${live.too_many}`),
  ];
}

/**
 * @param {Table} table
 * @param {() => Child} entries The finished rounds, for putting one right.
 */
function finesButton(table, entries) {
  const explain = () =>
    openSheet("If the round ended now", () => [accounts(table, due(table)), pastFines(table), entries()]);
  const own = table.held.length === 1 && !table.screen && due(table)[table.held[0]];
  const face = own
    ? [h("b", { class: own.total ? "bad" : "good" }, signed(-own.total)), h("span", null, "fine if it ended now")]
    : [h("b", null, "Fines"), h("span", null, "if it ended now")];
  return button(face, explain, "figure");
}

/**
 * @param {Table} table
 * @param {() => Child} entries
 */
export function onPhone(table, entries) {
  const { names, held } = table;
  const order = names.map((_, step) => ((held[0] ?? 0) + step) % names.length);
  const kind = (/** @type {number} */ seat) =>
    held.length === 1 && seat === held[0] ? "own" : names.length > ROOMY ? "slim" : "";
  return [
    standing(table, finesButton(table, entries)),
    h(
      ".live.down",
      { key: "live" },
      order.map((seat) => liveArea(table, seat, kind(seat))),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {() => Child} entries
 */
export function onScreen(table, entries) {
  const { names } = table;
  const fines = news(table);
  const drawn = cameraState(table) === "watching" && !given.simulated;
  const cells = names.length + +drawn;
  const across = given.simulated ? 2 : Math.max(2, Math.ceil(cells / 2));
  return [
    standing(table, table.seat !== null && finesButton(table, entries)),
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

/** @param {Table} table */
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
      h("h2", null, `Round ${announced} fines`),
      button("✕", endAnnouncement, "icon quiet", { "aria-label": "Hide the fines" }),
    ),
    !table.screen && h("ul.fined-each", null, fines.map(each)),
    own && (own.total ? itemised(own.lines) : h("p.good", null, "No fine for you.")),
    h("small", null, `On with round ${table.public.round}. The goal is ${table.public.goal}.`),
  );
}

/**
 * One tap will do once the round is plainly over, and no count is in question.
 * @param {Table} table
 * @param {string} [kind]
 */
export function endButton(table, kind) {
  const { round, last_round: last, stopped, live } = table.public;
  const label = stopped ? "Score the game" : round === last ? "End the last round" : `End round ${round}`;
  const over = live.last_turns || stopped;
  const end = () => table.send({ type: "end_round", round });
  const confirm = () => {
    closeSheet();
    return end();
  };
  const ask = () =>
    openSheet(`${label}?`, () => [
      h("p", null, over ? "A count is still in question." : "The camera has not seen the deck run out."),
      h(".row", null, button("Not yet", closeSheet), button("Yes, with these fines", confirm, "primary")),
      accounts(table, due(table)),
    ]);
  const sure = over && !foundOrPlayed(table) && !live.too_many;
  return button(label, sure ? end : ask, kind ?? (over ? "primary" : "small"), { key: `end ${round}` });
}

/** @param {Table} table */
function advice(table) {
  const { round, last_round: last, stopped, live } = table.public;
  if (stopped) return "Check every count first.";
  if (!live.last_turns) return "Play as usual. Tap a count that is wrong.";
  return round === last ? "After everyone’s last turn:" : "Or just lay out the next Offer.";
}

/** @param {Table} table */
export const ending = (table) => [
  foundOrPlayed(table),
  h(".action", { key: "ending" }, h("small", null, advice(table)), endButton(table)),
];
