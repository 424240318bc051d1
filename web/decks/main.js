// “Your decks”: the list of them, or the one whose number is in the address.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, given, goTo, openSheet, show } from "../lib/page.js";
import { sum } from "../lib/numbers.js";
import { button, chips, filePicker, link, textInput } from "../ui/controls.js";
import { bar } from "../ui/gauges.js";
import { forOwner, tool } from "../ui/tool.js";
import { cards } from "./cards.js";
import { Deck } from "./deck.js";
import { files } from "./files.js";
import { playable } from "./playable.js";
import { teach } from "./teach.js";

/** @import {Game, Json} from "../lib/types.js" */

/** @type {Game[]} */
const games = given.games;
const shelves = await Promise.all(games.map((game) => call("GET", `/api/games/${game.id}/decks`)));
const number = new URLSearchParams(location.search).get("deck");
const stored = number && (await attempt(() => call("GET", `/api/decks/${number}`)));
const TABS = { Teach: teach, Cards: cards, Files: files };

/** @param {Promise<Json>} made */
const openDeck = (made) => attempt(async () => goTo(`/decks?deck=${(await made).id}`));

/**
 * @param {Game} game
 * @param {Json} shelf
 */
function openNewDeck(game, shelf) {
  let name = "Our box";
  const fixed = shelf.kinds.every((/** @type {Json} */ kind) => kind.fixed);
  let house = fixed;
  const starts = [
    { value: false, label: "Nothing" },
    { value: true, label: "The house deck" },
  ];
  openSheet(`New deck: ${game.title}`, () => [
    textInput("Its name", { value: name, maxlength: 60 }, (typed) => (name = typed)),
    !fixed && [h("span.label", null, "Start from"), chips("Start from", starts, house, (to) => (house = to))],
    button("Create it", () => openDeck(asOwner("POST", `/api/games/${game.id}/decks`, { name, house })), "primary"),
    !house && playable("Ways to play with an empty deck", shelf.ways_when_empty),
  ]);
}

const list = () => [
  h("p", null, "Enter the cards of a box that you own, and teach the camera their faces."),
  h(
    ".columns",
    null,
    games.map((game, index) =>
      h(
        "section.panel.stack.tight",
        { "aria-label": game.title },
        h("h2", null, game.title),
        shelves[index].decks.map((/** @type {Json} */ it) =>
          link(h("span.words", null, it.name), `/decks?deck=${it.id}`),
        ),
        button("New deck", () => openNewDeck(game, shelves[index]), "small quiet"),
      ),
    ),
  ),
  filePicker("Open a deck’s file", ".zip", ([file]) => openDeck(asOwner("POST", "/api/decks/upload", file))),
];

/** @param {Deck} deck */
function progress(deck) {
  const { pictures } = deck.stored;
  const counts = deck.kinds
    .filter((kind) => kind.in_box)
    .map((kind) =>
      bar(kind.label, sum(deck.stored.cards[kind.id].map((/** @type {Json} */ it) => it.copies)), kind.in_box),
    );
  const faces = Object.keys(deck.stored.names);
  return h(
    "section.panel.progress",
    { key: "progress", "aria-label": "Progress" },
    counts,
    bar("Faces taught", faces.filter((face) => face in pictures).length, faces.length),
    playable("Ways to play with this deck", deck.stored.ways),
  );
}

if (stored) {
  const deck = new Deck(stored, shelves[games.findIndex((game) => game.id === stored.game)].kinds);
  const tabs = Object.keys(TABS).map((value) => ({ value, label: value }));
  show(() =>
    tool(
      stored.name,
      "/decks",
      forOwner(() => [
        chips("Part", tabs, deck.tab, (to) => (deck.tab = to)),
        TABS[deck.tab](deck),
        progress(deck),
        h(".working", { key: "busy", role: "status" }, deck.busy || null),
      ]),
    ),
  );
} else show(() => tool("Your decks", "/", forOwner(list)));
