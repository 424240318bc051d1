// How one of the box's devices is doing.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import {Device} from "../lib/types.js" */

/** @param {Device} device */
export const deviceLine = ({ working, absent, label, message }) =>
  h(
    "p",
    { class: !working && !absent && "bad" },
    h("b", null, working ? "✓ " : absent ? "– " : "✕ ", t("ui-label", { label })),
    " ",
    message,
  );
