// What each country has put on the table, on a phone. Every row keeps its size, so no move shifts a control.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { player } from "../../ui/players.js";
import { named } from "./names.js";
import { agreement } from "./stopping.js";
import { onTheFloor } from "./study.js";
import { aboutCard, flag, microphone, pile, sign, signName, signs } from "./things.js";

/** @import {Country, OfferShown, Table} from "./shapes.js" */

/**
 * @param {Country} country
 * @param {number} most Bills that are drawn.
 */
export const paid = ({ paid: millions }, most) =>
  h(
    "span.paid",
    { "aria-label": t("kyoto-given", { millions }), role: "img" },
    millions > 0 && pile("bills", millions, most),
  );

/**
 * @param {Table} table
 * @param {number} seat
 */
export function holdings(table, seat) {
  const { hand, under_flag: waiting } = table.public.countries[seat];
  return t("kyoto-holds", { name: table.names[seat], hand, waiting });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function delegate(table, seat) {
  const { country, hand, under_flag: waiting, stop } = table.public.countries[seat];
  const speaks = seat === table.public.speaker;
  const has = table.presence.away.includes(seat)
    ? t("kyoto-away")
    : [pile("backs", hand, 3), flag(table, country), waiting > 0 && h("b", null, waiting)];
  const face = [player(table, seat), h("span.has", null, stop ? agreement(table) : [speaks && microphone(), has])];
  const text = [holdings(table, seat), t("kyoto-about-holdings"), speaks && t("kyoto-about-speaker")];
  const about = () => explain({ title: t("kyoto-country", { country: country.toLowerCase() }), text });
  const says = [holdings(table, seat), stop ? t("kyoto-agreed", { fails: table.public.bound_to_fail }) : ""];
  return button(spoken(says.join(" "), face), about, "bare who");
}

/**
 * Why nobody can be bribed to fill that empty place, if so.
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} used By a card that was taken back.
 */
function noBribe(table, seat, used) {
  const { phase } = table.public;
  if (used) return t("kyoto-card-limit", { most: 2 });
  if (table.seat === null) return t("kyoto-only-players");
  if (seat === table.seat) return t("kyoto-your-places");
  return phase !== "talks" && t("kyoto-not-now", { phase });
}

/**
 * One of a country's two places for cards. Tapping it begins a bribe about it.
 * @param {Table} table
 * @param {number} seat
 * @param {number} index
 */
function slot(table, seat, index) {
  const { phase, speaker, countries } = table.public;
  const [{ laid, retracted }, name] = [countries[seat], table.names[seat]];
  const card = laid[index];
  // A key of its own, so that a tap which began on one card cannot end on the next.
  const key = `${index} ${card?.id}`;
  if (!card) {
    const used = index < laid.length + retracted.length;
    const open = table.seat !== null && seat !== table.seat && ["ready", "talks"].includes(phase);
    return button(
      spoken(
        t(used ? "kyoto-taken-back-by" : "kyoto-bribe-to-contribute", { name }),
        used ? t("kyoto-taken-back") : open && t("kyoto-bribe-slot"),
      ),
      () => table.pick({ bribe: { to: seat, want: "contribute" } }),
      "slot",
      { key, greyed: noBribe(table, seat, used) },
    );
  }
  const terms = phase === "choice" ? { to: speaker, want: "spare" } : { to: seat, want: "retract" };
  const may = table.seat !== null && terms.to !== table.seat && ["talks", "choice"].includes(phase);
  return button(
    spoken(t("kyoto-laid-card", { card: card.name, co2: card.co2 ?? 0, name }), [card.co2 ?? "?", signs(table, card)]),
    () => (may ? table.pick({ bribe: { ...terms, cards: [card.id] } }) : explain(aboutCard(table, card))),
    `slot laid ${card.damage ?? ""}`,
    { key },
  );
}

/** @param {Table} table */
export const rows = (table) =>
  h(
    "section.panel.countries",
    { key: "countries", "aria-label": t("kyoto-contributions"), class: !onTheFloor(table) && "recess" },
    table.public.countries.map((country, seat) =>
      h(
        ".country",
        { class: seat === table.seat && "own" },
        delegate(table, seat),
        onTheFloor(table) && [range(0, 1).map((index) => slot(table, seat, index)), paid(country, 1)],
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
  const title = t("kyoto-given-up-so-far");
  const text = [t("kyoto-about-reduced"), counts.map(([name, count]) => `${signName(name)} ${count}`).join(" · ")];
  const face = [title, counts.map(([name, count]) => h("b", null, sign(table, name), ` ${count}`))];
  return counts.length > 0 && button(face, () => explain({ title, text }), "bare reduced", { key: "reduced" });
}
