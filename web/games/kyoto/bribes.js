// Making a bribe, and answering one.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range, sum } from "../../lib/numbers.js";
import { allOf, phrase, t } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { aboutPicked } from "./hand.js";
import { named } from "./names.js";
import { LOBBIES } from "./planet.js";
import { votes } from "./stopping.js";
import { act } from "./study.js";
import { signChoices } from "./things.js";

/** @import {Accept, Bribe, OfferShown, Table} from "./shapes.js" */
/** @typedef {Pick<Bribe, "to" | "want" | "cards">} Terms */

/**
 * The cards of the hand that a move would give.
 * @param {Table} table
 * @param {Accept | undefined} move
 */
const given = (table, move) =>
  (move?.cards ?? []).flatMap((id) => table.private.hand.find((it) => it.card === id) ?? []);

/**
 * The selected card if the deal takes it, or else the smallest that it does.
 * @param {Table} table
 * @param {OfferShown} offer
 */
function acceptance(table, offer) {
  const co2 = (/** @type {Accept} */ move) => sum(given(table, move).map((it) => it.co2 ?? 0));
  const ways = table
    .moves("accept")
    .filter((it) => it.offer === offer.id)
    .sort((a, b) => co2(a) - co2(b));
  return ways.find((it) => it.cards?.includes(table.picks.card)) ?? ways[0];
}

/** @param {Table} table */
export function inbox(table) {
  const { offers, phase, speaker } = table.public;
  const offer = offers.find((it) => it.to === table.seat && !it.accepted);
  const owed = offers.find((it) => it.to === table.seat && it.want === "contribute");
  const made = offers.find((it) => it.seat === table.seat && !it.accepted);
  const decline = (/** @type {"refuse" | "withdraw"} */ type, /** @type {number} */ id) =>
    act(table, { type, offer: id }, true);
  if (offer) {
    const accept = acceptance(table, offer);
    const names = given(table, accept).map((it) => it.name);
    const terms = names.length ? t("kyoto-terms", { want: "give", cards: allOf(names) }) : offer.terms;
    const bid = h("b", null, phrase("kyoto-bid", { who: named(table, offer.seat), millions: offer.amount }));
    return h(
      ".inbox.offered",
      { key: `offer ${offer.id}` },
      h("p", null, phrase("kyoto-bid-for", { bid, terms })),
      button(t("kyoto-refuse"), () => decline("refuse", offer.id), "small"),
      button(t("kyoto-accept"), () => act(table, accept, !accept.cards), "small primary", {
        greyed: !accept && t("kyoto-cannot-honour"),
      }),
    );
  }
  const about = table.public.countries.flatMap((it) => it.laid).find((it) => it.id === table.picks.bribe?.cards?.[0]);
  const [picked, stops] = [
    about?.says ? [h("b", null, about.name), " ", about.says] : aboutPicked(table),
    votes(table),
  ];
  if (picked) return h(".inbox", { key: "picked" }, h("p", null, picked));
  if (owed) return h(".inbox.offered", { key: "owed" }, h("p", null, t("kyoto-paid-once", { terms: owed.terms })));
  if (!made && stops) return h(".inbox.offered", { key: "stops" }, h("p", null, stops));
  if (phase === "ready") return h(".inbox", { key: "none" }, h("p", null, t("kyoto-look-first")));
  if (!made) {
    const choosing = t(table.seat === speaker ? "kyoto-choose-to-give-up" : "kyoto-bribe-the-speaker");
    return h(".inbox", { key: "none" }, h("p", null, phase === "talks" ? t("kyoto-haggle") : choosing));
  }
  return h(
    ".inbox",
    { key: `made ${made.id}` },
    h("p", null, phrase("kyoto-you-offer", { to: named(table, made.to), millions: made.amount })),
    button(t("kyoto-withdraw"), () => decline("withdraw", made.id), "small"),
  );
}

/**
 * @param {Table} table
 * @param {Terms} terms
 */
function openTerms(table, terms) {
  /** @type {Bribe} */
  const offer = { type: "bribe", amount: 1, ...terms };
  const send = async () => (await act(table, offer)) && closeSheet();
  const theirs = table.public.countries[terms.to].laid.map((it) => it.id);
  const lobbies = [{ value: null, label: t("kyoto-any-lobby") }, ...signChoices(LOBBIES)];
  const form = () => [
    stepper(t("kyoto-millions-label"), offer.amount, (to) => (offer.amount = to), { min: 1, max: 63 }),
    terms.want === "retract" &&
      theirs.length > 1 &&
      chips(
        t("kyoto-cards"),
        [
          { value: 1, label: t("kyoto-that-card") },
          { value: 2, label: t("kyoto-both-cards") },
        ],
        offer.cards?.length,
        (count) => (offer.cards = count > 1 ? theirs : terms.cards),
      ),
    terms.want === "contribute" && [
      chips(
        t("kyoto-cards"),
        [
          { value: 1, label: t("kyoto-one-card") },
          { value: 2, label: t("kyoto-two-cards") },
        ],
        offer.count ?? 1,
        (count) => (offer.count = count),
      ),
      chips(t("kyoto-lobby"), lobbies, offer.lobby ?? null, (lobby) => (offer.lobby = lobby)),
      stepper(t("kyoto-least-co2"), offer.min_co2 ?? 0, (to) => (offer.min_co2 = to), { step: 10 }),
    ],
    button(t("kyoto-offer-it"), send, "primary"),
  ];
  const { round, phase } = table.public;
  openSheet(t("kyoto-bribe-name", { name: table.names[terms.to] }), () => {
    // Once its moment has passed, it would only hide what comes next.
    if (table.public.round !== round || table.public.phase !== phase) closeSheet();
    return form();
  });
}

/**
 * @param {Table} table
 * @param {Terms} terms
 */
export function bribe(table, terms) {
  const card = table.public.countries.flatMap((it) => it.laid).find((it) => it.id === terms.cards?.[0]);
  const wanted = card ? t("kyoto-terms", { want: terms.want, cards: card.name }) : t("kyoto-terms-any-card");
  const wants = [
    { value: "spare", label: t("kyoto-leave-it-out") },
    { value: "choose", label: t("kyoto-choose-it") },
  ];
  return h(
    ".stack.tight.bribe",
    {
      key: JSON.stringify([terms.to, terms.cards]),
      mounted: (/** @type {Element} */ it) => it.scrollIntoView({ block: "nearest" }),
    },
    h("p.prompt", null, phrase("kyoto-millions-for", { to: named(table, terms.to), terms: wanted })),
    table.public.phase === "choice" && chips(t("kyoto-what-for"), wants, terms.want, (want) => (terms.want = want)),
    chips(t("kyoto-millions-label"), range(1, 6), null, (amount) => act(table, { type: "bribe", amount, ...terms })),
    h(
      ".row",
      null,
      button(t("kyoto-cancel"), () => table.pick(), "small"),
      button(t("kyoto-other-terms"), () => openTerms(table, terms), "small"),
    ),
  );
}
