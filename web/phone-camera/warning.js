// What the browser is about to say, and what to tap, while the phone is still on plain HTTP.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { link } from "../ui/controls.js";

/**
 * @param {string} phone
 * @param {...string} taps
 */
const steps = (phone, ...taps) =>
  h(
    "section.panel",
    null,
    h("h2", null, phone),
    h(
      "ol",
      null,
      taps.map((text) => h("li", null, text)),
    ),
  );

export function beforeTheWarning() {
  if (!given.port || !location.hash) {
    return h("p.hint", null, "Open Camera set-up on another device, and scan the code that it shows with this one.");
  }
  return [
    h("p", null, h("b", null, "Next, your browser will warn that the connection is not private. That is expected.")),
    h(
      "p",
      null,
      "It lends its camera only to an encrypted page. The referee does its own encrypting, and no company vouches for it. The pictures go to the referee and nowhere else.",
    ),
    steps("On Android", "Tap “Advanced”.", `Tap “Proceed to ${location.hostname} (unsafe)”.`),
    steps("On an iPhone", "Tap “Show Details”.", "Tap “visit this website”, then “Visit Website”."),
    link("Go on to the warning", `https://${location.hostname}:${given.port}/${location.hash}`, "primary"),
    h("small", null, "If it offers no way on, open this page in Chrome or Safari itself, not in the scanner’s app."),
  ];
}
