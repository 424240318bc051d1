// Buying a card: how it is paid for, and where it goes or what it destroys.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { signed, sum } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { player } from "../../ui/players.js";
import { lots } from "./cities.js";
import { amounts, labelOf } from "./words.js";

/** @import {Build, Burn, Lot, PlantShown, Proposal, Source, Table} from "./shapes.js" */
/** @typedef {Pick<Proposal, "burn" | "wood">} Payment */

const WAYS_IN_DOCK = 3;
const ENDS = /** @type {const} */ (["left", "right"]);

/** @param {Table} table */
export const myTurn = (table) => table.public.turn === table.seat && !table.public.step;

/**
 * Why this player cannot move now, if they cannot.
 * @param {Table} table
 */
export function notYet(table) {
  const { turn, step } = table.public;
  if (turn === null || (step && turn === table.seat)) return t("klimato-turn-not-begun");
  return turn !== table.seat && t("klimato-not-your-turn", { who: table.names[turn] });
}

/**
 * @param {Table} table
 * @param {Proposal} way
 */
function consequences(table, way) {
  const each = way.points.flatMap((change, seat) =>
    change
      ? [
          h(
            "span",
            null,
            h("span.name", null, seat === table.seat ? t("klimato-you") : table.names[seat]),
            ` ${signed(change)}`,
          ),
        ]
      : [],
  );
  const { least_co2: least, co2: most } = way;
  if (most) each.push(h("span", null, t("klimato-adds-co2", { least, most, unsure: least < most })));
  return h("small.consequences", null, each.length ? each : t("klimato-no-side-effects"));
}

/**
 * @param {Table} table
 * @param {(target: Lot) => unknown} destroy
 */
function openTargets(table, destroy) {
  /** @type {{seat: number, place: number, id: string} | null} */
  let target = null;
  openSheet(t("klimato-destroy-what"), () => {
    const { cities } = table.public;
    const card = target && cities[target.seat].row[target.place];
    if (card?.id !== target?.id) target = null; // its row has changed since it was picked
    const city = (/** @type {{row: PlantShown[]}} */ { row }, /** @type {number} */ seat) =>
      row.length > 0 &&
      h(
        "section",
        { key: seat, "aria-label": t("klimato-city-of", { name: table.names[seat] }), "data-seat": seat },
        h("p.label", null, player(table, seat)),
        lots(table, row, (place) => (target = { seat, place, id: row[place].id }), {
          picked: target?.seat === seat ? target.place : -1,
        }),
      );
    return [
      h(".targets", null, cities.map(city)),
      h("small.target", { key: "says" }, target && card?.says),
      button(
        target && card ? t("klimato-destroy", { card: card.name }) : t("klimato-tap-a-building"),
        () => target && destroy({ seat: target.seat, place: target.place }),
        "primary confirm",
        { greyed: notYet(table) || (!target && t("klimato-sabotage-needs-target")) },
      ),
    ];
  });
}

/**
 * Its buttons are new whenever the card or the payment is, so that a late tap buys nothing unseen.
 * @param {Table} table
 * @param {PlantShown} card
 * @param {Payment} way
 * @param {string | false} [short] Why that payment will not do.
 */
function finish(table, card, way, short = false) {
  const build = async (/** @type {Pick<Build, "end" | "target">} */ where) =>
    (await table.send({ type: "build", card: card.id, burn: way.burn, wood: way.wood, ...where })) && closeSheet();
  const step = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
    button(label, action, "primary confirm", { greyed: notYet(table) || short });
  return h(
    ".row",
    { key: JSON.stringify([card.id, way]) },
    card.power === "sabotage"
      ? step(t("klimato-choose-target"), () => openTargets(table, (target) => build({ target })))
      : ENDS.map((end) => step(t("klimato-at-my-end", { end }), () => build({ end }))),
  );
}

/**
 * What a building can be fed. Dealt cards of one fuel are told apart if their CO2 differs.
 * @param {Table} table
 * @param {Source["burns"]} burns
 * @returns {{id: string, label: string, burn: Pick<Burn, "resource" | "co2">}[]}
 */
const fuels = (table, burns) =>
  burns.flatMap((resource) => {
    const label = labelOf(resource);
    const kinds = [...new Set(table.private.hand.filter((it) => it.type === resource).map((it) => it.co2))];
    return (kinds.length > 1 && resource !== "wood" ? kinds : [undefined]).map((co2) => ({
      id: `${resource} ${co2}`,
      label: co2 === undefined ? label : t("klimato-fuel-with-co2", { label, co2 }),
      burn: { resource, co2 },
    }));
  });

/**
 * @param {Table} table
 * @param {PlantShown} card
 * @param {Payment} start
 */
function openAdjustment(table, card, start) {
  const named = (/** @type {Source} */ { seat, place, name }) => `${seat} ${place} ${name}`;
  /** @type {Map<string, string | null>} The id of each building's fuel. Another building in its place is off. */
  const fed = new Map();
  for (const { seat, place, resource } of start.burn) {
    const source = table.private.sources.find((it) => it.seat === seat && it.place === place);
    if (source) fed.set(named(source), fuels(table, [resource])[0].id);
  }
  let { wood } = start;
  openSheet(t("klimato-pay-for", { card: card.name }), () => {
    const { free, sources } = table.private;
    const burners = sources.filter((it) => it.burns.length);
    const fuelOf = (/** @type {Source} */ it) => fuels(table, it.burns).find(({ id }) => id === fed.get(named(it)));
    const burn = burners.flatMap((it) => {
      const fuel = fuelOf(it);
      return fuel ? [{ seat: it.seat, place: it.place, ...fuel.burn }] : [];
    });
    const energy = free + wood + sum(burners.filter(fuelOf).map((it) => it.energy));
    const cost = card.cost ?? 0;
    const burner = (/** @type {Source} */ it) => {
      const choices = [
        { value: null, label: t("klimato-off") },
        ...fuels(table, it.burns).map(({ id, label }) => ({ value: id, label })),
      ];
      const whose = { own: it.seat === table.seat, name: table.names[it.seat] };
      const label = t("klimato-burner", { ...whose, card: it.name, energy: it.energy });
      return h(
        ".stack.tight",
        { key: named(it), "data-building": `${it.seat} ${it.place}` },
        h("span.label", null, label),
        chips(label, choices, fuelOf(it)?.id ?? null, (fuel) => fed.set(named(it), fuel)),
      );
    };
    return [
      burners.map(burner),
      stepper(t("klimato-bare-wood"), wood, (to) => (wood = to), { max: 13 }),
      h("p.prompt", { class: energy < cost ? "bad" : "good" }, t("klimato-energy-so-far", { energy, cost, free })),
      finish(
        table,
        card,
        { burn, wood },
        energy < cost && t("klimato-too-little-energy", { card: card.name, cost, energy }),
      ),
    ];
  });
}

/**
 * @param {Table} table
 * @param {PlantShown} card
 */
export function purchase(table, card) {
  const ways = table.private.payments[card.id].slice(0, WAYS_IN_DOCK);
  // Picked by what it is, since the list changes as the others play.
  const way = ways.find((it) => JSON.stringify(it) === table.picks.way) ?? ways[0];
  const option = (/** @type {Proposal} */ it) =>
    button(
      [
        h(
          "b",
          null,
          Object.keys(it.needs).length
            ? t("klimato-way", { real: table.isReal("resources"), needs: amounts(it.needs) })
            : t("klimato-way-free"),
        ),
        consequences(table, it),
      ],
      () => (table.picks.way = JSON.stringify(it)),
      "way",
      { "aria-pressed": it === way },
    );
  return [
    h(
      ".action.buying",
      { key: "card" },
      h("p", null, h("b", null, card.name), " ", h("small", null, card.says)),
      button("✕", () => table.pick(), "icon", { "aria-label": t("klimato-cancel") }),
    ),
    way
      ? [
          h(
            ".ways",
            { key: "ways" },
            ways.map(option),
            button(t("klimato-adjust"), () => openAdjustment(table, card, way), "small"),
          ),
          table.public.forecast === "disaster" && h("small.bad", { key: "next" }, t("klimato-disaster-next")),
          finish(table, card, way),
        ]
      : h("p.prompt", { key: "dear" }, t("klimato-too-dear", { cost: card.cost ?? 0, free: table.private.free })),
  ];
}
