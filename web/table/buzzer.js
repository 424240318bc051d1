// The buzzer's twin: the same tunes from the speaker, and the same calls in words.

import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { given, redraw } from "../lib/page.js";
import { t } from "../lib/words.js";

/** @import {Table} from "../lib/types.js" */

const SHOWN_FOR = 1800;

export class Buzzer {
  /** @type {AudioContext | null} */
  #audio = null;
  #freeAt = 0;
  #count = 0;
  #call = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    // Browsers play nothing before a first tap.
    addEventListener("click", () => this.#wake());
    let refusal = "";
    table.hearers.push((notes) => {
      const { camera, clock } = table.view;
      const illegal = camera?.kind === "illegal" ? camera.text : "";
      if (illegal && illegal !== refusal && !clock) this.sound("illegal");
      refusal = illegal;
      for (const cue of new Set(notes.map((note) => note.cue))) if (cue) this.sound(cue);
    });
    this.#followClock();
  }

  /** One device to a table is enough, so it is on by default only for the screen and the host. */
  get on() {
    const realBuzzer = this.table.presence.hasWorking("buzzer");
    return recall("sound", !realBuzzer && (this.table.screen || Boolean(this.table.presence.hostToken)));
  }

  set on(on) {
    keep("sound", on);
    this.#wake();
  }

  #wake() {
    // An iPhone's mute switch silences all but playback, which stops its owner's music, so only where wanted.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = this.on ? "playback" : "auto";
    this.#audio ??= Object.assign(new AudioContext(), { onstatechange: redraw });
    this.#audio.resume().then(redraw);
  }

  /** A call or a locked screen stops it again, until the next tap. */
  get #running() {
    return this.#audio?.state === "running";
  }

  /** @param {string} cue */
  sound(cue) {
    const count = ++this.#count;
    this.#call = given.cues[cue].call;
    setTimeout(() => {
      if (count === this.#count) this.#call = "";
      redraw();
    }, SHOWN_FOR);
    const audio = this.#audio;
    if (!audio || !this.#running || !this.on || this.table.view.quiet) return;
    this.#freeAt = Math.max(this.#freeAt, audio.currentTime);
    for (const [frequency, seconds] of given.cues[cue].tune) {
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      tone.connect(new GainNode(audio, { gain: frequency && 0.25 })).connect(audio.destination);
      tone.start(this.#freeAt);
      tone.stop((this.#freeAt += seconds));
    }
  }

  draw() {
    const unheard = this.table.screen && this.on && !this.#running && !this.table.view.quiet;
    return h(
      ".buzzer",
      { key: `buzzer ${this.#count}`, class: this.#call && "sounding", "aria-hidden": true },
      this.#call || (unheard ? t("frame-tap-for-sound") : t("frame-buzzer")),
    );
  }

  #followClock() {
    let last = { id: "", left: 0 };
    setInterval(() => {
      const { clock } = this.table.view;
      const now = { id: clock?.id ?? "", left: this.table.secondsLeft };
      const due = clock?.marks.filter(([at]) => now.id === last.id && now.left <= at && at < last.left).at(-1);
      if (due) this.sound(due[1]);
      if (now.left !== last.left) redraw();
      last = now;
    }, 50);
  }
}
