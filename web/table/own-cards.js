// Teaching the camera a family's own box, from one of each card laid on the table.

import { bearer, sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, unlocked } from "../lib/owner.js";
import { attempt, closeSheet, openSheet, redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { inline } from "../ui/photo.js";

/** @import {OwnFace as Face, Sightings, SightingShown as Sighting} from "../lib/shapes.js" */
/** @import {Table} from "../lib/types.js" */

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
      /** @type {Sightings | null} */
      const reply = await asOwner("GET", route, undefined, bearer(this.table.token)).catch(() => null);
      if (!reply || this.#saving) continue;
      this.#sightings = reply.sightings.sort((a, b) => a.id - b.id);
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
        "aria-label": given ? t("owncards-choose-again", { card: name }) : name,
        "aria-pressed": id === asked?.id,
      });
    };
    // A card that has had its tap keeps its place, so that the others do not move under the finger.
    const offered = (/** @type {Sighting} */ it, /** @type {number} */ index) =>
      button(h("img", { src: inline(it.picture), alt: "" }), () => this.#answer(it), "", {
        key: it.id,
        greyed: !free.includes(it) && t("owncards-has-its-name"),
        "aria-label": t("owncards-on-table", { number: index + 1 }),
      });
    return h(
      ".stack.lesson",
      { mounted: (/** @type {Element} */ element) => this.#keepLooking(element) },
      this.faces.length > 1 && h(".faces", null, this.faces.map(answered)),
      asked
        ? h(
            "h3.prompt",
            { "aria-live": "polite" },
            asked.id === "back" ? t("owncards-tap-back") : t("owncards-tap", { card: asked.name }),
          )
        : button(t("owncards-save"), () => this.#answer(null), "primary", { disabled: this.#saving }),
      h(".sightings", null, this.#sightings.map(offered)),
      asked && h("p.hint", null, t("owncards-lay-clear")),
      asked && this.faces.length > 1 && button(t("owncards-skip"), () => this.#answer(null), "small quiet"),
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
    openSheet(t("owncards-teach"), () => lesson.draw());
  });

/**
 * A box of many different cards is a deck of its own, which was chosen with the table.
 * @param {Table} table
 * @param {number} pictured
 */
function wholeDeck({ view }, pictured) {
  const { deck } = view.options;
  return h(
    "section.panel.stack.tight.own-cards",
    { key: "cards" },
    h("h2", null, deck ? t("owncards-deck", { deck }) : t("watching-cards")),
    pictured > 0 && h("p", null, t("owncards-whole-deck", { count: pictured })),
    h("small", null, t("owncards-first-night")),
    !pictured && view.status === "lobby" && link(t("owncards-photograph"), "/decks", "small quiet"),
  );
}

/** @param {Table} table */
export function ownCards(table) {
  if (!table.presence.cards) return null;
  if (!table.presence.cards.faces.length) return wholeDeck(table, table.presence.cards.pictured);
  const { faces, printed, known, decks } = table.presence.cards;
  const { deck } = table.view.options;
  const missing = faces.filter((it) => it.picture === null);
  const begun = missing.length < faces.length;
  const taughtTitle = deck ? t("owncards-deck", { deck }) : t("owncards-taught");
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
      {
        "aria-label": t(face.picture === null ? "owncards-teach-one" : "owncards-teach-one-again", { card: face.name }),
      },
    );
  return h(
    "section.panel.stack.tight.own-cards",
    { key: "cards" },
    h("h2", null, printed ? t("owncards-printed") : known ? taughtTitle : t("owncards-unknown")),
    !known && h("p", null, t("owncards-how")),
    begun && [h(".faces", null, faces.map(taught)), h("small", null, t("owncards-check"))],
    !known && button(t("owncards-teach"), () => openLesson(table, missing), "primary"),
    h(
      ".row",
      null,
      known &&
        button(
          printed ? t("owncards-teach-own") : t("owncards-teach-again"),
          () => openLesson(table, faces),
          "small quiet",
        ),
      table.isHost && [
        decks.filter((name) => name !== deck).map((name) => use(t("owncards-use-deck", { deck: name }), name)),
        !printed && use(t("owncards-use-printed"), null),
      ],
    ),
  );
}

/** @param {Table} table */
export const openOwnCards = (table) => openSheet(t("watching-cards"), () => ownCards(table));
