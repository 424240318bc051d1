// The lobbies and games that are still open, for the owner to clear away.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { deletable, deleteTable } from "./deleting.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {View} from "../lib/types.js" */
/** @typedef {{code: string, title: string, status: View["status"], names: string[]}} Unfinished */

/** @type {Unfinished[] | null} */
let tables = null;

const refresh = async () => ({ tables } = await asOwner("GET", "/api/history/unfinished"));

/** @param {string} code */
const end = (code) =>
  asOwner("POST", `/api/tables/${code}/votes`, { about: "end" }).catch((/** @type {Refusal} */ refusal) => {
    if (refusal.status !== 409) throw refusal; // it has been ended already
  });

/** @param {Unfinished} table */
function entry({ code, title, status, names }) {
  const underWay = status === "playing";
  return deletable({
    code,
    title: t("past-table", { game: title, code }),
    details: [underWay ? t("past-under-way") : t("past-not-started"), names.join(", ") || t("past-nobody-sat")].join(
      " · ",
    ),
    href: `/t/${code}`,
    warning: underWay ? t("past-delete-warning") : undefined,
    remove: async () => {
      if (underWay) await end(code);
      await deleteTable(code);
      await refresh();
    },
  });
}

export const unfinished = () =>
  tables
    ? h(
        "section.panel.stack",
        { key: "unfinished" },
        h("h2", null, t("past-unfinished")),
        tables.length ? tables.map(entry) : h("p", null, t("past-unfinished-none")),
      )
    : button(t("past-unfinished"), () => attempt(refresh), "", { key: "unfinished" });
