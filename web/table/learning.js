// Learning real cards during play: no PIN is needed, and only the numbers that matter now are asked for.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, closeSheet, openSheet, redraw } from "../lib/page.js";
import { capital, t } from "../lib/words.js";
import { button, chips, textInput } from "../ui/controls.js";
import { inline } from "../ui/photo.js";

/** @import {KindShown, Learnt, Shelf, Sightings} from "../lib/shapes.js" */
/** @import {Child, Table} from "../lib/types.js" */

/** @type {string[]} */
let learnt = [];
let saved = "";

/** @param {Table} table */
export function keepLearning(table) {
  if (!table.view.options.pad && !table.view.options.real.length) return;
  let seen = "";
  const refresh = async () => {
    const now = `${table.view.status} ${table.view.camera?.kind === "learn"}`;
    if (now === seen) return;
    seen = now;
    /** @type {Learnt} */
    const reply = await call("GET", `/api/tables/${table.code}/learnt`);
    ({ faces: learnt, pictures: table.pictures } = reply);
    redraw();
  };
  table.listeners.push(() => refresh().catch(() => (seen = "")));
}

/** @param {Table} table */
async function realKinds(table) {
  /** @type {Shelf} */
  const { kinds } = await call("GET", `/api/games/${table.game.id}/decks`);
  return kinds.filter((it) => it.asked.length && (table.view.options.pad || (it.pile && table.isReal(it.pile))));
}

/**
 * @param {Table} table
 * @param {KindShown} kind
 * @param {(face: string) => unknown} then
 * @param {Child} [picture]
 */
async function openDescription(table, kind, then, picture) {
  const { CardForm } = await import("../ui/card-form.js");
  const sheet = new CardForm(table.game.id, kind, {}, kind.asked);
  const unnamed = t("learning-unnamed", { number: String(crypto.getRandomValues(new Uint16Array(1))[0]) });
  const tell = () =>
    attempt(async () => {
      const card = { ...sheet.card, name: sheet.values.name.trim() || unnamed };
      if (!(await table.send({ type: "define", kind: kind.id, card }, { keep: true }))) return;
      closeSheet();
      await then(sheet.values.id);
    });
  openSheet(t("learning-describe"), () => [picture, sheet.draw(), button(t("learning-confirm"), tell, "primary")]);
}

/**
 * @param {Table} table
 * @param {string} kind
 * @param {(face: string) => unknown} then
 */
export const describeButton = (table, kind, then) =>
  button(
    t("learning-another"),
    () =>
      attempt(async () =>
        openDescription(table, /** @type {KindShown} */ ((await realKinds(table)).find((it) => it.id === kind)), then),
      ),
    "small quiet",
    { key: "another" },
  );

/**
 * Names a card that lies in a zone, so that the camera knows it from then on.
 * @param {Table} table
 * @param {boolean} [any] Whether to offer the cards that it did read, too.
 */
export async function openSightings(table, any = false) {
  /** @type {[Sightings | undefined, KindShown[]]} */
  const [reply, kinds] = await Promise.all([table.request("GET", "sightings"), realKinds(table)]);
  if (!reply) return;
  const seen = reply.sightings.filter((it) => any || it.strange);
  let [chosen] = seen;
  let other = "";
  const teach = async (/** @type {string} */ face, side = false) => {
    const lesson = await table.asAnyone("lessons", { sighting: chosen.id, face, side });
    if (!lesson) return;
    table.pictures = lesson.pictures;
    closeSheet();
  };
  const known = Object.entries(reply.names).map(([value, label]) => ({ value, label }));
  const untaughtFirst = known.sort((a, b) => +(a.value in reply.pictures) - +(b.value in reply.pictures));
  const turned = kinds.find((it) => it.told_by_back);
  const sides = turned ? reply.sides : [];
  const nameOf = (/** @type {string | null} */ face) =>
    known.find((it) => it.value === face)?.label ??
    (face && sides.includes(face) ? capital(reply.side_names[face]) : t("learning-unread"));
  openSheet(t("learning-title"), () => {
    if (!chosen) return h("p", null, t("learning-none"));
    const picture = h("img.specimen", {
      src: inline(chosen.picture),
      alt: t("learning-picture", { zone: chosen.zone ?? "" }),
    });
    const which = seen.map((it) => ({ value: it.id, label: nameOf(it.face) }));
    const matching = untaughtFirst.filter((it) => it.label.toLowerCase().includes(other.toLowerCase()));
    return [
      seen.length > 1 &&
        chips(t("learning-which"), which, chosen.id, (id) => (chosen = seen.find((it) => it.id === id) ?? chosen)),
      picture,
      h(
        ".chips",
        null,
        kinds.map((kind) =>
          button(t("learning-new", { kind: kind.label }), () => openDescription(table, kind, teach, picture), "chip"),
        ),
        button(t("learning-back"), () => teach("back"), "chip"),
        sides.map((side) => button(t("learning-side", { side: reply.side_names[side] }), () => teach(side), "chip")),
      ),
      (known.length > 8 || turned) &&
        textInput(
          turned ? t("learning-find-or-type") : t("learning-find"),
          { maxlength: 60 },
          (text) => (other = text.trim()),
        ),
      turned && other && button(t("learning-typed-side", { side: other }), () => teach(other, true)),
      chips(t("learning-known"), matching.slice(0, 12), null, teach),
    ];
  });
}

/** @param {Table} table */
export function offerToSave(table) {
  if (!learnt.length) return null;
  const name = table.view.options.deck ?? t("learning-deck-name", { game: table.game.title });
  const save = () =>
    attempt(async () => (saved = (await asOwner("POST", `/api/tables/${table.code}/deck`, { name })).name));
  return saved
    ? h("p.hint", null, t("learning-saved", { deck: saved }))
    : button(h("span.words", null, t("learning-save", { count: learnt.length, deck: name })), save);
}
