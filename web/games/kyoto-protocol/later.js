// The parts of the refereed game that a phone loads after its first screen.

export { ofTheGame as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { ofTheGame as plain } from "./plain.js";
export { screen } from "./screen.js";
