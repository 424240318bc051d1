// Who is ahead over the evening's games.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { given, redraw } from "../lib/page.js";
import { allOf, t } from "../lib/words.js";
import { player } from "../ui/players.js";

/** @import {EveningShown} from "../lib/shapes.js" */
/** @import {Table} from "../lib/types.js" */

/** @type {EveningShown | null} */
let evening = null;
let askedAt = -1;

/**
 * Nothing, for the evening's first game.
 * @param {Table} table
 */
export function standings(table) {
  const { seq, status } = table.view;
  if (!given.earlier.length) return null;
  if (askedAt !== seq) {
    askedAt = seq;
    const take = (/** @type {EveningShown} */ it) => askedAt === seq && (evening = it);
    call("GET", `/api/tables/${table.code}/evening`)
      .then(take, () => null)
      .then(redraw);
  }
  if (!evening || evening.titles.length < (status === "over" ? 2 : 1)) return null;
  const heads = [t("past-player"), t("past-won"), t("evening-beaten")];
  return h(
    "section.panel.stack.tight.evening",
    { key: "evening" },
    h("h2", null, t("evening-title")),
    h("small", null, allOf(evening.titles)),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((it) => h("th", null, it)),
        ),
      ),
      h(
        "tbody",
        null,
        evening.standings.map(({ seat, wins, beaten }) =>
          h("tr", null, h("th", { scope: "row" }, player(table, seat)), h("td", null, wins), h("td", null, beaten)),
        ),
      ),
    ),
  );
}
