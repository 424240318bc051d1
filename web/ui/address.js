// The way to a table: its QR code, and what somebody who cannot scan that has to type.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";
import { t } from "../lib/words.js";

/**
 * The code, and under it the page's address, which wraps before its path and never inside the code.
 * @param {string} code
 */
export const codeAndAddress = (code) => [
  h("b.code", { translate: "no" }, code),
  h(
    "small.address",
    { translate: "no" },
    given.address.split(/(?=\/[tc]\/)/).map((part) => h("span", null, part)),
  ),
];

/** @param {{code: string}} table */
export const joinCard = (table) =>
  h(
    ".join",
    null,
    h("img", { src: `/t/${table.code}/qr.svg`, alt: t("lobby-qr") }),
    h("div", null, h("span.label", null, t("lobby-scan")), codeAndAddress(table.code)),
  );
