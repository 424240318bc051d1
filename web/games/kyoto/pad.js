// Kyoto beside the real box: the goals, the clock, the damage and the final count.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { button, chips, folded, spoken } from "../../ui/controls.js";
import { count } from "./count.js";
import { TRACKS, planet, sign } from "./planet.js";
import { act, goalPicker, goals, needs, pickedGoals, session } from "./study.js";

/** @import {Note, Table} from "../../lib/types.js" */

export { corrections } from "./corrections.js";

/** @param {Table} table */
export function hint(table) {
  const { phase, allowance } = table.public;
  if (phase === "study")
    return `The speaker takes ${allowance} million and the cards under their flag, then reads out a study.`;
  return ["count", "over"].includes(phase)
    ? "The conference is over. Count each country."
    : "When time is up, tap “Succeeded”, or one button for each tile that you flip.";
}

/**
 * At the foot of every screen, since the first tile ends the round and the rest follow at once.
 * @param {Table} table
 */
function tiles(table) {
  const { damage, study } = table.public;
  const flip = (/** @type {string} */ track) => {
    const move = table.moves("impact").find((it) => it.track === track);
    const send = () => move && table.send(move, { keep: true, saw: [["damage", track]] });
    return button(
      spoken(`Flip: ${TRACKS[track]}, at ${damage[track]} of 5`, [
        sign(table, track),
        h("span", null, TRACKS[track], h("small", null, `${damage[track]} of 5`)),
      ]),
      send,
      "small",
      {
        "data-means": `${track} in round ${move?.round}`,
        disabled: !move,
      },
    );
  };
  const again = !study && table.moves("impact").length > 0;
  return h(
    ".stack.tight",
    { key: "tiles" },
    h("span.label", null, again ? "Another tile flipped?" : "If the round fails, tap each tile that you flip"),
    h(".tiles", null, Object.keys(TRACKS).map(flip)),
  );
}

/** @param {Table} table */
function tally(table) {
  const { study, tally: so } = table.public;
  const cards = (study.icon ? [1, -1] : [...range(1, 10).map((tens) => tens * 10), -10]).map((value) => ({
    value,
    label: value > 0 ? `+${value}` : `−${-value}`,
  }));
  return folded(
    "Keep the meters up to date",
    chips("A card", cards, null, (add) => act(table, { type: "tally", add })),
    h("span.label", null, "Bills on the table"),
    chips("Millions", range(0, 6), so.funding, (money) => act(table, { type: "tally", money })),
  );
}

/** @param {Table} table */
function step(table) {
  const { phase } = table.public;
  if (phase === "count") return count(table);
  if (phase !== "study")
    return [tally(table), button("Succeeded", () => act(table, { type: "succeed" }), "primary", { key: "succeed" })];
  const picked = pickedGoals(table);
  return h(
    ".stack.tight",
    { key: "goals" },
    goalPicker(table),
    button("Start the clock", () => act(table, { type: "start", ...picked }), "primary", { disabled: !picked }),
  );
}

/** @param {Table} table */
export function screen(table) {
  const { study, tally: so } = table.public;
  const tallied = so.reduction + so.funding > 0;
  const meters = study && (tallied ? goals(table) : h("h2.panel.needs", { key: "needs" }, `Needed: ${needs(study)}`));
  return [session(table), meters, h("p.hint", { key: "hint" }, hint(table)), planet(table)];
}

/** @param {Table} table */
export const phone = (table) => ({ main: screen(table), dock: table.seat !== null && [step(table), tiles(table)] });

/**
 * Goals that were picked here belong to the round that another phone has just started.
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind === "talks") table.forgetPicks();
}
