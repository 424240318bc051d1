// What the referee asks before it can read a kind of card: where things are printed, and what icons mean.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { iconQuestion } from "../ui/icon-question.js";
import { Pointing } from "../ui/pointing.js";

/** @import {Deck} from "./deck.js" */
/** @import {IconShown, KindPointing} from "../lib/shapes.js" */

const pointing = new Pointing();

/** @param {Element} panel */
const mounted = (panel) => panel.scrollIntoView({ block: "nearest" });

/** @param {Deck} deck */
export const undo = (deck) =>
  button(t("decks-undo"), () => deck.progress.answer("POST", "/review/undo"), "small", {
    greyed: !deck.progress.now?.can_undo && t("ui-nothing-to-undo"),
  });

/**
 * @param {Deck} deck
 * @param {KindPointing} asked
 */
export function whereIsIt(deck, asked) {
  const { kind, path, cards, loan } = asked;
  const send = (/** @type {string} */ route, /** @type {object} */ body) =>
    deck.progress.answer("POST", `/legends/${kind}/${route}`, body);
  return h(
    "section.panel.stack.tight",
    { key: `pointing ${kind}`, "aria-label": t("decks-pointing") },
    h(
      ".row",
      null,
      h("span.label", null, t("decks-pointing-left", { kind: deck.kind(kind).label, count: asked.left })),
      undo(deck),
    ),
    pointing.draw(
      asked,
      cards,
      {
        src: (card) => deck.unnamedSrc(card.id, card.turns),
        point: ({ id, turns }, x, y) => send("points", { path, picture: id, turns, x, y }),
        skip: () => send("skips", { path }),
      },
      loan?.marks,
    ),
    loan &&
      button(t("decks-same-places", { kind: deck.kind(loan.kind).label }), () => send("loan", { kind: loan.kind })),
    h(
      ".chips",
      { key: "mend" },
      button(t("decks-set-aside"), () => deck.setAside([pointing.shown(cards).id]), "small"),
    ),
  );
}

/**
 * @param {Deck} deck
 * @param {IconShown} icon
 * @param {string | null} value
 */
export const nameIcon = (deck, icon, value) =>
  deck.progress.answer("POST", `/icons/${icon.id}`, { field: icon.field, value });

/**
 * @param {Deck} deck
 * @param {IconShown[]} icons
 */
export const whatIsIt = (deck, icons) =>
  h(
    "section.panel.stack",
    { key: "icons", "aria-label": t("decks-icons"), mounted },
    h("span.label", null, t("decks-icons-left", { count: new Set(icons.map((it) => it.id)).size })),
    iconQuestion(icons[0], (value) => nameIcon(deck, icons[0], value)),
    undo(deck),
  );
