// The page round a game: header, ticker, the game itself, and the controls under the thumb.

import { h } from "../lib/dom.js";
import { clockFace } from "../lib/numbers.js";
import { onDemand } from "../lib/on-demand.js";
import { given, say } from "../lib/page.js";
import { t } from "../lib/words.js";
import { joinCard } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { thermometer } from "../ui/gauges.js";
import { languageIcon } from "../ui/language.js";
import { emblem } from "../ui/players.js";
import { backToClass } from "../ui/teaching.js";
import { banners } from "./banners.js";
import { comeBack, cover, handOn, onlooker, question } from "./dock.js";
import { isLarge, largeView } from "./large-view.js";
import { ticker } from "./news.js";

/** @import {Child, Play, Table} from "../lib/types.js" */

/**
 * The parts that last from one view to the next.
 * @typedef {object} Hosting
 * @property {import("./buzzer.js").Buzzer} buzzer
 * @property {import("./announcer.js").Announcer} announcer
 * @property {import("./spotlight.js").Spotlights} spotlights
 * @property {import("./asides.js").Asides} asides
 * @property {import("./finale.js").Finale} finale
 */

const COMING = { main: h("div", { "aria-busy": true }), dock: h("div") };
const lobby = onDemand(async () => (await import("./lobby.js")).lobby, COMING);
const ending = onDemand(async () => (await import("./ending.js")).ending, COMING);
const simulatedCamera = onDemand(async () => (await import("./simulated.js")).simulatedCamera, h("div"));

/**
 * A browser does not ask twice for a script that failed to come, so none is asked for while the Wi-Fi is down.
 * @param {Table} table
 * @param {Play} play
 * @param {Hosting} hosting
 */
async function openMenu(table, play, hosting) {
  if (table.trouble) return say(table.trouble);
  return (await import("./menu.js")).openMenu(table, play, hosting);
}

/** @param {Table} table */
function clock(table) {
  if (!table.view.clock || table.view.clock.brief) return null;
  const left = Math.ceil(table.secondsLeft);
  return h(".clock", { key: "clock", role: "timer", class: left <= 10 && "late" }, clockFace(left));
}

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Hosting} hosting
 * @returns {{main: Child, dock: Child}}
 */
function content(table, play, { finale }) {
  const { view, held } = table;
  if (view.status === "lobby") return table.gone ? { main: null, dock: null } : lobby(table);
  if (view.result) return ending(table, play, view.result, finale);
  if (table.wall) return { main: play.screen(table), dock: null };
  const usual = play.phone(table);
  const own = isLarge() && !table.screen ? largeView(table, play, usual.dock) : usual;
  const main = table.screen ? play.screen(table) : own.main;
  if (!held.length) return { main, dock: !table.screen && onlooker(table) };
  if (table.seat !== null && view.seats[table.seat]?.bot)
    return { main, dock: [comeBack(table), table.covers && handOn(table)] };
  const asked = view.questions.length > 0 && !view.paused && question(table, play, view.questions[0]);
  if (table.seat === null) return { main, dock: asked || (table.covers && [play.chair?.(table), cover(table)]) };
  return { main, dock: [asked || own.dock, table.covers && handOn(table)] };
}

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Hosting} hosting
 */
export function frame(table, play, hosting) {
  const [{ view, screen }, { buzzer, spotlights, asides, finale }] = [table, hosting];
  const { main, dock } = content(table, play, hosting);
  const warming = view.thermometer && thermometer(view.thermometer);
  const own = screen || table.options.pad ? null : table.seat;
  const player = own === null ? null : (given.briefing?.countries[own].name ?? table.names[own]);
  const alarm = table.presence.faults.length > 0;
  const recorded = table.presence.hasBox && table.presence.devices.some((it) => it.name === "recording");
  return h(
    ".frame",
    {
      class: [
        screen ? "wide" : "phone",
        !screen && isLarge() && "enlarged",
        given.simulated && "simulated",
        table.sending > 0 && "sending",
      ],
      "data-seq": view.seq,
      "data-seat": table.seat,
    },
    h(
      "header",
      null,
      player !== null && emblem(table.seat ?? 0),
      h("h1.name", { class: player === null && "of-game" }, player ?? table.game.title),
      backToClass(false),
      recorded && h("small.bad", { key: "recorded", role: "status" }, t("frame-recording")),
      clock(table),
      !screen && [buzzer.draw(), warming],
      // A seated player has had the chance to choose, and finds it in the menu.
      (screen || view.status === "lobby" || !table.held.length) && languageIcon(),
      button(alarm ? "⚠" : "☰", () => openMenu(table, play, hosting), "icon quiet", {
        "aria-label": alarm ? t("frame-menu-alarm") : t("frame-menu"),
      }),
    ),
    h(
      "main",
      null,
      view.status !== "lobby" && ticker(table, spotlights.lit, finale.counted < 1),
      banners(table),
      h(".board", { key: "board", tabindex: 0 }, given.simulated && simulatedCamera(table), main),
      spotlights.draw(),
      asides.draw(),
      h(".dock", { key: `dock of ${table.seat}` }, dock),
    ),
    screen &&
      view.status !== "lobby" &&
      h(
        "aside",
        null,
        warming,
        buzzer.draw(),
        table.presence.faults.map((it) => h("small.bad", null, it.message)),
        !given.simulated && !given.class && joinCard(table),
      ),
  );
}
