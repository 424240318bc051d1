// The game in six slides.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { artOf, card, icon, tile } from "../../ui/cards.js";
import { die } from "../../ui/die.js";
import { emblem } from "../../ui/players.js";
import { globe } from "./fate.js";
import { dollars, heap, piece } from "./pieces.js";

/** @import {Child, Options, Slide} from "../../lib/types.js" */
/** @import {Settings} from "./shapes.js" */

const art = (/** @type {string} */ name) => artOf("global-warming", name);
const whole = (/** @type {string} */ face) => card(art(`card-${face}`), "");
const glyph = (/** @type {string} */ name) => icon(art(`icon-${name}`));
const arrow = () => h("span.sign", null, "→");
const chip = (/** @type {Child[]} */ ...shown) => h("span.panel.chit", null, shown);
const column = (/** @type {Child[]} */ ...shown) => h(".exhibit", null, shown);

/**
 * @param {string} face
 * @param {string} name
 * @param {"action" | "event"} colour
 */
const plainCard = (face, name, colour) =>
  tile({ src: art(face), name, kind: `${colour}-card`, top: t("global-warming-headline", { colour }) });

/**
 * @param {number} at
 * @param {Child} black What the black train sets off there.
 * @param {Child} own
 */
const drum = (at, black, own) =>
  column(h("span.tag", null, glyph("drum"), at), chip(piece("train"), black), chip(piece("train", 0), own));

/**
 * @param {Partial<Settings & Options>} options
 * @returns {Slide[]}
 */
export const slides = ({ pad, real = [], veto_seconds: seconds }) => [
  {
    title: t("global-warming-slide-aim"),
    text: t("global-warming-slide-aim-text"),
    picture: [
      h(".row", null, whole("ocean-cruise"), whole("wind-farm")),
      chip(h("span.road", { style: { "--at": 0.7 } }, piece("truck", 0)), glyph("happiness")),
    ],
  },
  {
    title: t("global-warming-slide-turn"),
    text: t("global-warming-slide-turn-text"),
    picture: [
      h(".row", null, chip(piece("rig", 0)), arrow(), chip("−", dollars(2)), arrow(), chip(glyph("oil"))),
      h(".row", null, chip(heap("back", 3, 3), "+3"), chip(heap("back", 2, 2), "−2")),
    ],
  },
  {
    title: t("global-warming-slide-burn"),
    text: t("global-warming-slide-burn-text"),
    picture: [
      whole("steelworks"),
      column(die(4), h("span.tag", null, "4 + 7")),
      column(chip(glyph("money"), "+19"), chip(piece("train"), "+11"), chip(piece("train", 0), "+11")),
    ],
  },
  {
    title: t("global-warming-slide-drums"),
    text: t("global-warming-slide-drums-text"),
    picture: [
      drum(30, ["−1", heap("back", 1, 1)], ["−1", piece("rig", 0)]),
      drum(60, ["−5", glyph("happiness")], h("span.green-card.swatch", null, "!")),
    ],
  },
  {
    title: t("global-warming-guide-catastrophe"),
    text: t("global-warming-slide-end-text"),
    picture: [
      column(globe("lost"), chip(piece("train"), 100)),
      column(
        chip(emblem(0), piece("train", 0), "41 + 5"),
        chip(emblem(1), piece("train", 1), 37),
        chip(emblem(2), piece("train", 2), 22, " ★"),
      ),
    ],
  },
  {
    title: t("global-warming-slide-veto"),
    text: t("global-warming-slide-veto-text", { real: Boolean(pad) || real.includes("cards") }),
    picture: [
      plainCard("public-apathy", t("card-public-apathy"), "action"),
      h("span.sign", null, "←"),
      column(
        plainCard("veto", t("card-veto"), "action"),
        !pad && !real.includes("cards") && h("span.tag", null, t("global-warming-any-veto", { seconds: seconds ?? 5 })),
      ),
    ],
  },
];
