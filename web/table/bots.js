// How fast and how well a table's bots play.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { chips } from "../ui/controls.js";

/** @import {Table} from "../lib/types.js" */

/** @param {Table} table */
export function botSettings(table) {
  const { bots, seats } = table.view;
  if (!table.isHost || !seats.some((it) => it?.bot)) return null;
  const paces = ["slow", "steady", "quick"].map((value) => ({ value, label: t("bots-pace-is", { pace: value }) }));
  const levels = ["easy", "keen"].map((value) => ({ value, label: t("bots-level-is", { level: value }) }));
  return h(
    ".stack.tight",
    { key: "bots" },
    h("span.label", null, t("bots-how")),
    chips(t("bots-level"), levels, bots.level, (level) => table.asHost("bot-play", { level })),
    chips(t("bots-pace"), paces, bots.pace, (pace) => table.asHost("bot-play", { pace })),
  );
}
