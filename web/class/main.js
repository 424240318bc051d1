// A class: the teacher's form, the teacher's overview, or a pupil's way in.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keep, keepTokens, recall } from "../lib/kept.js";
import { attempt, given, show } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, textInput } from "../ui/controls.js";
import { tool } from "../ui/tool.js";
import { teacherToken } from "./taught.js";

/** @param {string} code */
function join(code) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    return attempt(async () => {
      const seated = await call("POST", `/api/classes/${code}/seats`, { name });
      keepTokens(seated.code, [seated.token]);
      keep(`seated:${code}`, seated.code);
      location.replace(`/t/${seated.code}`); // Back would only be sent forward again
      await new Promise(() => {}); // the form stays held until the page has gone
    });
  };
  const input = textInput(t("lobby-your-name"), { name: "name", required: true, maxlength: 60, autocomplete: "off" });
  show(() =>
    tool(t("lesson-join"), "/", h("form.row.sit", { onsubmit }, input, button(t("lobby-sit"), null, "primary"))),
  );
}

/**
 * The table at which this device sat, unless it has been closed since.
 * @param {string} code
 */
async function ownTable(code) {
  const table = recall(`seated:${code}`);
  if (!table) return null;
  return call("GET", `/api/tables/${table}/view`).then(
    () => table,
    (refusal) => (refusal.status === 404 ? null : table),
  );
}

const { code } = given;
const token = code && teacherToken(code);
if (!code) (await import("./plan.js")).plan();
else if (token) (await import("./overview.js")).overview(code, token);
else {
  const table = await ownTable(code);
  if (table) location.replace(`/t/${table}`);
  else join(code);
}
