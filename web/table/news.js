// The line of news above the board, and the sheet behind it.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, folded } from "../ui/controls.js";
import { askToUndo } from "./banners.js";
import { token } from "./spotlight.js";

/** @import {Lit} from "./spotlight.js" */
/** @import {Note, Table} from "../lib/types.js" */

const TICKER_LETTERS = 80;

/** @param {Note[]} notes */
const worthTelling = (notes) => notes.filter((note) => note.kind !== "read");

/** @param {Table} table */
export const log = (table) =>
  folded(
    t("menu-log"),
    !table.view.log.length && h("p", null, t("menu-log-empty")),
    h(
      "ol.log",
      null,
      [...table.view.log].reverse().map((line) => h("li", null, line.text)),
    ),
  );

/** @param {Table} table */
export const latestNews = (table) =>
  worthTelling(table.view.notes)
    .map((note) => note.text)
    .join(" ");

/** @param {Table} table */
async function openNews(table) {
  const { seat } = table;
  /** @type {{notes: Note[]} | undefined} */
  const since = seat === null || table.options.pad ? undefined : await table.request("GET", "since");
  const line = (/** @type {Note} */ note) =>
    h("li", { class: seat !== null && note.touches.includes(seat) && "touching" }, note.text);
  openSheet(since ? t("news-since") : t("frame-news"), () => [
    // A shared device may have been covered meanwhile.
    table.seat === seat && h("ol.since", null, worthTelling(since?.notes ?? table.view.notes).map(line)),
    log(table),
  ]);
}

/** @param {Table} table */
function undoButton(table) {
  const { notes, undo, rematch } = table.view;
  if (!undo || rematch || !(table.held.length > 0 || table.isHost)) return null;
  // Undo passes over what the camera saw, so it may reach back past the news that it stands beside.
  const reachesBack = table.natural && (worthTelling(notes).at(-1)?.seq ?? 0) > undo.seq;
  const confirm = () =>
    openSheet(t("frame-undo"), () => [
      h("p", null, t("frame-undo-reaches-back", { move: undo.text })),
      button(t("frame-undo"), () => askToUndo(table, undo.seq).then(closeSheet), "primary"),
    ]);
  return button(t("frame-undo"), reachesBack ? confirm : () => askToUndo(table), "small quiet", {
    "aria-label": t("frame-undo-spoken", { move: undo.text }),
  });
}

/**
 * @param {Table} table
 * @param {Lit | null} lit News in the spotlight stays for its time, whatever comes after it.
 * @param {boolean} counting The final count is under way, so the winner is not named yet.
 */
export function ticker(table, lit, counting) {
  const { notes, camera } = table.view;
  const told = worthTelling(notes).filter((note) => !(counting && note.kind === "over"));
  const whole = told.map((note) => note.text).join(" ");
  const latest = told.filter((note) => note.seq === told.at(-1)?.seq).map((note) => note.text);
  const usual = camera?.kind === "pending" ? camera.text : whole.length > TICKER_LETTERS ? latest.join(" ") : whole;
  const text = lit?.text ?? usual;
  return h(
    ".ticker",
    { class: lit ? ["lit", `mood-${lit.mood}`] : [] },
    lit && h("span.token", { key: lit.number }, token(table, lit)),
    button(h("span", { "aria-live": "polite" }, text), () => openNews(table), "news", {
      key: "news",
      "aria-label": t("frame-news-spoken", { news: text }),
      "data-means": "news",
    }),
    undoButton(table),
  );
}
