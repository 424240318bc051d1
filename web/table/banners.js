// What the table has to hear or decide. Banners take their room from the board, so the dock stays put.

import { h } from "../lib/dom.js";
import { allOf } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { othersClaim, ownClaim } from "./claims.js";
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

/**
 * @param {Table} table
 * @param {number} [seq] The step to take back, with all since.
 */
export const askToUndo = (table, seq = table.view.undo?.seq, agree = true) =>
  table.vote("undo", { seq, agree }, (view) => agree && view.undo?.seq === seq);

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
  const askers = allOf(undo.agreed.map((seat) => table.names[seat])) || "The host";
  const seen = table.view.result && !table.view.options.pad ? " The ending has shown everyone’s secrets." : "";
  const text = `${askers} would undo: ${undo.text}${seen} Everyone has to agree.`;
  return banner(
    `undo ${undo.seq}`,
    text,
    ballot(table, undo.agreed, (agree) => askToUndo(table, undo.seq, agree)),
  );
}

/** @param {Table} table */
function voteBanner(table) {
  const { vote } = table.view;
  if (!vote) return null;
  const { about, seq, seat } = vote;
  const asked =
    about === "end" ? "End the game here, and count it?" : `Make ${table.names[seat ?? vote.agreed[0]]} the host?`;
  const answer = (/** @type {boolean} */ agree) =>
    table.vote("votes", { about, seq, agree }, (view) => view.vote?.seq === seq);
  return banner(`vote ${seq}`, asked, ballot(table, vote.agreed, answer));
}

/**
 * One at a time: this device's own claim, or else the first that it can answer.
 * @param {Table} table
 */
function claimBanner(table) {
  const own = ownClaim(table);
  const others = table.view.claims.map((claim) => ({ ...othersClaim(table, claim), seq: claim.seq }));
  const other = others.find((it) => it.buttons) ?? (own ? null : others[0]);
  if (other && !(own && table.view.claims.length === 1)) return banner(`claim ${other.seq}`, other.text, other.buttons);
  return own && banner("claim", own.text, own.buttons);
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
    { key: "banners", role: "status" },
    table.trouble || table.unanswered
      ? banner(
          "trouble",
          table.unanswered ? "Your last tap is waiting for the Wi-Fi…" : table.trouble,
          table.gone && link("Home", "/", "small"),
        )
      : [pauseBanner(table), claimBanner(table), voteBanner(table), undoBanner(table), cameraBanner(table)],
  );
