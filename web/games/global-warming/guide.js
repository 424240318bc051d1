/** @import {Field, Json} from "../../lib/types.js" */

export const cover = ["card-wind-farm", "card-ocean-cruise", "card-steelworks"];

/** @type {[string, string][]} */
export const rules = [
  ["The aim", "Be first to make your people happy: 30 happiness with two players, 25 with three, 20 with four."],
  [
    "On your turn, do one thing",
    "Place a rig. Or produce oil with your rigs. Or play a card. Or draw three cards and discard two. Or pass. A hand holds seven cards at most.",
  ],
  [
    "The chain",
    "Rigs give oil. Black industry cards burn oil for money, and warm the planet by a die roll. Yellow and green cards turn money into happiness, and green ones cool.",
  ],
  ["The trains", "The black train is everyone’s warming, and your own train is your share of it."],
  [
    "The first drum, on 30",
    "When the black train gets there, everyone loses a card. When your own does, you lose a rig.",
  ],
  [
    "The second drum, on 60",
    "When the black train gets there, the three worst polluters lose 5, 3 and 1 happiness. When your own does, your next card must be green, or fetch a green if you hold none.",
  ],
  [
    "I told you so",
    "If the black train reaches the last drum, happiness counts for nothing. Whoever set it off adds 5, and the smallest polluter wins. If that is a tie, everyone loses.",
  ],
  [
    "Other endings",
    "The game also ends when the last oil leaves the map, or when everyone passes in a row. The happiest people win. A tie goes to the most money, then oil, then cards.",
  ],
  ["Red and blue", "Red cards are free, and a Veto cancels one. A blue event is played as soon as it is drawn."],
  ["Our cards", "With no cards or a printed deck you play our house deck and map. They are not the publisher’s."],
];

/**
 * @param {number} players
 * @param {Json} options
 */
export function checklist(players, options) {
  const cards = [
    "Set the four blue cards aside. Shuffle the rest, and deal five each.",
    "Shuffle one blue card into the deck. Each time that one is drawn, put the next on the discards.",
  ];
  if (!options.pad)
    return options.real.includes("cards") ? [...cards, "With a camera, lay the Play strip under it."] : [];
  return [
    `Stack the oil on the regions.${players === 3 ? " Saudi Arabia has only three fields." : ""}`,
    "Put the trains and trucks on 0, and the drums on 30, 60 and 100.",
    "Each player marks $5 with one of their five rigs.",
    ...cards,
  ];
}

/**
 * @param {Json} chosen
 * @returns {Field[]}
 */
export function options(chosen) {
  /** @type {Field[]} */
  const all = [
    { name: "drums_rearm", label: "A drum strikes again if a train falls back and returns", type: "switch" },
    {
      name: "drum_ties",
      label: "A tie at the second drum takes the",
      type: "choice",
      choices: [
        { value: "larger", label: "Larger loss" },
        { value: "smaller", label: "Smaller loss" },
      ],
    },
    { name: "veto_seconds", label: "Seconds to veto a dealt red card", type: "number", start: 5, min: 1, max: 60 },
    { name: "drilling_rigs", label: "Rigs that can drill", type: "number", start: 4, min: 4, max: 5 },
    { name: "replace_event", label: "A blue card is replaced by another draw", type: "switch" },
  ];
  return chosen.pad ? all.slice(0, 2) : all;
}
