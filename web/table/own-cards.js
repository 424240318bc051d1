// Teaching the camera a family's own box, from one of each card laid on the table.

import { bearer, sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, unlocked } from "../lib/owner.js";
import { attempt, closeSheet, openSheet, redraw } from "../lib/page.js";
import { button } from "../ui/controls.js";
import { inline } from "../ui/photo.js";

/** @import {Face, Table} from "../lib/types.js" */
/** @typedef {{id: number, picture: string}} Sighting */

const LOOK_EVERY = 1000;

/**
 * @param {string | false | undefined} src
 * @param {string} name
 */
const slot = (src, name) => [src ? h("img", { src, alt: "" }) : h("span.gap"), h("small", null, name)];

/** Nothing is stored until every face has had its tap, so that a slip costs one more and spoils nothing. */
class Lesson {
  /** @type {Sighting[]} */
  #sightings = [];
  /** @type {Map<string, Sighting | null>} Null for a face that is left as it is. */
  #answers = new Map();
  #saving = false;

  /**
   * @param {Table} table
   * @param {Face[]} faces
   */
  constructor(table, faces) {
    this.table = table;
    this.faces = faces;
  }

  get #asked() {
    return this.faces.find(({ id }) => !this.#answers.has(id));
  }

  /** @param {Element} element */
  async #keepLooking(element) {
    for (; element.isConnected; await sleep(LOOK_EVERY)) {
      const route = `/api/tables/${this.table.code}/sightings`;
      const reply = await asOwner("GET", route, undefined, bearer(this.table.token)).catch(() => null);
      if (!reply || this.#saving) continue;
      this.#sightings = /** @type {Sighting[]} */ (reply.sightings).sort((a, b) => a.id - b.id);
      for (const [face, given] of this.#answers) {
        if (given && !this.#sightings.some(({ id }) => id === given.id)) this.#answers.delete(face);
      }
      redraw();
    }
  }

  /** @param {Sighting | null} sighting */
  async #answer(sighting) {
    if (this.#asked) this.#answers.set(this.#asked.id, sighting);
    if (this.#asked || this.#saving) return;
    const given = [...this.#answers].flatMap(([face, it]) => (it ? [[face, it.id]] : []));
    this.#saving = true;
    const body = { sightings: Object.fromEntries(given) };
    const saved = !given.length || (await attempt(() => asOwner("POST", `/api/tables/${this.table.code}/faces`, body)));
    if (saved) await this.table.callIn().then(closeSheet);
    this.#saving = false;
  }

  draw() {
    const asked = this.#asked;
    const taken = [...this.#answers.values()].map((it) => it?.id);
    const free = this.#sightings.filter(({ id }) => !taken.includes(id));
    const answered = (/** @type {Face} */ { id, name }) => {
      const given = this.#answers.get(id);
      return button(slot(!!given && inline(given.picture), name), () => this.#answers.delete(id), "", {
        "aria-label": given ? `${name}: choose again` : name,
        "aria-pressed": id === asked?.id,
      });
    };
    // A card that has had its tap keeps its place, so that the others do not move under the finger.
    const offered = (/** @type {Sighting} */ it, /** @type {number} */ index) =>
      button(h("img", { src: inline(it.picture), alt: "" }), () => this.#answer(it), "", {
        key: it.id,
        disabled: !free.includes(it),
        "aria-label": `Card ${index + 1} on the table`,
      });
    return h(
      ".stack.lesson",
      { mounted: (/** @type {Element} */ element) => this.#keepLooking(element) },
      this.faces.length > 1 && h(".faces", null, this.faces.map(answered)),
      asked
        ? h(
            "h3.prompt",
            { "aria-live": "polite" },
            asked.id === "back" ? "Tap the face-down card" : `Tap the ${asked.name}`,
          )
        : button("Save these", () => this.#answer(null), "primary", { disabled: this.#saving }),
      h(".sightings", null, this.#sightings.map(offered)),
      asked && !free.length && h("p.hint", null, "Lay it clear of other cards, and take your hand away."),
      asked && this.faces.length > 1 && button("Skip this one", () => this.#answer(null), "small quiet"),
    );
  }
}

/**
 * @param {Table} table
 * @param {Face[]} faces
 */
const openLesson = (table, faces) =>
  attempt(async () => {
    await unlocked();
    const lesson = new Lesson(table, faces);
    openSheet("Teach the cards", () => lesson.draw());
  });

/** @param {Table} table */
export function ownCards(table) {
  if (!table.cards) return null;
  const { faces, printed, known, decks } = table.cards;
  const { deck } = table.view.options;
  const missing = faces.filter((it) => it.picture === null);
  const begun = missing.length < faces.length;
  const use = (/** @type {string} */ label, /** @type {string | null} */ name) =>
    button(
      h("span.words", null, label),
      async () => (await table.asHost("cards", { deck: name })) && table.callIn(),
      "small quiet",
    );
  const taught = (/** @type {Face} */ face) =>
    button(
      slot(face.picture !== null && `/api/pictures/${face.picture}.jpg`, face.name),
      () => openLesson(table, [face]),
      "",
      { "aria-label": `${face.name}: teach it${face.picture === null ? "" : " again"}` },
    );
  return h(
    "section.panel.stack.tight.own-cards",
    { key: "cards" },
    h(
      "h2",
      null,
      printed ? "Cards: the printed deck" : known ? `Cards: ${deck ?? "taught"}` : "Show the camera your cards",
    ),
    !known && h("p", null, "Only this once: lay one card of each type, and one face down, apart on the table."),
    begun && [
      h(".faces", null, faces.map(taught)),
      h("small", null, "Tap one that is wrong. Clear these cards off the table before you start."),
    ],
    !known && button("Teach the cards", () => openLesson(table, missing), "primary"),
    h(
      ".row",
      null,
      known &&
        button(printed ? "Teach our own box" : "Teach them again", () => openLesson(table, faces), "small quiet"),
      table.isHost && [
        decks.filter((name) => name !== deck).map((name) => use(`Use “${name}”`, name)),
        !printed && use("We use the printed cards", null),
      ],
    ),
  );
}

/** @param {Table} table */
export const openOwnCards = (table) => openSheet("Our cards", () => ownCards(table));
