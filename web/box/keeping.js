// The owner's care of what is stored: a backup, a restore, a report of a fault, and news of damage.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { asOwner, saveAsOwner, unlocked } from "../lib/owner.js";
import { attempt, closeSheet, openSheet, redraw } from "../lib/page.js";
import { Poll } from "../lib/poll.js";
import { t } from "../lib/words.js";
import { button, filePicker, textInput } from "../ui/controls.js";

/** @import {KeepingShown, LossesShown, UploadShown} from "../lib/shapes.js" */

const PIECE = 2 * 2 ** 20; // bytes

/** @type {Poll<KeepingShown>} */
const poll = new Poll(() => call("GET", "/api/box/keeping"));
let progress = "";

/** @param {string} text */
function tell(text) {
  progress = text;
  redraw();
}

/** @param {() => Promise<string>} work Gives what to say once it is done. */
const working = (work) =>
  attempt(async () => {
    await unlocked();
    let done = "";
    try {
      done = await work();
    } finally {
      tell(done);
    }
  });

/** @param {string} path */
const save = (path) =>
  working(async () => {
    tell(t("keeping-working"));
    await saveAsOwner(path);
    closeSheet();
    return t("keeping-saved");
  });

const backUp = () => button(t("keeping-back-up"), () => save("/api/box/backup"));

/** @param {File} file Gives what it holds, once the referee has checked all of it. */
async function upload(file) {
  for (let at = 0; ; at += PIECE) {
    tell(t("keeping-sending", { percent: Math.floor((100 * at) / (file.size || 1)) }));
    const route = `/api/box/restore/upload?at=${at}&size=${file.size}`;
    /** @type {UploadShown} */
    const { holds } = await asOwner("POST", route, file.slice(at, at + PIECE));
    if (holds) return holds;
  }
}

/** @param {File[]} files */
const offerRestore = ([file]) =>
  working(async () => {
    const holds = await upload(file);
    const agreed = await new Promise((answer) => {
      const agree = () => {
        answer(true);
        closeSheet();
      };
      const question = () => [
        h("p", null, t("keeping-restore-warning", { file: file.name, ...holds })),
        button(t("keeping-restore-confirm"), agree, "danger"),
        button(t("keeping-restore-not"), closeSheet),
      ];
      openSheet(t("keeping-restore"), question, () => answer(false));
    });
    if (!agreed) return asOwner("DELETE", "/api/box/restore").then(() => "");
    // Sent as a file, so that it is waited for though the referee is silent meanwhile.
    await asOwner("POST", `/api/box/restore?size=${file.size}`, new Blob());
    openSheet(t("keeping-restore"), () => h("p", null, t("keeping-restored", holds)));
    return "";
  });

const offerReport = () =>
  working(async () => {
    let code = "";
    openSheet(t("keeping-report"), () => [
      h("p", null, t("keeping-report-what")),
      textInput(t("keeping-report-table"), { autocapitalize: "characters", maxlength: 8 }, (text) => (code = text)),
      button(t("keeping-report-save"), () => save(`/api/box/report?table=${encodeURIComponent(code)}`), "primary"),
    ]);
    return "";
  });

const putAway = () =>
  attempt(async () => {
    await asOwner("DELETE", "/api/box/losses");
    closeSheet();
    await poll.refresh();
  });

const openLosses = () =>
  attempt(async () => {
    /** @type {LossesShown} */
    const { lines, advice } = await asOwner("GET", "/api/box/losses");
    openSheet(t("keeping-damage-title"), () => [
      lines.map((it) => h("p", null, it)),
      h("p.hint", null, advice),
      h(".row", null, backUp(), button(t("keeping-damage-read"), putAway)),
    ]);
  });

export const damageNotice = () =>
  poll.latest?.has_losses && button(t("keeping-damage"), openLosses, "danger", { key: "damage" });

export const keeping = () =>
  h(
    "section.panel.stack",
    null,
    h("h2", null, t("keeping-title")),
    poll.latest?.trouble && h("p.warning", null, poll.latest.trouble),
    h("p", null, t("keeping-what")),
    h(".row", null, backUp(), filePicker(t("keeping-restore"), ".zip", offerRestore)),
    button(t("keeping-report"), offerReport),
    h("p", { role: "status" }, progress),
  );

poll.every(3000);
