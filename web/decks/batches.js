// Photographing a batch. The button that is tapped says which kind of card it is.

import { h } from "../lib/dom.js";
import { sum } from "../lib/numbers.js";
import { t } from "../lib/words.js";
import { forgetLastAnswer } from "./naming.js";
import { shutter, whichCamera } from "./shutter.js";

/** @import {Deck} from "./deck.js" */
/** @import {Send} from "./shutter.js" */
/** @import {BatchAdded, KindShown} from "../lib/shapes.js" */

let found = "";

/** @param {Deck} deck */
export function batches(deck) {
  const { now } = deck.progress;
  /** @type {(what: string) => Send} */
  const add = (what) => async (photo, query, refused) => {
    /** @type {BatchAdded | undefined} */
    const reply = await deck.change("POST", `/photo?${what}&${query}`, photo, t("decks-cutting"), refused);
    if (!reply) return;
    forgetLastAnswer();
    found = what.startsWith("kind")
      ? t("decks-found-cards", { cards: reply.found })
      : t("decks-found", { cards: reply.found, faces: reply.new });
  };
  const ofKind = (/** @type {KindShown} */ { id, label, in_box }) => {
    const saved = deck.stored.cards[id].filter((it) => it.id in deck.stored.pictures);
    const level = sum(saved.map((it) => it.copies)) + (now?.photographed[id] ?? 0);
    return shutter(
      [label, h("small", null, in_box ? t("ui-level", { level, top: in_box }) : level)],
      add(`kind=${id}`),
    );
  };
  const read = deck.kinds.filter((it) => !it.fixed);
  return h(
    "section.panel.stack.tight",
    { key: "batch" },
    read.length > 0 && h("h2", null, t("decks-photo-batch")),
    h("small", null, t(read.length ? "decks-batch-of-kind" : "decks-batch-how")),
    h(
      ".chips.batches",
      null,
      read.map(ofKind),
      shutter(t(read.length ? "decks-photo-other" : "decks-photo-batch"), add("")),
    ),
    whichCamera(),
    found && h("p.hint", { key: "found", role: "status" }, found),
    now?.awaits_backs && [h("p", null, t("decks-pair-how")), shutter(t("decks-photo-sides"), add("backs"))],
  );
}
