// Requests that need the owner's PIN. It is asked for once, and kept until the tab closes or the PIN changes.

import { button, textInput } from "../ui/controls.js";
import { call, Refusal } from "./api.js";
import { h } from "./dom.js";
import { attempt, closeSheet, openSheet, redraw } from "./page.js";
import { t } from "./words.js";

const HEADER = "X-Owner-Pin";
const header = (pin = sessionStorage.getItem("pin") ?? "") => ({ [HEADER]: pin });

export const hasPin = () => sessionStorage.getItem("pin") !== null;

/**
 * @param {() => void} then
 * @returns {import("./dom.js").Child}
 */
export function pinForm(then) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const pin = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("pin")).replace(/\D/g, "");
    return attempt(async () => {
      await call("POST", "/api/owner", {}, header(pin));
      sessionStorage.setItem("pin", pin);
      then();
    });
  };
  return h(
    "form.stack",
    { onsubmit, key: "pin" },
    h("p", null, t("unlock-where")),
    textInput(t("unlock-pin"), { name: "pin", inputmode: "numeric", autocomplete: "off", required: true }),
    button(t("unlock-confirm"), null, "primary"),
  );
}

/** Asks for the PIN unless this tab has it. It is refused if the sheet is closed without one. */
export async function unlocked() {
  if (!hasPin())
    await new Promise((closed) =>
      openSheet(
        t("unlock-pin"),
        () => pinForm(closeSheet),
        () => closed(null),
      ),
    );
  if (!hasPin()) throw new Refusal(403, t("unlock-needed"));
  return header();
}

/**
 * A PIN that is refused is forgotten. Sent again and again, it would get this device locked out.
 * @template T
 * @param {(headers: Record<string, string>) => Promise<T>} request
 */
async function withPin(request) {
  const sent = await unlocked();
  try {
    return await request(sent);
  } catch (refusal) {
    const refused = /** @type {Refusal} */ (refusal).status === 403;
    if (refused && sent[HEADER] === header()[HEADER]) sessionStorage.removeItem("pin");
    redraw();
    throw refusal;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 */
export const asOwner = (method, path, body, headers) =>
  withPin((pin) => call(method, path, body, { ...headers, ...pin }));

/**
 * Downloads a file, however long it takes, under the name that the referee gives it.
 * @param {string} path
 */
export async function saveAsOwner(path) {
  const reply = await withPin(async (headers) => {
    const begun = await fetch(path, { headers }).catch(() => null);
    if (begun && !begun.ok) throw new Refusal(begun.status, (await begun.json()).error.message);
    return begun;
  });
  const file = await reply?.blob().catch(() => null);
  if (!reply || !file) throw new Refusal(0, t("network-download-broke"));
  const href = URL.createObjectURL(file);
  const download = reply.headers.get("Content-Disposition")?.split('"')[1];
  Object.assign(document.createElement("a"), { href, download }).click();
}
