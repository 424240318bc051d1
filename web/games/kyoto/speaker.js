// The choices between talks: agendas, the study, the start, the cards to give up, and who pays.

import { h } from "../../lib/dom.js";
import { sum } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips, stepper, toggled } from "../../ui/controls.js";
import { oneOf } from "../../ui/one-of.js";
import { bribe, inbox } from "./bribes.js";
import { allNamed, named } from "./names.js";
import { TRACKS, sign, signChoices } from "./planet.js";
import { agendaFace } from "./secrets.js";
import { act, goalArgs, goalPicker, pickedGoals } from "./study.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {AgendaShown, Choose, Country, ShowCard, Table} from "./shapes.js" */

/** @param {...Child} text */
const waiting = (...text) => h("p.prompt", { key: "waiting" }, text);

/** @param {Table} table */
const speakerIsAt = (table) =>
  waiting(phrase("kyoto-speaker-is-at", { who: named(table, table.public.speaker), phase: table.public.phase }));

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
    waiting(t("kyoto-keep-two")),
    table.private.agendas.map(option),
    button(t("kyoto-keep-these"), () => act(table, { type: "keep", agendas: ids }), "primary confirm", {
      disabled: kept.length < 2,
    }),
  ];
}

/** @param {Table} table */
function study(table) {
  if (table.isReal("studies")) {
    const goals = pickedGoals(table);
    const announce = (/** @type {(typeof TRACKS)[number]} */ visible) =>
      goals && act(table, { type: "announce", ...goals, visible });
    return [
      goalPicker(table),
      h("span.label", null, t("kyoto-field-visible")),
      chips(t("kyoto-field-visible"), signChoices(TRACKS), null, announce, "", { disabled: !goals }),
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
  table.away.length > 0 &&
  h("p.prompt.bad", { key: "away" }, phrase("kyoto-absent", { names: allNamed(table, table.away) }));

/** @param {Table} table */
function ready(table) {
  const [start] = table.moves("start");
  return [
    absent(table),
    start ? button(t("kyoto-start-clock"), () => table.send(start), "primary", { key: "start" }) : speakerIsAt(table),
  ];
}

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
            h("b", null, named(table, it.seat)),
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
      h("span.name", null, table.names[seat]),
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
        disabled: sum(shares) !== goal,
      },
    ),
  ];
}

/** @type {Record<string, (table: Table) => Child>} */
export const BETWEEN_TALKS = {
  agendas,
  study,
  ready,
  choice,
  funding,
  impacts: () => waiting(t("kyoto-impacts-strike")),
};
