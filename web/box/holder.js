// The table that has the box's camera, buzzer and lights, and the owner's way to free them.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt } from "../lib/page.js";
import { confirmed, link } from "../ui/controls.js";

/** @import {Json} from "../lib/types.js" */

/**
 * @param {Json | null | undefined} table
 * @param {() => Promise<unknown>} refresh
 */
export function holder(table, refresh) {
  if (!table) return null;
  const { code, title, status, names } = table;
  const free = confirmed(
    "Free the camera",
    `The game at table ${code} is kept, and goes on by taps. Its host can take the box again from the menu.`,
    () => attempt(() => asOwner("DELETE", `/api/box/tables/${code}`).then(refresh)),
  );
  const about = `${title}, ${status === "lobby" ? "not started" : "under way"}`;
  return h(
    "section.panel.stack.tight",
    { key: code, "aria-label": "The table that has the box" },
    h("h2", null, `Table ${code} has the camera, buzzer and lights`),
    h("p", null, names.length ? `${about}: ${names.join(", ")}` : about),
    h(".row", null, free, link("Open that table", `/t/${code}`)),
  );
}
