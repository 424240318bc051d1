// A deck in and out as spreadsheets, and as one file to keep or share.

import { h } from "../lib/dom.js";
import { goTo } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, filePicker, folded, link } from "../ui/controls.js";

/** @import {SheetsRead} from "../lib/shapes.js" */
/** @import {Deck} from "./deck.js" */

/** @type {string[]} */
let remarks = [];

/** @param {Deck} deck */
export function files(deck) {
  const at = `/api/decks/${deck.stored.id}`;
  const read = async (/** @type {File[]} */ picked) => {
    remarks = [];
    // In one request, so that a mistake in any of them leaves the deck as it was.
    const query = picked.map((it) => `file=${encodeURIComponent(it.name)}&size=${it.size}`).join("&");
    /** @type {SheetsRead | undefined} */
    const reply = await deck.change("POST", `/upload?${query}`, new Blob(picked), t("decks-reading"));
    if (reply) remarks = [...picked.map((it) => t("decks-file-is-in", { file: it.name })), ...reply.remarks];
  };
  const remove = async () => (await deck.change("DELETE", "")) && goTo("/decks");
  return [
    h(
      "section.panel.stack",
      { key: "sheets" },
      h("h2", null, t("decks-sheets")),
      h("p", null, t("decks-sheets-how")),
      h(".row", null, link(t("decks-xlsx"), `${at}/xlsx`), link(t("decks-csv"), `${at}/csv`)),
      filePicker(t("decks-upload"), ".csv,.tsv,.xlsx,.zip", read, { multiple: true }),
      h(
        "div",
        { role: "status" },
        remarks.map((text) => h("p", null, text)),
      ),
    ),
    h(
      "section.panel.stack",
      { key: "share" },
      h("h2", null, t("decks-share")),
      h("p", null, t("decks-share-what")),
      link(t("decks-download"), `${at}/file`),
    ),
    folded(
      t("decks-delete"),
      h("p", null, t("decks-delete-note")),
      button(t("decks-delete-confirm"), remove, "danger"),
    ),
  ];
}
