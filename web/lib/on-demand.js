// Keeps a phone's first load small.

import { redraw } from "./page.js";

/**
 * A part of a page whose script is fetched when it is first drawn.
 * @template {any[]} Given
 * @template Drawn
 * @param {() => Promise<(...given: Given) => Drawn>} load
 * @param {NoInfer<Drawn>} meanwhile
 */
export function onDemand(load, meanwhile) {
  /** @type {((...given: Given) => Drawn) | undefined} */
  let draw;
  return (/** @type {Given} */ ...given) => {
    if (draw) return draw(...given);
    draw = () => meanwhile;
    load().then((loaded) => [(draw = loaded), redraw()]);
    return meanwhile;
  };
}
