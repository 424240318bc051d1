/** @import {Field, Json} from "../../lib/types.js" */

export const cover = ["card-steak-for-breakfast", "card-floating-casino", "card-jet-to-the-summit"];

/** @type {[string, string][]} */
export const rules = [
  [
    "The aim",
    "Keep your affluence cards and your money, and serve your two secret agendas. Let the others save the planet.",
  ],
  [
    "The conference",
    "It lasts 12 rounds, or 10 with five players. The speaker’s turn passes to the left each round. Our short game has one round for each player.",
  ],
  [
    "A round",
    "The speaker takes an allowance of 2 million from the fund, or what is left there, and picks a study. It asks for cards and for money, and you have 90 seconds to find both between you.",
  ],
  [
    "While the clock runs",
    "Give up to two cards and any money. Or bribe someone to give a card, or to take one back. Deals are binding.",
  ],
  [
    "Both goals met",
    "The speaker picks which cards are given up, and the funding goal goes to the fund. Spare money goes back. Spare cards wait under your flag until you are the speaker.",
  ],
  [
    "A goal missed",
    "Money goes back, and the cards that you gave wait under your flag until you are the speaker. The planet takes the study’s damage, some of it hidden. Five hits of one kind end the conference in failure.",
  ],
  [
    "Score",
    "1 for each card you kept, then your agendas, then 4, 2 and 1 for the most money, with any that an agenda gave you. If the conference failed, the top score is excluded and the next best wins.",
  ],
  [
    "Our hands",
    "The rulebook gives no hand sizes, so these are our own: 15, 12, 9 or 8 cards for 3, 4, 5 or 6 players, never refilled.",
  ],
  ["Our cards", "With no cards or a printed deck you play our house deck. It is not the publisher’s."],
];

export const lesson = { options: { short: true }, teams: ["USA", "China", "EU", "Russia", "Canada", "Australia"] };

const HANDS = { 3: 15, 4: 12, 5: 9, 6: 8 };

/**
 * @param {number} players
 * @param {Json} options
 */
export function checklist(players, options) {
  const real = (/** @type {string} */ pile) => options.pad || options.real.includes(pile);
  const hand = options.hand_size ?? HANDS[/** @type {3} */ (players)];
  const studies = options.short
    ? `Count out ${2 * players} shuffled studies.`
    : `Shuffle the studies${players === 5 ? ", and put four back in the box unseen" : ""}.`;
  return [
    real("tiles") &&
      "Set one cloud and one thermometer level aside, icon up. Shuffle the rest onto the board with the five animals.",
    real("tiles") && options.short && "Short game: flip tiles to match the tracks on the screen, ignoring their icons.",
    real("studies") && studies,
    real("money") && `Give each country ${60 / players} million, and put 3 in the fund.`,
    real("affluence") && `Deal each country ${hand} affluence cards.`,
    real("agendas") && "Deal three agendas each. Everyone keeps two.",
    !options.pad &&
      real("affluence") &&
      "Lay each country’s strip under the camera, in the order of the seats: USA, China, EU, Russia, Canada, Australia.",
  ].filter((step) => typeof step === "string");
}

/**
 * @param {Json} chosen
 * @returns {Field[]}
 */
export function options(chosen) {
  const lengths = [45, 60, 90, 120, 180].map((value) => ({ value, label: `${value} s` }));
  /** @type {Field[]} */
  const all = [
    {
      name: "short",
      label: "Short game (our house rule)",
      type: "switch",
      hint: "One round for each speaker, on a planet that is already damaged.",
    },
    {
      name: "seconds",
      label: "Time to negotiate",
      type: "choice",
      start: 90,
      choices: [...lengths, { value: null, label: "Untimed" }],
    },
    {
      name: "overfunding",
      label: "When more money is given than needed",
      type: "choice",
      choices: [
        { value: "speaker", label: "The speaker decides" },
        { value: "earliest", label: "The earliest pay" },
      ],
    },
  ];
  return chosen.pad ? all.slice(0, 2) : all;
}
