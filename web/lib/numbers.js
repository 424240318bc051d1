/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0");

/** @param {number} points */
export const plain = (points) => String(points).replace("-", "−");

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Both ends included.
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, n) => first + n);
