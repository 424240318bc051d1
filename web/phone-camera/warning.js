// What the browser is about to say, and what to tap, while the phone is still on plain HTTP.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { t } from "../lib/words.js";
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
    return h("p.hint", null, t("lent-no-code"));
  }
  return [
    h("p", null, h("b", null, t("lent-will-warn"))),
    h("p", null, t("lent-why-it-warns")),
    steps(t("lent-android"), t("lent-android-first"), t("lent-android-then", { host: location.hostname })),
    steps(t("lent-iphone"), t("lent-iphone-first"), t("lent-iphone-then")),
    link(t("lent-go-on"), `https://${location.hostname}:${given.port}/${location.hash}`, "primary"),
    h("small", null, t("lent-no-way-on")),
  ];
}
