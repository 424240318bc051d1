// What the table has to hear or decide. Banners lie over the page, so that they shift no control.

import { h } from "../lib/dom.js";
import { listed } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { openSightings } from "./learning.js";
import { openOwnCards } from "./own-cards.js";

/** @import {Child, Suggestion, Table} from "../lib/types.js" */

let dismissed = "";

/**
 * @param {string} kind
 * @param {string} text
 * @param {...Child} buttons
 */
const banner = (kind, text, ...buttons) =>
  h(".banner", { key: kind, class: kind }, h("p", null, text), h(".row", null, buttons));

/** @param {Table} table */
export function askToUndo(table, agree = true) {
  const seq = table.view.undo?.seq;
  return table.vote("undo", { seq, agree }, (view) => agree && view.undo?.seq === seq);
}

/**
 * @param {Table} table
 * @param {number[]} agreed
 * @param {(agree: boolean) => unknown} answer
 */
function ballot(table, agreed, answer) {
  const voters = table.held.filter((seat) => !agreed.includes(seat));
  if (voters.length || (table.hostToken && !table.held.length)) {
    return [button("Agree", () => answer(true), "small primary"), button("No", () => answer(false), "small")];
  }
  return table.held.length > 0 && button("Withdraw", () => answer(false), "small");
}

/** @param {Table} table */
function undoBanner(table) {
  const { undo } = table.view;
  if (!undo?.agreed) return null;
  const askers = listed(undo.agreed.map((seat) => table.names[seat])) || "The host";
  const text = `${askers} would undo: ${undo.text} Everyone has to agree.`;
  return banner(
    "undo",
    text,
    ballot(table, undo.agreed, (agree) => askToUndo(table, agree)),
  );
}

/** @param {Table} table */
function voteBanner(table) {
  const { vote } = table.view;
  if (!vote) return null;
  const { about, seq, name } = vote;
  const old = table.names[vote.seat ?? 0];
  const asked = {
    seat: name === old ? `Move ${old}’s seat to another phone?` : `Let ${name} take over ${old}’s seat?`,
    host: "Let every player do what the host does?",
    end: "End the game here, and score it as it stands?",
  }[about];
  const answer = (/** @type {boolean} */ agree) =>
    table.vote("votes", { about, seq, agree }, (view) => view.vote?.seq === seq);
  return banner("vote", asked ?? "", ballot(table, vote.agreed, answer));
}

/** @param {Table} table */
function pauseBanner(table) {
  const { paused } = table.view;
  if (!paused) return null;
  const resume = () =>
    table.isHost ? table.asHost("pause", { paused: false }) : table.asAnyone("pause", { paused: false });
  const may = table.isHost || (paused === "referee" && table.held.length > 0);
  const text = paused === "host" ? "The host has paused the game." : "The clock is paused until you are all ready.";
  return banner("paused", text, may && button("Resume", resume, "small primary"));
}

/** @param {Table} table */
function cameraBanner(table) {
  const { camera } = table.view;
  if (!camera) dismissed = "";
  if (!camera || camera.text === dismissed) return null;
  const mine = camera.suggestions.filter(({ seat }) => (seat === null ? table.held.length : table.held.includes(seat)));
  if (camera.kind === "pending" && !mine.length) return null;
  const offer = (/** @type {Suggestion} */ it) =>
    button(it.label, () => table.send(it.move, { as: it.seat }), "small primary");
  const hide = !table.screen && button("Hide", () => (dismissed = camera.text), "small quiet");
  const teach =
    camera.kind === "learn" &&
    table.held.length > 0 &&
    button("Name it", () => (table.natural ? openOwnCards : openSightings)(table), "small primary");
  return banner(`camera-${camera.kind}`, camera.text, teach, mine.map(offer), hide);
}

/** @param {Table} table */
export const banners = (table) =>
  h(
    ".banners",
    { role: "status" },
    table.trouble || table.unanswered
      ? banner("trouble", table.unanswered ? "Your last tap is waiting for the Wi-Fi…" : table.trouble)
      : [pauseBanner(table), voteBanner(table), undoBanner(table), cameraBanner(table)],
  );
