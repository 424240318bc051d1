// A round's end in a few taps: who is short, who has the most of each type, and at last how many cards each has.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range, signed } from "../../lib/numbers.js";
import { oneOf, phrase, t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { button, chips, toggled } from "../../ui/controls.js";
import { emblem, player } from "../../ui/players.js";
import { finedTypes } from "./box.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {PadTable, ResourceShown} from "./shapes.js" */
/** @typedef {"short" | "most" | "cards"} Step */

const [KEYS_IN_A_ROW, KEYS] = [5, 14];

/** One round's verdict, as far as it has been tapped. */
class Telling {
  /**
   * @param {PadTable} table
   * @param {number} round
   */
  constructor(table, round) {
    this.table = table;
    this.round = round;
    this.goal = table.public.goals[round - 1];
    this.mending = Boolean(table.public.verdicts[round - 1]);
    this.draft = table.draft("verdicts", round - 1);
    /** @type {{short: number[], most: Record<string, number[]>, cards: (number | null)[], unchanged?: boolean, step?: Step, seat?: number, higher?: number}} */
    this.told = /** @type {any} */ (this.draft.values);
    this.told.short ??= table.names.map(() => 0);
    this.told.most ??= {};
    this.told.cards ??= table.names.map(() => null);
  }

  /** @returns {Step[]} */
  get steps() {
    const { table, round, told } = this;
    /** @type {Step[]} */
    const fined = finedTypes(table, round).length ? ["short", "most"] : ["short"];
    return round === table.public.last_round ? [...(told.unchanged ? [] : fined), "cards"] : fined;
  }

  /** @param {Step} [step] */
  go(step) {
    Object.assign(this.told, { step, seat: undefined, higher: 0 });
  }

  /** @param {Step} step */
  after(step) {
    const next = this.steps[this.steps.indexOf(step) + 1];
    return next ? this.go(next) : this.send();
  }

  /** @param {Step} step */
  back(step) {
    const before = this.steps[this.steps.indexOf(step) - 1];
    if (!before && !this.mending) this.draft.drop();
    else if (!before && !this.told.unchanged) closeSheet();
    else this.go(before ?? "short");
    this.told.unchanged = false;
  }

  async send() {
    const { table, round, draft, told, steps } = this;
    const cards = steps.includes("cards") ? told.cards.map(Number) : null;
    const { short, most, unchanged = false } = told;
    const sent = await table.send({ type: "verdict", round, short, most, cards, unchanged }, { draft });
    if (sent && this.mending) closeSheet();
  }
}

/**
 * @param {Telling} telling
 * @param {Step} step
 * @param {Child} prompt
 * @param {Child} body
 * @param {Child} onward
 */
const asking = (telling, step, prompt, body, onward) =>
  h(
    ".stack.tight.telling",
    { key: `${step} ${telling.round}` },
    h("p.prompt", null, prompt),
    body,
    h(
      ".action",
      { key: "buttons" },
      button(t("ui-back"), () => telling.back(step), "small back"),
      onward,
    ),
  );

/**
 * @param {Telling} telling
 * @param {Step} step
 * @param {string} [label]
 */
function onward(telling, step, label) {
  const last = telling.steps.at(-1) === step;
  const usual = !last ? t("slides-next") : telling.mending ? t("kyoto-protocol-save") : t("kyoto-protocol-give-fines");
  return button(label ?? usual, () => telling.after(step), label ? "small onward" : "primary onward", { key: step });
}

/**
 * A row of keys for each player, as on a paper pad.
 * @param {PadTable} table
 * @param {(seat: number) => Child} keysOf
 */
const rows = (table, keysOf) =>
  h(
    ".rows",
    { key: "rows" },
    table.names.map((name, seat) =>
      h(".of-player", { role: "group", "aria-label": name }, player(table, seat), keysOf(seat)),
    ),
  );

/**
 * @param {number[]} numbers
 * @param {number | null} chosen
 * @param {(number: number) => unknown} choose
 */
const keys = (numbers, chosen, choose) => chips(t("kyoto-protocol-how-many"), numbers, chosen, choose, "grid");

/**
 * @param {Telling} telling
 * @param {number} seat
 */
const named = ({ table }, seat) => h("span.name", null, table.names[seat]);

/** @param {Telling} telling */
function whoIsShort(telling) {
  const { table, goal, told } = telling;
  const put = (/** @type {number} */ seat, /** @type {number} */ by) => {
    told.short[seat] = by;
    told.seat = undefined;
  };
  const { seat: far } = told;
  if (far !== undefined) {
    return h(
      ".stack.tight.telling",
      { key: "far short" },
      h("p.prompt", null, phrase("kyoto-protocol-ask-how-short", { who: named(telling, far), goal })),
      keys(range(0, goal), told.short[far], (by) => put(far, by)),
    );
  }
  const key = (/** @type {number} */ seat, /** @type {number} */ by) => {
    const [now, more] = [told.short[seat], by === KEYS_IN_A_ROW && goal > by];
    if (!more) return button(by, () => put(seat, now === by ? 0 : by), "chip", { "aria-pressed": now === by });
    const label = now >= by ? now : t("kyoto-protocol-or-more", { count: by });
    return button(label, () => (told.seat = seat), "chip", { "aria-pressed": now >= by });
  };
  const body = rows(table, (seat) => range(1, Math.min(goal, KEYS_IN_A_ROW)).map((by) => key(seat, by)));
  return asking(telling, "short", t("kyoto-protocol-ask-short", { goal }), body, onward(telling, "short"));
}

/** @param {Telling} telling */
function whoHasMost(telling) {
  const { table, round, told } = telling;
  const types = finedTypes(table, round);
  const key = (/** @type {number} */ seat, /** @type {ResourceShown} */ { id, name, fines }) => {
    const leaders = told.most[id] ?? [];
    return button(
      [icon(table.art(`${id}-icon`)), leaders.includes(seat) && h("span.lead", null, signed(-fines[round - 1]))],
      () => (told.most[id] = toggled(leaders, seat)),
      leaders.length ? "chip given" : "chip",
      { "aria-label": t("kyoto-protocol-most", { name }), "aria-pressed": leaders.includes(seat) },
    );
  };
  // A type that nobody shows is rare, and one that was forgotten is not, so the button says which it takes it for.
  const blank = types.filter(({ id }) => !told.most[id]?.length).map((it) => it.name);
  const label = t("kyoto-protocol-nobody-has", { names: oneOf(blank), count: blank.length });
  const body = rows(table, (seat) => types.map((it) => key(seat, it)));
  return asking(
    telling,
    "most",
    t("kyoto-protocol-ask-most"),
    body,
    onward(telling, "most", blank.length ? label : undefined),
  );
}

/** @param {Telling} telling */
function howManyCards(telling) {
  const { table, goal, told, mending } = telling;
  const seat = told.seat ?? Math.max(0, told.cards.indexOf(null));
  // What lies face up is known to be there, so the keys begin with that.
  const least = told.unchanged ? 0 : goal - told.short[seat];
  const lowest = least + (told.higher ?? 0);
  const put = (/** @type {number} */ count) => {
    told.cards[seat] = count;
    const next = told.cards.indexOf(null);
    Object.assign(told, { seat: next < 0 ? seat : next, higher: next < 0 ? told.higher : 0 });
    return next < 0 && !mending ? telling.send() : null;
  };
  const tab = (/** @type {number | null} */ count, /** @type {number} */ of) =>
    button([emblem(of), count ?? "?"], () => Object.assign(told, { seat: of, higher: 0 }), "chip", {
      "aria-label": t("kyoto-protocol-keypad-column", { name: table.names[of], count: count ?? "none" }),
      "aria-pressed": of === seat,
    });
  const body = [
    h(".chips.tabs.of-seats", { key: "tabs" }, told.cards.map(tab)),
    h("div", { key: `keys for ${seat}` }, keys(range(lowest, lowest + KEYS - 1), told.cards[seat], put)),
  ];
  const over = t("kyoto-protocol-over", { count: lowest + KEYS - 1 });
  return asking(telling, "cards", phrase("kyoto-protocol-ask-cards", { who: named(telling, seat) }), body, [
    button(over, () => Object.assign(told, { seat, higher: lowest + KEYS - least }), "small quiet", { key: "higher" }),
    !told.cards.includes(null) && !table.sending && onward(telling, "cards"),
  ]);
}

const STEPS = { short: whoIsShort, most: whoHasMost, cards: howManyCards };

/**
 * Until the round is over it is only one question, which leaves the board in sight.
 * @param {PadTable} table
 * @param {Child} otherWays
 */
export function verdictQuestions(table, otherWays) {
  const { round, goal, stopped } = table.public;
  const telling = new Telling(table, round);
  const { told } = telling;
  if (told.step) return STEPS[told.step](telling);
  const unchanged = () => {
    told.unchanged = true;
    telling.go("cards");
  };
  return h(
    ".stack.tight.telling",
    { key: `open ${round}` },
    h("p.prompt", null, t("kyoto-protocol-ask-over", { round, goal, stopped })),
    h(
      ".row.opening",
      null,
      button(t("kyoto-protocol-nobody-short"), () => telling.after("short"), "primary"),
      button(t("kyoto-protocol-somebody-short"), () => telling.go("short"), "primary"),
    ),
    stopped && button(t("kyoto-protocol-unchanged"), unchanged, "small"),
    otherWays,
  );
}

/**
 * Nothing changes until Save.
 * @param {PadTable} table
 * @param {number} round
 */
export function openVerdict(table, round) {
  const draw = () => {
    const telling = new Telling(table, round);
    return STEPS[telling.told.step ?? telling.steps[0]](telling);
  };
  openSheet(t("kyoto-protocol-mend-round", { round }), draw, () => table.draft("verdicts", round - 1).drop());
}
