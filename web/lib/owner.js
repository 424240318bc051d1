// Requests that need the owner's PIN. It is asked for once, and kept until the tab closes.

import { button, textInput } from "../ui/controls.js";
import { call, Refusal } from "./api.js";
import { h } from "./dom.js";
import { attempt, closeSheet, openSheet } from "./page.js";

const header = (pin = sessionStorage.getItem("pin") ?? "") => ({ "X-Owner-Pin": pin });

export const hasPin = () => sessionStorage.getItem("pin") !== null;

/**
 * @param {() => void} then
 * @returns {import("./dom.js").Child}
 */
export function pinForm(then) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const pin = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("pin")).replace(/\D/g, "");
    attempt(async () => {
      await call("POST", "/api/owner", {}, header(pin));
      sessionStorage.setItem("pin", pin);
      then();
    });
  };
  return h(
    "form.stack",
    { onsubmit, key: "pin" },
    h("p", null, "The PIN was shown when the referee first ran. It is also in the file “pin” in its data folder."),
    textInput("Owner’s PIN", { name: "pin", inputmode: "numeric", autocomplete: "off", required: true }),
    button("Unlock", null, "primary"),
  );
}

/** The header that carries the PIN, once it has been given. */
export async function unlocked() {
  if (!hasPin()) {
    await new Promise((given) => openSheet("Owner’s PIN", () => pinForm(() => given(null))));
    closeSheet();
  }
  return header();
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
export async function asOwner(method, path, body) {
  return call(method, path, body, await unlocked());
}

/**
 * Downloads a file, however long it takes, under the name that the referee gives it.
 * @param {string} path
 */
export async function saveAsOwner(path) {
  const reply = await fetch(path, { headers: header() }).catch(() => null);
  if (reply && !reply.ok) throw new Refusal(reply.status, (await reply.json()).error.message);
  const file = await reply?.blob().catch(() => null);
  if (!reply || !file) throw new Refusal(0, "The download broke off. Check the Wi-Fi, then try again.");
  const href = URL.createObjectURL(file);
  const download = reply.headers.get("Content-Disposition")?.split('"')[1];
  Object.assign(document.createElement("a"), { href, download }).click();
}
