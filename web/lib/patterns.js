// Fills in a Fluent message, in the form that companion/words/for_pages.py gives it.

/**
 * @typedef {string | Argument | Selection | Reference} Part
 * @typedef {Part | Part[]} Pattern
 * @typedef {{arg: string}} Argument
 * @typedef {{arg: string, variants: [string | number, Pattern][], otherwise: number}} Selection
 * @typedef {{see: string, args?: Record<string, unknown>}} Reference
 */

export class Catalogue {
  /**
   * @param {string} locale
   * @param {Record<string, Pattern>} patterns By id.
   */
  constructor(locale, patterns) {
    this.patterns = patterns;
    this.numbers = new Intl.NumberFormat(locale);
    this.plurals = new Intl.PluralRules(locale);
  }

  /**
   * Text, and any arguments that are not text as they were given.
   * @param {string} id
   * @param {Record<string, unknown>} args
   */
  parts(id, args) {
    return this.#fill(this.patterns[id] ?? id, args);
  }

  /**
   * @param {Pattern} pattern
   * @param {Record<string, unknown>} args
   * @returns {unknown[]}
   */
  #fill(pattern, args) {
    if (typeof pattern === "string") return [pattern];
    if (Array.isArray(pattern)) return pattern.flatMap((part) => this.#fill(part, args));
    if ("see" in pattern) return this.parts(pattern.see, pattern.args ?? args);
    const given = args[pattern.arg];
    const value = typeof given === "boolean" ? (given ? "yes" : "no") : given;
    if (!("variants" in pattern)) return [typeof value === "number" ? this.numbers.format(value) : value];
    const keys = typeof value === "number" ? [value, this.plurals.select(value)] : [value];
    const [, chosen] = pattern.variants.find(([key]) => keys.includes(key)) ?? pattern.variants[pattern.otherwise];
    return this.#fill(chosen, args);
  }
}
