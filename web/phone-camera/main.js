// A spare phone as the referee's camera. The code that it scans leads here on HTTP, and from here to HTTPS.

import { h } from "../lib/dom.js";
import { show } from "../lib/page.js";
import { t } from "../lib/words.js";
import { beforeTheWarning } from "./warning.js";

const body = location.protocol === "https:" ? (await import("./viewfinder.js")).viewfinder : beforeTheWarning;

show(() => h("main.page.lent", null, h("h1", null, t("lent-title")), body()));
