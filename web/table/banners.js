// What the table has to hear or decide. Banners take their room from the board, so the dock stays put.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { allOf, t } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { othersClaim, ownClaim } from "./claims.js";
import { openSightings } from "./learning.js";

/** @import {Child, Suggestion, Table} from "../lib/types.js" */

let dismissed = "";
/** @type {{serial: number, card?: import("./strange.js").StrangeCard} | null} */
let strange = null;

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
  if (voters.length || (table.presence.hostToken && !table.held.length)) {
    return [
      button(t("banner-agree"), () => answer(true), "small primary"),
      button(t("ui-no"), () => answer(false), "small"),
    ];
  }
  return table.held.length > 0 && button(t("banner-withdraw"), () => answer(false), "small");
}

/**
 * Whom an undo waits for, and a way on if they have all gone.
 * @param {Table} table
 * @param {number} seq
 * @param {number[]} agreed
 */
function holdUp(table, seq, agreed) {
  const waited = table.view.seats.flatMap((it, seat) => (it && !it.bot && !agreed.includes(seat) ? [seat] : []));
  if (waited.some((seat) => table.held.includes(seat))) return { says: [t("banner-do-you-agree")] };
  const listed = (/** @type {number[]} */ seats) => ({
    count: seats.length,
    names: allOf(seats.map((seat) => table.names[seat])),
  });
  const away = waited.filter((seat) => table.presence.away.includes(seat));
  const here = waited.filter((seat) => !away.includes(seat));
  const goOn = () => table.asAnyone("undo", { seq, without_absent: true });
  return {
    says: [here.length > 0 && t("banner-not-agreed", listed(here)), away.length > 0 && t("banner-away", listed(away))],
    wayOn: !here.length && table.token && button(t("banner-go-on-without", listed(away)), goOn, "small primary"),
  };
}

/** @param {Table} table */
function undoBanner(table) {
  const { undo, stop, result } = table.view;
  if (!undo?.agreed) return null;
  const askers = { count: undo.agreed.length, names: allOf(undo.agreed.map((seat) => table.names[seat])) };
  const wish =
    undo.seq === stop
      ? [t("banner-play-on", askers)]
      : [t("banner-undo", { ...askers, move: undo.text }), result && !table.options.pad && t("banner-secrets-seen")];
  const { says, wayOn } = holdUp(table, undo.seq, undo.agreed);
  return banner(
    `undo ${undo.seq}`,
    [...wish, ...says].filter(Boolean).join(" "),
    wayOn,
    ballot(table, undo.agreed, (agree) => askToUndo(table, undo.seq, agree)),
  );
}

/** @param {Table} table */
function voteBanner(table) {
  const { vote } = table.view;
  if (!vote) return null;
  const { about, seq, seat } = vote;
  const asked =
    about === "end" ? t("banner-end-vote") : t("banner-host-vote", { name: table.names[seat ?? vote.agreed[0]] });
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
  const text = paused === "host" ? t("banner-paused-by-host") : t("banner-paused");
  return banner("paused", text, may && button(t("banner-resume"), resume, "small primary"));
}

/**
 * Few tables ever meet a new card, so its script is loaded when one does.
 * @param {Table} table
 * @param {number[]} serials
 */
function strangeCard(table, serials) {
  const serial = Math.max(...serials); // the card that was put down last is the one that people wait for
  if (strange?.serial !== serial) {
    const asked = (strange = /** @type {NonNullable<typeof strange>} */ ({ serial }));
    import("./strange.js").then(({ StrangeCard }) => (asked.card = new StrangeCard(table, asked.serial))).then(redraw);
  }
  return strange?.card;
}

/** @param {Table} table */
function cameraBanner(table) {
  const { camera } = table.view;
  const said = camera && `${camera.text} ${camera.strange}`;
  if (!camera) [dismissed, strange] = ["", null];
  if (!camera || said === dismissed) return null;
  const mine = camera.suggestions.filter(({ seat }) => (seat === null ? table.held.length : table.held.includes(seat)));
  if (camera.kind === "pending" && !mine.length) return null;
  const offer = (/** @type {Suggestion} */ it) =>
    button(it.label, () => table.send(it.move, { as: it.seat }), "small primary");
  const hide = !table.screen && button(t("banner-hide"), () => (dismissed = said ?? ""), "small quiet");
  if (camera.strange.length && table.held.length) {
    return strangeCard(table, camera.strange)?.banner(camera.text, hide);
  }
  const teach =
    camera.kind === "learn" &&
    table.held.length > 0 &&
    button(t("banner-name-card"), () => openSightings(table), "small primary");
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
          table.unanswered ? t("network-tap-waits") : table.trouble,
          table.gone && link(t("ui-home"), "/", "small"),
        )
      : [pauseBanner(table), claimBanner(table), voteBanner(table), undoBanner(table), cameraBanner(table)],
  );
