// A table in a list, with the owner's button that deletes it.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, link } from "../ui/controls.js";

/** @import {Child} from "../lib/dom.js" */

/** @param {string} code */
export const deleteTable = (code) => asOwner("DELETE", `/api/tables/${code}`);

/** @param {{code: string, title: string, details: Child, href: string, remove: () => Promise<unknown>, warning?: string}} table */
export function deletable({ code, title, details, href, remove, warning }) {
  const confirm = () => {
    closeSheet();
    return attempt(remove);
  };
  const ask = () =>
    openSheet(t("past-delete-title"), () => [
      h("p", null, title),
      warning && h("p.bad", null, warning),
      button(t("past-delete-confirm"), confirm, "danger"),
    ]);
  return h(
    ".past",
    { key: code },
    link(h("span.words", null, title, h("small", null, details)), href),
    button("✕", ask, "icon quiet", { "aria-label": t("past-delete", { code }) }),
  );
}
