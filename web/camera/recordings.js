// Recording a game's pictures, and fetching the file afterwards.

import { h } from "../lib/dom.js";
import { asOwner, saveAsOwner } from "../lib/owner.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button } from "../ui/controls.js";

/** @import {RecordingShown, RecordingsShown} from "../lib/shapes.js" */

/** @type {RecordingsShown | null} */
let listed = null;
let saving = "";

export const refreshRecordings = async () => (listed = await asOwner("GET", "/api/recordings"));

/** @param {number} bytes */
const megabytes = (bytes) => Math.ceil(bytes / 2 ** 20);

/** @param {RecordingShown} table */
function entry({ code, title, over, on, bytes }) {
  const path = `/api/tables/${code}/recording`;
  const change = (/** @type {string} */ method, /** @type {{on?: boolean}} */ body) =>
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
    openSheet(t("recordings-delete-title"), () =>
      button(t("recordings-delete-confirm"), () => change("DELETE", {}), "danger"),
    );
  return h(
    ".stack.tight",
    { key: code },
    h(
      "p",
      null,
      h("b", null, t("past-table", { game: title, code })),
      bytes > 0 && [" · ", t("recordings-size", { megabytes: megabytes(bytes) })],
    ),
    h(
      ".row",
      null,
      over
        ? button(saving === code ? t("recordings-downloading") : t("recordings-download"), save, "", {
            disabled: saving !== "",
          })
        : button(on ? t("recordings-stop") : t("recordings-start"), () => change("POST", { on: !on })),
      bytes > 0 && button("✕", remove, "icon quiet", { "aria-label": t("recordings-delete", { code }) }),
    ),
  );
}

export const recordings = () =>
  listed &&
  h(
    "section.panel.stack",
    { key: "recordings" },
    h("h2", null, t("recordings-title")),
    h("small", null, t("recordings-what", { megabytes: megabytes(listed.most_bytes) })),
    listed.tables.length ? listed.tables.map(entry) : h("p", null, t("recordings-no-table")),
  );
