// What the score pad shows beside the real box. On the table screen it is the player aid.

import { h } from "../../lib/dom.js";
import { given } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { tabletop } from "../../table/tabletop.js";
import { cameraOffer, stillToSetUp } from "../../table/watching.js";
import { aid } from "./aid.js";
import { fateSoFar } from "./fate.js";
import { cardsOf, floor, liveOf, meter, missed, strays } from "./live.js";
import { planet } from "./planet.js";
import { goals, goalsInWords, session } from "./study.js";
import { microphone, pile } from "./things.js";
import { padVerdict } from "./verdict.js";

/** @import {PadTable} from "./shapes.js" */

/** @param {PadTable} table */
export function hint(table) {
  const { phase, allowance, study } = table.public;
  if (study && liveOf(table)) return t("kyoto-live-hint");
  return t("kyoto-pad-hint", { phase, millions: allowance });
}

/**
 * What the table is looking at now.
 * @param {PadTable} table
 */
function matter(table) {
  const [{ study, tally, phase }, live] = [table.public, liveOf(table)];
  if (!study) return phase === "study" ? padVerdict(table) : fateSoFar(table);
  if (live) return meter(table, live, study);
  if (study.reduction && tally.reduction + tally.funding > 0) return goals(table);
  return h("h2.panel.needs", { key: "needs" }, t("kyoto-goals-needed", { goals: goalsInWords(study) }));
}

/** @param {PadTable} table */
function camera(table) {
  const todo = stillToSetUp(table);
  return {
    setUp: todo.length > 0 && h(".columns", { key: "set up" }, todo),
    offer: table.presence.devices.length > 0 && cameraOffer(table),
  };
}

/** @param {PadTable} table */
export function board(table) {
  const [{ study }, live, { setUp, offer }] = [table.public, liveOf(table), camera(table)];
  const cards = live &&
    study && [floor(table, live, study), missed(table, live, study), h("p.hint", { key: "hint" }, hint(table))];
  return [
    !study && setUp,
    matter(table),
    cards,
    study && setUp,
    session(table),
    planet(table),
    !given.simulated && aid(table),
    offer,
  ];
}

/** @param {PadTable} table */
export function screen(table) {
  const [{ study, speaker, countries }, live, { setUp, offer }] = [table.public, liveOf(table), camera(table)];
  // A screen that also takes the taps has half the room, and so has one that shows the camera or its set-up.
  if (table.seat !== null || setUp || given.simulated) return h(".columns.crowded", null, board(table));
  const watched = live && study;
  const middle = [
    h(".matter", null, watched ? [matter(table), strays(table, live, study)] : aid(table)),
    h(".beside", null, !watched && matter(table), planet(table)),
    session(table),
  ];
  const place = (/** @type {number} */ seat) => {
    const { count } = countries[seat];
    const counted = count && [pile("backs", count.cards ?? 0, 6), pile("bills", count.money ?? 0, 3)];
    return {
      lying: (watched || counted) && h(".row.offered-up", null, watched ? cardsOf(table, live, seat) : counted),
      beside: seat === speaker && microphone(),
    };
  };
  return [tabletop(table, middle, place), offer];
}
