// The page round a game: header, ticker, the game itself, and the controls under the thumb.

import { h } from "../lib/dom.js";
import { closeSheet, given, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { thermometer } from "../ui/gauges.js";
import { languageIcon } from "../ui/language.js";
import { askToUndo, banners } from "./banners.js";
import { comeBack, cover, handOn, onlooker, question } from "./dock.js";
import { ending } from "./ending.js";
import { joinCard, lobby } from "./lobby.js";
import { faults, log, openMenu } from "./menu.js";
import { simulatedCamera } from "./simulated.js";

/** @import {Buzzer} from "./buzzer.js" */
/** @import {Child, Play, Table} from "../lib/types.js" */

const TICKER_LETTERS = 80;

/** @param {Table} table */
function clock(table) {
  if (!table.view.clock || table.view.clock.brief) return null;
  const left = Math.ceil(table.secondsLeft);
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h(".clock", { key: "clock", role: "timer", class: left <= 10 && "late" }, text);
}

/** @param {Table} table */
function ticker(table) {
  const { notes, camera, undo, rematch } = table.view;
  const told = notes.filter((note) => note.kind !== "read");
  const whole = told.map((note) => note.text).join(" ");
  const latest = told.filter((note) => note.seq === told.at(-1)?.seq).map((note) => note.text);
  const text = camera?.kind === "pending" ? camera.text : whole.length > TICKER_LETTERS ? latest.join(" ") : whole;
  const more = () => openSheet(t("frame-news"), () => [told.map((note) => h("p", null, note.text)), log(table)]);
  // Undo passes over what the camera saw, so it may reach back past the news that it stands beside.
  const reachesBack = table.natural && undo && (told.at(-1)?.seq ?? 0) > undo.seq;
  const confirm = () =>
    openSheet(t("frame-undo"), () => [
      h("p", null, t("frame-undo-reaches-back", { move: undo?.text ?? "" })),
      button(t("frame-undo"), () => askToUndo(table, undo?.seq).then(closeSheet), "primary"),
    ]);
  const may = undo && !rematch && (table.held.length > 0 || table.isHost);
  return h(
    ".ticker",
    null,
    button(h("span", { "aria-live": "polite" }, text), more, "news", {
      "aria-label": t("frame-news-spoken", { news: text }),
      "data-means": "news",
    }),
    may &&
      button(t("frame-undo"), reachesBack ? confirm : () => askToUndo(table), "small quiet", {
        "aria-label": t("frame-undo-spoken", { move: undo.text }),
      }),
  );
}

/**
 * @param {Table} table
 * @param {Play} play
 * @returns {{main: Child, dock: Child}}
 */
function content(table, play) {
  const { view, held } = table;
  if (view.status === "lobby") return lobby(table);
  if (view.result) return ending(table, play, view.result);
  if (table.wall) return { main: play.screen(table), dock: null };
  const own = play.phone(table);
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
 * @param {Buzzer} buzzer
 */
export function frame(table, play, buzzer) {
  const { view, screen } = table;
  const { main, dock } = content(table, play);
  const warming = view.thermometer && thermometer(view.thermometer);
  const player = screen || table.seat === null || table.options.pad ? null : table.names[table.seat];
  const alarm = faults(table).length > 0;
  const recorded = table.hasBox && table.devices.some((it) => it.name === "recording");
  return h(
    ".frame",
    {
      class: [screen ? "wide" : "phone", given.simulated && "simulated", table.sending > 0 && "sending"],
      "data-seq": view.seq,
      "data-seat": table.seat,
    },
    h(
      "header",
      null,
      h("h1.name", { class: player === null && "of-game" }, player ?? table.game.title),
      recorded && h("small.bad", { key: "recorded", role: "status" }, t("frame-recording")),
      clock(table),
      !screen && [buzzer.draw(), warming],
      // A seated player has had the chance to choose, and finds it in the menu.
      (screen || view.status === "lobby" || !table.held.length) && languageIcon(),
      button(alarm ? "⚠" : "☰", () => openMenu(table, play, buzzer), "icon quiet", {
        "aria-label": alarm ? t("frame-menu-alarm") : t("frame-menu"),
      }),
    ),
    h(
      "main",
      null,
      view.status !== "lobby" && ticker(table),
      banners(table),
      h(".board", { key: "board", tabindex: 0 }, given.simulated && simulatedCamera(table), main),
      h(".dock", { key: `dock of ${table.seat}` }, dock),
    ),
    screen &&
      view.status !== "lobby" &&
      h(
        "aside",
        null,
        warming,
        buzzer.draw(),
        faults(table).map((it) => h("small.bad", null, it.message)),
        !given.simulated && joinCard(table),
      ),
  );
}
