// A deck in and out as spreadsheets, and as one file to keep or share.

import { h } from "../lib/dom.js";
import { goTo } from "../lib/page.js";
import { button, filePicker, folded, link } from "../ui/controls.js";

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
    const reply = await deck.change("POST", `/upload?${query}`, new Blob(picked), "Reading…");
    if (reply) remarks = [...picked.map((it) => `${it.name} is in.`), ...reply.remarks];
  };
  const remove = async () => (await deck.change("DELETE", "")) && goTo("/decks");
  return [
    h(
      "section.panel.stack",
      { key: "sheets" },
      h("h2", null, "Spreadsheets"),
      h("p", null, "Download, fill in, and upload again. A file replaces the cards of the kinds that it holds."),
      h(".row", null, link("Excel workbook", `${at}/xlsx`), link("CSV files", `${at}/csv`)),
      filePicker("Upload a spreadsheet", ".csv,.tsv,.xlsx,.zip", read, { multiple: true }),
      h(
        "div",
        { role: "status" },
        remarks.map((text) => h("p", null, text)),
      ),
    ),
    h(
      "section.panel.stack",
      { key: "share" },
      h("h2", null, "Back up or share"),
      h("p", null, "One file with every card and picture."),
      link("Download the deck’s file", `${at}/file`),
    ),
    folded(
      "Delete this deck",
      h("p", null, "Saved games keep their own cards."),
      button("Delete it for good", remove, "danger"),
    ),
  ];
}
