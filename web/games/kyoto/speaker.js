// The choices between talks: agendas, the study, the start, the cards to give up, and who pays.

import { h } from "../../lib/dom.js";
import { sum } from "../../lib/numbers.js";
import { button, chips, stepper, toggled } from "../../ui/controls.js";
import { oneOf } from "../../ui/one-of.js";
import { bribe, inbox } from "./bribes.js";
import { allNamed, named } from "./names.js";
import { TRACKS, sign } from "./planet.js";
import { agendaFace } from "./secrets.js";
import { act, goalPicker, needs, pickedGoals } from "./study.js";

/** @import {Child, Json, Move, Table} from "../../lib/types.js" */

/** @param {...Child} text */
const waiting = (...text) => h("p.prompt", { key: "waiting" }, text);

/** @param {Table} table */
const speaker = (table) => named(table, table.public.speaker);

/** @param {Table} table */
function agendas(table) {
  if (!table.moves("keep").length) return waiting("Waiting for ", allNamed(table, table.view.waiting_for), ".");
  /** @type {number[]} Their places, since two may be copies of one card. */
  const kept = table.picks.kept ?? [];
  const option = (/** @type {Json} */ it, /** @type {number} */ place) =>
    button(agendaFace(table, it), () => table.pick({ kept: toggled(kept, place).slice(-2) }), "brief", {
      "aria-pressed": kept.includes(place),
    });
  const ids = kept.map((place) => table.private.agendas[place].id);
  return [
    waiting("Keep two secret agendas"),
    table.private.agendas.map(option),
    button("Keep these two", () => act(table, { type: "keep", agendas: ids }), "primary confirm", {
      disabled: kept.length < 2,
    }),
  ];
}

/** @param {Table} table */
function study(table) {
  if (table.isReal("studies")) {
    const goals = pickedGoals(table);
    const visible = Object.entries(TRACKS).map(([value, label]) => ({ value, label }));
    const announce = (/** @type {string} */ it) => act(table, { type: "announce", ...goals, visible: it });
    return [
      goalPicker(table),
      h("span.label", null, "Visible impact"),
      chips("Visible impact", visible, null, announce, "", { disabled: !goals }),
    ];
  }
  const moves = table.moves("study");
  if (!moves.length) return waiting(speaker(table), " is choosing a study.");
  const face = (/** @type {Move} */ { card }) => {
    const it = table.private.studies.find((/** @type {Json} */ { id }) => id === card);
    const hidden = it.hidden.length ? it.hidden.map((/** @type {string} */ impact) => sign(table, impact)) : "nothing";
    return [
      h("img", { src: table.art(card), alt: "" }),
      h(
        "span.words",
        null,
        h("b", null, it.name),
        h("small", null, `Needs ${needs(it)}`),
        h("small", null, "Risks ", sign(table, it.visible), " and hides ", hidden),
      ),
    ];
  };
  return [waiting("You are the speaker. Pick a study."), oneOf(table, moves, face, "Read it out")];
}

/** @param {Table} table */
export const absent = (table) =>
  table.away.length > 0 && h("p.prompt.bad", { key: "away" }, "Away: ", allNamed(table, table.away));

/** @param {Table} table */
function ready(table) {
  const [start] = table.moves("start");
  return [
    absent(table),
    start
      ? button("Start the clock", () => table.send(start), "primary", { key: "start" })
      : waiting(speaker(table), " is about to start the clock."),
  ];
}

/** @param {Table} table */
function choice(table) {
  const moves = table.moves("choose");
  if (!moves.length)
    return [
      inbox(table),
      table.picks.bribe ? bribe(table, table.picks.bribe) : waiting(speaker(table), " is choosing the cards."),
    ];
  /** @type {Json[]} */
  const laid = table.public.countries.flatMap((/** @type {Json} */ it) => it.laid);
  const face = (/** @type {Move} */ { cards }) =>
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
  return [inbox(table), oneOf(table, moves, face, "Give these up")];
}

/** @param {Table} table */
function funding(table) {
  const [even] = table.moves("collect");
  if (!even) return waiting(speaker(table), " is deciding who pays.");
  /** @type {number[]} */
  const shares = (table.picks.shares ??= [...even.shares]);
  const goal = table.public.study.funding;
  const share = (/** @type {Json} */ { paid }, /** @type {number} */ seat) =>
    paid > 0 &&
    h(
      ".share",
      { key: seat },
      h("span.name", null, table.names[seat]),
      stepper(table.names[seat], shares[seat], (to) => (shares[seat] = to), { max: paid }),
    );
  return [
    waiting(`Who pays the ${goal} million?`),
    h(".shares", { key: "shares" }, table.public.countries.map(share)),
    button(`Collect ${sum(shares)} of ${goal}`, () => act(table, { type: "collect", shares }), "primary confirm", {
      disabled: sum(shares) !== goal,
    }),
  ];
}

/** @type {Record<string, (table: Table) => Child>} */
export const BETWEEN_TALKS = { agendas, study, ready, choice, funding, impacts: () => waiting("The impacts strike…") };
