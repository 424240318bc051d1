// The home page: join a table, or pick a game.

import { taught } from "../class/taught.js";
import { call, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepTokens, recall } from "../lib/kept.js";
import { attempt, given, goTo, redraw, show } from "../lib/page.js";
import { artOf } from "../ui/cards.js";
import { button, link, textInput } from "../ui/controls.js";
import { loadGuide, openPrintouts, openRules } from "../ui/guide.js";
import { createTable, openNewTable } from "./new-table.js";

/** @import {Game, Guide} from "../lib/types.js" */

/** @type {Game[]} */
const games = given.games;
const guides = await Promise.all(games.map((game) => loadGuide(game.id)));
let underWay = "";
/** @type {string[]} */
let classes = [];

/** @param {() => Promise<string>} prepare Gives the address to go to. */
const go = (prepare) => attempt(async () => goTo(await prepare()));

/** @param {Game} game */
async function againstBots(game) {
  const players = Math.max(3, game.players[0]);
  const { code, host_token: host } = await createTable(game, players, {});
  keepTokens(code, [(await post(code, "seats", { name: recall("name", "Guest"), hosts: true }, host)).token]);
  for (let seat = 1; seat < players; seat++) await post(code, "bots", {}, host);
  await post(code, "start", { first: 0 }, host);
  return `/t/${code}#new`;
}

/** @param {Game} game */
const demo = async (game) => `/t/${(await call("POST", "/api/demos", { game: game.id })).code}/screen`;

/**
 * @param {Game} game
 * @param {Guide} guide
 */
const shelf = (game, guide) =>
  h(
    "section.panel.game",
    { "aria-label": game.title },
    h(
      ".fan",
      null,
      guide.cover.map((name) => h("img", { src: artOf(game.id, name), alt: "" })),
    ),
    h(
      ".about",
      null,
      h("h2", null, game.title),
      h("p", null, game.blurb),
      h("small", null, `${game.players[0]} to ${game.players.at(-1)} players`),
    ),
    h(
      ".row",
      null,
      button("Play against bots", () => go(() => againstBots(game)), "primary"),
      button("New table", () => openNewTable(game, guide)),
    ),
    h(
      ".row",
      null,
      button("Watch the camera", () => go(() => demo(game)), "small quiet"),
      button("Rules", () => openRules(game, guide), "small quiet"),
      button("Print", () => openPrintouts(game), "small quiet"),
    ),
  );

show(() =>
  h(
    "main.page",
    null,
    h(
      "header.masthead",
      null,
      h("img", { src: "/web/icon.svg", alt: "" }),
      h(
        "div",
        null,
        h("h1", null, "Tabletop Companion"),
        h("p", null, "You play. It keeps the secrets and does the sums."),
      ),
    ),
    underWay && link(`Back to your game at table ${underWay}`, `/t/${underWay}`, "primary", { key: "back" }),
    classes.map((code) => link(`Back to your class ${code}`, `/c/${code}`, "primary", { key: code })),
    h(
      "form.row.sit",
      { action: "/join", key: "join" },
      textInput("Joining a table? Its code", {
        name: "code",
        required: true,
        autocapitalize: "characters",
        autocomplete: "off",
      }),
      button("Join", null),
    ),
    h(
      ".shelves",
      { key: "games" },
      games.map((game, index) => shelf(game, guides[index])),
    ),
    h(
      "nav.row",
      { "aria-label": "More" },
      given.links.map((/** @type {string[]} */ [label, href]) => link(label, href, "small quiet")),
    ),
  ),
);

const latest = recall("latest");
const view = latest && (await call("GET", `/api/tables/${latest}/view`).catch(() => null));
if (view && view.status !== "over") underWay = latest;
classes = (await taught()).filter((it) => !it.over).map((it) => it.code);
redraw();
