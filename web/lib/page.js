// What every page has: one function that draws it, a sheet over it, and a line for what went wrong.

import { h, render } from "./dom.js";
import { showOverflow } from "./overflow.js";
import { watchingControls } from "./taps.js";
import { t } from "./words.js";

/** @import {Child} from "./dom.js" */

/** @type {import("./types.js").Given} */
export const given = JSON.parse(document.getElementById("given")?.textContent ?? "{}");

/** @type {() => Child} */
let draw = () => null;
/** @type {{title: string, body: () => Child, closed?: () => void} | null} */
let sheet = null;
let message = "";
let calm = false;
let messageTimer = 0;
let due = false;

/** @param {() => Child} page */
export function show(page) {
  draw = page;
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const root = /** @type {HTMLElement} */ (document.getElementById("page"));
    watchingControls(() => {
      render(root, [draw(), sheet ? drawSheet(sheet) : toast()]);
      showOverflow();
    });
  });
}

/**
 * @param {string} title
 * @param {() => Child} body Called at every redraw.
 * @param {() => void} [closed] Called when it closes, or another takes its place.
 */
export function openSheet(title, body, closed) {
  closeSheet();
  sheet = { title, body, closed };
  if (!history.state?.sheet) history.pushState({ sheet: true }, ""); // for Back to take
}

export function closeSheet() {
  const closed = sheet?.closed;
  sheet = null;
  closed?.();
  redraw();
}

// Back closes a sheet. One that was closed otherwise has left its step in the history, which Back then skips.
addEventListener("popstate", ({ state }) => {
  if (sheet) closeSheet();
  else if (!state?.sheet) history.back();
});

/**
 * Leaves the page. The tap that asked stays held until Back returns here, so that a slow start invites no second.
 * @param {string} address
 */
export function goTo(address) {
  location.assign(address);
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

/**
 * @param {string} text
 * @param {boolean} [calmly] Nothing has gone wrong.
 */
export function say(text, calmly = false) {
  [message, calm] = [text, calmly];
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => say(""), 8000);
  redraw();
}

/**
 * Runs what a tap started. A refusal is shown, and gives undefined.
 * @template T
 * @param {() => T | Promise<T>} action
 * @param {(why: string) => void} [refused] What shows it.
 * @returns {Promise<T | undefined>}
 */
export async function attempt(action, refused = say) {
  say("");
  try {
    return await action();
  } catch (refusal) {
    refused(/** @type {Error} */ (refusal).message);
    return undefined;
  } finally {
    setTimeout(redraw); // later than whatever the caller does with the result
  }
}

const toast = () =>
  h(
    ".toast",
    { key: "toast", class: calm && "calm", role: "alert", "data-means": message, onclick: () => say("") },
    message || null,
  );

/** @param {{title: string, body: () => Child}} open */
function drawSheet({ title, body }) {
  return h(
    "dialog.sheet",
    {
      key: title,
      "aria-label": title,
      "data-means": "close",
      mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      oncancel: closeSheet,
      onclick: (/** @type {Event} */ tap) => tap.target === tap.currentTarget && closeSheet(),
    },
    h(
      "header",
      null,
      h("h2", null, title),
      h("button.icon", { onclick: closeSheet, "aria-label": t("ui-close") }, "✕"),
    ),
    h(".sheet-body.stack", { tabindex: 0 }, body()),
    toast(),
  );
}
