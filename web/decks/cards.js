// A deck's cards, and the form that edits one.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, folded } from "../ui/controls.js";

/** @import {Deck} from "./deck.js" */
/** @import {KindShown} from "../lib/shapes.js" */
/** @import {Json} from "../lib/types.js" */

/**
 * @param {Deck} deck
 * @param {KindShown} kind
 * @param {Json} [card]
 */
function edit(deck, kind, card) {
  const sheet = deck.formFor(kind, card);
  const picture = card && deck.stored.pictures[card.id];
  const save = () => send("POST", `/cards/${kind.id}`, { card: sheet.card, replaces: sheet.card.id, was: card })();
  const send =
    (/** @type {string} */ method, /** @type {string} */ route, /** @type {Json} */ body = {}) =>
    async () =>
      (await deck.change(method, route, body)) && closeSheet();
  openSheet(card ? kind.label : t("decks-new-card", { kind: kind.label }), () => [
    picture && h("img.specimen", { src: deck.src(picture), alt: "" }),
    sheet.draw(),
    button(t("decks-save"), save, "primary"),
    picture && aboutPicture(deck, picture),
    card &&
      folded(
        t("decks-remove"),
        button(t("decks-remove-card"), send("DELETE", `/cards/${kind.id}/${card.id}`), "small danger"),
      ),
  ]);
}

/**
 * @param {Deck} deck
 * @param {number} picture
 */
function aboutPicture(deck, picture) {
  const act = (/** @type {string} */ route) => async () => {
    if (!(await deck.change("DELETE", route))) return;
    if (route.endsWith("/name")) deck.tab = "teach";
    closeSheet();
  };
  return h(
    ".row",
    null,
    button(t("decks-rename-picture"), act(`/pictures/${picture}/name`), "small"),
    button(t("decks-forget-picture"), act(`/pictures/${picture}`), "small"),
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
  return (
    faces.length > 0 &&
    h("section.panel", { key: "backs" }, folded(t("decks-backs", { count: faces.length }), faces.map(row)))
  );
}

/** @param {Deck} deck */
export function cards(deck) {
  const { pictures, names, says, warnings } = deck.stored;
  const row = (/** @type {KindShown} */ kind, /** @type {Json} */ card) =>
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
          t("decks-differences", { count: warnings.length }),
          warnings.map((text) => h("p", null, text)),
        ),
      ),
    deck.kinds.map((kind) =>
      h(
        "section.panel",
        { key: kind.id },
        folded(
          t("decks-kind", { kind: kind.label, count: deck.stored.cards[kind.id].length }),
          !kind.fixed && button(t("decks-add-card"), () => edit(deck, kind), "small"),
          deck.stored.cards[kind.id].map((card) => row(kind, card)),
        ),
      ),
    ),
    backs(deck),
  ];
}
