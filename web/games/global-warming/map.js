// The oil regions, each a button on its part of the world.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { allOf, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { emblem } from "../../ui/players.js";
import { aboutRegion } from "./about.js";
import { dollars, sign } from "./pieces.js";

/** @import {RegionShown, Table} from "./shapes.js" */

/** An area's regions stand in the deck's order from the top down, except for these, which lie north of the rest. */
const NORTHERN = ["kuwait"];

/**
 * @param {Table} table
 * @param {{choose?: (region: RegionShown) => unknown, picked?: string[]}} [how]
 */
export function map(table, { choose, picked = [] } = {}) {
  const regions = [...table.public.regions].sort((one, other) => NORTHERN.indexOf(other.id) - NORTHERN.indexOf(one.id));
  const region = (/** @type {RegionShown} */ it) => {
    const times = picked.filter((id) => id === it.id).length;
    const face = [
      h("span.name", null, it.name),
      h(
        "span.reserves",
        null,
        sign(table, "oil"),
        h("b", null, it.oil),
        " · ",
        dollars(it.cost),
        times > 1 && ` ×${times}`,
      ),
      h(
        "span.fields",
        null,
        range(0, it.fields - 1).map((field) => (field < it.rigs.length ? emblem(it.rigs[field]) : h("i"))),
      ),
    ];
    const { name, oil, cost, fields } = it;
    const owners = allOf(it.rigs.map((seat) => table.names[seat]));
    const label = t("global-warming-region", { region: name, oil, cost, fields, rigs: it.rigs.length, owners });
    const kind = it.oil ? "region" : "region dry";
    const props = { "data-region": it.id, "aria-pressed": choose && times > 0 };
    return button(spoken(label, face), () => (choose ? choose(it) : explain(aboutRegion(it))), kind, props);
  };
  const areas = [...new Set(regions.map((it) => it.area))];
  return h(
    ".map",
    { key: "map", role: "group", "aria-label": t("global-warming-map") },
    areas.map((area) => h(".area", { class: area }, regions.filter((it) => it.area === area).map(region))),
  );
}
