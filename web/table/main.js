// A table's page, for a phone or for the table screen.

import { keep, recall } from "../lib/kept.js";
import { closeSheet, given, show } from "../lib/page.js";
import { tap } from "../ui/controls.js";
import { loadGuide, openRules } from "../ui/guide.js";
import { Buzzer } from "./buzzer.js";
import { goToRematch } from "./ending.js";
import { frame } from "./frame.js";
import { keepLearning } from "./learning.js";
import { Table } from "./table.js";

const LATE_TAP = 2000;

const { game, view } = given;
const [guide, play] = await Promise.all([
  loadGuide(game.id),
  /** @type {Promise<import("../lib/types.js").Play>} */ (
    import(`../games/${game.id}/${view.options.pad ? "pad" : "index"}.js`)
  ),
]);
const table = new Table(given, guide);
const buzzer = new Buzzer(table, (note) => play.heard?.(table, note));
keepLearning(table);
await table.open();
show(() => frame(table, play, buzzer));

// A sheet about the game in play would hide its result.
let over = Boolean(view.result);
table.listeners.push((now) => {
  if (now.result && !over) {
    closeSheet();
    table.justEnded = table.natural;
    setTimeout(
      tap(() => (table.justEnded = false)),
      LATE_TAP,
    );
  }
  over = Boolean(now.result);
});

// Nobody is there to tap a television.
table.listeners.push((now) => table.screen && now.rematch && !view.rematch && goToRematch(table, now.rematch));

if (location.hash === "#new" && !recall(`taught:${game.id}`, false)) {
  keep(`taught:${game.id}`, true);
  openRules(game, guide);
}
