// The sheet in which the host overrules the referee. It says what a correction will do before it does it.

import { alike } from "../lib/alike.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { closeSheet, openSheet, redraw } from "../lib/page.js";
import { plain } from "../lib/numbers.js";
import { t } from "../lib/words.js";
import { button, chips, textInput } from "../ui/controls.js";
import { blank, form } from "../ui/form.js";
import { whoWon } from "../ui/scores.js";
import { Draft } from "./draft.js";

/** @import {Effect} from "../lib/shapes.js" */
/** @import {Correction, Field, Json, Play, Table} from "../lib/types.js" */

/**
 * The field that most corrections begin with.
 * @param {Table} table
 * @returns {Field}
 */
export const seatField = (table) => ({
  name: "seat",
  label: t("correcting-player"),
  type: "choice",
  choices: table.names.map((label, value) => ({ value, label })),
});

/**
 * @param {Table} table
 * @returns {Correction<{type: "points"}>}
 */
export const pointsCorrection = (table) => ({
  type: "points",
  label: t("correcting-points"),
  fields: [
    seatField(table),
    { name: "points", label: t("correcting-points-to-add"), type: "number", min: -200, max: 200, start: 1 },
  ],
});

/**
 * For a player who may not correct: who can.
 * @param {Table} table
 */
export function whoCorrects(table) {
  const name = table.names[table.view.host_seat ?? -1];
  const text = name ? t("menu-name-corrects", { name }) : t("menu-host-corrects");
  return !table.isHost && table.held.length > 0 && h("small", { key: "who corrects" }, text);
}

/** One kind of correction being filled in, and what the referee says that it would do. */
class Pending {
  #draft = new Draft();
  #subject = "";
  #asked = "";
  /** @type {{of: Json, effect?: Effect, refusal?: string} | null} */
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
    if (this.#untouched) return h("p", null, t("correcting-untouched"));
    if (!effect) return h("p.bad", null, refusal);
    const { names, view } = this.table;
    const [before, after] = [view.result, effect.result];
    return [
      h("p", null, h("b", null, t("correcting-effect")), " ", effect.text),
      before &&
        after &&
        names.map((name, seat) => {
          const scores = { before: plain(before.scores[seat]), after: plain(after.scores[seat]) };
          return scores.before !== scores.after && h("p", null, t("correcting-score", { name, ...scores }));
        }),
      before && !effect.over && h("p", null, h("b", null, t("correcting-goes-on"))),
      !before && effect.over && h("p", null, h("b", null, t("correcting-ends"))),
      after &&
        !alike(before?.winners, after.winners) &&
        h("p", null, h("b", null, t("correcting-outcome", { outcome: whoWon(after, names) }))),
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
    const { correction, effect: expect } = pending;
    if (await table.correct({ correction, reason: reason.trim() || t("correcting-usual-reason"), expect }))
      closeSheet();
  };
  openSheet(t("correcting-title"), () => {
    const kinds = play.corrections(table); // afresh, since their choices follow the game
    const kind = kinds.find((it) => it.label === pending.label) ?? kinds[0];
    if (kind.label !== pending.label) pending = new Pending(table, kind);
    return h(
      ".stack.correction",
      null,
      h(
        ".stack.inputs",
        null,
        chips(
          t("correcting-what"),
          kinds.map(({ label }, value) => ({ value, label })),
          kinds.indexOf(kind),
          (index) => (pending = new Pending(table, kinds[index])),
        ),
        h(".stack", { key: kind.label }, pending.inputs(kind)),
        textInput(
          t("correcting-why"),
          { maxlength: 200, placeholder: t("correcting-usual-reason") },
          (typed) => (reason = typed),
        ),
      ),
      h(".hint.stack.tight.effect", { role: "status", tabindex: 0 }, pending.says()),
      button(t("correcting-confirm"), send, "primary", { greyed: !pending.effect && t("correcting-untouched") }),
    );
  });
}
