// Teaching: photograph a batch, say what each card is, then check.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, filePicker } from "../ui/controls.js";
import { PHOTO_TYPES, annotated } from "../ui/photo.js";
import { forgetLastAnswer, lastAnswer, nextWaiting, question } from "./naming.js";

/** @import {Deck} from "./deck.js" */
/** @import {BatchAdded, LookAlikes, PhotoRead} from "../lib/shapes.js" */

let batch = "";
/** @type {LookAlikes["pairs"] | null} */
let lookAlikes = null;

/**
 * @param {string} label
 * @param {(file: File | undefined, query: string) => unknown} send
 */
const sources = (label, send) =>
  h(
    ".row",
    null,
    filePicker(
      label,
      PHOTO_TYPES,
      async (files) => {
        for (const file of files) await send(file, "");
      },
      { multiple: true },
    ),
    button(t("decks-use-camera"), () => send(undefined, "camera"), "small"),
  );

/** @param {Deck} deck */
function check(deck) {
  const compare = async () => {
    /** @type {LookAlikes | undefined} */
    const reply = await deck.change("POST", "/look-alikes", {}, t("decks-comparing"));
    lookAlikes = reply?.pairs ?? null;
  };
  const show = async (/** @type {File | undefined} */ file, /** @type {string} */ query) => {
    /** @type {PhotoRead | undefined} */
    const read = await deck.change("POST", `/check/photo?${query}`, file, t("decks-reading"));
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
    h("p", null, t("decks-check-how")),
    sources(t("decks-photo-card"), show),
  );
}

/** @param {Deck} deck */
export function teach(deck) {
  const { waiting } = deck.stored;
  const add =
    (/** @type {string} */ side) => async (/** @type {File | undefined} */ file, /** @type {string} */ query) => {
      /** @type {BatchAdded | undefined} */
      const reply = await deck.change("POST", `/photo?${side}&${query}`, file, t("decks-cutting"));
      if (!reply) return;
      forgetLastAnswer();
      batch = t("decks-found", { cards: reply.found, faces: reply.new });
    };
  const next = nextWaiting(deck);
  const canPair = deck.twoSided && waiting.some((it) => it.batch && !it.back);
  return [
    canPair &&
      h(
        "section.panel.stack",
        { key: "pair" },
        h("p", null, t("decks-pair-how")),
        sources(t("decks-photo-sides"), add("backs")),
      ),
    lastAnswer(deck),
    next && question(deck, next),
    h(
      "section.panel.stack",
      { key: "batch" },
      !next && h("p", null, t("decks-batch-how")),
      batch && h("p.hint", { key: "found", role: "status" }, batch),
      sources(t("decks-photo-batch"), add("")),
    ),
    !next && Object.keys(deck.stored.pictures).length > 0 && check(deck),
  ];
}
