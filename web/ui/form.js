// Forms made from a list of fields: options, corrections and cards.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, chips, refuseLetters, stepper, textInput, toggle } from "./controls.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {FieldShown} from "../lib/shapes.js" */
/** @import {Field, Json} from "../lib/types.js" */

/**
 * @param {FieldShown} sent As the referee describes a card's field, or a game's setting.
 * @returns {Field}
 */
export function fieldOf({ variants, required, ...sent }) {
  /** @type {Field[]} */
  const fields = Object.entries(variants).flatMap(([type, parts]) =>
    parts.map((part) => ({
      ...fieldOf(part),
      when: type ? (/** @type {Json} */ clause) => clause.type === type : undefined,
    })),
  );
  if (sent.type === "group" && sent.choices.length)
    fields.unshift({ name: "type", label: t("clause-type"), type: "choice", choices: sent.choices });
  return {
    ...sent,
    fields,
    choices: [...(sent.optional ? [{ value: null, label: t("no-choice") }] : []), ...sent.choices],
    hint: sent.hint ?? undefined,
    min: sent.min ?? undefined,
    max: sent.max ?? undefined,
    start: required ? undefined : sent.start,
  };
}

/**
 * @param {Field} field
 * @returns {any}
 */
function blankOne(field) {
  if (field.type === "group") return blank(field.fields ?? []);
  if (field.type === "choice") return field.choices?.[0]?.value;
  if (field.type === "number") return Math.max(0, field.min ?? 0);
  return field.type === "switch" ? false : "";
}

/** @param {Field} field */
function startOf(field) {
  if (field.many) return structuredClone(field.start ?? []);
  return field.start === undefined ? blankOne(field) : structuredClone(field.start);
}

/**
 * What a form holds before anyone has touched it.
 * @param {Field[]} fields
 * @returns {Json}
 */
export const blank = (fields) =>
  Object.fromEntries(fields.filter((it) => !it.when).map((it) => [it.name, startOf(it)]));

/**
 * @param {Field[]} fields
 * @param {Json} values Changed in place.
 * @returns {Child}
 */
export function form(fields, values) {
  return fields
    .filter((field) => field.when?.(values) ?? true)
    .map((field) => {
      // A clause gains the fields of its type as that is chosen.
      if (!(field.name in values)) Object.assign(values, blank([{ ...field, when: undefined }]));
      return h(
        ".stack.tight",
        { key: field.name },
        field.many
          ? list(field, values[field.name])
          : input(field, values[field.name], (to) => (values[field.name] = to)),
        field.hint && h("small", null, field.hint),
      );
    });
}

/**
 * @param {Field} field
 * @param {any} value
 * @param {(value: any) => unknown} set
 * @returns {Child}
 */
function input(field, value, set) {
  if (field.type === "group") return form(field.fields ?? [], value);
  if (field.type === "number" && field.optional) {
    return textInput(field.label, { type: "number", value: value ?? "", onbeforeinput: refuseLetters }, (text) =>
      set(text === "" ? null : Number(text)),
    );
  }
  if (field.type === "number") return stepper(field.label, value ?? blankOne(field), set, field);
  if (field.type === "switch") return toggle(field.label, value, set);
  const choices = field.choices ?? [];
  if (field.type === "text") {
    const shown = choices.find((it) => it.value === value)?.label ?? value;
    const props = { value: shown, maxlength: field.max, list: choices.length > 0 && `known-${field.name}` };
    return textInput(field.label, props, set);
  }
  if (choices.length <= 7) return [h("span.label", null, field.label), chips(field.label, choices, value, set)];
  const onchange = (/** @type {Event} */ event) => {
    set(choices[/** @type {HTMLSelectElement} */ (event.target).selectedIndex].value);
    redraw();
  };
  const options = choices.map((choice, index) => h("option", { value: String(index) }, choice.label));
  const chosen = String(choices.findIndex((choice) => choice.value === value));
  return h("label.field", null, h("span", null, field.label), h("select", { value: chosen, onchange }, options));
}

/**
 * What the browser suggests while a text is typed, once for a whole form.
 * @param {Field[]} fields
 * @returns {Child}
 */
export function knownWords(fields) {
  const texts = fields.flatMap((it) => [it, ...(it.fields ?? [])]).filter((it) => it.type === "text");
  return texts.map(
    ({ name, choices = [] }) =>
      choices.length > 0 &&
      h(
        "datalist",
        { id: `known-${name}` },
        choices.map((it) => h("option", { value: it.label })),
      ),
  );
}

/**
 * @param {Field} field
 * @param {any[]} items
 */
function list(field, items) {
  return h(
    "fieldset.stack",
    null,
    h("legend", null, field.label),
    items.map((item, index) =>
      h(
        ".listed",
        null,
        h(
          ".stack",
          null,
          input(
            { ...field, label: t("form-item", { label: field.label, number: index + 1 }) },
            item,
            (to) => (items[index] = to),
          ),
        ),
        button("✕", () => items.splice(index, 1), "icon quiet", {
          "aria-label": t("form-remove", { label: field.label, number: index + 1 }),
        }),
      ),
    ),
    button(t("form-add"), () => items.push(blankOne(field)), "small", {
      "aria-label": t("form-add-to", { label: field.label }),
    }),
  );
}
