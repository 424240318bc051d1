// What somebody who cannot scan a QR code has to type.

import { h } from "../lib/dom.js";
import { given } from "../lib/page.js";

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
