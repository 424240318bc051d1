// A table that the camera watches whole: whether it has the camera, and what is still to set up.

import { h } from "../lib/dom.js";
import { given, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { openOwnCards, ownCards } from "./own-cards.js";
import { places, unplaced } from "./places.js";

/** @import {Table} from "../lib/types.js" */

/** @param {Table} table */
const cameraOf = (table) => table.presence.devices.find((it) => it.name === "camera");

/**
 * @param {Table} table
 * @returns {"watching" | "missing" | "elsewhere" | "none"}
 */
export function cameraState(table) {
  if (given.simulated) return "watching";
  const camera = cameraOf(table);
  if (!table.natural || !camera || camera.absent) return "none";
  return !table.presence.hasBox ? "elsewhere" : camera.working ? "watching" : "missing";
}

/** @param {Table} table */
function pairButton(table) {
  const pair = async () => (await import("../camera/pairing.js")).openPairing();
  return table.token && button(t("watching-pair"), pair, "small quiet", { key: "pair" });
}

/**
 * Why the camera is not counting for this table, and the way to change that.
 * @param {Table} table
 */
export function cameraOffer(table) {
  const state = cameraState(table);
  if (!table.natural || state === "watching") return null;
  if (state === "none") return pairButton(table);
  const take = async () => (await table.asHost("box")) && table.callIn();
  return h(
    "section.panel.stack.tight",
    { key: "camera" },
    state === "missing"
      ? [h("h2", null, t("watching-missing")), h("p", null, cameraOf(table)?.message), pairButton(table)]
      : [
          h("h2", null, t("watching-elsewhere")),
          table.isHost ? button(t("watching-take"), take, "small") : h("p", null, t("watching-host-takes")),
        ],
  );
}

/**
 * What the camera has to be told before it can count. The game waits for none of it.
 * @param {Table} table
 */
export function stillToSetUp(table) {
  if (given.simulated || cameraState(table) !== "watching") return [];
  const teach = table.token && table.presence.cards?.known === false;
  return [unplaced(table).length > 0 && places(table), teach && ownCards(table)].filter(Boolean);
}

/**
 * The lobby's part. Once the cards are known they are out of the way, under the seats.
 * @param {Table} table
 */
export function setUp(table) {
  const watching = cameraState(table) === "watching";
  const cards = watching && table.token && ownCards(table);
  const placing = watching && (table.screen || table.view.seats.some(Boolean)) && (table.screen || table.token);
  const offer = cameraOffer(table);
  const quiet = cameraState(table) === "none";
  return {
    first: [!quiet && offer, placing && places(table)],
    teaching: !table.presence.cards?.known && cards,
    last: [quiet && offer, table.presence.cards?.known && cards],
  };
}

/** @param {Table} table */
export const setUpButtons = (table) =>
  cameraState(table) === "watching" &&
  table.token !== undefined &&
  h(
    ".row",
    null,
    button(t("watching-places"), () => openSheet(t("watching-places"), () => places(table))),
    button(t("watching-cards"), () => openOwnCards(table)),
  );
