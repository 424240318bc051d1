// Photographing a batch. The button that is tapped says which kind of card it is.

import { h } from "../lib/dom.js";
import { sum } from "../lib/numbers.js";
import { say, saying } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, filePicker, toggle } from "../ui/controls.js";
import { PHOTO_TYPES } from "../ui/photo.js";
import { forgetLastAnswer } from "./naming.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Deck} from "./deck.js" */
/** @import {BatchAdded, KindShown} from "../lib/shapes.js" */

let found = "";
let boxCamera = false;
let sending = false;

/**
 * @param {Child} label
 * @param {(photo: Blob, query: string) => unknown} send
 */
export function shutter(label, send) {
  const each = async (/** @type {File[]} */ photos) => {
    sending = true;
    const refusals = []; // each sending clears what the last one said
    for (const photo of photos) {
      await send(photo, boxCamera ? "camera" : "");
      if (saying()) refusals.push(photos.length > 1 ? `${photo.name}: ${saying()}` : saying());
    }
    sending = false;
    say(refusals.join(" "));
  };
  // An empty file, so that the page waits as long as it does for a photo.
  if (boxCamera) return button(label, () => each([new File([], "")]), "button small", { disabled: sending });
  return filePicker(label, PHOTO_TYPES, each, { multiple: true, disabled: sending });
}

/** @param {Deck} deck */
export function batches(deck) {
  const { now } = deck.progress;
  const add = (/** @type {string} */ what) => async (/** @type {Blob} */ photo, /** @type {string} */ query) => {
    /** @type {BatchAdded | undefined} */
    const reply = await deck.change("POST", `/photo?${what}&${query}`, photo, t("decks-cutting"));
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
    toggle(t("decks-use-camera"), boxCamera, (to) => (boxCamera = to)),
    found && h("p.hint", { key: "found", role: "status" }, found),
    now?.awaits_backs && [h("p", null, t("decks-pair-how")), shutter(t("decks-photo-sides"), add("backs"))],
  );
}
