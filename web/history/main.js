// Past games, the rankings that they add up to, and tables that were left unfinished.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plain } from "../lib/numbers.js";
import { given, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { locale, phrase, t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { whoWon } from "../ui/scores.js";
import { tool } from "../ui/tool.js";
import { deletable, deleteTable } from "./deleting.js";
import { unfinished } from "./unfinished.js";

/** @import {HistoryShown} from "../lib/shapes.js" */
/** @import {Game} from "../lib/types.js" */

const LEADERS = 10;

const { games } = given;
// A date has no time of day, so it must not be moved into this device's zone.
const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
/** @type {Poll<HistoryShown>} */
const past = new Poll(() => call("GET", "/api/history"));
/** @type {Set<string>} The games whose rankings are shown in full. */
const inFull = new Set();

/** @param {Game} game */
function ranking(game) {
  const rows = past.latest?.standings.filter((it) => it.game === game.id) ?? [];
  const head = h(
    "tr",
    null,
    [t("past-player"), t("past-won"), t("past-played")].map((label) => h("th", null, label)),
  );
  const row = (/** @type {(typeof rows)[number]} */ it) =>
    h("tr", null, h("th", { scope: "row" }, it.name), h("td", null, it.won), h("td", null, it.played));
  const shown = inFull.has(game.id) ? rows : rows.slice(0, LEADERS);
  return (
    rows.length > 0 &&
    h(
      "section.panel.stack.tight.ranking",
      null,
      h("h2", null, game.title),
      h("table", null, h("thead", null, head), h("tbody", null, shown.map(row))),
      shown.length < rows.length &&
        button(t("past-all-players", { count: rows.length }), () => inFull.add(game.id), "small quiet"),
    )
  );
}

/** @param {HistoryShown["games"][number]} game */
function entry(game) {
  const title = games.find(({ id }) => id === game.game)?.title ?? game.game;
  const scores = game.names.map((name, seat) => `${name} ${plain(game.scores[seat])}`).join(", ");
  const date = h("time", { translate: "no" }, dates.format(new Date(game.date)));
  return deletable({
    code: game.code,
    title: t("past-game", { game: title, outcome: whoWon(game, game.names) }),
    details: [game.ending === "stopped" ? phrase("past-stopped", { date }) : date, " · ", scores],
    href: `/t/${game.code}/debrief`,
    remove: () => deleteTable(game.code).finally(() => past.refresh()),
  });
}

await past.refresh();
show(() =>
  tool(
    t("past-title"),
    "/",
    past.warning(),
    unfinished(),
    past.latest && [
      h(".columns", null, games.map(ranking)),
      past.latest.games.length ? past.latest.games.map(entry) : h("p", null, t("past-none")),
    ],
  ),
);
