// Past games, the standings that they add up to, and tables that were left unfinished.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { given, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { button } from "../ui/controls.js";
import { verdict } from "../ui/scores.js";
import { tool } from "../ui/tool.js";
import { deletable, deleteTable } from "./deleting.js";
import { unfinished } from "./unfinished.js";

/** @import {Game, Json} from "../lib/types.js" */

const LEADERS = 10;

/** @type {Game[]} */
const games = given.games;
const past = new Poll(() => call("GET", "/api/history"));
/** @type {Set<string>} The games whose standings are shown in full. */
const inFull = new Set();

/** @param {Game} game */
function standings(game) {
  /** @type {Json[]} */
  const rows = past.latest.standings.filter((/** @type {Json} */ it) => it.game === game.id);
  const head = h(
    "tr",
    null,
    ["Player", "Won", "Played"].map((label) => h("th", null, label)),
  );
  const row = (/** @type {Json} */ it) =>
    h("tr", null, h("th", { scope: "row" }, it.name), h("td", null, it.won), h("td", null, it.played));
  const shown = inFull.has(game.id) ? rows : rows.slice(0, LEADERS);
  return (
    rows.length > 0 &&
    h(
      "section.panel.stack.tight.ranking",
      null,
      h("h2", null, game.title),
      h("table", null, h("thead", null, head), h("tbody", null, shown.map(row))),
      shown.length < rows.length && button(`All ${rows.length} players`, () => inFull.add(game.id), "small quiet"),
    )
  );
}

/** @param {any} game */
function entry(game) {
  const title = games.find(({ id }) => id === game.game)?.title;
  const scores = game.names
    .map((/** @type {string} */ name, /** @type {number} */ seat) => `${name} ${game.scores[seat]}`)
    .join(", ");
  return deletable({
    code: game.code,
    title: `${title}: ${verdict(game, game.names)}`,
    details: `${game.date}${game.ending === "stopped" ? ", stopped early" : ""} · ${scores}`,
    href: `/t/${game.code}/debrief`,
    remove: () => deleteTable(game.code).finally(() => past.refresh()),
  });
}

await past.refresh();
show(() =>
  tool(
    "Past games",
    "/",
    past.warning(),
    unfinished(),
    past.latest && [
      h(".columns", null, games.map(standings)),
      past.latest.games.length ? past.latest.games.map(entry) : h("p", null, "No game has been finished yet."),
    ],
  ),
);
