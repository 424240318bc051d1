// A card that is new to the camera. It has been read where it lies, so mostly one tap says that it is right.

import { bearer, call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { attempt, closeSheet, openSheet, redraw } from "../lib/page.js";
import { capital, t } from "../lib/words.js";
import { CardForm } from "../ui/card-form.js";
import { button, chips, folded, textInput } from "../ui/controls.js";
import { iconQuestion } from "../ui/icon-question.js";
import { inline } from "../ui/photo.js";
import { Pointing } from "../ui/pointing.js";
import { reading } from "../ui/reading.js";

/** @import {KindShown, Known, ReadingShown, Shelf, StrangeShown} from "../lib/shapes.js" */
/** @import {Child, Json, Table} from "../lib/types.js" */

/** @type {KindShown[]} */
let kinds = [];

/**
 * @param {string} picture
 * @param {number} turns Quarter turns to the left.
 */
async function turned(picture, turns) {
  const image = Object.assign(new Image(), { src: picture });
  await image.decode();
  const [width, height] = turns % 2 ? [image.height, image.width] : [image.width, image.height];
  const pen = /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
  );
  pen.translate(width / 2, height / 2);
  pen.rotate((-turns * Math.PI) / 2);
  pen.drawImage(image, -image.width / 2, -image.height / 2);
  return pen.canvas.toDataURL("image/jpeg");
}

export class StrangeCard {
  /** @type {StrangeShown | null} */
  #shown = null;
  /** @type {string[]} Its picture, by quarter turns from how it lay. */
  #pictures = [];
  #pointing = new Pointing();
  /** @type {CardForm | null} */
  #form = null;
  #busy = false;
  #failed = false;
  #typed = "";

  /**
   * @param {Table} table
   * @param {number} serial
   */
  constructor(table, serial) {
    this.table = table;
    this.serial = serial;
    this.#look().catch(() => {
      this.#failed = true;
      redraw();
    });
  }

  get #route() {
    return `/api/tables/${this.table.code}/strange/${this.serial}`;
  }

  async #look() {
    /** @type {[StrangeShown, Shelf | false]} */
    const [shown, shelf] = await Promise.all([
      call("GET", this.#route, undefined, bearer(this.table.token)),
      !kinds.length && call("GET", `/api/games/${this.table.game.id}/decks`),
    ]);
    if (shelf) kinds = shelf.kinds;
    const { picture, read } = shown;
    if (picture && read) {
      this.#pictures = await Promise.all([0, 1, 2, 3].map((it) => turned(inline(picture), (it + 4 - read.turns) % 4)));
    }
    [this.#shown, this.#failed] = [shown, false];
    redraw();
  }

  /**
   * An answer that leads to the next question.
   * @param {string} route
   * @param {Json} body
   */
  async #answer(route, body) {
    this.#busy = true;
    redraw();
    await attempt(() => call("POST", `${this.#route}/${route}`, body, bearer(this.table.token)));
    await attempt(() => this.#look()); // also after a refusal, since another phone may have answered
    this.#busy = false;
  }

  /**
   * @param {string} route
   * @param {Json} [body]
   */
  async #settle(route, body = {}) {
    if (await attempt(() => call("POST", `${this.#route}/${route}`, body, bearer(this.table.token)))) closeSheet();
  }

  /** @param {Known} known */
  #isKnown = ({ face }) => this.#settle("face", { face });

  /**
   * @param {string} kind
   * @param {Json} card
   */
  #confirm = (kind, card) =>
    this.#settle("card", {
      kind,
      card: { ...card, name: card.name?.trim() || t("learning-unnamed", { number: String(this.serial) }) },
    });

  get #picture() {
    return this.#pictures[this.#shown?.read?.turns ?? 0];
  }

  /** What one tap can confirm, if anything. */
  get #proposal() {
    const { likely: [known] = [], read } = this.#shown ?? {};
    if (known) return { name: capital(known.name), says: known.says, confirm: () => this.#isKnown(known) };
    const ready = !read?.pointing && !read?.icons.length && read?.reading;
    if (!ready || ready.doubts.length || ready.fault) return null;
    const says = ready.values.map(({ label, value }) => (label ? t("strange-value", { label, value }) : value));
    const kind = kinds.find((it) => it.id === ready.kind)?.label;
    return {
      name: ready.card.name,
      says: [kind, ...says].join(" · "),
      confirm: () => this.#confirm(ready.kind, ready.card),
    };
  }

  /**
   * @param {string} text
   * @param {Child} more
   */
  banner(text, more) {
    const proposal = this.#proposal;
    const open = () => {
      if (this.#failed || !proposal) attempt(() => this.#look()); // another phone may have got further
      openSheet(t("learning-title"), () => this.#sheet());
    };
    const waits = !this.#shown && !this.#failed;
    return h(
      ".banner.camera-learn.strange",
      { key: `strange ${this.serial}` },
      this.#picture && h("img", { src: this.#picture, alt: "" }),
      h("p", null, proposal ? [h("b", null, proposal.name), " ", proposal.says] : waits ? t("strange-reading") : text),
      h(
        ".row",
        null,
        proposal && button(t("strange-right"), proposal.confirm, "small primary"),
        !waits && button(proposal ? t("ui-no") : t("banner-name-card"), open, proposal ? "small" : "small primary"),
        more,
      ),
    );
  }

  #sheet() {
    const shown = this.#shown;
    if (!shown) return h("p", null, this.#failed ? t("strange-gone") : t("strange-reading"));
    const form = this.#form;
    if (form) {
      const kind = /** @type {string} */ (shown.read?.kind);
      return [
        this.#specimen(),
        form.draw(),
        button(t("learning-confirm"), () => this.#confirm(kind, form.card), "primary"),
      ];
    }
    return [
      h(".stack", { key: "asked", class: this.#busy && "thinking", inert: this.#busy }, this.#question(shown)),
      this.#otherwise(shown),
    ];
  }

  #specimen() {
    return this.#picture ? h("img.specimen", { src: this.#picture, alt: "" }) : h("p", null, t("strange-covered"));
  }

  /** @param {StrangeShown} shown */
  #question({ read, kinds: offered, sides }) {
    if (!read?.kind) return [this.#specimen(), read && this.#kindChips(offered), this.#sideChips(sides)];
    const { kind, pointing, icons, turns } = read;
    if (pointing) {
      const { path } = pointing;
      return this.#pointing.draw(pointing, [{ id: this.serial, turns }], {
        src: (card) => this.#pictures[card.turns],
        point: (card, x, y) => this.#answer("points", { kind, path, turns: card.turns, x, y }),
        skip: () => this.#answer("skips", { kind, path }),
      });
    }
    const [icon] = icons;
    if (icon) return iconQuestion(icon, (value) => this.#answer(`icons/${icon.id}`, { field: icon.field, value }));
    return read.reading && this.#review(read.reading);
  }

  /** @param {ReadingShown} read */
  #review(read) {
    const confirm = () => this.#confirm(read.kind, read.card);
    const settle = (/** @type {string} */ field, /** @type {unknown} */ value) => {
      const doubt = read.doubts.find((it) => it.field === field);
      const chosen = doubt?.choices.find((it) => it.value === value);
      read.card[field] = value;
      read.doubts = read.doubts.filter((it) => it !== doubt);
      if (doubt && chosen && field !== "name") read.values.push({ label: doubt.label, value: chosen.label });
    };
    const kind = /** @type {KindShown} */ (kinds.find((it) => it.id === read.kind));
    const edit = () => (this.#form = new CardForm(this.table.game.id, kind, read.card));
    return [
      reading(read, this.#picture, { settle, edit }),
      button(t("learning-confirm"), confirm, "primary", {
        greyed: read.fault || (read.doubts.length > 0 && t("learning-doubts-first")),
      }),
    ];
  }

  /** @param {string[]} offered */
  #kindChips(offered) {
    const choices = kinds.filter((it) => offered.includes(it.id)).map(({ id, label }) => ({ value: id, label }));
    const choose = (/** @type {string} */ kind) => this.#answer("kind", { kind });
    return [
      h("span.label", null, t("strange-kind")),
      chips(t("strange-kind"), choices, this.#shown?.read?.kind, choose),
    ];
  }

  /** @param {Known[]} sides */
  #sideChips(sides) {
    const typed = () => this.#settle("face", { face: this.#typed, side: true });
    return (
      sides.length > 0 && [
        h("span.label", null, t("strange-side")),
        h(
          ".chips",
          { key: "sides" },
          sides.map((it) => button(capital(it.name), () => this.#isKnown(it), "chip")),
        ),
        textInput(t("strange-other-side"), { maxlength: 30 }, (text) => (this.#typed = text.trim())),
        this.#typed && button(t("learning-typed-side", { side: this.#typed }), typed),
      ]
    );
  }

  /** @param {StrangeShown} shown */
  #otherwise({ read, likely, kinds: offered, sides }) {
    const kind = read?.kind;
    return [
      kind && [offered.length > 1 && this.#kindChips(offered), this.#sideChips(sides)],
      h(
        ".chips",
        { key: "otherwise" },
        likely.map((it) => button(t("strange-it-is", { card: it.name }), () => this.#isKnown(it), "chip small")),
        button(t("strange-nothing"), () => this.#settle("nothing"), "chip small"),
      ),
      kind &&
        folded(
          t("strange-amiss"),
          button(t("strange-point-again"), () => this.#answer("point-again", { kind }), "small"),
        ),
    ];
  }
}
