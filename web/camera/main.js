// The camera's set-up: its live picture, what it recognises, and what to change.

import { sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, hasPin } from "../lib/owner.js";
import { attempt, redraw, show } from "../lib/page.js";
import { button } from "../ui/controls.js";
import { inline } from "../ui/photo.js";
import { forOwner, tool } from "../ui/tool.js";
import { openPairing, PHONE } from "./pairing.js";
import { recordings, refreshRecordings } from "./recordings.js";

/** @import {Json} from "../lib/types.js" */

const EVERY = 700;

/** @type {Json | null} */
let look = null;
let trouble = "";
let paired = false;

/** @param {Json} seen */
const report = ({ picture, zones, advice, masked }) =>
  h(
    ".columns",
    null,
    h(
      ".stack.tight",
      null,
      h(
        ".photo",
        null,
        h("img", { src: inline(picture), alt: "The camera’s picture, with each zone and card outlined" }),
      ),
      masked && h("small", null, "A game is on. Only its open zones are shown, and its table has been told."),
    ),
    h(
      "section.panel.stack.tight",
      null,
      advice.length
        ? advice.map((/** @type {string} */ text) => h("p.bad", null, `⚠ ${text}`))
        : h("p.good", null, "✓ Height, light and focus are good."),
      zones.map((/** @type {Json} */ it) =>
        h(
          "p",
          null,
          h("b", null, `${it.found ? "✓" : "✕"} ${it.label}: `),
          it.found ? it.cards.join(", ") || "empty" : "its strip is not in view",
        ),
      ),
    ),
  );

const sparePhone = () =>
  h(
    ".row",
    { key: "phone" },
    button("Use a spare phone as the camera", openPairing, trouble ? "primary" : ""),
    paired && button("Forget the phone", () => attempt(() => asOwner("DELETE", PHONE)), "quiet"),
  );

show(() =>
  tool(
    "Camera set-up",
    "/",
    forOwner(() => [
      trouble || !look ? h("p.hint", null, trouble || "Starting the camera…") : report(look),
      sparePhone(),
      recordings(),
    ]),
  ),
);

for (;;) {
  if (hasPin() && !document.hidden) {
    try {
      [{ paired }] = await Promise.all([asOwner("GET", PHONE), refreshRecordings()]);
      redraw(); // a camera can take seconds to start
      [look, trouble] = [await asOwner("GET", "/api/camera"), ""];
    } catch (refusal) {
      trouble = /** @type {Error} */ (refusal).message;
    }
    redraw();
  }
  await sleep(EVERY);
}
