/**
 * Whether two values would be sent as the same JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);
