// Before the start: scanning in, sitting down, and setting the table.

import { bearer, call, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { onDemand } from "../lib/on-demand.js";
import { attempt, closeSheet, given, goTo, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { joinCard } from "../ui/address.js";
import { button, chips, confirmed, folded, link, textInput } from "../ui/controls.js";
import { checklist } from "../ui/guide.js";
import { emblem } from "../ui/players.js";
import { openSlides, Slideshow } from "../ui/slides.js";
import { botSettings } from "./bots.js";
import { claimButton } from "./claims.js";
import { standings } from "./evening.js";
import { largeToggle } from "./large-view.js";
import { hostButton } from "./people.js";
import { setUp } from "./watching.js";

/** @import {Table} from "../lib/types.js" */

const ownBriefing = onDemand(async () => (await import("./pupil.js")).ownBriefing, null);

/** @type {{seat: number, name: string} | null} */
let starter = null;
/** @type {Slideshow | undefined} */
let slideshow;

/**
 * The choice follows its player when the seats are put in order.
 * @param {Table} table
 */
function firstSeat({ names }) {
  if (!starter || !names.includes(starter.name)) return null;
  return names[starter.seat] === starter.name ? starter.seat : names.indexOf(starter.name);
}

/**
 * @param {Table} table
 * @param {boolean} own Whether it is the name of this phone's owner.
 */
function sitForm(table, own) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    const hosts = own && Boolean(table.presence.hostToken) && !given.class;
    return attempt(async () => {
      await table.hold(
        (await post(table.code, "seats", { name, hosts }, hosts ? table.presence.hostToken : null)).token,
      );
      if (own) keep("name", name);
      closeSheet();
    });
  };
  const props = {
    name: "name",
    required: true,
    maxlength: 60,
    autocomplete: "off",
    value: own ? recall("name", "") : "",
  };
  return h(
    "form.row.sit",
    { onsubmit, key: "sit" },
    textInput(own ? t("lobby-your-name") : t("lobby-their-name"), props),
    button(t("lobby-sit"), null, "primary"),
  );
}

/** @param {Table} table */
function openSharing(table) {
  openSheet(t("lobby-sharer"), () => [
    h("p", null, t("lobby-sharer-how", { secrets: !table.options.pad })),
    sitForm(table, false),
  ]);
}

/**
 * @param {Table} table
 * @param {number} number
 */
function seatRow(table, number) {
  const seat = table.view.seats[number];
  const order = [...table.view.seats.keys()].map((n) => (n === number ? n - 1 : n === number - 1 ? n + 1 : n));
  const here = table.held.includes(number);
  const remark = seat?.bot
    ? t("lobby-seat-bot")
    : here
      ? t("lobby-seat-here")
      : table.presence.away.includes(number) && t("lobby-seat-away");
  return h(
    "li.seat",
    { class: !seat && "free" },
    emblem(number),
    h("span.name", null, seat?.name ?? t("lobby-free-seat")),
    h("small", null, remark),
    seat &&
      table.isHost &&
      number > 0 &&
      button("↑", () => table.asHost("order", { order }), "icon quiet", {
        key: "up",
        "aria-label": t("lobby-move-up", { name: seat.name }),
      }),
    seat &&
      (table.isHost || here) &&
      button("✕", () => table.leave(number), "icon quiet", {
        key: "free",
        "aria-label": t("lobby-vacate", { name: seat.name }),
      }),
  );
}

/** @param {Table} table */
const close = (table) =>
  attempt(async () => {
    await call("DELETE", `/api/tables/${table.code}`, undefined, bearer(table.asHostToken));
    await goTo("/");
  });

/** @param {Table} table */
export function lobby(table) {
  const {
    view: { seats },
    options,
  } = table;
  const free = seats.filter((seat) => !seat).length;
  const mustSit = free > 0 && !table.held.length && !table.screen && !(given.class && table.isHost);
  const starters = [
    { value: null, label: t("lobby-anyone") },
    ...table.names.map((label, value) => ({ value, label })),
  ];
  const steps = table.guide.checklist?.(seats.length, options) ?? [];
  const [first, camera] = [firstSeat(table), setUp(table)];
  const join = !given.class && h("section.panel", { key: "join" }, joinCard(table)); // a class has its own code
  const learn = button(
    t("slides-learn", { game: table.game.title }),
    () => openSlides(table.game, table.guide, options),
    "learn",
    { key: "learn" },
  );
  if (table.screen) slideshow ??= new Slideshow(table.guide, options);
  const main = h(
    ".lobby",
    null,
    h(
      ".stack",
      null,
      given.number &&
        table.held.length <= 1 &&
        h("h2.hint", { key: "number" }, t("lobby-go-to-table", { number: given.number })),
      given.class && !table.screen && ownBriefing(table),
      mustSit && h("section.panel", null, sitForm(table, true)),
      !table.screen && [!mustSit && learn, camera.first],
      free > 0 || table.screen ? [join, camera.teaching] : [camera.teaching, join],
    ),
    slideshow?.draw(),
    h(
      ".stack",
      null,
      table.screen && camera.first,
      h(
        "section.panel.stack.tight",
        null,
        h("h2", null, t("lobby-seats")),
        h(
          "ol.seats",
          null,
          seats.map((_, number) => seatRow(table, number)),
        ),
        free > 0 &&
          h(
            ".row",
            null,
            table.isHost && !options.pad && button(t("lobby-add-bot"), () => table.asHost("bots"), "small"),
            table.isHost &&
              table.game.players.includes(seats.length - free) &&
              button(t("lobby-play-with", { count: seats.length - free }), () => table.asHost("close-up"), "small"),
            !mustSit &&
              !table.wall &&
              (options.pad || !given.class) &&
              button(t("lobby-add-sharer"), () => openSharing(table), "small"),
          ),
        !free &&
          table.isHost && [
            h("span.label", null, t("lobby-who-starts")),
            chips(
              t("lobby-who-starts"),
              starters,
              first,
              (seat) => (starter = seat === null ? null : { seat, name: table.names[seat] }),
            ),
          ],
        botSettings(table),
      ),
      standings(table),
      camera.last,
      steps.length > 0 &&
        h("section.panel", null, folded(t("lobby-checklist", { count: seats.length }), checklist(steps))),
      h(
        ".row",
        null,
        (mustSit || table.screen) && button(t("guide-rules"), () => openSlides(table.game, table.guide, options)),
        !table.screen && link(t("menu-screen"), `/t/${table.code}/screen`, "", { target: "_blank" }),
        table.isHost && !given.class && confirmed(t("lobby-close"), t("lobby-close-warning"), () => close(table)),
      ),
      !table.screen && largeToggle(),
    ),
  );
  const host = table.names[table.view.host_seat ?? -1];
  const forHost = host ? t("lobby-waiting-for-name", { name: host }) : t("lobby-waiting-for-host");
  const waiting = free ? t("lobby-waiting-for-players", { count: free }) : forHost;
  const dock = table.isHost
    ? button(free ? waiting : t("lobby-start"), () => table.asHost("start", { first }), "primary", {
        greyed: free > 0 && t("lobby-fill-seats", { pad: options.pad }),
      })
    : [
        h("p.prompt", null, given.class ? t("briefing-teacher-starts") : waiting),
        table.presence.hostAway && hostButton(table),
        !table.screen && !table.held.length && free < seats.length && claimButton(table),
      ];
  return { main, dock };
}
