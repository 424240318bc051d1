// A deck's cards, and the form that edits one.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { CardForm } from "../ui/card-form.js";
import { button, folded } from "../ui/controls.js";

/** @import {Deck} from "./deck.js" */
/** @import {Json} from "../lib/types.js" */

/**
 * @param {Deck} deck
 * @param {Json} kind
 * @param {Json} [card]
 */
function edit(deck, kind, card) {
  const sheet = new CardForm(deck.stored.game, kind, card);
  const picture = card && deck.stored.pictures[card.id];
  const save = () => send("POST", `/cards/${kind.id}`, { card: sheet.card, replaces: sheet.card.id, was: card })();
  const send =
    (/** @type {string} */ method, /** @type {string} */ route, /** @type {Json} */ body = {}) =>
    async () =>
      (await deck.change(method, route, body)) && closeSheet();
  openSheet(card ? kind.label : `New: ${kind.label}`, () => [
    picture && h("img.specimen", { src: deck.src(picture), alt: "" }),
    sheet.draw(),
    button("Save", save, "primary"),
    picture && aboutPicture(deck, picture),
    card && folded("Remove", button("Remove the card", send("DELETE", `/cards/${kind.id}/${card.id}`), "small danger")),
  ]);
}

/**
 * @param {Deck} deck
 * @param {number} picture
 */
function aboutPicture(deck, picture) {
  const act = (/** @type {string} */ route) => async () => {
    if (!(await deck.change("DELETE", route))) return;
    if (route.endsWith("/name")) deck.tab = "Teach";
    closeSheet();
  };
  return h(
    ".row",
    null,
    button("Name the picture again", act(`/pictures/${picture}/name`), "small"),
    button("Forget the picture", act(`/pictures/${picture}`), "small"),
  );
}

/**
 * The pictures that are no card's front: the plain back, and what two-sided cards show.
 * @param {Deck} deck
 */
function backs(deck) {
  const { pictures, names } = deck.stored;
  const faces = Object.keys(pictures).filter((face) => !Object.hasOwn(names, face));
  const row = (/** @type {string} */ face) => {
    const picture = pictures[face];
    const open = () =>
      openSheet(deck.nameOf(face), () => [
        h("img.specimen", { src: deck.src(picture), alt: "" }),
        aboutPicture(deck, picture),
      ]);
    const label = [h("img", { src: deck.src(picture), alt: "" }), h("b.words", null, deck.nameOf(face))];
    return button(label, open, "brief", { key: face });
  };
  return faces.length > 0 && h("section.panel", { key: "backs" }, folded(`Backs (${faces.length})`, faces.map(row)));
}

/** @param {Deck} deck */
export function cards(deck) {
  const { pictures, names, says, warnings } = deck.stored;
  const row = (/** @type {Json} */ kind, /** @type {Json} */ card) =>
    button(
      [
        card.id in pictures && h("img", { src: deck.src(pictures[card.id]), alt: "", loading: "lazy" }),
        h(
          "span.words",
          null,
          h("b", null, names[card.id] ?? card.name, card.copies > 1 && ` ×${card.copies}`),
          h("small", null, says[card.id]),
        ),
      ],
      () => edit(deck, kind, card),
      "brief",
      { key: card.id },
    );
  return [
    warnings.length > 0 &&
      h(
        "section.panel",
        { key: "warnings" },
        folded(
          `⚠ Differences from the rulebook: ${warnings.length}`,
          warnings.map((/** @type {string} */ text) => h("p", null, text)),
        ),
      ),
    deck.kinds.map((kind) =>
      h(
        "section.panel",
        { key: kind.id },
        folded(
          `${kind.label} (${deck.stored.cards[kind.id].length})`,
          !kind.fixed && button("Add a card", () => edit(deck, kind), "small"),
          deck.stored.cards[kind.id].map((/** @type {Json} */ card) => row(kind, card)),
        ),
      ),
    ),
    backs(deck),
  ];
}
