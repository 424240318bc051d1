// Entering cards from a picture: it is read, shown with what was counted, and confirmed in one tap.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, filePicker } from "../ui/controls.js";
import { PHOTO_TYPES, annotated } from "../ui/photo.js";

/** @import {AreaCounted} from "../lib/shapes.js" */
/** @import {Table} from "../lib/types.js" */

/**
 * What a game makes of the cards that were read.
 * @callback Use
 * @param {string[]} faces
 * @param {AreaCounted["deck"]} deck Their definitions, by face.
 * @param {AreaCounted["names"]} names In this device's language.
 * @returns {{summary: string, confirm: () => unknown, amend?: () => unknown}}
 */

/**
 * @param {Table} table
 * @param {Use} use
 * @param {File} [file] With none, the box's camera takes the picture.
 */
async function read(table, use, file) {
  openSheet(t("snapshot-counting"), () => h("p", null, t("snapshot-reading")));
  /** @type {AreaCounted | undefined} */
  const reply = await table.request("POST", file ? "photo" : "photo?camera", file);
  if (!reply) return closeSheet();
  const { summary, confirm, amend } = use(
    reply.cards.flatMap((it) => it.face ?? []),
    reply.deck,
    reply.names,
  );
  const then = (/** @type {() => unknown} */ action) => () => {
    closeSheet();
    action();
  };
  return openSheet(t("snapshot-title"), () => [
    annotated(reply, (face) => reply.names[face] ?? t("snapshot-face-down")),
    h("p.prompt", null, reply.cards.length ? summary : t("snapshot-nothing")),
    // With nothing read there is nothing to amend, and what was typed stays.
    reply.cards.length
      ? h(
          ".row",
          null,
          button(amend ? t("snapshot-amend") : t("ui-no"), then(amend ?? closeSheet)),
          button(t("snapshot-confirm"), then(confirm), "primary"),
        )
      : button(t("ui-back"), closeSheet, "primary"),
  ]);
}

/**
 * @param {Table} table
 * @param {string} label
 * @param {Use} use
 * @param {boolean} [open] Whether the cards are no secret, and may go under the box's camera.
 */
export function photoButtons(table, label, use, open = false) {
  const camera = open && table.presence.hasWorking("camera");
  return [
    filePicker(label, PHOTO_TYPES, ([file]) => read(table, use, file), { capture: "environment" }),
    camera && button(t("snapshot-camera"), () => read(table, use), "small"),
  ];
}
