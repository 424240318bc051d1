// The home page as a host sees it who has asked for “Same people, next game”.

import { call, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { tokensOf } from "../lib/kept.js";
import { attempt, goTo, openSheet } from "../lib/page.js";
import { allOf, t } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { Choices } from "./new-table.js";

/** @import {PresenceShown} from "../lib/shapes.js" */
/** @import {Game, Guide, View} from "../lib/types.js" */
/** @typedef {{code: string, token: string, people: string[]}} LastTable */

/** @returns {Promise<LastTable | null>} Null unless the address names a table that this device is the host of. */
export async function lastTable() {
  const code = new URLSearchParams(location.search).get("after") ?? "";
  const tokens = tokensOf(code);
  if (!tokens.length) return null;
  /** @type {[View, PresenceShown] | undefined} */
  const told = await attempt(() =>
    Promise.all([call("GET", `/api/tables/${code}/view`), post(code, "presence", { tokens })]),
  );
  if (!told) return null;
  const [view, { holders }] = told;
  const token =
    tokens[holders.findIndex((it) => it === "host" || (it !== null && (it === view.host_seat || view.all_host)))];
  return token ? { code, token, people: view.seats.flatMap((it) => (it && !it.bot ? [it.name] : [])) } : null;
}

/** @param {LastTable} last */
export const nextGameHeading = ({ code, people }) =>
  h(
    ".row.hint",
    { key: "next" },
    h("h2", null, t("evening-choose", { names: allOf(people) })),
    link(t("ui-back"), `/t/${code}`, "small quiet"),
  );

/**
 * @param {LastTable} last
 * @param {Game} game
 * @param {Guide} guide
 */
export function nextGameButton({ code, token, people }, game, guide) {
  const open = () => {
    const choices = new Choices(game, guide);
    const wanted = () => ({ game: game.id, options: choices.options });
    const create = () => attempt(async () => goTo(`/t/${(await post(code, "next", wanted(), token)).code}`));
    openSheet(game.title, () => [
      choices.ways(),
      choices.decks(),
      choices.more(),
      button(t("evening-take-everyone"), create, "primary"),
    ]);
  };
  const most = Math.max(...game.players);
  return button(t("evening-play-this"), open, "primary", {
    greyed: people.length > most && t("evening-too-many", { game: game.title, most, count: people.length }),
  });
}
