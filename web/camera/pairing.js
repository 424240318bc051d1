// The sheet with the code that makes a spare phone the camera. Any page can open it.

import { sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, hasPin } from "../lib/owner.js";
import { attempt, closeSheet, openSheet, redraw } from "../lib/page.js";
import { button, link } from "../ui/controls.js";

/** @import {Json} from "../lib/types.js" */

export const PHONE = "/api/camera/phone";
const EVERY = 1000;

/** Asks for the owner's PIN first, unless this tab has it. */
export async function openPairing() {
  const code = await attempt(() => asOwner("POST", PHONE, {}));
  if (!code) return;
  let feeding = false;
  const follow = async (/** @type {Element} */ sheet) => {
    while (sheet.isConnected && hasPin()) {
      feeding = await asOwner("GET", PHONE).then(
        (phone) => phone.feeding,
        () => false,
      );
      redraw();
      await sleep(EVERY);
    }
  };
  openSheet("A phone as the camera", () => h(".stack", { mounted: follow }, invitation(code, feeding)));
}

/**
 * @param {Json} code
 * @param {boolean} feeding
 */
const invitation = ({ address, qr }, feeding) => [
  h(
    "p",
    { role: "status", class: feeding ? "good" : null },
    feeding ? "✓ A phone is the camera now." : "Scan this with a spare phone on the same Wi-Fi.",
  ),
  h("img", { src: qr, alt: "The code for the spare phone", style: { width: "14rem", "align-self": "center" } }),
  h("small", null, "Whoever scans it can supply the camera’s picture, so show it to that phone only."),
  feeding
    ? button("Done", closeSheet, "primary")
    : link("Use this device instead", address, "quiet", { target: "_blank" }),
];
