// Lines over the course of a game. Each has its own dashes, so that colour is not the only cue.

import { h } from "../lib/dom.js";
import { plain } from "../lib/numbers.js";
import { t } from "../lib/words.js";
import { colourOf } from "../ui/players.js";

const [WIDTH, HEIGHT, LEFT, EDGE] = [280, 130, 32, 10];
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "4 4", "1 5", "14 4"];

/**
 * @param {string} title
 * @param {{name: string, values: number[]}[]} lines
 * @param {number} now
 */
export function chart(title, lines, now) {
  const all = lines.flatMap((line) => line.values);
  const [low, high] = [Math.min(0, ...all), Math.max(1, ...all)];
  const x = (/** @type {number} */ step) =>
    LEFT + (step / Math.max(1, lines[0].values.length - 1)) * (WIDTH - LEFT - EDGE);
  const y = (/** @type {number} */ value) => EDGE + ((high - value) / (high - low)) * (HEIGHT - 2 * EDGE);
  const stroke = (/** @type {number} */ index, /** @type {string} */ points) =>
    h("polyline", { class: lines.length > 1 && colourOf(index), "stroke-dasharray": DASHES[index], points });
  const level = (/** @type {number} */ value) => [
    h("line.axis", { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
    h("text", { x: LEFT - 4, y: y(value) + 4, "text-anchor": "end" }, plain(value)),
  ];
  const summary = lines
    .map(({ name, values }) => t("story-line", { name, first: values[0], last: values[values.length - 1] }))
    .join(", ");
  return h(
    "section.panel.stack.tight",
    null,
    h("h2", null, title),
    h(
      "svg.chart",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
      [...new Set([low, Math.round((low + high) / 2), high])].map(level),
      h("line.now", { x1: x(now), x2: x(now), y1: 0, y2: HEIGHT }),
      lines.map(({ values }, index) =>
        stroke(index, values.map((value, step) => `${x(step).toFixed(1)},${y(value).toFixed(1)}`).join(" ")),
      ),
    ),
    lines.length > 1 &&
      h(
        ".legend",
        null,
        lines.map(({ name }, index) =>
          h(
            "span",
            null,
            h("svg.chart", { viewBox: "0 0 32 8", "aria-hidden": true }, stroke(index, "0,4 32,4")),
            name,
          ),
        ),
      ),
  );
}
