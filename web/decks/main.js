// “Your decks”: the list of them, or the one whose number is in the address.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, given, goTo, openSheet, show } from "../lib/page.js";
import { sum } from "../lib/numbers.js";
import { t } from "../lib/words.js";
import { button, chips, filePicker, link, textInput } from "../ui/controls.js";
import { bar } from "../ui/gauges.js";
import { forOwner, tool } from "../ui/tool.js";
import { cards } from "./cards.js";
import { Deck } from "./deck.js";
import { files } from "./files.js";
import { playable } from "./playable.js";
import { teach } from "./teach.js";

/** @import {DeckShown, Shelf} from "../lib/shapes.js" */
/** @import {Game} from "../lib/types.js" */

const { games } = given;
/** @type {Shelf[]} */
const shelves = await Promise.all(games.map((game) => call("GET", `/api/games/${game.id}/decks`)));
const number = new URLSearchParams(location.search).get("deck");
/** @type {DeckShown | undefined} */
const stored = number ? await attempt(() => call("GET", `/api/decks/${number}`)) : undefined;
const TABS = { teach, cards, files };

/** @param {Promise<DeckShown>} made */
const openDeck = (made) => attempt(async () => goTo(`/decks?deck=${(await made).id}`));

/**
 * @param {Game} game
 * @param {Shelf} shelf
 */
function openNewDeck(game, shelf) {
  let name = t("decks-first-name");
  const fixed = shelf.kinds.every((kind) => kind.fixed);
  let house = fixed;
  const starts = [
    { value: false, label: t("decks-from-nothing") },
    { value: true, label: t("decks-from-house") },
  ];
  openSheet(t("decks-new-title", { game: game.title }), () => [
    textInput(t("decks-name"), { value: name, maxlength: 60 }, (typed) => (name = typed)),
    !fixed && [
      h("span.label", null, t("decks-start-from")),
      chips(t("decks-start-from"), starts, house, (to) => (house = to)),
    ],
    button(
      t("decks-create"),
      () => openDeck(asOwner("POST", `/api/games/${game.id}/decks`, { name, house })),
      "primary",
    ),
    !house && playable(t("decks-ways-empty"), shelf.ways_when_empty),
  ]);
}

const list = () => [
  h("p", null, t("decks-purpose")),
  h(
    ".columns",
    null,
    games.map(
      (game, index) =>
        shelves[index].kinds.length > 0 &&
        h(
          "section.panel.stack.tight",
          { "aria-label": game.title },
          h("h2", null, game.title),
          shelves[index].decks.map((it) => link(h("span.words", null, it.name), `/decks?deck=${it.id}`)),
          button(t("decks-new"), () => openNewDeck(game, shelves[index]), "small quiet"),
        ),
    ),
  ),
  filePicker(t("decks-open-file"), ".zip", ([file]) => openDeck(asOwner("POST", "/api/decks/upload", file))),
];

/** @param {Deck} deck */
function progress(deck) {
  const { pictures } = deck.stored;
  const counts = deck.kinds.map(
    ({ id, label, in_box }) => !!in_box && bar(label, sum(deck.stored.cards[id].map((it) => it.copies)), in_box),
  );
  const faces = Object.keys(deck.stored.names);
  const taught = faces.filter((face) => face in pictures).length;
  const unsaved = sum(Object.values(deck.progress.now?.photographed ?? {}));
  return h(
    "section.panel.progress",
    { key: "progress", "aria-label": t("decks-progress") },
    counts,
    // Unless the cards are fixed, nobody knows yet how many different ones the box holds.
    deck.kinds.every((kind) => kind.fixed)
      ? bar(t("decks-faces-taught"), taught, faces.length)
      : h("p", null, t("decks-faces-so-far", { taught, untaught: faces.length - taught, unsaved })),
    playable(t("decks-ways"), deck.stored.ways),
  );
}

if (stored) {
  const deck = new Deck(stored, shelves[games.findIndex((game) => game.id === stored.game)].kinds);
  const tabs = [
    { value: "teach", label: t("decks-tab-teach") },
    { value: "cards", label: t("decks-tab-cards") },
    { value: "files", label: t("decks-tab-files") },
  ];
  show(() =>
    tool(
      stored.name,
      "/decks",
      forOwner(() => [
        chips(t("decks-tabs"), tabs, deck.tab, (to) => (deck.tab = to)),
        TABS[deck.tab](deck),
        progress(deck),
        h(".working", { key: "busy", role: "status" }, deck.busy || null),
      ]),
    ),
  );
} else show(() => tool(t("decks-title"), "/", forOwner(list)));
