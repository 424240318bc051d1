// The thermometer, and bars that fill towards a goal.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "./controls.js";
import { explain } from "./explain.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Explanation, Thermometer} from "../lib/types.js" */

/**
 * @param {string} label
 * @param {number} level
 * @param {number} top
 */
const meter = (label, level, top) => ({
  role: "meter",
  "aria-label": label,
  "aria-valuemin": 0,
  "aria-valuemax": Math.max(level, top),
  "aria-valuenow": level,
  style: { "--full": Math.max(0, Math.min(1, level / (top || 1))) },
});

/**
 * The LED thermometer's twin.
 * @param {Thermometer} warming
 */
export const thermometer = ({ level, top, label }) =>
  h(
    ".thermometer",
    { ...meter(label, level, top), title: label },
    h(".tube", null, h(".mercury")),
    h(".bulb", null, level),
    h(".scale", null, t("ui-thermometer", { label, level, top })),
  );

/**
 * @param {string} label
 * @param {number} level
 * @param {number} top
 * @param {Child} [text]
 * @param {string} [kind]
 */
export const bar = (label, level, top, text = t("ui-level", { level, top }), kind = "") =>
  h(
    ".bar",
    { ...meter(label, level, top), class: [kind, level >= top && "full"] },
    h(".bar-text", null, h("span", null, label), h("b", null, text)),
    h(".track", null, h(".fill")),
  );

/**
 * @param {string} label
 * @param {Child} value
 * @param {string} [kind]
 * @param {Explanation["text"]} [about] What a tap on it shows.
 */
export function figure(label, value, kind = "", about = null) {
  const face = [h("b", null, value), h("span", null, label)];
  return about
    ? button(face, () => explain({ title: label, text: about }), `figure ${kind}`, { "data-means": label })
    : h(".figure", { class: kind }, face);
}
