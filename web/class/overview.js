// The teacher's page: one code for everyone, every table at a glance, and buttons for them all.

import { bearer, call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keepTokens, tokensOf } from "../lib/kept.js";
import { attempt, closeSheet, given, openSheet, say, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { sum } from "../lib/numbers.js";
import { button, link } from "../ui/controls.js";
import { bar } from "../ui/gauges.js";
import { verdict } from "../ui/scores.js";
import { tool } from "../ui/tool.js";
import { projector } from "./plan.js";
import { pupilsAt } from "./taught.js";

/** @import {Json} from "../lib/types.js" */

const EVERY = 1000;
const SILENCE = 45_000; // with the code on show and no phone heard from

/**
 * @param {Json} table
 * @param {string[]} names
 */
function state({ status, result, counting, paused, clock }, names) {
  if (result) return `${result.ending === "stopped" ? "Stopped early: " : ""}${verdict(result, names)}`;
  if (status === "lobby") return "Waiting";
  if (paused) return paused === "host" ? "Paused" : "Paused at the table";
  if (counting) return "Ended, and counting";
  return clock && !clock.brief ? `Playing: ${Math.ceil(clock.left)} s` : "Playing";
}

/**
 * @param {Json} table
 * @param {boolean} known False while the referee does not answer.
 */
function card(table, known) {
  /** @type {string[]} */
  const names = table.seats.map((/** @type {Json | null} */ seat) => seat?.name ?? "…");
  const { code, number, result, thermometer: warming } = table;
  const page = (/** @type {string} */ label, /** @type {string} */ path) =>
    link(label, `/t/${path}`, "small", { target: "_blank" });
  return h(
    "section.panel.stack.tight",
    { key: number, "aria-label": `Table ${number}` },
    h("h2", null, `Table ${number} `, h("small", null, code)),
    h("b", null, known || result ? state(table, names) : "Not known"),
    table.too_few && h("p.bad", null, table.too_few),
    h("p", null, names.map((name, seat) => (table.away.includes(seat) ? `${name} (away)` : name)).join(", ")),
    warming && bar(warming.label, warming.level, warming.top),
    h("small", null, table.news),
    h(
      ".row",
      null,
      result ? page("Debrief", `${code}/debrief`) : page("Open", code),
      table.earlier.map((/** @type {string} */ before) => page("The game before", `${before}/debrief`)),
    ),
  );
}

/**
 * @param {Json} now
 * @param {boolean} waited
 */
function networkCheck(now, waited) {
  if (now.others) return h("p.good", null, `✓ The network lets devices in: ${now.others} so far.`);
  if (now.on_network && !waited) return h("p", null, "Checking the network: scan the code with one phone.");
  const why = now.on_network
    ? "No phone has reached this computer. The Wi-Fi may keep devices apart, or a firewall may be in the way. A phone’s hotspot often works."
    : "This computer is on no network that phones can reach.";
  return h("p.bad", null, `⚠ ${why}`);
}

/**
 * @param {string} code
 * @param {Json} now
 * @param {boolean} waited
 */
function invitation(code, now, waited) {
  /** @type {Json[]} */
  const tables = now.tables;
  return h(
    "section.panel.join.invite",
    { key: "invite" },
    h("img", { src: `/c/${code}/qr.svg`, alt: "QR code of the class’s address" }),
    h(
      "div",
      null,
      h("b.code", null, code),
      h("small", null, given.address),
      h("h2", null, `${sum(tables.map(pupilsAt))} of ${sum(tables.map((it) => it.seats.length))} seated`),
      networkCheck(now, waited),
    ),
  );
}

/**
 * Each keeps its place and its meaning, whatever the tables do.
 * @param {Json[]} tables
 * @param {(what: string) => Promise<unknown>} order
 */
function orders(tables, order) {
  const end = () =>
    openSheet("End every game?", () => [
      h(
        "p",
        null,
        "Play stops at every table. Pupils then finish whatever their game has to count, and it names the winner. Undo at a table takes its ending back.",
      ),
      button("End them", () => order("end").then(closeSheet), "primary"),
    ]);
  const playing = tables.filter((it) => it.status === "playing");
  return h(
    ".class-orders",
    { key: "orders" },
    button("Start all", () => order("start"), "primary", {
      disabled: !tables.some((it) => it.status === "lobby" && pupilsAt(it)),
    }),
    button("Pause all", () => order("pause"), "", { disabled: playing.every((it) => it.paused === "host") }),
    button("Resume all", () => order("resume"), "", { disabled: !playing.some((it) => it.paused) }),
    button("End all", end, "", { disabled: playing.every((it) => it.counting) }),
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
  /** @param {Json} now */
  const room = (now) => {
    /** @type {Json[]} */
    const tables = now.tables;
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
  show(() => tool("Your class", "/class", poll.warning(), poll.latest && room(poll.latest)));
  poll.every(EVERY);
}
