// Photographing a batch. The button that is tapped says which kind of card it is.

import { h } from "../lib/dom.js";
import { sum } from "../lib/numbers.js";
import { t } from "../lib/words.js";
import { forgetLastAnswer } from "./naming.js";
import { shutter, whichCamera } from "./shutter.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Deck} from "./deck.js" */
/** @import {Send} from "./shutter.js" */
/** @import {BatchAdded, KindShown} from "../lib/shapes.js" */

/** @type {BatchAdded[]} For each of the photos that were picked last. */
let added = [];
let asKind = false;

function found() {
  const [cards, faces] = [sum(added.map((it) => it.found)), sum(added.map((it) => it.new))];
  return asKind ? t("decks-found-cards", { cards }) : t("decks-found", { cards, faces });
}

/** @param {Deck} deck */
export function batches(deck) {
  const { now } = deck.progress;
  const adding = (/** @type {Child} */ label, /** @type {string} */ what) => {
    /** @type {Send} */
    const send = async (photo, query, refused) => {
      /** @type {BatchAdded | undefined} */
      const reply = await deck.change("POST", `/photo?${what}&${query}`, photo, t("decks-cutting"), refused);
      if (!reply) return;
      forgetLastAnswer();
      added.push(reply);
    };
    return shutter(label, send, () => ([added, asKind] = [[], what.startsWith("kind")]));
  };
  const ofKind = (/** @type {KindShown} */ { id, label, in_box }) => {
    const saved = deck.stored.cards[id].filter((it) => it.id in deck.stored.pictures);
    const level = sum(saved.map((it) => it.copies)) + (now?.photographed[id] ?? 0);
    return adding([label, h("small", null, in_box ? t("ui-level", { level, top: in_box }) : level)], `kind=${id}`);
  };
  const read = deck.kinds.filter((it) => !it.fixed);
  return h(
    "section.panel.stack.tight",
    { key: "batch" },
    read.length > 0 && h("h2", null, t("decks-photo-batch")),
    h("small", null, t(read.length ? "decks-batch-of-kind" : "decks-batch-how")),
    h(".chips.batches", null, read.map(ofKind), adding(t(read.length ? "decks-photo-other" : "decks-photo-batch"), "")),
    whichCamera(),
    added.length > 0 && h("p.hint", { key: "found", role: "status" }, found()),
    now?.awaits_backs && [h("p", null, t("decks-pair-how")), adding(t("decks-photo-sides"), "backs")],
  );
}
