/** @import {Field, Json} from "../../lib/types.js" */

export const cover = ["card-old-king-smokestack", "card-bee-orchard", "card-offshore-wind"];

/** @type {[string, string][]} */
export const rules = [
  ["The aim", "Build the city with the most points."],
  [
    "On your turn, do one thing",
    "Draw a resource from the forest, the well or the mine. Or buy a card from the market, and add it to either end of your city.",
  ],
  [
    "Pay with energy",
    "Add up your own buildings, the one at the nearest end of each neighbour’s city, and 1 for each wood. Some buildings need a resource, and some the right weather.",
  ],
  [
    "What you burn stays",
    "A hydrocarbon costs 2 points and adds CO2, and uranium costs 1. Waste gives 1. They stay in the city whose building used them, even a neighbour’s. Wood alone goes back, under the forest.",
  ],
  [
    "Sabotage",
    "Buy one, and at once destroy any building in any city, even your own. That city keeps the resources that it has used.",
  ],
  [
    "Weather and disasters",
    "Each purchase changes the weather. The more CO2 there is, the worse a disaster strikes. Anyone may check the forecast: the weather on the next card, but not its building.",
  ],
  [
    "The end",
    "When someone still has six buildings as their next turn comes, or a disaster ends the world, or the three piles are empty and nobody can buy a card. You may pass only if you can neither draw nor buy.",
  ],
  [
    "The score",
    "Add your buildings, the resources used in your city, and 8 for each mission fulfilled. Missions are for experts: one is shared, and one is your secret.",
  ],
  ["Our cards", "With no cards or a printed deck you play our house deck. It is not the publisher’s."],
];

/**
 * @param {number} players
 * @param {Json} options
 */
export function checklist(players, options) {
  const real = (/** @type {string} */ pile) => options.pad || options.real.includes(pile);
  return [
    real("buildings") && "Shuffle the 39 buildings, and lay six face up as the market.",
    real("buildings") && "Shuffle the four disasters into the rest. That pile lies weather side up.",
    real("resources") && "Shuffle the forest, the well and the mine, each face down.",
    real("buildings") && `Deal a city card to each of the ${players} players.`,
    real("missions") &&
      options.missions !== false &&
      "With missions: turn one up for everyone, then deal two each. Everyone keeps one.",
    !options.pad && real("buildings") && "With a camera, lay the Market, Weather and Spend strips under it.",
  ].filter((step) => typeof step === "string");
}

/**
 * @param {Json} chosen
 * @returns {Field[]}
 */
export function options(chosen) {
  /** @type {Field[]} */
  const all = [
    { name: "world_end_all_lose", label: "House rule: if the world ends, everyone loses", type: "switch" },
    {
      name: "missions",
      label: "Missions",
      type: "switch",
      hint: "The rulebook suggests a few games without them first.",
    },
    {
      name: "sixth_ends",
      label: "A sixth building ends the game",
      type: "choice",
      choices: [
        { value: "full_round", label: "After a round" },
        { value: "immediate", label: "At once" },
      ],
    },
    { name: "no_needless_resources", label: "House rule: no spending what a payment does not need", type: "switch" },
  ];
  return chosen.pad ? all.slice(0, 1) : all;
}
