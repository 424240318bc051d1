// Kyoto Protocol's score pad: live while the camera counts, and otherwise a few questions at each round's end.

import { h } from "../../lib/dom.js";
import { keep, recall } from "../../lib/kept.js";
import { closeSheet, given } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { tabletop } from "../../table/tabletop.js";
import { cameraOffer, cameraState, stillToSetUp } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { fineStrip, goalFigure, roundFigure, turnInBrief } from "./aid.js";
import { entries } from "./entries.js";
import { counters, paidCounter, pastFines } from "./fines.js";
import { keypad } from "./keypad.js";
import { endButton, ending, onPhone, onScreen } from "./live.js";
import { verdictQuestions } from "./verdict.js";

/** @import {Note} from "../../lib/types.js" */
/** @import {PadTable} from "./shapes.js" */

export { ofThePad as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { lastVerdict as afterwards } from "./fines.js";
export { ofThePad as plain } from "./plain.js";
export { ofThePad as tips } from "./tips.js";

const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("pad.css", import.meta.url).href,
});
await new Promise((done) => document.head.append(Object.assign(styles, { onload: done, onerror: done })));

/** Whether this device has asked to enter the round, though there is a camera or what it last counted. */
let byHand = false;
/** Whether it has chosen to count every card, or to answer the questions. Half a count outlasts a reload with it. */
const CHOSE_KEYPAD = `keypad:${given.code}`;

/**
 * A table that counts every card goes on doing so, until somebody chooses otherwise.
 * @param {PadTable} table
 */
function onKeypad(table) {
  const { live, players, round } = table.public;
  return (
    recall(CHOSE_KEYPAD) ??
    (Boolean(live) || players.some((it) => it.areas[round - 1] || it.areas[round - 2] || it.face_up_only))
  );
}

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
function sheet(table) {
  const enter = (/** @type {number} */ player) => {
    closeSheet();
    byHand = true;
    keep(CHOSE_KEYPAD, true);
    table.pick({ player, round: table.public.round });
  };
  return entries(table, onKeypad(table) ? enter : null);
}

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
 * @param {typeof onPhone | typeof onScreen} live
 */
function board(table, live) {
  const todo = byHand ? [] : stillToSetUp(table);
  const setUp = todo.length > 0 && h(".columns", { key: "set up" }, todo);
  const offer = table.presence.devices.length > 0 && cameraOffer(table);
  if (table.public.live && !typing(table)) {
    const lost = table.presence.devices.length > 0 && cameraState(table) !== "watching";
    return [
      setUp,
      lost && h("p.hint.lost", { key: "lost", role: "status" }, t("kyoto-protocol-camera-missing")),
      live(table, () => sheet(table)),
      cameraState(table) !== "missing" && offer,
    ];
  }
  if (setUp) return setUp;
  const numbers = [h(".figures", null, roundFigure(table), goalFigure(table)), fineStrip(table)];
  const written = (table.public.fines.length > 0 || onKeypad(table)) && sheet(table);
  if (live === onPhone) {
    const advice = h("p.hint", null, hint(table));
    return [
      numbers,
      onKeypad(table) ? [written, turnInBrief(table)] : [turnInBrief(table), written],
      advice,
      offer,
      pastFines(table),
    ];
  }
  const aid = h(".aid", null, turnInBrief(table), h(".stack.tight", null, numbers));
  return [
    tabletop(table, aid, (seat) => ({ beside: paidCounter(table, seat), lying: counters(table, seat) })),
    table.seat !== null && written,
    offer,
  ];
}

/** @param {PadTable} table */
function byTaps(table) {
  const keys = onKeypad(table);
  const back = () => {
    byHand = false;
    table.pick();
  };
  const otherWays = h(
    ".row.other-ways",
    { key: "other ways" },
    button(
      keys ? t("kyoto-protocol-only-fines") : t("kyoto-protocol-every-card"),
      () => keep(CHOSE_KEYPAD, !keys),
      "small quiet",
    ),
    byHand &&
      (cameraState(table) === "watching" || table.public.live) &&
      button(t("kyoto-protocol-back-to-camera"), back, "small quiet"),
  );
  return keys ? [nextKeypad(table), otherWays] : verdictQuestions(table, otherWays);
}

/** @param {PadTable} table */
function dock(table) {
  if (typing(table)) return byTaps(table);
  const keys = (/** @type {string} */ kind) => button(t("kyoto-protocol-use-keypad"), () => (byHand = true), kind);
  if (!table.public.live) return h(".action", null, h("small", null, t("kyoto-protocol-not-counting")), keys("small"));
  return cameraState(table) === "watching" ? ending(table) : h(".action", null, endButton(table, ""), keys("primary"));
}

/** @param {PadTable} table */
export const screen = (table) => (given.simulated ? h(".stack", null, board(table, onPhone)) : board(table, onScreen));

/** @param {PadTable} table */
export const phone = (table) => ({ main: board(table, onPhone), dock: table.seat !== null && dock(table) });

/** @param {PadTable} table */
export function hint(table) {
  if (table.public.stopped) return t("kyoto-protocol-pad-advice-stopped");
  if (!typing(table)) return t("kyoto-protocol-pad-advice-camera");
  return onKeypad(table) ? t("kyoto-protocol-pad-advice-keypad") : t("kyoto-protocol-pad-advice-verdict");
}

/**
 * @param {PadTable} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind === "fines" && cameraState(table) === "watching") byHand = false;
}
