// Buying a card: how it is paid for, and where it goes or what it destroys.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { signed, sum } from "../../lib/numbers.js";
import { allOf, capital } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { lots } from "./cities.js";

/** @import {Json, Table} from "../../lib/types.js" */

const WAYS_IN_DOCK = 3;

/** @param {Json} way */
export const needs = (way) => allOf(Object.entries(way.needs).map(([fuel, count]) => `${count} ${fuel}`));

/** @param {Table} table */
export const myTurn = (table) => table.public.turn === table.seat && !table.public.step;

/**
 * @param {Table} table
 * @param {Json} way
 */
function consequences(table, way) {
  /** @type {number[]} */
  const points = way.points;
  const each = points.flatMap((change, seat) =>
    change
      ? [h("span", null, h("span.name", null, seat === table.seat ? "You" : table.names[seat]), ` ${signed(change)}`)]
      : [],
  );
  const co2 = way.least_co2 < way.co2 ? `${way.least_co2} to ${way.co2}` : way.co2;
  if (way.co2) each.push(h("span", null, `CO2 +${co2}`));
  return h("small.consequences", null, each.length ? each : "No side effects");
}

/**
 * @param {Table} table
 * @param {(target: Json) => unknown} destroy
 */
function openTargets(table, destroy) {
  /** @type {{seat: number, place: number, id: string} | null} */
  let target = null;
  openSheet("What will you destroy?", () => {
    const { cities } = table.public;
    const card = target && cities[target.seat].row[target.place];
    if (card?.id !== target?.id) target = null; // its row has changed since it was picked
    const city = (/** @type {Json} */ { row }, /** @type {number} */ seat) =>
      row.length > 0 &&
      h(
        "section",
        { key: seat, "aria-label": `${table.names[seat]}’s city`, "data-seat": seat },
        h("p.name.label", null, table.names[seat]),
        lots(table, row, (place) => (target = { seat, place, id: row[place].id }), {
          picked: target?.seat === seat ? target.place : -1,
        }),
      );
    return [
      h(".targets", null, cities.map(city)),
      button(
        target ? `Destroy ${card.name}` : "Tap a building",
        () => destroy({ seat: target?.seat, place: target?.place }),
        "primary confirm",
        { disabled: !myTurn(table) || !target },
      ),
    ];
  });
}

/**
 * Its buttons are new whenever the card or the payment is, so that a late tap buys nothing unseen.
 * @param {Table} table
 * @param {Json} card
 * @param {Json} way
 */
function finish(table, card, way) {
  const build = async (/** @type {Json} */ where) =>
    (await table.send({ type: "build", card: card.id, burn: way.burn, wood: way.wood, ...where })) && closeSheet();
  const step = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
    button(label, action, "primary confirm", { disabled: !myTurn(table) });
  return h(
    ".row",
    { key: JSON.stringify([card.id, way]) },
    card.power === "sabotage"
      ? step("Choose what to destroy", () => openTargets(table, (target) => build({ target })))
      : ["left", "right"].map((end) => step(`At my ${end}`, () => build({ end }))),
  );
}

/**
 * What a building can be fed. Dealt cards of one fuel are told apart if their CO2 differs.
 * @param {Table} table
 * @param {string[]} burns
 * @returns {{label: string, burn: Json}[]}
 */
const fuels = (table, burns) =>
  burns.flatMap((resource) => {
    /** @type {Json[]} */
    const held = table.private.hand.filter((/** @type {Json} */ it) => it.type === resource);
    const amounts = [...new Set(held.map((it) => it.co2))];
    return amounts.length > 1 && resource !== "wood"
      ? amounts.map((co2) => ({ label: `${capital(resource)}, ${co2} CO2`, burn: { resource, co2 } }))
      : [{ label: capital(resource), burn: { resource } }];
  });

/**
 * @param {Table} table
 * @param {Json} card
 * @param {Json} start
 */
function openAdjustment(table, card, start) {
  const named = (/** @type {Json} */ { seat, place, name }) => `${seat} ${place} ${name}`;
  /** @type {Map<string, string | null>} The label of each building's fuel. Another building in its place is off. */
  const fed = new Map();
  for (const { seat, place, resource } of start.burn) {
    const source = table.private.sources.find((/** @type {Json} */ it) => it.seat === seat && it.place === place);
    fed.set(named(source), fuels(table, [resource])[0].label);
  }
  let { wood } = start;
  openSheet(`Pay for ${card.name}`, () => {
    /** @type {Json[]} */
    const burners = table.private.sources.filter((/** @type {Json} */ it) => it.burns.length);
    const fuelOf = (/** @type {Json} */ it) => fuels(table, it.burns).find(({ label }) => label === fed.get(named(it)));
    const running = burners.filter(fuelOf);
    const burn = running.map((it) => ({ seat: it.seat, place: it.place, ...fuelOf(it)?.burn }));
    const energy = table.private.free + wood + sum(running.map((it) => it.energy));
    const burner = (/** @type {Json} */ it) => {
      const choices = [
        { value: null, label: "Off" },
        ...fuels(table, it.burns).map(({ label }) => ({ value: label, label })),
      ];
      const label = `${it.seat === table.seat ? "Your" : `${table.names[it.seat]}’s`} ${it.name}: ${it.energy} energy`;
      return h(
        ".stack.tight",
        { key: named(it), "data-building": `${it.seat} ${it.place}` },
        h("span.label", null, label),
        chips(label, choices, fuelOf(it)?.label ?? null, (fuel) => fed.set(named(it), fuel)),
      );
    };
    return [
      burners.map(burner),
      stepper("Wood with no building", wood, (to) => (wood = to), { max: 13 }),
      h(
        "p.prompt",
        { class: energy < card.cost ? "bad" : "good" },
        `${energy} of ${card.cost} energy, ${table.private.free} of it free`,
      ),
      finish(table, card, { burn, wood }),
    ];
  });
}

/**
 * @param {Table} table
 * @param {Json} card
 */
export function purchase(table, card) {
  /** @type {Json[]} */
  const ways = table.private.payments[card.id].slice(0, WAYS_IN_DOCK);
  // Picked by what it is, since the list changes as the others play.
  const way = ways.find((it) => JSON.stringify(it) === table.picks.way) ?? ways[0];
  const option = (/** @type {Json} */ it) =>
    button(
      [
        h("b", null, needs(it) ? `${table.isReal("resources") ? "Needs" : "Pay"} ${needs(it)}` : "Free"),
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
      button("✕", () => table.pick(), "icon", { "aria-label": "Cancel" }),
    ),
    way
      ? [
          h(
            ".ways",
            { key: "ways" },
            ways.map(option),
            button("Adjust", () => openAdjustment(table, card, way), "small"),
          ),
          finish(table, card, way),
        ]
      : h("p.prompt", { key: "dear" }, "You cannot make that much energy now."),
  ];
}
