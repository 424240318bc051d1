// Kyoto Protocol's score pad: live while the camera counts, and otherwise one tap for each type in an area.

import { h } from "../../lib/dom.js";
import { closeSheet, given } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { cameraOffer, cameraState, stillToSetUp } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { outOf } from "./board.js";
import { entries } from "./entries.js";
import { finesTable, heard as openFines, pastFines } from "./fines.js";
import { keypad, mending } from "./keypad.js";
import { announceFines, announcement, endButton, ending, onPhone, onScreen } from "./live.js";

/** @import {Note} from "../../lib/types.js" */
/** @import {PadTable} from "./shapes.js" */

export { ofThePad as corrections } from "./corrections.js";

/** Whether this device has asked for the keypad, though there is a camera or what it last counted. */
let byHand = false;

/**
 * For the player who was picked, or else for the next whose area this device has to give.
 * @param {PadTable} table
 */
function nextKeypad(table) {
  const { round, players } = table.public;
  const picked = table.picks.round === round ? [table.picks.player] : [];
  const player = [...picked, ...table.held].find((seat) => !players[seat].areas[round - 1]);
  if (player !== undefined) return keypad(table, player);
  return h("p.prompt", null, t("kyoto-protocol-waiting"));
}

/** @param {PadTable} table */
const sheet = (table) =>
  entries(table, (player) => {
    closeSheet();
    byHand = true;
    table.pick({ player, round: table.public.round });
  });

/**
 * With the camera gone, the table turns to the keypad as soon as anyone has used it.
 * @param {PadTable} table
 */
function typing(table) {
  const { live, players, round } = table.public;
  if (byHand) return true;
  if (cameraState(table) === "watching") return false;
  const typed = players.some((it) => it.areas[round - 1]);
  return !live || (typed && table.view.status === "playing" && table.seat !== null);
}

/**
 * @param {PadTable} table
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
      lost && h("p.hint.lost", { key: "lost", role: "status" }, t("kyoto-protocol-camera-missing")),
      live(table, () => sheet(table)),
      cameraState(table) !== "missing" && offer,
    ];
  }
  if (setUp) return setUp;
  const figures = h(
    ".figures",
    null,
    figure(t("kyoto-protocol-figure-round"), outOf(round, last)),
    figure(t("kyoto-protocol-figure-goal"), goal),
  );
  const advice = h("p.hint", null, hint(table));
  if (live === onPhone) return [figures, sheet(table), advice, offer, pastFines(table)];
  return [figures, h(".columns", null, sheet(table), h(".stack", null, finesTable(table), advice, offer))];
}

/** @param {PadTable} table */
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
      byHand && (watching || live) && button(t("kyoto-protocol-back-to-camera"), back, "small quiet"),
    ];
  }
  const keys = (/** @type {string} */ kind) => button(t("kyoto-protocol-use-keypad"), () => (byHand = true), kind);
  if (!live) return h(".action", null, h("small", null, t("kyoto-protocol-not-counting")), keys("small"));
  return watching ? ending(table) : h(".action", null, endButton(table, ""), keys("primary"));
}

/** @param {PadTable} table */
export const screen = (table) => (given.simulated ? h(".stack", null, board(table, onScreen)) : board(table, onScreen));

/** @param {PadTable} table */
export const phone = (table) => ({ main: board(table, onPhone), dock: table.seat !== null && dock(table) });

/** @param {PadTable} table */
export function hint(table) {
  if (table.public.stopped) return t("kyoto-protocol-pad-advice-stopped");
  return typing(table) ? t("kyoto-protocol-pad-advice-keypad") : t("kyoto-protocol-pad-advice-camera");
}

/**
 * @param {PadTable} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind !== "fines") return;
  if (cameraState(table) === "watching") byHand = false;
  if (table.public.live) announceFines(note.data?.round);
  else if (!mending || table.sending) openFines(table, note);
}
