// Teaching: photograph the cards, answer what the referee asks, look over what it read, then check.

import { h } from "../lib/dom.js";
import { sum } from "../lib/numbers.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { bar } from "../ui/gauges.js";
import { annotated } from "../ui/photo.js";
import { batches } from "./batches.js";
import { lastAnswer, nextWaiting, question } from "./naming.js";
import { whatIsIt, whereIsIt } from "./questions.js";
import { review } from "./review.js";
import { shutter } from "./shutter.js";

/** @import {Deck} from "./deck.js" */
/** @import {Send} from "./shutter.js" */
/** @import {LookAlikes, PhotoRead, ReviewShown} from "../lib/shapes.js" */

/** @type {LookAlikes["pairs"] | null} */
let lookAlikes = null;

/** @param {Deck} deck */
function check(deck) {
  const compare = async () => {
    lookAlikes = null;
    /** @type {LookAlikes | undefined} */
    const reply = await deck.change("POST", "/look-alikes", undefined, t("decks-comparing"));
    lookAlikes = reply?.pairs ?? null;
  };
  /** @type {Send} */
  const show = async (file, query, refused) => {
    /** @type {PhotoRead | undefined} */
    const read = await deck.change("POST", `/check/photo?${query}`, file, t("decks-reading"), refused);
    const names = read?.cards
      .flatMap(({ face, sure }) => (face ? [{ name: deck.nameOf(face), sure }] : []))
      .map(({ name, sure }) => (sure ? name : t("decks-unsure", { name })))
      .join(", ");
    if (read)
      openSheet(t("decks-sees"), () => [
        annotated(read, (face) => deck.nameOf(face)),
        h("p.prompt", null, names || t("decks-sees-nothing")),
        button(t("decks-done"), closeSheet, "primary"),
      ]);
  };
  const state = JSON.stringify(deck.stored.pictures);
  return h(
    "section.panel.stack",
    { key: `check ${state}`, "aria-label": t("decks-check"), mounted: compare },
    h("h2", null, t("decks-check-title")),
    lookAlikes?.map(([one, other]) =>
      h("p.bad", null, t("decks-look-alike", { one: deck.nameOf(one), other: deck.nameOf(other) })),
    ),
    lookAlikes?.length === 0 && h("p", null, t("decks-none-alike")),
    h("p", null, t("decks-check-how")),
    shutter(t("decks-photo-card"), show),
  );
}

/**
 * @param {Deck} deck
 * @param {ReviewShown} now
 */
function nextStep(deck, now) {
  const waiting = nextWaiting(deck);
  if (waiting) return question(deck, waiting);
  if (now.pointing) return whereIsIt(deck, now.pointing);
  if (now.icons.length) return whatIsIt(deck, now.icons);
  if (now.entries.length) return review(deck, now);
  return !now.unread && Object.keys(deck.stored.pictures).length > 0 && check(deck);
}

/** @param {Deck} deck */
export function teach(deck) {
  const { now, stalled } = deck.progress;
  const all = sum(Object.values(now?.photographed ?? {}));
  return h(
    ".stack",
    { key: "teach", mounted: () => deck.progress.refresh() },
    batches(deck),
    lastAnswer(deck),
    now && nextStep(deck, now),
    !!now?.unread && h(".panel", { key: "unread" }, bar(t("decks-reading"), all - now.unread, all)),
    stalled && button(t("decks-read-on"), () => deck.progress.refresh(), "primary", { key: "stalled" }),
  );
}
