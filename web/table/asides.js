// What is for this player alone: what has happened to them, and else a tip. It lies between the board and the dock,
// so that neither moves. Making a move puts it away, since it has been under their eyes.

import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { token } from "./spotlight.js";

/** @import {Note, Play, Table, Tip} from "../lib/types.js" */

const MOST_NOTES = 3; // at a time

export class Asides {
  /** @type {(() => void) | null} */
  #putAway = null;
  /** @type {string | undefined} */
  #pointedAt;

  /**
   * @param {Table} table
   * @param {Play} play
   */
  constructor(table, play) {
    this.table = table;
    this.play = play;
    table.beforeMove.push(() => this.#putAway?.());
  }

  /** Tips go by the player's name, since several may share a device. */
  get #learner() {
    const { game, options, names, seat } = this.table;
    return `${game.id}:${options.pad ? "pad" : "refereed"}:${names[seat ?? -1]}`;
  }

  get hasTips() {
    return Boolean(this.play.tips) && this.table.seat !== null;
  }

  get tipsOn() {
    return recall(`tips:${this.#learner}`, recall("tips", true));
  }

  /** Turning them on starts from the first again. On a player's own phone it holds for other games too. */
  set tipsOn(on) {
    if (this.table.held.length === 1) keep("tips", on);
    keep(`tips:${this.#learner}`, on);
    keep(`tipped:${this.#learner}`, []);
  }

  /** @param {Note[]} notes */
  #happened(notes) {
    const first = notes.find((it) => it.spotlight)?.spotlight;
    return h(
      ".aside.happened",
      { key: `happened ${notes[0].seq}`, role: "alert", class: `mood-${first?.mood ?? "plain"}` },
      first && h(".token", null, token(this.table, first)),
      h(
        ".words",
        null,
        notes.map((it) => h("p", null, it.text)),
      ),
      button(t("aside-seen"), this.#putAway, "small"),
    );
  }

  /** @param {Tip} tip */
  #tip({ id, text }) {
    return h(
      ".aside.tip",
      { key: `tip ${id}`, role: "status" },
      h("p.words", null, text),
      h(
        ".stack",
        null,
        button(t("aside-seen"), this.#putAway, "small"),
        button(t("aside-no-tips"), () => keep(`tips:${this.#learner}`, false), "small quiet"),
      ),
    );
  }

  /** @param {string} [selector] */
  #point(selector) {
    const [old, now] = [document.querySelector("[data-pointed]"), selector && document.querySelector(selector)];
    if (old !== now) old?.removeAttribute("data-pointed");
    if (now) now.toggleAttribute("data-pointed", true);
    if (now && selector !== this.#pointedAt) now.scrollIntoView({ block: "nearest" });
    this.#pointedAt = selector;
  }

  /** The oldest that have not been seen, a whole step at a time. */
  #unseen() {
    const { view, code, options, held, seat } = this.table;
    const [seats, mark] = [options.pad ? held : [seat], `seen:${code}:${seat}`];
    const seen = recall(mark, 0);
    const unseen = view.log.filter((it) => it.seq > seen && it.touches.some((one) => seats.includes(one)));
    const until = unseen.slice(0, MOST_NOTES).at(-1)?.seq ?? 0;
    return { notes: unseen.filter((it) => it.seq <= until), putAway: () => keep(mark, until) };
  }

  draw() {
    const { table, play } = this;
    const shown = table.view.status === "playing" && table.seat !== null && !table.screen;
    const [{ notes, putAway }, mark] = [this.#unseen(), `tipped:${this.#learner}`];
    /** @type {string[]} */
    const tipped = recall(mark, []);
    const tips = shown && !notes.length && this.tipsOn ? (play.tips?.(table) ?? []) : [];
    const tip = tips.find((it) => it && !tipped.includes(it.id)) || undefined;
    queueMicrotask(() => this.#point(tip?.at));
    this.#putAway = !shown ? null : tip ? () => keep(mark, [...tipped, tip.id]) : notes.length ? putAway : null;
    return shown && (tip ? this.#tip(tip) : notes.length > 0 && this.#happened(notes));
  }
}
