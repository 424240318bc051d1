// The button that takes photos for a deck, with the phone's camera or the box's.

import { say } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, filePicker, toggle } from "../ui/controls.js";
import { PHOTO_TYPES } from "../ui/photo.js";

/** @import {Child} from "../lib/dom.js" */

/** @typedef {File | undefined} Photo With no file, the box's camera takes it. */
/** @typedef {(photo: Photo, query: string, refused: (why: string) => void) => Promise<void>} Send */

let boxCamera = false;
let sending = false;

export const whichCamera = () => toggle(t("decks-use-camera"), boxCamera, (to) => (boxCamera = to));

/**
 * @param {Child} label
 * @param {Send} send Called for each photo that was picked.
 * @param {() => void} [begin] Called before the first.
 */
export function shutter(label, send, begin) {
  const each = async (/** @type {Photo[]} */ photos) => {
    sending = true;
    begin?.();
    /** @type {string[]} Said together at the end, since each sending clears what the page says. */
    const refusals = [];
    for (const photo of photos) {
      const refused = (/** @type {string} */ why) => refusals.push(photos.length > 1 ? `${photo?.name}: ${why}` : why);
      await send(photo, photo ? "" : "camera", refused);
    }
    sending = false;
    say(refusals.join(" "));
  };
  if (boxCamera) return button(label, () => each([undefined]), "button small", { disabled: sending });
  return filePicker(label, PHOTO_TYPES, each, { multiple: true, disabled: sending });
}
