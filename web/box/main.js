// The box's own page: see which table has it, test each part, print the table tent, and power off.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, hasPin } from "../lib/owner.js";
import { attempt, closeSheet, openSheet, show } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { range } from "../lib/numbers.js";
import { capital } from "../lib/words.js";
import { button, chips, link, textInput, toggled } from "../ui/controls.js";
import { tool } from "../ui/tool.js";
import { holder } from "./holder.js";

/** @import {Device, Json} from "../lib/types.js" */

const PARTS = { leds: "LEDs on the Pi", pixels: "Pixels of the strip", seats: "Seat lights" };

/** @type {Record<string, number[]>} */
const lit = { leds: [], pixels: [], seats: [] };
const wifi = { network: "", password: "" };
/** @type {number[] | null} Each button's presses, once the test has begun. */
let presses = null;
let off = false;

// The box goes back to the game a few seconds after this page stops asking.
const poll = new Poll(async () => {
  if (presses && hasPin()) ({ presses } = await asOwner("POST", "/api/box/test", lit).catch(() => ({ presses })));
  return call("GET", "/api/box");
});

const send = (sound = false) =>
  attempt(async () => ({ presses } = await asOwner("POST", "/api/box/test", { ...lit, sound })));

/**
 * @param {Json} box
 * @param {[string, string]} part
 */
function lights(box, [name, label]) {
  const places = range(1, box.counts[name]).map((number) => ({ value: number - 1, label: String(number) }));
  const flip = (/** @type {number} */ place) => {
    lit[name] = toggled(lit[name], place);
    return send();
  };
  return (
    places.length > 0 && [
      h("span.label", null, `${label}: tap one to light it`),
      chips(label, places, lit[name], flip, "grid"),
    ]
  );
}

/** @param {Json} box */
const test = (box) =>
  presses && hasPin()
    ? [
        Object.entries(PARTS).map((part) => lights(box, part)),
        box.counts.seats > 0 && [
          h("span.label", null, "Press each seat’s button"),
          h(
            "p",
            { role: "status" },
            presses.map((count, seat) => `${seat + 1} ${count ? `✓×${count}` : "○"}`).join("   "),
          ),
        ],
        button("Sound the buzzer", () => send(true)),
      ]
    : button("Test the lights, buttons and buzzer", () => send());

const tent = () =>
  attempt(async () => {
    const href = URL.createObjectURL(await call("POST", "/api/box/tent.pdf", wifi));
    Object.assign(document.createElement("a"), { href, download: "table-tent.pdf" }).click();
  });

const powerOff = () =>
  attempt(async () => {
    closeSheet();
    await asOwner("POST", "/api/box/poweroff", {});
    off = true;
  });

const status = (/** @type {Device} */ it) =>
  h(
    "p",
    { class: !it.working && !it.absent && "bad" },
    h("b", null, `${it.working ? "✓" : it.absent ? "–" : "✕"} ${capital(it.name)}: `),
    it.message,
  );

/** @param {Json} box */
const panels = (box) => [
  h(
    ".columns",
    { key: "panels" },
    h("section.panel.stack", null, h("h2", null, "Its parts"), !poll.trouble && box.devices.map(status), test(box)),
    h(
      "section.panel.stack",
      null,
      h("h2", null, "To print"),
      h("p", null, "A table tent with the codes that lead here. Add the Wi-Fi, and it gets a code too."),
      textInput("Wi-Fi name", { maxlength: 32 }, (text) => (wifi.network = text)),
      textInput("Wi-Fi password", { maxlength: 63, autocomplete: "off" }, (text) => (wifi.password = text)),
      h(".row", null, button("Table tent", tent), link("Thermometer scale", "/api/box/scale.pdf")),
    ),
  ),
  box.can_power_off &&
    button(
      "Power off",
      () =>
        openSheet("Power off?", () => [
          h("p", null, "Games under way carry on after the next start."),
          button("Power off now", powerOff, "primary"),
        ]),
      "danger",
    ),
];

const GOING_OFF = "It is powering off. Unplug it once the Pi’s green light has stopped flashing. Every game is saved.";

show(() =>
  tool(
    "The box",
    "/",
    off
      ? h("p.hint", null, GOING_OFF)
      : [poll.warning(), poll.latest && [holder(poll.latest.table, () => poll.refresh()), panels(poll.latest)]],
  ),
);
poll.every(600, () => !off);
