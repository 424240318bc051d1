/** @import {Field, Json} from "../../lib/types.js" */

export const cover = ["wood", "uranium", "coal"];

/** @type {[string, string][]} */
export const rules = [
  ["The aim", "Lay down the most cards, and pay the fewest fines. There are three rounds."],
  [
    "On your turn, do one thing",
    "Take a card from the Offer, or blind from the deck unless the Offer is all one type. Or play any number of one type. Or cleanse: turn one or two of your played cards face down.",
  ],
  [
    "A round ends",
    "When its deck runs out, everyone has one more turn, with no blind draws. Hands and played cards stay for the next round.",
  ],
  ["Make enough energy", "You are fined 1 for each face-up card by which you miss the round’s goal."],
  [
    "Don’t be the worst polluter",
    "After rounds 2 and 3, whoever shows the most of a type pays the fine on its card. Ties all pay.",
  ],
  [
    "Score",
    "1 for each card that you played, face up or down, less your fines. Cards in hand count for nothing. A tie goes to whoever had their first turn last.",
  ],
];

/**
 * @param {number} players
 * @param {Json} options
 */
export function checklist(players, options) {
  if (!options.pad && !options.real.length) return [];
  return [
    players === 2 ? "Shuffle the 110 cards, and put 55 back in the box unseen." : "Shuffle all 110 cards.",
    "Split them into three decks of about the same size, one for each round.",
    ...(options.pad
      ? ["With a camera, keep a column for each type in front of you, with a thumb’s width of every card showing."]
      : ["With a camera, lay the Offer, Draw, Play and Cleanse strips under it."]),
    "Turn up three cards from the first deck as the Offer.",
    "Whoever last used something electrical starts. Pick them under “Who starts?”, since it breaks ties.",
  ];
}

/**
 * @param {Json} chosen
 * @returns {Field[]}
 */
export const options = (chosen) =>
  chosen.pad
    ? []
    : [{ name: "final_turn_pass", label: "House rule: you may pass on your last turn of a round", type: "switch" }];
