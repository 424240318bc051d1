// What each country has put on the table. Every row keeps its size, so no move shifts a control.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { icon, tile } from "../../ui/cards.js";
import { button, spoken } from "../../ui/controls.js";
import { named } from "./names.js";
import { sign, signs } from "./planet.js";
import { onTheFloor } from "./study.js";

/** @import {Card, Country, Held, OfferShown, Table} from "./shapes.js" */

/**
 * @param {Table} table
 * @param {Card & Partial<Held>} card
 * @param {Parameters<typeof tile>[1]} [how]
 */
export const affluence = (table, card, how) =>
  tile(
    {
      src: card.co2 ? table.art(card.card) : null,
      name: table.covers && card.number ? `#${card.number} ${card.name}` : card.name,
      kind: card.damage ?? "",
      says: card.says,
      top: [card.co2 ?? "?", h("span", null, signs(table, card))],
    },
    how,
  );

/**
 * @param {Table} table
 * @param {Country} country
 */
const flag = (table, { country }) =>
  h("img.flag", {
    src: table.art(`flag-${country.toLowerCase()}`),
    alt: t("kyoto-country", { country: country.toLowerCase() }),
  });

/**
 * @param {Table} table
 * @param {Country} country
 */
const paid = (table, country) =>
  h(
    "b.paid",
    { "aria-label": t("kyoto-given", { millions: country.paid }), role: "img" },
    country.paid > 0 && [icon(table.art("icon-money")), country.paid],
  );

/**
 * @param {Table} table
 * @param {number} seat
 */
function remark(table, seat) {
  const { hand, under_flag: waiting, stop } = table.public.countries[seat];
  const doing = table.away.includes(seat)
    ? t("kyoto-away")
    : stop
      ? t("kyoto-ready-to-stop")
      : t("kyoto-in-hand", { hand, waiting });
  return seat === table.public.speaker ? t("kyoto-speaker-and", { doing }) : doing;
}

/**
 * One of a country's two places for cards. Tapping it begins a bribe about it.
 * @param {Table} table
 * @param {number} seat
 * @param {number} index
 */
function place(table, seat, index) {
  const { phase, speaker, countries } = table.public;
  const { laid, retracted } = countries[seat];
  const card = laid[index];
  const used = !card && index < laid.length + retracted.length;
  const terms = card
    ? { to: phase === "choice" ? speaker : seat, want: phase === "choice" ? "spare" : "retract", cards: [card.id] }
    : { to: seat, want: "contribute" };
  const may =
    table.seat !== null && terms.to !== table.seat && !used && (phase === "talks" || (phase === "choice" && card));
  const face = card
    ? [card.co2 ?? "?", signs(table, card)]
    : used
      ? t("kyoto-taken-back")
      : may
        ? t("kyoto-bribe-slot")
        : "";
  const name = table.names[seat];
  const label = card
    ? t("kyoto-laid-card", { card: card.name, co2: card.co2 ?? 0, name })
    : t(used ? "kyoto-taken-back-by" : "kyoto-bribe-to-contribute", { name });
  const kind = `slot ${card ? `laid ${card.damage ?? ""}` : ""}`;
  // A key of its own, so that a tap which began on one card cannot end on the next.
  return button(spoken(label, face), () => table.pick({ bribe: terms }), kind, {
    key: `${index} ${card?.id}`,
    disabled: !may,
  });
}

/** @param {Table} table */
export const rows = (table) =>
  h(
    "section.panel.countries",
    { key: "countries", "aria-label": t("kyoto-contributions") },
    table.public.countries.map((country, seat) =>
      h(
        ".country",
        { class: seat === table.seat && "own" },
        h(
          ".who",
          null,
          h("b.name", null, flag(table, country), " ", table.names[seat]),
          h("small", null, remark(table, seat)),
        ),
        range(0, 1).map((index) => place(table, seat, index)),
        paid(table, country),
      ),
    ),
  );

/** @param {Table} table */
export const desks = (table) =>
  h(
    ".desks",
    { key: "desks", class: onTheFloor(table) && "open" },
    table.public.countries.map((country, seat) =>
      h(
        "section.panel.desk",
        { class: seat === table.public.speaker && "turn" },
        h(
          ".who",
          null,
          h(".row", null, flag(table, country), paid(table, country)),
          h("b.name", null, table.names[seat]),
          h("small", null, remark(table, seat)),
        ),
        country.laid.map((card) => affluence(table, card, { key: card.id })),
      ),
    ),
  );

/**
 * @param {Table} table
 * @param {number} [most] How many of the latest there is room for.
 */
export function deals(table, most = Infinity) {
  const { offers } = table.public;
  const line = (/** @type {OfferShown} */ { id, seat, to, amount, terms, accepted }) =>
    h(
      "li",
      { key: id },
      phrase("kyoto-offer-line", { who: named(table, seat), to: named(table, to), millions: amount, terms, accepted }),
    );
  const earlier =
    offers.length > most && h("li", { key: "earlier" }, t("kyoto-and-more", { count: offers.length - most }));
  return offers.length > 0 && h("ul.panel.deals", { key: "deals" }, offers.slice(-most).map(line), earlier);
}

/** @param {Table} table */
export function reduced(table) {
  const counts = Object.entries(table.public.reduced).filter(([name]) => name !== "all");
  return (
    counts.length > 0 &&
    h(
      "p.reduced",
      { key: "reduced" },
      h("span.label", null, t("kyoto-given-up-so-far")),
      counts.map(([name, count]) => h("b", null, sign(table, name), ` ${count}`)),
    )
  );
}
