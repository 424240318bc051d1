// After the game: how it went, who polluted and who paid, the secrets, and a replay.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { attempt, given, redraw, show } from "../lib/page.js";
import { Table } from "../table/table.js";
import { button, link } from "../ui/controls.js";
import { bar } from "../ui/gauges.js";
import { loadGuide } from "../ui/guide.js";
import { verdict } from "../ui/scores.js";
import { tool } from "../ui/tool.js";
import { chart } from "./chart.js";

/** @import {Json, Play} from "../lib/types.js" */

const { code, game, view } = given;
const route = `/api/tables/${code}`;
const table = new Table(given, await loadGuide(game.id));
/** @type {Play} */
const play = await import(`../games/${game.id}/${view.options.pad ? "pad" : "index"}.js`);
const { names } = table;
let refused = "";
const story = await call("GET", `${route}/debrief`).catch((refusal) => void (refused = refusal.message));
/** @type {Json[]} */
const frames = story?.frames ?? [];
let now = frames.length - 1;

/** @param {number} frame */
async function showStep(frame) {
  now = frame;
  redraw();
  const then = await attempt(() => call("GET", `${route}/debrief/${frame}`));
  if (then && now === frame) table.view = then;
  redraw();
}

/** @param {number} frame */
async function showTurningPoint(frame) {
  await showStep(frame); // first, since the page is as long as that step makes it
  const replay = /** @type {HTMLElement} */ (document.querySelector(".replay"));
  replay.querySelector("input")?.focus({ preventScroll: true });
  replay.scrollIntoView();
}

/** @param {{label: string, by_seat: number[]}} tally */
const bars = ({ label, by_seat: amounts }) => [
  h("span.label", null, label),
  amounts.map((amount, seat) => bar(names[seat], amount, Math.max(1, ...amounts), amount, `tally player-${seat}`)),
];

/**
 * @param {string} title
 * @param {...import("../lib/dom.js").Child} body
 */
const panel = (title, ...body) => h("section.panel.stack.tight", null, h("h2", null, title), body);

const slide = (/** @type {InputEvent} */ event) =>
  showStep(/** @type {HTMLInputElement} */ (event.target).valueAsNumber);

const page = () => [
  h(".verdict", null, h("h2", null, verdict(view.result, names)), h("p", null, view.result.remark)),
  h(
    ".columns",
    null,
    frames.length > 0 && [
      chart(view.thermometer.label, [{ name: view.thermometer.label, values: frames.map((it) => it.warming) }], now),
      chart(
        "Scores, had it ended then",
        names.map((name, seat) => ({ name, values: frames.map((it) => it.scores[seat]) })),
        now,
      ),
    ],
    panel("Who polluted", bars(story.polluted)),
    panel("Who paid", bars(story.paid)),
    panel(
      "Turning points",
      story.turning_points.map((/** @type {number} */ frame) =>
        button(`Step ${frame + 1}: ${frames[frame].text}`, () => showTurningPoint(frame), "turning", {
          "aria-pressed": frame === now,
        }),
      ),
    ),
    story.secrets.flat().length > 0 &&
      panel(
        "The secrets",
        story.secrets.map((/** @type {string[]} */ own, /** @type {number} */ seat) =>
          h("p", null, h("b", null, `${names[seat]}: `), own.join(" ")),
        ),
      ),
  ),
  frames.length > 0 &&
    h(
      "section.replay",
      null,
      h("h2", null, `Replay: step ${now + 1} of ${frames.length}`),
      h("input", {
        type: "range",
        min: 0,
        max: frames.length - 1,
        value: now,
        oninput: slide,
        "aria-label": "Step of the game",
      }),
      h("p", { "aria-live": "polite" }, frames[now].text),
      play.screen(table),
    ),
  h(".row", null, link("Download as CSV", `${route}/debrief.csv`), link("The whole record", `${route}/record`)),
];

show(() => tool(`${game.title}: debrief`, `/t/${code}`, story ? page() : h("p.hint", null, refused)));
