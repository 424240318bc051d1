// Kyoto Protocol's score pad: live while the camera counts, and otherwise one tap for each type in an area.

import { h } from "../../lib/dom.js";
import { closeSheet, given } from "../../lib/page.js";
import { cameraOffer, cameraState, stillToSetUp } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { entries } from "./entries.js";
import { finesTable, heard as openFines, pastFines } from "./fines.js";
import { keypad, mending } from "./keypad.js";
import { announceFines, announcement, endButton, ending, onPhone, onScreen } from "./live.js";

/** @import {Json, Note, Table} from "../../lib/types.js" */

export { ofThePad as corrections } from "./corrections.js";

/** Whether this device has asked for the keypad, though there is a camera or what it last counted. */
let byHand = false;

/**
 * For the player who was picked, or else for the next whose area this device has to give.
 * @param {Table} table
 */
function nextKeypad(table) {
  const { round, players } = table.public;
  const picked = table.picks.round === round ? [table.picks.player] : [];
  const player = [...picked, ...table.held].find((seat) => !players[seat].areas[round - 1]);
  if (player !== undefined) return keypad(table, player);
  return h("p.prompt", null, "Waiting for the others. Tap “Enter” to give an area for them.");
}

/** @param {Table} table */
const sheet = (table) =>
  entries(table, (player) => {
    closeSheet();
    byHand = true;
    table.pick({ player, round: table.public.round });
  });

/**
 * With the camera gone, the table turns to the keypad as soon as anyone has used it.
 * @param {Table} table
 */
function typing(table) {
  const { live, players, round } = table.public;
  if (byHand) return true;
  if (cameraState(table) === "watching") return false;
  const typed = players.some((/** @type {Json} */ it) => it.areas[round - 1]);
  return !live || (typed && table.view.status === "playing" && table.seat !== null);
}

/**
 * @param {Table} table
 * @param {typeof onPhone} live
 */
function board(table, live) {
  const { round, last_round: last, goal } = table.public;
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
  const figures = h(".figures", null, figure("round", `${round} of ${last}`), figure("energy goal", goal));
  const advice = h("p.hint", null, hint(table));
  if (live === onPhone) return [figures, sheet(table), advice, offer, pastFines(table)];
  return [figures, h(".columns", null, sheet(table), h(".stack", null, finesTable(table), advice, offer))];
}

/** @param {Table} table */
function dock(table) {
  const { live } = table.public;
  const watching = cameraState(table) === "watching";
  const back = () => {
    byHand = false;
    table.pick();
  };
  const fines = live && announcement(table);
  if (fines) return fines;
  if (typing(table)) {
    return [
      nextKeypad(table),
      byHand && (watching || live) && button("Back to the camera’s counts", back, "small quiet"),
    ];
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
export function hint(table) {
  if (table.public.stopped) return "The game has been ended. Every area is counted as it lies, and then it is scored.";
  return typing(table)
    ? "Play as usual. When the round is over, tap in each area. Tap an entry to put it right."
    : "Play as usual, and the camera counts. A round ends when you lay the next Offer, or by a tap.";
}

/**
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind !== "fines") return;
  if (cameraState(table) === "watching") byHand = false;
  if (table.public.live) announceFines(note.data.round);
  else if (!mending || table.sending) openFines(table, note);
}
