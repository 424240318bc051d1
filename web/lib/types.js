// The types that the pages share. Those of views and moves are made from the referee's own: see `make types`.

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{type: string} & Json} Move
 * @typedef {import("./shapes.js").Line} Line
 * @typedef {import("./shapes.js").Result} Result
 * @typedef {import("./shapes.js").NoteShown} Note
 * @typedef {import("./shapes.js").Question} Question
 * @typedef {import("./shapes.js").Thermometer} Thermometer
 * @typedef {import("./shapes.js").ClockShown} Clock
 * @typedef {import("./shapes.js").Suggestion} Suggestion
 * @typedef {import("./shapes.js").ClaimShown} Claim
 * @typedef {import("./shapes.js").View} View
 * @typedef {import("./shapes.js").GameShown} Game
 * @typedef {{value: any, label: string, picture?: string | null}} Choice
 * @typedef {{name: string, working: boolean, message: string, absent: boolean}} Device
 * @typedef {[number, number]} Place Fractions of the camera's picture.
 * @typedef {{face: string | null, sure: boolean, corners: Place[], seat: number | null}} Sketched
 * @typedef {{aspect: number, cards: Sketched[], moving: Place[]}} Sketch
 * @typedef {{id: string, name: string, picture: number | null}} Face
 * @typedef {{faces: Face[], printed: boolean, known: boolean, decks: string[]}} OwnCards
 */

/**
 * What a refereed game or a score pad shows and takes. A game's `shapes.js` has its own.
 * @typedef {{settings: any, move: any, correction: any, public: any, private: any}} Shapes
 */

/**
 * One input of a form. `many` makes it a list, of `fields` each if it has them.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {"number" | "text" | "switch" | "choice" | "group"} type
 * @property {any} [start]
 * @property {string} [hint]
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 * @property {Choice[]} [choices]
 * @property {Field[]} [fields]
 * @property {boolean} [many]
 * @property {boolean} [optional]
 * @property {(values: Json) => boolean} [when]
 */

/**
 * A game's `guide.js`.
 * @typedef {object} Guide
 * @property {string[]} [cover] Pictures for the home page.
 * @property {[string, string][]} rules Headings and their text.
 * @property {(players: number, options: Json) => string[]} [checklist]
 * @property {(options: Json) => string[]} [offered] The settings that New table shows, if not all.
 * @property {{options: Json, teams?: string[]}} [lesson] What suits a class, and its teams if it works from a projector.
 */

/**
 * One kind of correction.
 * @typedef {object} Correction
 * @property {string} type
 * @property {string} label
 * @property {Field[]} fields
 * @property {(values: Json) => Json} [present] What the fields that it overwrites hold now, given the others.
 */

/**
 * A game's `index.js`, and its `pad.js`.
 * @typedef {import("../table/table.js").Table<any>} Table
 * @typedef {import("./dom.js").Child} Child
 * @typedef {object} Play
 * @property {(table: Table) => {main: Child, dock: Child}} phone
 * @property {(table: Table) => Child} screen
 * @property {(table: Table) => string} hint
 * @property {(table: Table) => Correction[]} corrections
 * @property {(table: Table) => Child} [chair] Controls for all the seats of a shared device, with no secret in them.
 * @property {(table: Table, asked: Question) => Child} [otherAnswer] For what is not among a question's choices.
 * @property {(table: Table, note: Note) => void} [heard] Called once for each new note.
 */

export {};
