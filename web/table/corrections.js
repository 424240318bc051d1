// The sheet in which the host overrules the referee. It says what a correction will do before it does it.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { closeSheet, openSheet, redraw } from "../lib/page.js";
import { plain } from "../lib/numbers.js";
import { button, chips, textInput } from "../ui/controls.js";
import { blank, form } from "../ui/form.js";
import { verdict } from "../ui/scores.js";
import { alike, Draft } from "./draft.js";

/** @import {Correction, Field, Json, Play, Table} from "../lib/types.js" */

/**
 * The field that most corrections begin with.
 * @param {Table} table
 * @returns {Field}
 */
export const seatField = (table) => ({
  name: "seat",
  label: "Player",
  type: "choice",
  choices: table.names.map((label, value) => ({ value, label })),
});

/**
 * @param {Table} table
 * @returns {Correction}
 */
export const pointsCorrection = (table) => ({
  type: "points",
  label: "Points",
  fields: [seatField(table), { name: "points", label: "Points to add", type: "number", min: -200, max: 200, start: 1 }],
});

/** One kind of correction being filled in, and what the referee says that it would do. */
class Pending {
  #draft = new Draft();
  #subject = "";
  #asked = "";
  /** @type {{of: Json, effect?: Json, refusal?: string} | null} */
  #answer = null;
  #untouched = false;

  /**
   * @param {Table} table
   * @param {Correction} kind
   */
  constructor(table, kind) {
    this.table = table;
    this.label = kind.label;
    this.#draft.values = blank(kind.fields);
  }

  /**
   * Keeps the form at the present values. Choosing another player, say, starts it afresh from theirs.
   * @param {Correction} kind
   */
  inputs(kind) {
    const draft = this.#draft;
    const present = kind.present?.(draft.values) ?? {};
    const subject = JSON.stringify(Object.entries(draft.values).filter(([name]) => !(name in present)));
    if (subject !== this.#subject) draft.base = null;
    this.#subject = subject;
    const inputs = form(kind.fields, draft.follow(present).values);
    const names = Object.keys(present);
    this.#untouched = names.length > 0 && names.every((name) => alike(present[name], draft.values[name]));
    const shown = kind.fields.filter((field) => field.when?.(draft.values) ?? true);
    this.correction = { type: kind.type, ...Object.fromEntries(shown.map(({ name }) => [name, draft.values[name]])) };
    if (!this.#untouched) this.#ask(structuredClone(this.correction));
    return inputs;
  }

  /** @param {Json} correction */
  async #ask(correction) {
    const { table } = this;
    const asked = JSON.stringify([correction, table.view.seq, table.trouble]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const answer = await post(table.code, "corrections/preview", { correction }, table.asHostToken).then(
      (effect) => ({ effect }),
      (refusal) => ({ refusal: refusal.message }),
    );
    if (asked === this.#asked) this.#answer = { of: correction, ...answer };
    redraw();
  }

  /** What it would do, once the referee has said so of these very values. */
  get effect() {
    return !this.#untouched && alike(this.#answer?.of, this.correction) ? this.#answer?.effect : undefined;
  }

  says() {
    const { effect, refusal } = this.#answer ?? {};
    if (this.#untouched) return h("p", null, "This is what the referee has now. Change what is wrong.");
    if (!effect) return h("p.bad", null, refusal);
    const { names, view } = this.table;
    const [before, after] = [view.result, effect.result];
    const rescored = [...names.keys()].filter((seat) => before && after && before.scores[seat] !== after.scores[seat]);
    return [
      h("p", null, h("b", null, "This will change: "), `${effect.text}.`),
      rescored.map((seat) =>
        h(
          "p",
          null,
          `${names[seat]}’s score goes from ${plain(before?.scores[seat] ?? 0)} to ${plain(after.scores[seat])}.`,
        ),
      ),
      before && !effect.over && h("p", null, h("b", null, "The game is no longer over, and goes on.")),
      !before && effect.over && h("p", null, h("b", null, "That ends the game.")),
      after && !alike(before?.winners, after.winners) && h("p", null, h("b", null, `${verdict(after, names)}.`)),
    ];
  }
}

/**
 * @param {Table} table
 * @param {Play} play
 * @param {string} [type] The kind to open at.
 */
export function openCorrection(table, play, type) {
  const offered = play.corrections(table);
  let pending = new Pending(table, offered.find((it) => it.type === type) ?? offered[0]);
  let reason = "";
  const send = async () => {
    const { correction, effect } = pending;
    if (await table.correct({ correction, reason, expect: effect })) closeSheet();
  };
  openSheet("Correct the referee", () => {
    const kinds = play.corrections(table); // afresh, since their choices follow the game
    const kind = kinds.find((it) => it.label === pending.label) ?? kinds[0];
    if (kind.label !== pending.label) pending = new Pending(table, kind);
    return h(
      ".stack.correction",
      null,
      chips(
        "What is wrong",
        kinds.map(({ label }, value) => ({ value, label })),
        kinds.indexOf(kind),
        (index) => (pending = new Pending(table, kinds[index])),
      ),
      h(".stack", { key: kind.label }, pending.inputs(kind)),
      h(".hint.stack.tight.effect", { role: "status" }, pending.says()),
      textInput("Why? Everyone sees this.", { maxlength: 200 }, (typed) => (reason = typed)),
      button("Correct it", send, "primary", { disabled: !reason.trim() || !pending.effect }),
    );
  });
}
