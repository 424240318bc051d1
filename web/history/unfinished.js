// The lobbies and games that are still open, for the owner to clear away.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt } from "../lib/page.js";
import { button } from "../ui/controls.js";
import { deletable, deleteTable } from "./deleting.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {Json} from "../lib/types.js" */

/** @type {Json[] | null} */
let tables = null;

const refresh = async () => ({ tables } = await asOwner("GET", "/api/history/unfinished"));

/** @param {string} code */
const end = (code) =>
  asOwner("POST", `/api/tables/${code}/votes`, { about: "end" }).catch((/** @type {Refusal} */ refusal) => {
    if (refusal.status !== 409) throw refusal; // it has been ended already
  });

/** @param {Json} table */
function entry({ code, title, status, names }) {
  const underWay = status === "playing";
  return deletable({
    code,
    title: `${title}, table ${code}`,
    details: `${underWay ? "Under way" : "Not started"} · ${names.join(", ") || "nobody sat"}`,
    href: `/t/${code}`,
    warning: underWay ? "This ends the game for anyone who is still playing it." : undefined,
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
        h("h2", null, "Unfinished tables"),
        tables.length ? tables.map(entry) : h("p", null, "There are none."),
      )
    : button("Unfinished tables", () => attempt(refresh), "", { key: "unfinished" });
