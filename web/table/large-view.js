// The game in a few large sentences and buttons, which are read aloud on request.

import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { allOf, t } from "../lib/words.js";
import { button, toggle } from "../ui/controls.js";
import { canSpeak, hush, speak } from "../ui/speech.js";
import { latestNews } from "./news.js";

/** @import {Child, Plain, PlainChoice, Play, Table} from "../lib/types.js" */

export const isLarge = () => Boolean(recall("large"));

export const largeToggle = () => toggle(t("large-view"), isLarge(), (on) => keep("large", on));

/** @param {Table} table */
function whoseMove({ view, seat, names }) {
  const waited = view.waiting_for;
  if (!waited.length) return "";
  return waited.includes(seat ?? -1)
    ? t("large-your-move")
    : t("large-waiting", { names: allOf(waited.map((it) => names[it])) });
}

/**
 * First the kinds of move, and then those of the kind that was chosen.
 * @param {Table} table
 * @param {PlainChoice[]} choices
 * @returns {{label: string, act: () => unknown}[]}
 */
function offered(table, choices) {
  const of = (/** @type {string | undefined} */ kind) => choices.filter((it) => it.kind === kind);
  const direct = (/** @type {PlainChoice} */ it) => ({ label: it.label, act: () => table.send(it.move) });
  const chosen = table.picks.kind ? of(table.picks.kind) : [];
  if (chosen.length) return [...chosen.map(direct), { label: t("ui-back"), act: () => table.pick() }];
  return [...new Set(choices.map((it) => it.kind))].flatMap((kind) =>
    kind && of(kind).length > 1 ? [{ label: kind, act: () => table.pick({ kind }) }] : of(kind).map(direct),
  );
}

/**
 * @param {string} label
 * @param {string[]} sentences
 */
function readButton(label, sentences) {
  const read = () => {
    const stop = speechSynthesis.speaking;
    hush();
    if (!stop) sentences.filter(Boolean).forEach(speak);
  };
  return canSpeak && button(label, read, "read");
}

/**
 * A game that offers no choices here, such as a score pad, keeps its own controls.
 * @param {Table} table
 * @param {Play} play
 * @param {Child} ownDock
 */
export function largeView(table, play, ownDock) {
  /** @type {Plain} */
  const { facts, secrets = [], choices } = play.plain?.(table) ?? { facts: [play.hint(table)] };
  const asked = table.view.questions.at(0);
  const moves = asked ? [] : offered(table, choices ?? []);
  const [turn, news] = [whoseMove(table), latestNews(table)];
  const lines = (/** @type {string[]} */ sentences) => sentences.map((it) => h("p", null, it));
  // The names of moves and answers can give a hand away.
  const own = [...secrets, asked?.text ?? "", ...(asked?.choices ?? moves).map((it) => it.label)].filter(Boolean);
  const main = h(
    ".stack.large",
    { key: "large" },
    turn && h("h2", null, turn),
    news && h("p.hint", null, news),
    moves.map(({ label, act }) => button(label, act, "primary choice", { key: label })),
    h(
      ".row",
      null,
      readButton(t("large-read"), [turn, news, ...facts]),
      own.length > 0 && readButton(t("large-read-own"), own),
    ),
    secrets.length > 0 && h("section.panel.stack.tight", null, h("h3", null, t("large-secrets")), lines(secrets)),
    h("section.panel.stack.tight", null, lines(facts)),
    largeToggle(),
  );
  return { main, dock: choices ? null : ownDock };
}
