// Typing in an area: one tap for each type. Only an entry that deserves a second look waits for Save.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range, sum } from "../../lib/numbers.js";
import { allOf, phrase, t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { icon } from "../../ui/cards.js";
import { button, chips } from "../../ui/controls.js";
import { BACK, amount, columns, countOf, resources, total } from "./box.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {Column} from "./box.js" */
/** @import {Area, PadTable} from "./shapes.js" */

const KEYS = 14;

/** One player's area for one round, as far as it has been typed. */
class Entry {
  /**
   * @param {PadTable} table
   * @param {number} player
   * @param {number} round
   */
  constructor(table, player, round) {
    const { areas, face_up_only: begun } = table.public.players[player];
    this.table = table;
    this.player = player;
    this.round = round;
    this.draft = table.draft("players", player, "areas", round - 1);
    /** @type {(Area | null | undefined)[]} */
    const [earlier, stored, later] = [areas[round - 2], areas[round - 1], areas[round]];
    this.earlier = earlier;
    this.stored = stored;
    this.later = later;
    this.begun = stored ? null : begun;
    this.final = round === table.public.last_round;
  }

  /** @returns {Area} */
  get area() {
    const { face_up: up, face_down: down } = this.draft.values;
    return { face_up: { ...this.begun, ...up }, face_down: down };
  }

  /** Face-down cards matter to the final score, and to explain a column that has become shorter. */
  get columns() {
    const asksDown = this.final || (this.earlier && shorter(this.table, this.earlier, this.area).length > 0);
    return columns(this.table).filter(({ id }) => id !== BACK || asksDown);
  }

  get unfilled() {
    return this.columns.find(({ id }) => countOf(this.area, id) === undefined);
  }

  /** The one that the keys fill. */
  get column() {
    return this.columns.find(({ id }) => id === this.draft.values.chosen) ?? this.unfilled;
  }

  /** @param {string} [id] */
  choose(id) {
    Object.assign(this.draft.values, { chosen: id, lowestKey: 0 });
  }

  /** @param {Record<string, number>} counts By column. */
  put(counts) {
    const { [BACK]: down = this.area.face_down, ...up } = counts;
    Object.assign(this.draft.values, { face_up: { ...this.area.face_up, ...up }, face_down: down });
    this.choose();
  }

  /** Cards never leave an area: one that is gone from its column lies face down. */
  get warning() {
    const { table, earlier, later, round } = this;
    if (this.unfilled) return null;
    const area = { ...this.area, face_down: this.area.face_down ?? earlier?.face_down ?? 0 };
    const had = (/** @type {Area} */ other, /** @type {Column[]} */ differing) =>
      allOf(differing.map(({ id, name }) => amount(name, countOf(other, id))));
    const [lost, extra] = [earlier ? vanished(table, earlier, area) : [], later ? vanished(table, area, later) : []];
    if (earlier && lost.length)
      return t("kyoto-protocol-earlier-had-more", { round: round - 1, cards: had(earlier, lost) });
    if (later && extra.length)
      return t("kyoto-protocol-later-has-fewer", { round: round + 1, cards: had(later, extra) });
    return null;
  }

  send() {
    const { table, round, player, area, draft } = this;
    const down = this.columns.some(({ id }) => id === BACK) ? area.face_down : null;
    return table.send({ type: "area", round, player, face_up: area.face_up, face_down: down }, { draft });
  }
}

/**
 * @param {PadTable} table
 * @param {Area} before
 * @param {Area} after
 */
const shorter = (table, before, after) => resources(table).filter(({ id }) => after.face_up[id] < before.face_up[id]);

/**
 * The columns that have lost cards, unless as many have been turned face down.
 * @param {PadTable} table
 * @param {Area} before
 * @param {Area} after
 */
function vanished(table, before, after) {
  const fewer = columns(table).filter(({ id }) => countOf(after, id) < countOf(before, id));
  const gone = sum(shorter(table, before, after).map(({ id }) => before.face_up[id] - after.face_up[id]));
  return gone > after.face_down - before.face_down ? fewer : [];
}

/**
 * @param {Entry} entry
 * @param {(id: string, count: number) => unknown} typed
 * @param {Child} buttons
 */
function keys(entry, typed, buttons) {
  const { table, area, column, warning, draft } = entry;
  const lowest = draft.values.lowestKey ?? 0;
  const higher = column && lowest + KEYS <= column.count ? lowest + KEYS : 0;
  const tab = (/** @type {Column} */ { id, name }) =>
    button(
      [icon(table.art(id === BACK ? id : `${id}-icon`)), countOf(area, id) ?? "?"],
      () => entry.choose(id),
      "chip",
      {
        key: id,
        "aria-label": t("kyoto-protocol-keypad-column", { name, count: countOf(area, id) ?? "none" }),
        "aria-pressed": id === column?.id,
      },
    );
  const whose = { who: h("span.name", null, table.names[entry.player]), round: entry.round };
  const asked = column
    ? phrase("kyoto-protocol-keypad-asks", { ...whose, column: column.id, name: column.name })
    : phrase("kyoto-protocol-keypad-review", { ...whose, count: total(area.face_up) });
  return h(
    ".stack.tight.keypad",
    { key: `keypad ${entry.player} ${entry.round}` },
    warning && h("p.hint.warning", { key: "warning", role: "status" }, warning),
    h("p.prompt", { key: "prompt" }, asked),
    h(".chips.tabs", { key: "tabs" }, entry.columns.map(tab)),
    h(
      "div",
      { key: `keys for ${column?.id}` },
      chips(
        t("kyoto-protocol-how-many"),
        range(lowest, lowest + KEYS - 1),
        column && countOf(area, column.id),
        (count) => column && typed(column.id, count),
        "grid",
        { greyed: !column && t("kyoto-protocol-choose-column") },
      ),
    ),
    h(
      ".action",
      { key: "buttons" },
      column &&
        button(
          higher ? t("kyoto-protocol-over", { count: higher - 1 }) : t("kyoto-protocol-from-zero"),
          () => (draft.values.lowestKey = higher),
          "small quiet",
          {
            key: "higher",
          },
        ),
      buttons,
    ),
  );
}

/**
 * @param {Entry} entry
 * @param {() => unknown} save
 */
const saveButton = (entry, save) =>
  button(entry.warning ? t("kyoto-protocol-save-anyway") : t("kyoto-protocol-save"), save, "primary", {
    key: "save",
    greyed: Boolean(entry.unfilled) && t("kyoto-protocol-fill-first", { name: entry.unfilled?.name ?? "" }),
  });

/**
 * For an area that has not been entered. The last round's is reviewed, since it may end the game.
 * @param {PadTable} table
 * @param {number} player
 */
export function keypad(table, player) {
  const entry = new Entry(table, player, table.public.round);
  const { earlier } = entry;
  const put = (/** @type {Record<string, number>} */ counts) => {
    entry.put(counts);
    return entry.unfilled || entry.final || entry.warning ? null : entry.send();
  };
  const fromPhoto = (/** @type {string[]} */ faces) => {
    const found = Object.fromEntries(columns(table).map(({ id }) => [id, faces.filter((it) => it === id).length]));
    const amend = () => entry.put(found);
    return {
      summary: columns(table)
        .map(({ id, name }) => amount(name, found[id]))
        .join(", "),
      confirm: () => {
        amend();
        return entry.warning ? null : entry.send();
      },
      amend,
    };
  };
  const repeats = table.public.stopped && earlier && !Object.keys(entry.area.face_up).length;
  return keys(
    entry,
    (id, count) => put({ [id]: count }),
    entry.unfilled
      ? [
          repeats &&
            button(t("kyoto-protocol-as-round", { round: entry.round - 1 }), () => put(earlier.face_up), "small", {
              key: "as before",
            }),
          photoButtons(table, t("kyoto-protocol-photo"), fromPhoto, true),
        ]
      : saveButton(entry, () => entry.send()),
  );
}

/**
 * Nothing changes until Save, so that two numbers can be swapped.
 * @param {PadTable} table
 * @param {number} player
 * @param {number} round
 */
export function openMending(table, player, round) {
  const entry = () => new Entry(table, player, round);
  let open = true;
  const save = async () => (await entry().send()) && open && closeSheet();
  const closed = () => {
    open = false;
    entry().draft.drop();
  };
  openSheet(
    t("kyoto-protocol-mend-round", { round }),
    () =>
      keys(entry(), (id, count) => entry().put({ [id]: count }), [
        button(t("kyoto-protocol-cancel"), closeSheet, "", { key: "cancel" }),
        saveButton(entry(), save),
      ]),
    closed,
  );
}
