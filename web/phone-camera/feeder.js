// Sends the referee a picture when something has moved, and otherwise its word that nothing has.
// One request is under way at a time, so a slow Wi-Fi gets fewer pictures and never old ones.

import { bearer, Refusal, sleep } from "../lib/api.js";
import { t } from "../lib/words.js";
import { differs, glance } from "./glance.js";

/** @import {FeedHeard} from "../lib/shapes.js" */
/** @import {Glance} from "./glance.js" */

const LONG_SIDE = 2560; // 2.1 pixels to the millimetre over 120 cm, at under half the bytes of 4K
const QUALITY = 0.82;
// In seconds.
const BETWEEN_LOOKS = 0.09;
const BETWEEN_PICTURES = 0.18;
const BLIND = 1; // with no look for this long, the phone cannot say that nothing moved
const STALE = 5; // a glance does not show the focus settling
const PATIENCE = 5;
const RETRY = 1;

const canvas = document.createElement("canvas");
const now = () => performance.now() / 1000;

export class Feeder {
  /** @type {Glance | null} */
  seen = null;
  lookedAt = -Infinity;
  /** @type {{glance: Glance, at: number} | null} The picture sent, for as long as it holds. */
  #sent = null;
  #pictureAt = -Infinity;
  #page = crypto.randomUUID();
  /** @type {Promise<void> | null} */
  #sending = null;
  #ended = false;

  /**
   * @param {string} key
   * @param {(trouble: Refusal | null) => void} answered
   */
  constructor(key, answered) {
    this.key = key;
    this.answered = answered;
  }

  /**
   * Called for each new frame, so a camera that has frozen vouches for nothing.
   * @param {HTMLVideoElement} video
   */
  look(video) {
    const time = now();
    if (this.#ended || time - this.lookedAt < BETWEEN_LOOKS || !video.videoWidth) return;
    const seen = (this.seen = glance(video));
    // Against the picture sent and not the last look, so that a slow slide adds up.
    if (this.#sent && (time - this.lookedAt > BLIND || differs(seen, this.#sent.glance))) this.#sent = null;
    this.lookedAt = time;
    if (this.#sending) return;
    if (this.#sent && time - this.#sent.at < STALE) this.#send(`still?at=${this.#sent.at}&until=${time}`);
    else if (time - this.#pictureAt >= BETWEEN_PICTURES) {
      this.#sent = { glance: seen, at: time };
      this.#pictureAt = time;
      this.#send(`frame?at=${time}`, jpeg(video));
    }
  }

  /** Hands back to the box's own camera. */
  async end() {
    this.#ended = true;
    await this.#sending;
    await this.#post("end?").catch(() => null);
  }

  /**
   * @param {string} route
   * @param {BodyInit} [body]
   */
  #send(route, body) {
    const exchange = async () => {
      try {
        if ((await this.#post(route, body)).resend) this.#sent = null;
        if (!this.#ended) this.answered(null);
      } catch (refusal) {
        this.#sent = null;
        if (!this.#ended) this.answered(/** @type {Refusal} */ (refusal));
        await sleep(RETRY * 1000);
      }
    };
    this.#sending = exchange().finally(() => (this.#sending = null));
  }

  /**
   * @param {string} route
   * @param {BodyInit} [body]
   * @returns {Promise<FeedHeard>}
   */
  async #post(route, body) {
    const request = { method: "POST", headers: bearer(this.key), body, signal: AbortSignal.timeout(PATIENCE * 1000) };
    const reply = await fetch(`/api/feed/${route}&page=${this.#page}`, request).catch(() => null);
    const content = await reply?.json().catch(() => null);
    if (!reply || !content) throw new Refusal(0, t("lent-no-answer"));
    if (!reply.ok) throw new Refusal(reply.status, content.error.message);
    return content;
  }
}

/** @param {HTMLVideoElement} video */
function jpeg(video) {
  const scale = Math.min(1, LONG_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.drawImage(video, 0, 0, width, height);
  // Not toBlob, which Chrome puts off until the page is idle.
  const text = atob(canvas.toDataURL("image/jpeg", QUALITY).split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
