// Teaching: photograph a batch, say what each card is, then check.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { counted } from "../lib/words.js";
import { button, filePicker } from "../ui/controls.js";
import { PHOTO_TYPES, annotated } from "../ui/photo.js";
import { forgetLastAnswer, lastAnswer, nextWaiting, question } from "./naming.js";

/** @import {Deck} from "./deck.js" */
/** @import {Json} from "../lib/types.js" */

let batch = "";
/** @type {string[][] | null} */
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
    button("Use the box’s camera", () => send(undefined, "camera"), "small"),
  );

/** @param {Deck} deck */
function check(deck) {
  const compare = async () =>
    (lookAlikes = (await deck.change("POST", "/look-alikes", {}, "Comparing the faces…"))?.pairs ?? null);
  const show = async (/** @type {File | undefined} */ file, /** @type {string} */ query) => {
    const read = await deck.change("POST", `/check/photo?${query}`, file, "Reading…");
    const names = read?.cards
      .map((/** @type {Json} */ it) => deck.nameOf(it.face) + (it.sure ? "" : " (unsure)"))
      .join(", ");
    if (read)
      openSheet("The referee sees", () => [
        annotated(read, (face) => deck.nameOf(face)),
        h("p.prompt", null, names || "No card that it knows."),
        button("Done", closeSheet, "primary"),
      ]);
  };
  const state = JSON.stringify(deck.stored.pictures);
  return h(
    "section.panel.stack",
    { key: `check ${state}`, "aria-label": "Check", mounted: compare },
    h("h2", null, "Check it"),
    lookAlikes?.map(([one, other]) =>
      h(
        "p.bad",
        null,
        `The camera cannot tell ${deck.nameOf(one)} from ${deck.nameOf(other)}, and will ask. If they differ, photograph them again, closer.`,
      ),
    ),
    h("p", null, "Show it any card, and see it named."),
    sources("Photograph a card", show),
  );
}

/** @param {Deck} deck */
export function teach(deck) {
  /** @type {Json[]} */
  const waiting = deck.stored.waiting;
  const add =
    (/** @type {string} */ side) => async (/** @type {File | undefined} */ file, /** @type {string} */ query) => {
      const reply = await deck.change("POST", `/photo?${side}&${query}`, file, "Cutting out the cards…");
      if (!reply) return;
      forgetLastAnswer();
      batch = `Found ${counted(reply.found, "card")}, with ${counted(reply.new, "new face")}.`;
    };
  const next = nextWaiting(deck);
  const canPair = deck.twoSided && waiting.some((it) => it.batch && !it.back);
  return [
    canPair &&
      h(
        "section.panel.stack",
        { key: "pair" },
        h("p", null, "Two-sided cards? Turn each over where it lies, and photograph them again to pair the sides."),
        sources("Photograph their other sides", add("backs")),
      ),
    lastAnswer(deck),
    next && question(deck, next),
    h(
      "section.panel.stack",
      { key: "batch" },
      !next &&
        h(
          "p",
          null,
          "Lay a batch of cards face up and apart on a plain table, with one back among them. Up to about twenty fit one photo.",
        ),
      batch && h("p.hint", { key: "found", role: "status" }, batch),
      sources("Photograph a batch", add("")),
    ),
    !next && Object.keys(deck.stored.pictures).length > 0 && check(deck),
  ];
}
