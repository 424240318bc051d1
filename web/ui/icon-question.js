// “What does this icon stand for?”, asked once for all the cards that show it.

import { h } from "../lib/dom.js";
import { capital, t } from "../lib/words.js";
import { button, chips, textInput } from "./controls.js";

/** @import {IconShown} from "../lib/shapes.js" */

/** @param {IconShown} icon */
export const iconPicture = (icon) =>
  h("img.icon-seen", { src: `data:image/png;base64,${icon.picture}`, alt: t("icon-picture") });

/**
 * @param {IconShown} icon
 * @param {(value: string | null) => unknown} answer With null, it is a mere ornament.
 */
export function iconQuestion(icon, answer) {
  const choices = icon.choices.map(({ value, label }) => ({ value, label: capital(label) }));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    return answer(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("word")));
  };
  return h(
    ".stack",
    { key: `${icon.id} ${icon.field}` },
    h("h2", null, t("icon-which", { field: icon.label })),
    iconPicture(icon),
    chips(icon.label, [...choices, { value: null, label: t("icon-nothing") }], undefined, answer),
    icon.any_word &&
      h(
        "form.row.sit",
        { onsubmit },
        textInput(t("icon-other-word"), { name: "word", maxlength: 30, required: true }),
        button(t("icon-name"), null),
      ),
  );
}
