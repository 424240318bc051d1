// The shapes that the referee sends. docs/api.md describes them.

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{type: string} & Json} Move
 * @typedef {{points: number, reason: string}} Line
 * @typedef {{ending: string, scores: number[], winners: number[], lines: Line[][], remark: string}} Result
 * @typedef {{seq: number, kind: string, text: string, cue: string | null, data: any}} Note
 * @typedef {{value: any, label: string, picture?: string | null}} Choice
 * @typedef {{id: string, text: string, choices: Choice[], seat: number | null, learns: string | null}} Question
 * @typedef {{level: number, top: number, label: string}} Thermometer
 * @typedef {{id: string, seconds: number, left: number, marks: [number, string][], brief: boolean}} Clock
 * @typedef {{label: string, move: Move, seat: number | null}} Suggestion
 * @typedef {{name: string, working: boolean, message: string, absent: boolean}} Device
 * @typedef {{seq: number, seat: number, name: string, own: number[], agreed: number[]}} Claim
 * @typedef {[number, number]} Place Fractions of the camera's picture.
 * @typedef {{face: string | null, sure: boolean, corners: Place[], seat: number | null}} Sketched
 * @typedef {{aspect: number, cards: Sketched[], moving: Place[]}} Sketch
 * @typedef {{id: string, name: string, picture: number | null}} Face
 * @typedef {{faces: Face[], printed: boolean, known: boolean, decks: string[]}} OwnCards
 */

/**
 * @typedef {object} View
 * @property {number} seq
 * @property {"lobby" | "playing" | "over"} status
 * @property {number | null} seat
 * @property {string} game
 * @property {Json} options
 * @property {({name: string, bot: boolean, place: Place | null} | null)[]} seats
 * @property {Json} public
 * @property {Json | null} private
 * @property {Move[]} moves
 * @property {Question[]} questions
 * @property {number[]} waiting_for
 * @property {Thermometer | null} thermometer
 * @property {Result | null} result
 * @property {Note[]} notes
 * @property {Note[]} log
 * @property {{seq: number, text: string, seat: number | null, revealed: boolean, agreed: number[] | null} | null} undo
 * @property {{seq: number, about: string, agreed: number[], seat: number | null, name: null} | null} vote
 * @property {Claim[]} claims
 * @property {number | null} stop The step that ended the game early.
 * @property {number | null} host_seat
 * @property {boolean} all_host
 * @property {boolean} quiet
 * @property {string | null} rematch
 * @property {"host" | "referee" | null} paused
 * @property {Clock | null} clock
 * @property {{kind: string, text: string, suggestions: Suggestion[]} | null} camera
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {number[]} players
 * @property {Record<string, string>} piles
 * @property {boolean} natural Whether a camera can follow its score pad.
 * @property {{label: string, hint: string, options: Json}[]} ways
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
 * @property {string[]} cover Pictures for the home page.
 * @property {[string, string][]} rules Headings and their text.
 * @property {(players: number, options: Json) => string[]} checklist
 * @property {(options: Json) => Field[]} options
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
 * @typedef {import("../table/table.js").Table} Table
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
