// A form's own copy of numbers that other people can change too.

import { alike } from "../lib/alike.js";

/** @import {Json} from "../lib/types.js" */

export class Draft {
  /** @type {Json} What the form shows, and changes in place. */
  values = {};
  /** @type {Json | null} What the table held when the form last looked. */
  base = null;

  /** @param {(string | number)[]} [path] Where in the public view that is. */
  constructor(path = []) {
    this.path = path;
  }

  /**
   * A field that has changed at the table takes its new value, so that saving overwrites nothing unseen.
   * The other fields keep what was typed.
   * @param {Json | null} now
   */
  follow(now) {
    for (const name of Object.keys({ ...this.base, ...now })) {
      if (alike(now?.[name], this.base?.[name])) continue;
      if (now && name in now) this.values[name] = structuredClone(now[name]);
      else delete this.values[name];
    }
    this.base = now;
    return this;
  }

  /** Forgets what was typed. */
  drop() {
    this.values = structuredClone(this.base ?? {});
  }
}

/** A table's drafts, by their paths. */
export class Drafts {
  /** @type {Map<string, Draft>} */
  #all = new Map();

  /** @param {(string | number)[]} path */
  at(path) {
    const draft = this.#all.get(path.join()) ?? new Draft(path);
    this.#all.set(path.join(), draft);
    return draft;
  }

  /** @param {Draft} draft */
  forget(draft) {
    this.#all.delete(draft.path.join());
  }

  /**
   * Each is stored with its base, so it still gives way to whatever has changed at the table meanwhile.
   * @param {string} name Under which this tab stores them.
   */
  outlastReloads(name) {
    /** @type {Pick<Draft, "path" | "values" | "base">[]} */
    const stored = JSON.parse(sessionStorage.getItem(name) ?? "[]");
    for (const draft of stored) Object.assign(this.at(draft.path), draft);
    const store = () => sessionStorage.setItem(name, JSON.stringify([...this.#all.values()]));
    addEventListener("pagehide", store);
    document.addEventListener("visibilitychange", store); // a phone may drop a hidden page with no other warning
  }
}
