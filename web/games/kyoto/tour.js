// The game in six slides.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { artOf, tile } from "../../ui/cards.js";
import { emblem } from "../../ui/players.js";
import { globe } from "./fate.js";
import { tileRow } from "./planet.js";
import { affluence, flag, microphone, pile, sign } from "./things.js";

/** @import {Child, Slide} from "../../lib/types.js" */

const house = { art: (/** @type {string} */ name) => artOf("kyoto", name) };

const CARDS = /** @type {const} */ ({
  steak: {
    card: "steak-for-breakfast",
    name: t("card-steak-for-breakfast"),
    co2: 80,
    damage: "warming",
    lobby: "agricultural",
  },
  casino: { card: "floating-casino", name: t("card-floating-casino"), co2: 70, damage: "air", lobby: "oil" },
  safari: { card: "trophy-safari", name: t("card-trophy-safari"), co2: 20, damage: "animals", lobby: null },
});

const card = (/** @type {keyof CARDS} */ name) => affluence(house, CARDS[name]);
const row = (/** @type {Child[]} */ ...things) => h(".row", null, things);
const mark = (/** @type {string} */ text) => h("span.sign", null, text);
const tag = (/** @type {Child} */ text, bad = false) => h("span.tag", { class: bad && "bad" }, text);
const over = (/** @type {Child[]} */ ...things) => h(".exhibit", null, things);

const agenda = () =>
  tile({ src: house.art("oil-lobby"), name: t("card-oil-lobby"), kind: "agenda", top: t("kyoto-agenda") });

/**
 * @param {{seconds?: number | null}} options
 * @returns {Slide[]}
 */
export const slides = ({ seconds = 90 }) => [
  {
    title: t("kyoto-slide-keep"),
    text: t("kyoto-slide-keep-text"),
    picture: [
      over(card("steak"), tag(signed(1))),
      over(card("casino"), tag(signed(1))),
      over(...[4, 2, 1].map((points, place) => row(pile("bills", 14 - 3 * place, 3 - place), tag(signed(points))))),
    ],
  },
  {
    title: t("kyoto-slide-goals"),
    text: t("kyoto-slide-goals-text", { seconds: seconds ?? "none" }),
    picture: [
      over(row(card("steak"), card("casino")), tag(t("kyoto-reduction", { count: 150, cards: false }))),
      over(pile("bills", 3), tag(t("kyoto-millions", { millions: 3 }))),
    ],
  },
  {
    title: t("kyoto-slide-bribe"),
    text: t("kyoto-slide-bribe-text"),
    picture: [over(emblem(0), pile("bills", 2)), over(mark("→"), mark("←")), over(emblem(1), card("casino"))],
  },
  {
    title: t("kyoto-guide-met"),
    text: t("kyoto-slide-met-text"),
    picture: [
      over(row(card("steak"), card("casino")), row(microphone(), tag(t("kyoto-slide-given-up")))),
      over(card("safari"), row("↓", flag(house, "eu"))),
    ],
  },
  {
    title: t("kyoto-guide-missed"),
    text: t("kyoto-slide-missed-text"),
    picture: [
      globe({ animals: 3, warming: 4, air: 4 }),
      over(tag([sign(house, "air"), " + ? + ?"], true), tileRow(house, "air", 4), tileRow(house, "warming", 2)),
    ],
  },
  {
    title: t("kyoto-slide-win"),
    text: t("kyoto-slide-win-text"),
    picture: [
      agenda(),
      over(
        row(emblem(0), mark("21"), tag("✕", true)),
        row(emblem(1), mark("19"), tag("★")),
        row(globe({ animals: 5, warming: 5, air: 5 })),
      ),
    ],
  },
];
