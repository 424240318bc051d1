// The review sheet: every card that has been read, doubts first, and one button that saves the rest.

import { h } from "../lib/dom.js";
import { sum } from "../lib/numbers.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { capital, t } from "../lib/words.js";
import { button, folded } from "../ui/controls.js";
import { iconPicture, iconQuestion } from "../ui/icon-question.js";
import { reading } from "../ui/reading.js";
import { nameIcon, undo } from "./questions.js";

/** @import {Deck} from "./deck.js" */
/** @import {EntryShown, IconAnswered, ReviewShown} from "../lib/shapes.js" */
/** @import {Json} from "../lib/types.js" */

/** @param {EntryShown} entry */
const isReady = (entry) => !entry.odd && !entry.fault && !entry.doubts.length;

/** @param {EntryShown} entry */
const picturesOf = (entry) => entry.pictures.map((it) => it.id);

/**
 * @param {Deck} deck
 * @param {EntryShown} entry
 * @param {Json} values
 */
const settle = (deck, entry, values) =>
  deck.progress.answer("POST", "/review/settle", { pictures: picturesOf(entry), values });

/**
 * Only what was changed or was in doubt is sent, so that the rest still follows an icon that is named again.
 * @param {Deck} deck
 * @param {EntryShown} entry
 */
function edit(deck, entry) {
  const [{ id, turns }] = entry.pictures;
  const form = deck.formFor(deck.kind(entry.kind), entry.card);
  const before = form.card;
  const save = async () => {
    const changed = Object.entries(form.card).filter(
      ([name, value]) =>
        JSON.stringify(value) !== JSON.stringify(before[name]) || entry.doubts.some((it) => it.field === name),
    );
    if (await settle(deck, entry, Object.fromEntries(changed))) closeSheet();
  };
  openSheet(deck.kind(entry.kind).label, () => [
    h(".pointed", null, h("img", { src: deck.unnamedSrc(id, turns), alt: "" })),
    form.draw(),
    button(t("decks-done"), save, "primary"),
    button(t("decks-set-aside"), async () => (await deck.setAside(picturesOf(entry))) && closeSheet(), "small"),
  ]);
}

/**
 * @param {Deck} deck
 * @param {EntryShown} entry
 */
function oddOne(deck, entry) {
  const [{ id, turns }] = entry.pictures;
  const aside = (/** @type {string} */ method, /** @type {Json} */ body) => async () =>
    (await deck.setAside([id])) && deck.change(method, `/pictures/${id}`, body);
  return [
    h("img.specimen", { src: deck.unnamedSrc(id, turns), alt: t("decks-card-to-name") }),
    h("b.bad", null, t("decks-odd", { kind: deck.kind(entry.kind).label })),
    h(
      ".chips",
      null,
      button(t("decks-odd-is-one"), () => settle(deck, entry, {}), "chip"),
      button(t("decks-plain-back"), aside("POST", { face: "back" }), "chip"),
      button(t("decks-not-a-card"), aside("DELETE", {}), "chip"),
      button(t("decks-set-aside"), () => deck.setAside([id]), "chip"),
    ),
  ];
}

/**
 * @param {Deck} deck
 * @param {EntryShown} entry
 */
function row(deck, entry) {
  const [{ id, turns }] = entry.pictures;
  const corrections = {
    settle: (/** @type {string} */ field, /** @type {unknown} */ value) => settle(deck, entry, { [field]: value }),
    edit: () => edit(deck, entry),
  };
  const title = [entry.called, entry.card.copies > 1 && ` ×${entry.card.copies}`];
  return h(
    "article.panel.stack.tight",
    { key: id, "aria-label": entry.called },
    entry.odd ? oddOne(deck, entry) : reading(entry, deck.unnamedSrc(id, turns), corrections, title),
    entry.known && h("small", null, t("decks-known")),
  );
}

/**
 * @param {Deck} deck
 * @param {ReviewShown} now
 */
function secondThoughts(deck, { answered, photographed }) {
  const rename = (/** @type {IconAnswered} */ icon) =>
    openSheet(t("decks-icons"), () =>
      iconQuestion(icon, async (value) => (await nameIcon(deck, icon, value)) && closeSheet()),
    );
  return folded(
    t("decks-second-thoughts"),
    undo(deck),
    deck.kinds
      .filter((it) => photographed[it.id])
      .map(({ id, label }) =>
        button(
          t("decks-point-again", { kind: label }),
          () => deck.progress.answer("DELETE", `/legends/${id}`),
          "small",
        ),
      ),
    answered.map((it) => button([iconPicture(it), h("b.words", null, capital(it.answer))], () => rename(it), "brief")),
  );
}

/**
 * @param {Deck} deck
 * @param {ReviewShown} now
 */
export function review(deck, now) {
  const ready = now.entries.filter(isReady);
  const save = () => deck.change("POST", "/review/save", { pictures: ready.flatMap(picturesOf) });
  const count = sum(ready.map((it) => it.pictures.length));
  return h(
    "section.stack",
    { key: "review", "aria-label": t("decks-review") },
    h("h2", null, t("decks-review-doubts", { count: now.entries.length - ready.length })),
    secondThoughts(deck, now),
    h(
      ".columns",
      null,
      now.entries.map((it) => row(deck, it)),
    ),
    count > 0 && button(t("decks-save-all", { count }), save, "primary save-all"),
  );
}
