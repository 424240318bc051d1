// Every word on a page comes from the catalogue of this device's language.

import { Catalogue } from "./patterns.js";

/** @import {Child} from "./dom.js" */
/** @import {Messages} from "./messages.js" */

export const language = document.documentElement.lang;
/** For numbers, lists and dates. */
export const locale = document.documentElement.dataset.locale ?? language;

const address = `/words/${language}.json?game=${document.documentElement.dataset.game}`;
const catalogue = new Catalogue(locale, await (await fetch(address)).json());

/**
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages<string | number | boolean>[Id]} args
 */
export const t = (id, ...args) => catalogue.parts(id, args[0] ?? {}).join("");

/**
 * The same with elements among its arguments, such as a name that has a style of its own.
 * @template {keyof Messages} Id
 * @param {Id} id
 * @param {Messages<Child>[Id]} args
 */
export const phrase = (id, ...args) => /** @type {Child[]} */ (catalogue.parts(id, args[0] ?? {}));

/** @param {string[]} parts */
export const allOf = (parts) => new Intl.ListFormat(locale).format(parts);

/** @param {string[]} parts */
export const oneOf = (parts) => new Intl.ListFormat(locale, { type: "disjunction" }).format(parts);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
