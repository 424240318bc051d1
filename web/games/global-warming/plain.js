// The game in whole sentences, for the large view.

import { sum } from "../../lib/numbers.js";
import { allOf, t } from "../../lib/words.js";
import { regionSays } from "./about.js";
import { nextDrum, railsInWords } from "./tracks.js";
import { redCard } from "./veto.js";

/** @import {Plain, PlainChoice} from "../../lib/types.js" */
/** @import {Move, PadTable, Table} from "./shapes.js" */

/** @param {Table | PadTable} table */
function ofTheTracks(table) {
  const [{ drums, players, target }, drum] = [table.public, nextDrum(table)];
  const each = players.map((it, seat) => {
    const who = table.names[seat];
    return [
      t("global-warming-plain-player", { who, happiness: it.happiness, target, train: it.contribution }),
      "money" in it && t("global-warming-plain-holds", { money: it.money, oil: it.oil, cards: it.hand }),
      it.owes_green && t("global-warming-order-green", { who }),
      ...("blocked" in it ? it.blocked : []).map((colour) =>
        t("global-warming-set-ban", { who, colour, blocked: true }),
      ),
    ]
      .filter(Boolean)
      .join(" ");
  });
  return [railsInWords(table), t("global-warming-drum-rule", { drum, at: drums[drum].at ?? 0 }), ...each];
}

/**
 * @param {Table} table
 * @param {Move} move
 * @returns {Omit<PlainChoice, "move">}
 */
function named(table, move) {
  const [{ regions, cards, red }, { hand, options }] = [table.public, table.private];
  const region = (/** @type {string} */ id) => regions.filter((it) => it.id === id)[0];
  const card = (/** @type {string} */ id) => [...hand, ...cards].filter((it) => it.id === id)[0];
  const inRegions = (/** @type {string[]} */ ids) =>
    ids.length ? allOf(ids.map((id) => region(id).name)) : t("global-warming-nowhere");
  switch (move.type) {
    case "place": {
      const to = region(move.region);
      const where = move.leaving
        ? t("global-warming-oil-route", { source: region(move.leaving).name, target: to.name })
        : to.name;
      return {
        kind: t("global-warming-aid-place"),
        label: t("global-warming-plain-rig", { where, says: regionSays(to) }),
      };
    }
    case "produce": {
      const [oil, cost] = [move.regions.length, sum(move.regions.map((id) => region(id).cost))];
      const label = `${t("ui-label", { label: t("global-warming-produce-for", { oil, cost }) })} ${inRegions(move.regions)}`;
      return { kind: t("global-warming-aid-produce"), label };
    }
    case "play": {
      const [{ name, says }, target] = [card(move.card), table.names[move.target ?? -1]];
      const on = target === undefined ? "" : ` (${t("global-warming-tap-on", { target })})`;
      return {
        kind: t("global-warming-aid-play"),
        label: `${t("global-warming-play-card", { card: name })}${on}. ${says}`,
      };
    }
    case "event":
      return {
        kind: t("global-warming-plain-blue"),
        label: t("global-warming-plain-drew", { card: card(move.card).name }),
      };
    case "veto":
      return {
        label: move.window
          ? t("global-warming-veto-card", { card: red?.card.name ?? "" })
          : t("global-warming-veto-frees", { who: table.names[move.frees ?? 0] }),
      };
    case "choose":
      return { label: options[move.value] };
    case "discard":
      return { label: t("global-warming-plain-discard", { cards: allOf(move.cards.map((id) => card(id).name)) }) };
    case "rearrange":
      return { label: t("global-warming-plain-drill", { regions: inRegions(move.rigs) }) };
    default:
      return { label: t(move.type === "draw" ? "global-warming-draw-and-discard" : "global-warming-pass") };
  }
}

/**
 * @param {Table} table
 * @returns {Plain}
 */
export function ofTheGame(table) {
  const { players, red, regions, step } = table.public;
  const waits = red && step?.kind === "window";
  const facts = [
    waits && redCard(table, red),
    step?.text && t("global-warming-acts", { who: table.names[step.seat], did: step.text }),
    ...ofTheTracks(table),
    t("global-warming-plain-oil", { oil: sum(regions.map((it) => it.oil)) }),
  ].flatMap((it) => it || []);
  if (table.seat === null) return { facts, choices: [] };
  const drilled = regions.filter((it) => players[table.seat ?? 0].rigs.includes(it.id));
  facts.push(...drilled.map((it) => t("global-warming-plain-own-rig", { region: it.name, says: regionSays(it) })));
  const secrets = table.private.hand.map((it) => `${it.name}. ${it.says} ${it.why_not ?? ""}`);
  // The Veto window keeps its own two buttons, which count down and are the same for every hand.
  if (waits) return { facts, secrets };
  return { facts, secrets, choices: table.view.moves.map((move) => ({ ...named(table, move), move })) };
}

/**
 * @param {PadTable} table
 * @returns {Plain}
 */
export const ofThePad = (table) => ({ facts: ofTheTracks(table) });
