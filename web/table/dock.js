// What takes the place of a game's own controls: questions, the privacy cover, and watching.

import { h } from "../lib/dom.js";
import { phrase, t } from "../lib/words.js";
import { card } from "../ui/cards.js";
import { button } from "../ui/controls.js";
import { claimButton } from "./claims.js";
import { describeButton } from "./learning.js";

/** @import {Choice, Play, Question, Table} from "../lib/types.js" */

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Question} asked
 */
export function question(table, play, asked) {
  const answer = (/** @type {Choice} */ { value }) =>
    table.send({ type: "answer", ask: asked.id, value }, { keep: true });
  const pictured = asked.choices.filter((choice) => choice.picture);
  return h(
    ".stack.tight.question",
    { key: asked.id, role: "group", "aria-label": t("dock-question") },
    h("p.prompt", null, asked.text),
    pictured.length > 0 &&
      h(
        ".cards",
        null,
        pictured.map((it) => card(table.art(it.picture ?? ""), it.label, { pick: () => answer(it) })),
      ),
    h(
      ".chips",
      null,
      asked.choices.filter((it) => !it.picture).map((it) => button(it.label, () => answer(it), "chip")),
    ),
    asked.learns && describeButton(table, asked.learns, (value) => answer({ value, label: "" })),
    play.otherAnswer?.(table, asked),
  );
}

/**
 * A label in which only the name is cut short when there is no room.
 * @param {"dock-i-am" | "dock-cover-and-pass"} id
 * @param {string} name
 */
const named = (id, name) =>
  phrase(id, { name: h("span.name", null, name) }).map((it) =>
    typeof it === "string" ? h("span.lead", null, it) : it,
  );

/**
 * Secrets are not hidden by the page: it has not been sent them.
 * @param {Table} table
 */
export function cover(table) {
  const waited = (/** @type {number} */ seat) => table.view.waiting_for.includes(seat);
  const open = (/** @type {number} */ seat) =>
    button(named("dock-i-am", table.names[seat]), () => table.uncover(seat), waited(seat) ? "primary" : "", {
      key: seat,
    });
  return h(
    ".stack.tight.cover",
    { key: "cover" },
    h("p.prompt", null, t("dock-covered")),
    h(".row", null, table.held.map(open)),
  );
}

/** @param {Table} table */
export function handOn(table) {
  const waited = table.view.waiting_for;
  const next = waited.includes(table.seat ?? -1) ? undefined : table.held.find((seat) => waited.includes(seat));
  const label = next === undefined ? t("dock-cover") : named("dock-cover-and-pass", table.names[next]);
  return button(label, () => table.uncover(null), next === undefined ? "small" : "small primary", { key: "hand on" });
}

/** @param {Table} table */
export const onlooker = (table) =>
  h(".stack.tight", { key: "onlooker" }, h("p.prompt", null, t("dock-watching")), claimButton(table));

/**
 * For a player whose seat was handed to a bot.
 * @param {Table} table
 */
export const comeBack = (table) =>
  h(
    ".stack.tight",
    { key: "come back" },
    h("p.prompt", null, t("dock-bot-plays")),
    button(t("dock-come-back"), () => table.asAnyone("return"), "primary"),
  );
