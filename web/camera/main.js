// The camera's set-up: its live picture, what it recognises, and what to change.

import { holder } from "../box/holder.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, hasPin } from "../lib/owner.js";
import { attempt, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { inline } from "../ui/photo.js";
import { forOwner, tool } from "../ui/tool.js";
import { openPairing, PHONE } from "./pairing.js";
import { recordings, refreshRecordings } from "./recordings.js";

/** @import {BoxShown, InspectionShown, PhoneShown, ZoneShown} from "../lib/shapes.js" */

const EVERY = 700;
const SLOWEST_LOOK = 30_000; // a camera can take seconds to start, and a first look longer

/** @type {Poll<InspectionShown>} */
const look = new Poll(() => asOwner("GET", "/api/camera"), SLOWEST_LOOK);
const about = new Poll(async () => {
  /** @type {[PhoneShown, BoxShown, unknown]} */
  const [{ paired }, { table }] = await Promise.all([
    asOwner("GET", PHONE),
    call("GET", "/api/box"),
    refreshRecordings(),
  ]);
  return { paired, table };
});

/** @param {ZoneShown} zone */
function contents({ found, cards, names }) {
  if (!found) return t("camerapage-zone-unseen");
  return cards ? names.join(", ") || t("camerapage-zone-empty") : t("camerapage-zone-on-request");
}

/** @param {InspectionShown} seen */
const report = ({ picture, zones, advice, masked }) =>
  h(
    ".columns",
    null,
    h(
      ".stack.tight",
      null,
      h(".photo", null, h("img", { src: inline(picture), alt: t("camerapage-picture") })),
      masked && h("small", null, t("camerapage-masked")),
    ),
    h(
      "section.panel.stack.tight",
      null,
      advice.length
        ? advice.map((text) => h("p.bad", null, `⚠ ${text}`))
        : h("p.good", null, "✓ ", t("camerapage-good")),
      zones.map((it) =>
        h("p", null, h("b", null, it.found ? "✓ " : "✕ ", t("ui-label", { label: it.label })), " ", contents(it)),
      ),
    ),
  );

const sparePhone = () =>
  h(
    ".row",
    { key: "phone" },
    button(t("watching-pair"), openPairing, look.trouble ? "primary" : ""),
    about.latest?.paired &&
      button(t("camerapage-forget-phone"), () => attempt(() => asOwner("DELETE", PHONE)), "quiet"),
  );

show(() =>
  tool(
    t("camerapage-title"),
    "/",
    forOwner(() => [
      about.warning() ||
        (look.trouble || !look.latest
          ? h("p.hint", null, look.trouble || t("camerapage-starting"))
          : report(look.latest)),
      sparePhone(),
      holder(about.latest?.table, () => about.refresh()),
      recordings(),
    ]),
  ),
);
about.every(EVERY, hasPin);
look.every(EVERY, hasPin);
