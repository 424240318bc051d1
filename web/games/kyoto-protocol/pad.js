// Kyoto Protocol's score pad: live while the camera counts, and otherwise one tap for each type in an area.

import { h } from "../../lib/dom.js";
import { closeSheet, given } from "../../lib/page.js";
import { range, signed } from "../../lib/words.js";
import { pointsCorrection } from "../../table/menu.js";
import { photoButtons } from "../../table/photo.js";
import { cameraOffer, cameraState, stillToSetUp } from "../../table/watching.js";
import { icon } from "../../ui/cards.js";
import { button, chips } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { resources, total } from "./board.js";
import { heard as openFines, pastFines } from "./fines.js";
import { announceFines, announcement, endButton, ending, onPhone, onScreen } from "./live.js";

/** @import {Json, Note, Table} from "../../lib/types.js" */

const FACE_DOWN = "face_down";
const FIRST_KEYS = 13;

/** Whether this device has asked for the keypad, though there is a camera or what it last counted. */
let byHand = false;

/**
 * The area being entered: one that was picked, or else the next that this device has to give.
 * @param {Table} table
 * @returns {{player: number, round: number, counts: Json, column: number, more?: boolean} | undefined}
 */
function entry(table) {
  const { round, players } = table.public;
  const { picks } = table;
  const overtaken = picks.entry && !picks.again && players[picks.entry.player].areas[picks.entry.round - 1];
  const player = table.held.find((seat) => !players[seat].areas[round - 1]);
  if (!picks.entry || overtaken)
    picks.entry = player === undefined ? undefined : { player, round, counts: {}, column: 0 };
  return picks.entry;
}

/**
 * Face-down cards matter only for the final score.
 * @param {Table} table
 * @param {number} round
 */
const columns = (table, round) => [
  ...resources(table),
  ...(round === 3 ? [{ id: FACE_DOWN, name: "Face down", count: 60 }] : []),
];

/** @param {Table} table */
function keypad(table) {
  const area = entry(table);
  if (!area) return h("p.prompt", null, "Waiting for the others. Tap “Enter” to give an area for them.");
  const { player, round, counts } = area;
  const all = columns(table, round);
  const column = all[area.column];
  const send = () => {
    const known = table.public.players[player].areas[round - 1] ?? table.public.live?.areas[player];
    const { [FACE_DOWN]: down = known?.face_down ?? 0, ...up } = counts;
    table.send({ type: "area", round, player, face_up: up, face_down: down }, { keep: !table.picks.again });
  };
  const fromPhoto = (/** @type {string[]} */ faces) => {
    const times = (/** @type {string} */ id) =>
      faces.filter((face) => face === (id === FACE_DOWN ? "back" : id)).length;
    const found = Object.fromEntries(all.map(({ id }) => [id, times(id)]));
    return {
      summary: all.map(({ id, name }) => `${found[id]} ${name}`).join(", "),
      confirm: () => {
        Object.assign(counts, found);
        send();
      },
      amend: () => Object.assign(counts, found),
    };
  };
  const enter = (/** @type {number} */ count) => {
    counts[column.id] = count;
    area.more = false;
    const next = all.findIndex(({ id }) => !(id in counts));
    if (next < 0) send();
    else area.column = next;
  };
  const tab = (/** @type {{id: string, name: string}} */ { id, name }, /** @type {number} */ index) =>
    button(
      [icon(table.art(id === FACE_DOWN ? "back" : `${id}-icon`)), counts[id] ?? "?"],
      () => (area.column = index),
      "chip",
      {
        "aria-label": `${name}: ${counts[id] ?? "not entered"}`,
        "aria-pressed": index === area.column,
      },
    );
  return h(
    ".stack.tight.keypad",
    { key: "keypad" },
    h(
      "p.prompt",
      null,
      `${table.names[player]}, round ${round}: how many ${column.id === FACE_DOWN ? "cards face down" : `${column.name} face up`}?`,
    ),
    h(".chips.tabs", null, all.map(tab)),
    chips("How many", range(0, area.more ? column.count : FIRST_KEYS), counts[column.id], enter, "grid"),
    h(
      ".row",
      null,
      !area.more && button(`Over ${FIRST_KEYS}`, () => (area.more = true), "small quiet"),
      photoButtons(table, "Photo", fromPhoto, true),
    ),
  );
}

/** @param {Table} table */
function sheet(table) {
  const { round, players } = table.public;
  const cell = (/** @type {number} */ player, /** @type {Json | null} */ area, /** @type {number} */ index) => {
    const counts = area ? { ...area.face_up, ...(index === 2 && { [FACE_DOWN]: area.face_down }) } : {};
    const edit = () => {
      closeSheet();
      byHand ||= !area;
      table.pick({ again: Boolean(area), entry: { player, round: index + 1, counts, column: 0 } });
    };
    const text = area ? `${total(area.face_up)} up` : "Enter";
    const label = `${table.names[player]}, round ${index + 1}: ${text}`;
    return h(
      "td",
      null,
      index < round &&
        (table.seat === null ? area && text : button(text, edit, "small quiet", { "aria-label": label })),
    );
  };
  const row = (/** @type {Json} */ { areas, penalties }, /** @type {number} */ player) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h(".name", null, table.names[player])),
      areas.map((/** @type {Json | null} */ area, /** @type {number} */ index) => cell(player, area, index)),
      h("td", null, h("b", null, signed(-penalties))),
    );
  const heads = ["Player", "Rd 1", "Rd 2", "Rd 3", "Fines"].map((head) => h("th", null, head));
  return h(
    "section.panel.sheet-of-areas",
    null,
    h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, players.map(row))),
  );
}

/**
 * With the camera gone, the table turns to the keypad as soon as anyone has used it.
 * @param {Table} table
 */
function typing(table) {
  const { live, players, round } = table.public;
  if (byHand || table.picks.again) return true;
  if (cameraState(table) === "watching") return false;
  const typed = players.some((/** @type {Json} */ it) => it.areas[round - 1]);
  return !live || (typed && table.view.status === "playing" && table.seat !== null);
}

/**
 * @param {Table} table
 * @param {typeof onPhone} live
 */
function board(table, live) {
  const { round, goal } = table.public;
  const todo = byHand ? [] : stillToSetUp(table);
  const setUp = todo.length > 0 && h(".columns", { key: "set up" }, todo);
  const offer = table.devices.length > 0 && cameraOffer(table);
  if (table.public.live && !typing(table)) {
    const lost = table.devices.length > 0 && cameraState(table) !== "watching";
    return [
      setUp,
      lost && h("p.hint.lost", { key: "lost", role: "status" }, "The camera is missing"),
      live(table, () => sheet(table)),
      cameraState(table) !== "missing" && offer,
    ];
  }
  if (setUp) return setUp;
  return [
    h(".figures", null, figure("round", `${round} of 3`), figure("energy goal", goal)),
    sheet(table),
    h("p.hint", null, hint(table)),
    offer,
    pastFines(table),
  ];
}

/** @param {Table} table */
function dock(table) {
  const { live } = table.public;
  const watching = cameraState(table) === "watching";
  const back = () => {
    byHand = false;
    table.pick();
  };
  const fines = live && !table.picks.again && announcement(table);
  if (fines) return fines;
  if (typing(table)) {
    const chosen = byHand || table.picks.again;
    return [keypad(table), chosen && (watching || live) && button("Back to the camera’s counts", back, "small quiet")];
  }
  const keys = (/** @type {string} */ kind) => button("Use the keypad", () => (byHand = true), kind);
  if (!live) return h(".action", null, h("small", null, "The camera is not counting yet."), keys("small"));
  return watching ? ending(table) : h(".action", null, endButton(table, ""), keys("primary"));
}

/** @param {Table} table */
export const screen = (table) => (given.simulated ? h(".stack", null, board(table, onScreen)) : board(table, onScreen));

/** @param {Table} table */
export const phone = (table) => ({ main: board(table, onPhone), dock: table.seat !== null && dock(table) });

/** @param {Table} table */
export const hint = (table) =>
  typing(table)
    ? "Play as usual. When the round is over, tap in each area. Tap an entry to put it right."
    : "Play as usual, and the camera counts. A round ends when you lay the next Offer, or at one tap.";

/**
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind !== "fines") return;
  if (cameraState(table) === "watching") byHand = false;
  if (table.public.live) announceFines(note.data.round);
  else openFines(table, note);
}

/** @param {Table} table */
export const corrections = (table) => [pointsCorrection(table)];
