// The choices between talks: agendas, the study, the start, the cards to give up, and who pays.

import { h } from "../../lib/dom.js";
import { sum } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips, stepper, toggled } from "../../ui/controls.js";
import { term } from "../../ui/explain.js";
import { oneOf } from "../../ui/one-of.js";
import { emblem, player } from "../../ui/players.js";
import { bribe, inbox } from "./bribes.js";
import { allNamed, named, speakerIsAt } from "./names.js";
import { TRACKS } from "./planet.js";
import { agendaFace } from "./secrets.js";
import { act, fundingPicker, goalArgs, pickedReduction, reductionPicker } from "./study.js";
import { sign, signChoices } from "./things.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {AgendaShown, Choose, Country, ShowCard, Table} from "./shapes.js" */

/** @param {...Child} text */
const waiting = (...text) => h("p.prompt", { key: "waiting" }, text);

/** @param {Table} table */
function agendas(table) {
  if (!table.moves("keep").length)
    return waiting(phrase("kyoto-waiting-for", { names: allNamed(table, table.view.waiting_for) }));
  /** @type {number[]} Their places, since two may be copies of one card. */
  const kept = table.picks.kept ?? [];
  const option = (/** @type {AgendaShown} */ it, /** @type {number} */ place) =>
    button(agendaFace(table, it), () => table.pick({ kept: toggled(kept, place).slice(-2) }), "brief", {
      "aria-pressed": kept.includes(place),
    });
  const ids = kept.map((place) => table.private.agendas[place].id);
  return [
    waiting(term(t("kyoto-keep-two"), { title: t("kyoto-agenda"), text: t("kyoto-about-agenda") })),
    table.private.agendas.map(option),
    button(t("kyoto-keep-these"), () => act(table, { type: "keep", agendas: ids }), "primary confirm", {
      greyed: kept.length < 2 && t("kyoto-keep-two-of-three"),
    }),
  ];
}

/** @param {Table} table */
function study(table) {
  if (table.isReal("studies")) {
    const [reduction, { funding }] = [pickedReduction(table), table.picks];
    const goals = reduction && funding && { ...reduction, funding };
    const announce = (/** @type {(typeof TRACKS)[number]} */ visible) =>
      goals && act(table, { type: "announce", ...goals, visible });
    return [
      h("span.label", null, t("kyoto-reduction-heading")),
      reductionPicker(table),
      h("span.label", null, t("kyoto-funding-heading")),
      fundingPicker(table, (millions) => (table.picks.funding = millions)),
      h("span.label", null, t("kyoto-field-visible")),
      chips(t("kyoto-field-visible"), signChoices(TRACKS), null, announce, "", {
        greyed: !goals && t("kyoto-goals-come-first"),
      }),
    ];
  }
  const moves = table.moves("study");
  if (!moves.length) return speakerIsAt(table);
  const face = (/** @type {ShowCard} */ { card }) => {
    const it = table.private.studies.find(({ id }) => id === card);
    if (!it) return null;
    const hidden = it.hidden.length
      ? it.hidden.map((impact) => sign(table, impact))
      : t("kyoto-damage", { icon: "none" });
    return [
      h("img", { src: table.art(card), alt: "" }),
      h(
        "span.words",
        null,
        h("b", null, it.name),
        h("small", null, t("kyoto-needs", goalArgs(it))),
        h("small", null, phrase("kyoto-risks-and-hides", { visible: sign(table, it.visible), hidden })),
      ),
    ];
  };
  return [waiting(t("kyoto-pick-a-study")), oneOf(table, moves, face, t("kyoto-read-it-out"))];
}

/** @param {Table} table */
export const absent = (table) =>
  table.presence.away.length > 0 &&
  h("p.prompt.bad", { key: "away" }, phrase("kyoto-absent", { names: allNamed(table, table.presence.away) }));

/** @param {Table} table */
function choice(table) {
  const moves = table.moves("choose");
  if (!moves.length) return [inbox(table), table.picks.bribe ? bribe(table, table.picks.bribe) : speakerIsAt(table)];
  const laid = table.public.countries.flatMap((it) => it.laid);
  const face = (/** @type {Choose} */ { cards }) =>
    h(
      "span.words",
      null,
      laid
        .filter((it) => cards.includes(it.id))
        .map((it) =>
          h(
            "small",
            null,
            h("b", null, emblem(it.seat), " ", named(table, it.seat)),
            ` ${it.name} (${it.co2}) `,
            it.lobby && sign(table, it.lobby),
          ),
        ),
    );
  return [inbox(table), oneOf(table, moves, face, t("kyoto-give-these-up"))];
}

/** @param {Table} table */
function funding(table) {
  const [even] = table.moves("collect");
  if (!even) return speakerIsAt(table);
  /** @type {number[]} */
  const shares = (table.picks.shares ??= [...even.shares]);
  const goal = table.public.study?.funding ?? 0;
  const share = (/** @type {Country} */ { paid }, /** @type {number} */ seat) =>
    paid > 0 &&
    h(
      ".share",
      { key: seat },
      player(table, seat),
      stepper(table.names[seat], shares[seat], (to) => (shares[seat] = to), { max: paid }),
    );
  return [
    waiting(t("kyoto-who-pays", { millions: goal })),
    h(".shares", { key: "shares" }, table.public.countries.map(share)),
    button(
      t("kyoto-collect", { sum: sum(shares), goal }),
      () => act(table, { type: "collect", shares }),
      "primary confirm",
      {
        greyed: sum(shares) !== goal && t("kyoto-shares-add-up", { millions: goal }),
      },
    ),
  ];
}

/** @type {Record<string, (table: Table) => Child>} */
export const BETWEEN_TALKS = {
  agendas,
  study,
  choice,
  funding,
  impacts: () => waiting(t("kyoto-impacts-strike")),
};
