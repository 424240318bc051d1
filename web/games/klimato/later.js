// What a phone's first screen does without.

export { ofRefereed } from "./corrections.js";
export { fate } from "./fate.js";
export { ofTheGame } from "./plain.js";
