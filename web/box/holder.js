// The table that has the box's camera, buzzer and lights, and the owner's way to free them.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt } from "../lib/page.js";
import { t } from "../lib/words.js";
import { confirmed, link } from "../ui/controls.js";

/** @import {BoxHolder} from "../lib/shapes.js" */

/**
 * @param {BoxHolder | null | undefined} table
 * @param {() => Promise<unknown>} refresh
 */
export function holder(table, refresh) {
  if (!table) return null;
  const { code, title, status, names } = table;
  const free = confirmed(t("holder-free"), t("holder-free-warning", { code }), () =>
    attempt(() => asOwner("DELETE", `/api/box/tables/${code}`).then(refresh)),
  );
  const about = { game: title, count: names.length, names: names.join(", ") };
  return h(
    "section.panel.stack.tight",
    { key: code, "aria-label": t("holder-spoken") },
    h("h2", null, t("holder-title", { code })),
    h("p", null, status === "lobby" ? t("holder-not-started", about) : t("holder-under-way", about)),
    h(".row", null, free, link(t("holder-open"), `/t/${code}`)),
  );
}
