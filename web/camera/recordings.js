// Recording a game's pictures, and fetching the file afterwards.

import { h } from "../lib/dom.js";
import { asOwner, saveAsOwner } from "../lib/owner.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { button } from "../ui/controls.js";

/** @import {Json} from "../lib/types.js" */

/** @type {Json | null} */
let listed = null;
let saving = "";

export const refreshRecordings = async () => (listed = await asOwner("GET", "/api/recordings"));

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20)} MB`;

/** @param {Json} table */
function entry({ code, title, over, on, bytes }) {
  const path = `/api/tables/${code}/recording`;
  const change = (/** @type {string} */ method, /** @type {Json} */ body) =>
    attempt(async () => {
      closeSheet();
      await asOwner(method, path, body);
      await refreshRecordings();
    });
  const save = async () => {
    saving = code;
    await attempt(() => saveAsOwner(path));
    saving = "";
  };
  const remove = () =>
    openSheet("Delete this recording?", () => button("Delete it for good", () => change("DELETE", {}), "danger"));
  return h(
    ".stack.tight",
    { key: code },
    h("p", null, h("b", null, `${title}, table ${code}`), bytes > 0 && ` · ${megabytes(bytes)}`),
    h(
      ".row",
      null,
      over
        ? button(saving === code ? "Downloading…" : "Download", save, "", { disabled: saving !== "" })
        : button(on ? "Stop recording" : "Record this game", () => change("POST", { on: !on })),
      bytes > 0 && button("✕", remove, "icon quiet", { "aria-label": `Delete the recording of ${code}` }),
    ),
  );
}

export const recordings = () =>
  listed &&
  h(
    "section.panel.stack",
    { key: "recordings" },
    h("h2", null, "Record a game"),
    h(
      "small",
      null,
      `Keeps up to ${megabytes(listed.most_bytes)} of the camera’s still pictures, with what was read of them. The table is told. They may show a hand of cards, so you get the file once the game is over.`,
    ),
    listed.tables.length ? listed.tables.map(entry) : h("p", null, "No table has the camera now."),
  );
