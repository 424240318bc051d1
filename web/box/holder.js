// The table that has the box's camera, buzzer and lights, and the owner's way to free them.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { button, link } from "../ui/controls.js";

/** @import {Json} from "../lib/types.js" */

/**
 * @param {Json | null | undefined} table
 * @param {() => Promise<unknown>} refresh
 */
export function holder(table, refresh) {
  if (!table) return null;
  const { code, title, status, names } = table;
  const free = () =>
    attempt(async () => {
      closeSheet();
      await asOwner("DELETE", `/api/box/tables/${code}`);
      await refresh();
    });
  const ask = () =>
    openSheet(`Take the camera from table ${code}?`, () => [
      h("p", null, "Its game is kept, and goes on by taps. Its host can take the box again from the menu."),
      button("Free it", free, "primary"),
    ]);
  return h(
    "section.panel.stack.tight",
    { key: code, "aria-label": "The table that has the box" },
    h("h2", null, `Table ${code} has the camera, buzzer and lights`),
    h(
      "p",
      null,
      [`${title}, ${status === "lobby" ? "not started" : "under way"}`, names.join(", ")].filter(Boolean).join(": "),
    ),
    h(".row", null, button("Free the camera", ask), link("Open that table", `/t/${code}`)),
  );
}
