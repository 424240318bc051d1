// The teacher's page: one code for everyone, every table at a glance, and buttons for them all.

import { bearer, call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepTokens, tokensOf } from "../lib/kept.js";
import { attempt, closeSheet, openSheet, say, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { sum } from "../lib/numbers.js";
import { t } from "../lib/words.js";
import { codeAndAddress } from "../ui/address.js";
import { button, link } from "../ui/controls.js";
import { bar } from "../ui/gauges.js";
import { whoWon } from "../ui/scores.js";
import { tool } from "../ui/tool.js";
import { projector } from "./plan.js";
import { pupilsAt } from "./taught.js";

/** @import {ClassShown} from "../lib/shapes.js" */
/** @import {ClassTable} from "./taught.js" */

const EVERY = 1000;
const SILENCE = 45_000; // with the code on show and no phone heard from

/** @param {ClassTable} table */
function state({ status, result, counting, paused, clock, seats }) {
  const names = seats.map((seat) => seat?.name ?? "…");
  if (result?.ending === "stopped") return t("teacher-table-stopped", { outcome: whoWon(result, names) });
  if (result) return whoWon(result, names);
  if (status === "lobby") return t("teacher-table-waiting");
  if (paused) return paused === "host" ? t("teacher-table-paused") : t("teacher-table-paused-itself");
  if (counting) return t("teacher-table-counting");
  return clock && !clock.brief
    ? t("teacher-table-timed", { seconds: Math.ceil(clock.left) })
    : t("teacher-table-playing");
}

/**
 * @param {ClassTable} table
 * @param {boolean} known False while the referee does not answer.
 */
function card(table, known) {
  const seated = table.seats.flatMap((it, seat) =>
    it ? [table.away.includes(seat) ? t("teacher-pupil-away", { name: it.name }) : it.name] : [],
  );
  const free = table.seats.length - seated.length;
  const { code, number, result, thermometer: warming } = table;
  const page = (/** @type {string} */ label, /** @type {string} */ path) =>
    link(label, `/t/${path}`, "small", { target: "_blank" });
  return h(
    "section.panel.stack.tight",
    { key: number, "aria-label": t("teacher-table", { number }) },
    h("h2", null, t("teacher-table", { number }), " ", h("small", null, code)),
    h("b", null, known || result ? state(table) : t("teacher-table-unknown")),
    table.too_few && h("p.bad", null, table.too_few),
    seated.length > 0 && h("p", { translate: "no" }, seated.join(", ")),
    free > 0 && h("small", null, t("teacher-free-seats", { count: free })),
    warming && bar(warming.label, warming.level, warming.top),
    h("small", null, table.news),
    h(
      ".row",
      null,
      result ? page(t("scores-debrief"), `${code}/debrief`) : page(t("teacher-open-table"), code),
      table.earlier.map((before) => page(t("teacher-game-before"), `${before}/debrief`)),
    ),
  );
}

/**
 * @param {ClassShown} now
 * @param {boolean} waited
 */
function networkCheck(now, waited) {
  if (now.others) return h("p.good", null, t("teacher-network-works", { count: now.others }));
  if (now.on_network && !waited) return h("p", null, t("teacher-network-checking"));
  return h("p.bad", null, t(now.on_network ? "teacher-network-closed" : "teacher-network-none"));
}

/**
 * @param {string} code
 * @param {ClassShown} now
 * @param {boolean} waited
 */
function invitation(code, now, waited) {
  const { tables } = now;
  return h(
    "section.panel.join.invite",
    { key: "invite" },
    h("img", { src: `/c/${code}/qr.svg`, alt: t("teacher-qr") }),
    h(
      "div",
      null,
      codeAndAddress(code),
      h(
        "h2",
        null,
        t("teacher-seated", { count: sum(tables.map(pupilsAt)), seats: sum(tables.map((it) => it.seats.length)) }),
      ),
      networkCheck(now, waited),
    ),
  );
}

/**
 * Each keeps its place and its meaning, whatever the tables do.
 * @param {ClassTable[]} tables
 * @param {(what: string) => Promise<unknown>} order
 */
function orders(tables, order) {
  const end = () =>
    openSheet(t("teacher-end-title"), () => [
      h("p", null, t("teacher-end-warning")),
      button(t("teacher-end-confirm"), () => order("end").then(closeSheet), "primary"),
    ]);
  const playing = tables.filter((it) => it.status === "playing");
  return h(
    ".class-orders",
    { key: "orders" },
    button(t("teacher-start"), () => order("start"), "primary", {
      greyed: !tables.some((it) => it.status === "lobby" && pupilsAt(it)) && t("teacher-none-to-start"),
    }),
    button(t("teacher-pause"), () => order("pause"), "", {
      greyed: playing.every((it) => it.paused === "host") && t("teacher-none-playing"),
    }),
    button(t("teacher-resume"), () => order("resume"), "", {
      greyed: !playing.some((it) => it.paused) && t("teacher-none-paused"),
    }),
    button(t("teacher-end"), end, "", { greyed: playing.every((it) => it.counting) && t("teacher-none-playing") }),
  );
}

/**
 * @param {string} code
 * @param {string} token
 */
export function overview(code, token) {
  const route = `/api/classes/${code}`;
  const opened = performance.now();
  const poll = new Poll(async () => {
    /** @type {ClassShown} */
    const now = await call("GET", route);
    for (const table of now.tables) if (!tokensOf(table.code).includes(token)) keepTokens(table.code, [token]);
    return now;
  });
  const order = (/** @type {string} */ what) =>
    attempt(async () => {
      const { waiting = [] } = await call("POST", `${route}/orders`, { do: what }, bearer(token));
      await poll.refresh();
      say(waiting.join(" "));
    });
  /** @param {ClassShown} now */
  const room = (now) => {
    const { tables } = now;
    const seating = tables.every((it) => it.status === "lobby" && !it.earlier.length);
    const invite = invitation(code, now, performance.now() - opened > SILENCE);
    return [
      orders(tables, order),
      seating && invite,
      h(
        ".columns",
        { key: "tables" },
        tables.map((table) => card(table, !poll.trouble)),
      ),
      seating ? !now.others && projector() : tables.some((it) => it.seats.includes(null)) && invite, // for latecomers
    ];
  };
  show(() => tool(t("teacher-title"), "/class", poll.warning(), poll.latest && room(poll.latest)));
  poll.every(EVERY);
}
