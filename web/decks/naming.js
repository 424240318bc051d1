// Teaching's question, “What is this?”, and the undo of its last answer.

import { h } from "../lib/dom.js";
import { locale, t } from "../lib/words.js";
import { button, chips, textInput } from "../ui/controls.js";
import { isPlainBack } from "./deck.js";

/** @import {Deck} from "./deck.js" */
/** @import {KindShown, WaitingPicture} from "../lib/shapes.js" */
/** @import {CardForm} from "../ui/card-form.js" */
/** @typedef {{picture: number, kind: KindShown, sheet: CardForm, text: string, isSide: boolean}} Asked */

const MOST_OFFERED = 8;

/** @type {Asked | null} */
let asked = null;
/** @type {{asked: Asked, said: string, made: boolean} | null} `made` if the answer added a card. */
let last = null;
/** The picture whose answer was undone. It is asked about first. */
let again = 0;

/** @param {Deck} deck */
export function nextWaiting(deck) {
  const { waiting } = deck.stored;
  return waiting.find((it) => it.id === again) ?? waiting.find((it) => it.is_back) ?? waiting[0];
}

/**
 * @param {Deck} deck
 * @param {WaitingPicture} waiting
 * @param {KindShown} kind
 * @returns {Asked}
 */
function asking(deck, waiting, kind) {
  const { pictures } = deck.stored;
  const back = Object.keys(pictures).find((face) => pictures[face] === waiting.back);
  const paired = back && kind.told_by_back ? { [kind.told_by_back]: back } : {};
  const sheet = deck.formFor(kind, { copies: waiting.copies ?? 1, ...paired });
  return {
    picture: waiting.id,
    kind,
    sheet,
    text: "",
    isSide: deck.twoSided && !!(waiting.is_back || waiting.is_side),
  };
}

/**
 * @param {Deck} deck
 * @param {WaitingPicture} waiting
 */
export function question(deck, waiting) {
  if (asked?.picture !== waiting.id) asked = asking(deck, waiting, asked?.kind ?? deck.kinds[0]);
  const now = /** @type {Asked} */ (asked);
  const at = `/pictures/${waiting.id}`;
  const answer = async (/** @type {string} */ said, /** @type {Promise<unknown>} */ sent, made = false) => {
    if (!(await sent)) return;
    last = { asked: now, said, made };
    // A card's form is longer than a phone's screen.
    if (made) document.getElementById("last-answer")?.scrollIntoView();
  };
  const name = (/** @type {string} */ face, side = false) =>
    answer(t("decks-saved-as", { name: deck.nameOf(face) }), deck.change("POST", at, { face, side }));
  const save = () => {
    const { card } = now.sheet;
    const sent = deck.change("POST", `/cards/${now.kind.id}`, { card, replaces: card.id, picture: waiting.id });
    return answer(t("decks-saved-as", { name: now.sheet.values.name }), sent, true);
  };
  const { isSide } = now;
  const { copies = 1 } = waiting;
  return h(
    "section.panel.stack",
    { key: waiting.id, "aria-label": t("decks-name-this") },
    h("h2", null, t("decks-what-is-this", { count: deck.stored.waiting.length })),
    h("img.specimen", { src: deck.unnamedSrc(waiting.id), alt: t("decks-card-to-name") }),
    isSide ? sideNames(deck, now, name) : cardNames(deck, now, name),
    h(
      ".row",
      null,
      button(t("decks-plain-back"), () => name("back"), "small"),
      button(t("decks-not-a-card"), () => answer(t("decks-thrown-out"), deck.change("DELETE", at)), "small"),
      deck.twoSided &&
        button(
          t(isSide ? "decks-is-front" : "decks-is-side"),
          () => Object.assign(now, { isSide: !isSide, text: "" }),
          "small",
        ),
    ),
    copies > 1 && h("p.prompt", null, t("decks-copies-found", { count: copies })),
    !isSide &&
      !now.kind.fixed && [
        h("h3", null, t("decks-or-new")),
        deck.kinds.length > 1 &&
          chips(
            t("decks-which-kind"),
            deck.kinds.map((kind) => ({ value: kind, label: kind.label })),
            now.kind,
            (kind) => (asked = { ...asking(deck, waiting, kind), isSide }),
          ),
        h(".stack", { key: now.kind.id }, now.sheet.draw()),
        button(t("decks-save-card"), save, "primary"),
      ],
  );
}

/**
 * Cards with no picture come first. One that has a picture is offered too, when there is room or it is sought.
 * @param {Deck} deck
 * @param {Asked} now
 * @param {(face: string) => unknown} name
 */
function cardNames(deck, now, name) {
  const { names, pictures } = deck.stored;
  const all = Object.entries(names)
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));
  const found = all.filter((it) => it.label.toLowerCase().includes(now.text.toLowerCase()));
  const few = all.length <= MOST_OFFERED;
  const untaught = found.filter((it) => !(it.value in pictures));
  // A short list keeps its order, so that no name moves into the place of the one that was just tapped.
  const offered = few ? found : [...untaught, ...(now.text ? found.filter((it) => it.value in pictures) : [])];
  const marked = offered.map((it) => (it.value in pictures ? { ...it, label: `${it.label} ✓` } : it));
  return [
    !few && textInput(t("decks-find"), { key: "find" }, (text) => (now.text = text.trim())),
    chips(t("decks-card-of-deck"), marked.slice(0, MOST_OFFERED), null, (face) => name(face)),
  ];
}

/**
 * @param {Deck} deck
 * @param {Asked} now
 * @param {(word: string, side: boolean) => unknown} name
 */
function sideNames(deck, now, name) {
  const { sides, pictures, names } = deck.stored;
  const taught = Object.keys(pictures).filter((face) => !isPlainBack(face) && !Object.hasOwn(names, face));
  const known = [...new Set([...sides, ...taught])].map((value) => ({ value, label: deck.nameOf(value) }));
  return [
    chips(t("decks-side-shows"), known, null, (word) => name(word, true)),
    textInput(t("decks-side-other"), { key: "side", maxlength: 30 }, (text) => (now.text = text.trim())),
    button(t("decks-name-side"), () => name(now.text, true), "primary", { greyed: !now.text && t("ui-type-first") }),
  ];
}

/**
 * It holds its place while there is nothing to undo, so that the question below does not jump.
 * @param {Deck} deck
 */
export function lastAnswer(deck) {
  if (!last && !deck.stored.waiting.length) return null;
  const answer = last;
  const undo = async () => {
    if (!answer) return;
    const { picture, kind, sheet } = answer.asked;
    if (!(await deck.change("DELETE", `/pictures/${picture}/name`))) return;
    if (answer.made && !(await deck.change("DELETE", `/cards/${kind.id}/${sheet.card.id}`))) return;
    [asked, again, last] = [{ ...answer.asked, text: "" }, picture, null];
  };
  return h(
    ".brief",
    { key: "last", id: "last-answer" },
    h("span.words", { role: "status" }, answer?.said ?? t("decks-say-each")),
    button(t("decks-undo"), undo, "small", { key: answer?.asked.picture, greyed: !answer && t("ui-nothing-to-undo") }),
  );
}

/** A new batch empties the referee's bin, so that the last answer can no longer be undone in full. */
export function forgetLastAnswer() {
  last = null;
}
