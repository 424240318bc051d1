// The classes that this browser teaches.

import { call } from "../lib/api.js";
import { keep, recall } from "../lib/kept.js";
import { sum } from "../lib/numbers.js";

/** @import {ClassShown} from "../lib/shapes.js" */
/** @typedef {ClassShown["tables"][number]} ClassTable */

const KEY = "teacher:";

/**
 * @param {string} code
 * @returns {string | undefined}
 */
export const teacherToken = (code) => recall(KEY + code);

/**
 * @param {string} code
 * @param {string} token
 */
export const teach = (code, token) => keep(KEY + code, token);

/** @param {ClassTable} table */
export const pupilsAt = (table) => table.seats.filter((it) => it && !it.bot).length;

/** @returns {Promise<{code: string, title: string, seated: number, over: boolean}[]>} */
export async function taught() {
  const codes = Object.keys(localStorage).flatMap((key) => (key.startsWith(KEY) ? [key.replace(KEY, "")] : []));
  const replies = await Promise.all(codes.sort().map((code) => call("GET", `/api/classes/${code}`).catch(() => null)));
  return codes.flatMap((code, index) => {
    if (!replies[index]) return [];
    /** @type {ClassShown} */
    const { title, tables } = replies[index];
    const over = tables.some((it) => it.result) && tables.every((it) => it.result || !pupilsAt(it));
    return [{ code, title, seated: sum(tables.map(pupilsAt)), over }];
  });
}
