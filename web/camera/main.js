// The camera's set-up: its live picture, what it recognises, and what to change.

import { holder } from "../box/holder.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, hasPin } from "../lib/owner.js";
import { attempt, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { button } from "../ui/controls.js";
import { inline } from "../ui/photo.js";
import { forOwner, tool } from "../ui/tool.js";
import { openPairing, PHONE } from "./pairing.js";
import { recordings, refreshRecordings } from "./recordings.js";

/** @import {Json} from "../lib/types.js" */

const EVERY = 700;
const SLOWEST_LOOK = 30_000; // a camera can take seconds to start, and a first look longer

const look = new Poll(() => asOwner("GET", "/api/camera"), SLOWEST_LOOK);
const about = new Poll(async () => {
  const [{ paired }, { table }] = await Promise.all([
    asOwner("GET", PHONE),
    call("GET", "/api/box"),
    refreshRecordings(),
  ]);
  return { paired, table };
});

/** @param {string[] | null} cards */
const contents = (cards) => (cards ? cards.join(", ") || "empty" : "read when a score pad asks");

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
          it.found ? contents(it.cards) : "its strip is not in view",
        ),
      ),
    ),
  );

const sparePhone = () =>
  h(
    ".row",
    { key: "phone" },
    button("Use a spare phone as the camera", openPairing, look.trouble ? "primary" : ""),
    about.latest?.paired && button("Forget the phone", () => attempt(() => asOwner("DELETE", PHONE)), "quiet"),
  );

show(() =>
  tool(
    "Camera set-up",
    "/",
    forOwner(() => [
      about.warning() ||
        (look.trouble || !look.latest
          ? h("p.hint", null, look.trouble || "Starting the camera…")
          : report(look.latest)),
      sparePhone(),
      holder(about.latest?.table, () => about.refresh()),
      recordings(),
    ]),
  ),
);
about.every(EVERY, hasPin);
look.every(EVERY, hasPin);
