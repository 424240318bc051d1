// The final count of real cards, money and agendas: one tap for each number, and the last saves the country.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips, toggle } from "../../ui/controls.js";
import { form } from "../../ui/form.js";
import { player as nameOf } from "../../ui/players.js";
import { HANDS } from "./guide.js";
import { named, seatButtons } from "./names.js";

/** @import {Field} from "../../lib/types.js" */
/** @import {Counted, PadTable, Table} from "./shapes.js" */
/** @typedef {{player: number, step: number, values: Counted}} Counting */

/**
 * What the referee cannot count for itself, in the order in which the rulebook scores it.
 * @param {Table | PadTable} table
 * @returns {Field[]}
 */
export function countFields(table) {
  const pad = Boolean(table.options.pad);
  const [money, agendas] = [pad || table.isReal("money"), pad || table.isReal("agendas")];
  const gain = { type: /** @type {const} */ ("number"), min: -50, max: 99 };
  /** @type {[boolean, Field][]} */
  const all = [
    [pad, { name: "cards", label: t("kyoto-count-cards"), type: "number", max: 48, start: 6 }],
    [agendas, { name: "agenda_points", label: t("kyoto-count-points"), ...gain }],
    [agendas, { name: "agenda_money", label: t("kyoto-count-gain"), hint: t("kyoto-count-gain-hint"), ...gain }],
    [agendas, { name: "swiss_bank", label: t("kyoto-count-bank"), type: "switch" }],
    [money, { name: "money", label: t("kyoto-count-money"), type: "number", max: 63, start: 10 }],
  ];
  return all.filter(([needed]) => needed).map(([, field]) => field);
}

/**
 * Those of a count's numbers that are asked for.
 * @param {Table | PadTable} table
 * @param {Counted} values
 * @returns {Counted}
 */
export const asked = (table, values) =>
  Object.fromEntries(countFields(table).map(({ name }) => [name, values[/** @type {keyof Counted} */ (name)]]));

/**
 * The numbers that are likely, in whole rows of seven. Any other goes in the form.
 * @param {Table | PadTable} table
 */
function steps(table) {
  const [fields, players] = [countFields(table), /** @type {3} */ (table.names.length)];
  const from = (/** @type {number} */ least, /** @type {number} */ many) =>
    range(Math.max(0, least), Math.max(0, least) + many - 1);
  const gains = fields.some((it) => it.name === "agenda_money");
  const all = /** @type {const} */ ([
    { name: "cards", label: t("kyoto-count-cards"), numbers: from(HANDS[players] - 13, 14) },
    { name: "agenda_points", label: t("kyoto-count-points"), numbers: from(0, 14) },
    {
      name: "money",
      label: t(gains ? "kyoto-count-all-money" : "kyoto-count-money"),
      numbers: from(60 / players - 10, 21),
    },
  ]);
  return all.filter((it) => fields.some(({ name }) => name === it.name));
}

/**
 * @param {Table | PadTable} table
 * @param {Counting} counting
 */
function openForm(table, { player, values }) {
  Object.assign(table.draft("countries", player, "count").values, values);
  openSheet(t("kyoto-the-count"), () => {
    if (table.public.phase !== "count") return h("p", null, t("kyoto-nothing-to-count"));
    const draft = table.draft("countries", player, "count");
    const save = async () =>
      (await table.send({ type: "count", player, ...asked(table, draft.values) }, { draft })) && closeSheet();
    return [
      form(countFields(table), draft.values),
      button(phrase("kyoto-save-for", { who: named(table, player) }), save, "primary"),
    ];
  });
}

/**
 * @param {Table | PadTable} table
 * @param {number} player
 * @returns {Counting}
 */
function begin(table, player) {
  const kept = "live" in table.public ? table.public.live?.kept?.[player] : undefined;
  const values = table.public.countries[player].count ?? (kept === undefined ? {} : { cards: kept });
  return { player, step: 0, values };
}

/**
 * @param {Table | PadTable} table
 * @param {Counting} counting
 */
function ask(table, counting) {
  const [{ player, step, values }, all] = [counting, steps(table)];
  const { name, label, numbers } = all[step];
  const go = (/** @type {Partial<Counting>} */ change) => table.pick({ counting: { ...counting, ...change } });
  const enter = (/** @type {number} */ number) => {
    const now = { ...values, [name]: number };
    if (step + 1 < all.length) return go({ step: step + 1, values: now });
    return table.send({ type: "count", player, ...asked(table, now) });
  };
  const bank = (/** @type {boolean} */ on) => go({ values: { ...values, swiss_bank: on } });
  const guessed = name === "cards" && "cards" in begin(table, player).values && !table.public.countries[player].counted;
  return h(
    ".stack.tight.counting",
    { key: `${player} ${name}` },
    h(
      ".whose",
      null,
      button("←", () => (step ? go({ step: step - 1 }) : table.pick({ choosing: true })), "icon", {
        "aria-label": t("ui-back"),
      }),
      h("h2", null, nameOf(table, player)),
      button(t("kyoto-other-numbers"), () => openForm(table, counting), "small"),
    ),
    name === "agenda_points" && toggle(t("kyoto-count-bank"), Boolean(values.swiss_bank), bank),
    h("p.prompt", null, label),
    guessed && h("small", null, t("kyoto-count-cards-hint")),
    chips(label, numbers, values[name], enter, "grid numbers"),
  );
}

/**
 * It goes through the countries that are played from this device, and then offers them all.
 * @param {Table | PadTable} table
 */
export function count(table) {
  const { countries } = table.public;
  const next = [table.seat ?? table.held[0], ...table.held].find((seat) => !countries[seat].counted);
  const counting = table.picks.counting ?? (!table.picks.choosing && next !== undefined && begin(table, next));
  if (counting) return ask(table, counting);
  const choose = (/** @type {number} */ seat) => table.pick({ counting: begin(table, seat) });
  return [
    h("p.prompt", { key: "count" }, t("kyoto-tap-to-count")),
    seatButtons(table, "count", (name) => t("kyoto-count-name", { name }), choose, {
      ticked: (seat) => countries[seat].counted,
    }),
  ];
}
