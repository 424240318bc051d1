// A coarse look at the picture, by which the phone tells whether anything has moved.

import { t } from "../lib/words.js";

const CELLS = 120; // along the longer side: about a centimetre of table each
const FINE = 4; // pixels to a cell's side. Browsers shrink without averaging, so noise is averaged here
const NOISE = 9; // levels of a colour
const FEWEST_CELLS = 2;
const DARKEST = 70;
const BURNT_OUT = 252;
const MOST_GLARE = 0.04;

const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
// Shrinking happens on a canvas that may stay on the graphics chip, so that only few pixels are read back.
const shrunk = document.createElement("canvas");

/** @typedef {{width: number, cells: Float32Array}} Glance Red, green and blue for each cell. */

/**
 * @param {HTMLVideoElement} video
 * @returns {Glance}
 */
export function glance(video) {
  const scale = CELLS / Math.max(video.videoWidth, video.videoHeight);
  const [across, down] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  const [width, height] = [across * FINE, down * FINE];
  for (const it of [canvas, shrunk]) {
    if (it.width !== width || it.height !== height) Object.assign(it, { width, height });
  }
  shrunk.getContext("2d")?.drawImage(video, 0, 0, width, height);
  context.drawImage(shrunk, 0, 0);
  const pixels = context.getImageData(0, 0, width, height).data;
  const cells = new Float32Array(across * down * 3);
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0; x < width; x++, from += 4) {
      const to = (Math.floor(y / FINE) * across + Math.floor(x / FINE)) * 3;
      for (let colour = 0; colour < 3; colour++) cells[to + colour] += pixels[from + colour] / (FINE * FINE);
    }
  }
  return { width: video.videoWidth, cells };
}

/**
 * @param {Glance} one
 * @param {Glance} other
 */
export function differs(one, other) {
  if (one.width !== other.width || one.cells.length !== other.cells.length) return true;
  const apart = (/** @type {number} */ at) => Math.abs(one.cells[at] - other.cells[at]) > NOISE;
  let changed = 0;
  for (let at = 0; at < one.cells.length; at += 3) if (apart(at) || apart(at + 1) || apart(at + 2)) changed++;
  return changed >= FEWEST_CELLS;
}

/**
 * What to change about the light, if anything.
 * @param {Glance} seen
 */
export function lightAdvice({ cells }) {
  let brightest = 0;
  let burnt = 0;
  for (let at = 0; at < cells.length; at += 3) {
    brightest = Math.max(brightest, cells[at + 1]);
    if (Math.min(cells[at], cells[at + 1], cells[at + 2]) > BURNT_OUT) burnt++;
  }
  if (brightest < DARKEST) return t("lent-dark");
  return burnt > (MOST_GLARE * cells.length) / 3 ? t("lent-glare") : "";
}
