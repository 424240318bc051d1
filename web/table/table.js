// This device at a table: the latest view of the seat on show, and the way to act.

import { bearer, call, post, postOnce } from "../lib/api.js";
import { keepTokens, recall } from "../lib/kept.js";
import { attempt, given, redraw } from "../lib/page.js";
import { follow } from "../lib/stream.js";
import { holdingTapped } from "../lib/taps.js";
import { t } from "../lib/words.js";
import { artOf } from "../ui/cards.js";
import { Drafts } from "./draft.js";
import { Presence } from "./presence.js";

/** @import {Draft} from "./draft.js" */
/** @import {AnswerMove, DefineMove} from "../lib/shapes.js" */
/** @import {Game, Guide, Json, Note, Options, Shapes, View} from "../lib/types.js" */

const CALL_IN = 3000;
const MOST_NEWS = 24; // notes, for a phone that wakes up

/** @template {Shapes} S */
export class Table {
  /** @type {Record<string, number>} The owner's pictures, by face. */
  pictures = given.pictures;
  /** Why no views are coming, if none are. */
  trouble = "";
  gone = false;
  /** Moves that are sent and not yet shown. */
  sending = 0;
  /** Whether one of them is waiting for the network. */
  unanswered = false;
  /** @type {((view: View) => void)[]} */
  listeners = [];
  /** @type {((notes: Note[]) => void)[]} Each is given the new notes of every view. */
  hearers = [];
  /** @type {(() => void)[]} */
  beforeMove = [];
  /** @type {number | null} The seat whose secrets a shared device was asked to show. */
  #uncovered = null;
  /** @type {Map<number | null, Json>} */
  #picks = new Map();
  #drafts = new Drafts();
  /** @type {{token: string | undefined, stop: () => void} | null} */
  #stream = null;
  #arrived = performance.now();
  /** @type {((value?: unknown) => void)[]} Each is woken by the next view. */
  #waiting = [];

  /**
   * @param {{code: string, game: Game, screen: boolean, view: View}} given
   * @param {Guide} guide
   */
  constructor({ code, game, screen, view }, guide) {
    this.code = code;
    this.game = game;
    this.screen = screen;
    this.view = view;
    this.guide = guide;
    this.presence = new Presence(code);
  }

  async open() {
    this.presence.carryTokensOver();
    this.#drafts.outlastReloads(`drafts:${this.code}`);
    await this.callIn();
    setInterval(() => document.hidden || this.callIn(), CALL_IN);
  }

  get seat() {
    return this.view.seat;
  }

  /** @returns {S["public"]} */
  get public() {
    return this.view.public;
  }

  /** @returns {S["private"]} Empty if this device shows no seat. */
  get private() {
    return this.view.private ?? {};
  }

  /** @returns {Partial<S["settings"]> & Options} */
  get options() {
    return /** @type {any} */ (this.view.options);
  }

  get names() {
    return this.view.seats.map((seat) => seat?.name ?? "");
  }

  /** The seats that are played from this device. */
  get held() {
    return [...this.presence.tokens.keys()].sort();
  }

  /** A table screen holds no seat, so it is sent no secret, whatever this browser keeps. A score pad has none. */
  get wall() {
    return this.screen && !this.options.pad;
  }

  /** Whether secrets are kept behind a cover, since more than one person looks at this device. */
  get covers() {
    return this.held.length > 1 && !this.followsTurn;
  }

  get followsTurn() {
    return Boolean(this.options.pad || recall(`follows:${this.code}`, false));
  }

  /** Whether a camera would watch the whole table, with people playing as the rulebook says. */
  get natural() {
    return Boolean(this.options.pad) && this.game.natural;
  }

  /** The token that speaks for this device, if it has any. */
  get token() {
    return this.presence.tokens.get(this.seat ?? this.held[0]) ?? this.presence.hostToken;
  }

  get isHost() {
    return Boolean(this.asHostToken);
  }

  /** What the seat on show has selected and not yet sent. Other players' moves leave it alone. */
  get picks() {
    if (!this.#picks.has(this.seat)) this.#picks.set(this.seat, {});
    return /** @type {Json} */ (this.#picks.get(this.seat));
  }

  /** Counted from when the view arrived, so this device's own time of day plays no part. */
  get secondsLeft() {
    const passed = this.view.paused || this.trouble ? 0 : (performance.now() - this.#arrived) / 1000;
    return Math.max(0, (this.view.clock?.left ?? 0) - passed);
  }

  /** @param {string} name */
  art(name) {
    if (name in this.pictures) return `/api/pictures/${this.pictures[name]}.jpg`;
    return given.drawn.includes(name) ? artOf(this.game.id, name) : "/web/blank.svg";
  }

  /**
   * @template {S["move"]["type"]} Type
   * @param {Type} type
   * @returns {(S["move"] & {type: Type})[]}
   */
  moves(type) {
    return this.view.moves.filter((move) => move.type === type);
  }

  /** @param {string} pile */
  isReal(pile) {
    return this.options.real.includes(pile);
  }

  /** @param {number | null} seat None covers the secrets again. */
  uncover(seat) {
    this.#uncovered = seat;
    this.#tune();
  }

  /** @param {Json} [picks] */
  pick(picks = {}) {
    this.#picks.set(this.seat, picks);
    redraw();
  }

  /**
   * Waits for the view that shows that step.
   * @param {number} seq
   */
  async caughtUp(seq) {
    while (this.view.seq < seq) await new Promise((wake) => this.#waiting.push(wake));
  }

  forgetPicks() {
    this.#picks.clear();
  }

  /** @param {(string | number)[]} path */
  #publicAt(path) {
    return path.reduce((/** @type {any} */ part, step) => part?.[step], this.public) ?? null;
  }

  /**
   * The copy that a form edits of that part of the public view.
   * @param {...(string | number)} path
   */
  draft(...path) {
    return this.#drafts.at(path).follow(this.#publicAt(path));
  }

  /**
   * Sends a move, and waits until it shows. The selection is then cleared, unless it is to be kept.
   * It is refused if its draft, or a part of the public view that it `saw`, has changed meanwhile.
   * @param {S["move"] | AnswerMove | DefineMove} move
   * @param {{as?: number | null, keep?: boolean, draft?: Draft, saw?: (string | number)[][]}} [how]
   */
  async send(move, { as = null, keep = false, draft, saw = [] } = {}) {
    for (const listener of this.beforeMove) listener();
    const [shown, picks] = [this.seat, this.picks];
    const cited = saw.map((path) => ({ path, value: this.#publicAt(path) }));
    if (draft) cited.push({ path: draft.path, value: draft.base });
    const body = structuredClone({ move, saw: cited }); // a form may change while it is sent again
    const accepted = () => {
      if (!keep && this.#picks.get(shown) === picks) this.#picks.delete(shown);
      if (draft) this.#drafts.forget(draft);
    };
    return holdingTapped(this.#enter("moves", body, this.presence.tokens.get(as ?? shown ?? this.held[0]), accepted));
  }

  /** @param {Json} body */
  correct(body) {
    return this.#enter("corrections", body, this.asHostToken);
  }

  /**
   * @param {string} route
   * @param {Json} body
   * @param {string | undefined} token
   * @param {() => void} [accepted]
   */
  async #enter(route, body, token, accepted) {
    const unanswered = () => {
      this.unanswered = true;
      redraw();
    };
    this.sending++;
    const reply = await attempt(() => postOnce(this.code, route, body, token, unanswered));
    if (reply) {
      await this.caughtUp(reply.seq);
      accepted?.();
    }
    this.sending--;
    this.unanswered &&= this.sending > 0;
    redraw();
    return Boolean(reply);
  }

  /**
   * Asks the referee, and waits until what it did shows.
   * @param {string} method
   * @param {string} route
   * @param {unknown} body
   * @param {string | undefined} token
   */
  async #ask(method, route, body, token) {
    const reply = await attempt(() => call(method, `/api/tables/${this.code}/${route}`, body, bearer(token)));
    await this.caughtUp(reply?.seq ?? 0);
    return reply;
  }

  /** The token with which this device does what the host does, if it may. */
  get asHostToken() {
    const seat = this.view.all_host ? this.held[0] : this.view.host_seat;
    return this.presence.hostToken ?? this.presence.tokens.get(seat ?? -1);
  }

  /**
   * @param {string} route
   * @param {Json} [body]
   */
  asHost(route, body = {}) {
    return this.#ask("POST", route, body, this.asHostToken);
  }

  /**
   * @param {string} route
   * @param {Json} [body]
   */
  asAnyone(route, body = {}) {
    return this.request("POST", route, body);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   */
  request(method, route, body) {
    return this.#ask(method, route, body, this.token);
  }

  /**
   * Gives the voice of each seat held here, or else the host's, for as long as the matter is open.
   * @param {string} route
   * @param {Json} body
   * @param {(view: View) => boolean} stillOpen
   * @param {number[]} [seats] If not all of them.
   */
  vote(route, body, stillOpen, seats = this.held) {
    return attempt(async () => {
      const voices = seats.length ? seats.map((seat) => this.presence.tokens.get(seat)) : [this.presence.hostToken];
      for (const [index, token] of voices.entries()) {
        if (index && !stillOpen(await call("GET", `/api/tables/${this.code}/view`))) break;
        await this.caughtUp((await post(this.code, route, body, token)).seq);
      }
    });
  }

  /** @param {number} seat */
  leave(seat) {
    return this.#ask("DELETE", `seats/${seat}`, undefined, this.presence.tokens.get(seat) ?? this.asHostToken);
  }

  /** @param {string} token */
  hold(token) {
    keepTokens(this.code, [token]);
    return this.callIn();
  }

  /** The seats that are held here may have changed, and with them the one to show. */
  async callIn() {
    await this.presence.callIn(this.wall);
    this.#tune();
  }

  #seatToShow() {
    const held = this.held;
    if (this.options.pad) return held[0] ?? null;
    if (this.covers) return this.#uncovered;
    const waited = this.view.waiting_for.filter((seat) => held.includes(seat));
    const stays = this.seat !== null && held.includes(this.seat) && (!waited.length || waited.includes(this.seat));
    return stays ? this.seat : (waited[0] ?? held[0] ?? null);
  }

  /** Follows the view of the seat that should be on show. */
  #tune() {
    const seat = this.#seatToShow();
    const token = seat === null ? undefined : this.presence.tokens.get(seat);
    redraw();
    if (this.#stream && this.#stream.token === token) return;
    this.#stream?.stop();
    if (this.seat !== null && !this.followsTurn) {
      this.view = { ...this.view, seat: null, private: null, moves: [], questions: [], notes: [], log: [] };
    }
    const stop = follow(this.code, token, { view: (view) => this.#show(view), lost: this.#lost.bind(this) });
    this.#stream = { token, stop };
  }

  /** @param {View} view */
  #show(view) {
    const people = (/** @type {View} */ it) => JSON.stringify([it.seats, it.claims, it.status, it.options]);
    const reseated = people(view) !== people(this.view);
    // A view may be skipped, and then only the log has its news.
    const missed = view.log.filter((it) => it.seq < (view.notes[0]?.seq ?? Infinity));
    const fresh = [...missed, ...view.notes].filter((it) => it.seq > this.view.seq).slice(-MOST_NEWS);
    [this.view, this.trouble, this.#arrived] = [view, "", performance.now()];
    for (const listener of this.listeners) listener(view);
    for (const hearer of this.hearers) hearer(fresh);
    for (const wake of this.#waiting.splice(0)) wake();
    if (reseated) this.callIn();
    this.#tune();
  }

  /**
   * @param {number} status
   * @param {string} [message]
   */
  #lost(status, message) {
    if (this.view.clock) this.view.clock.left = this.secondsLeft;
    this.gone = status === 404;
    this.trouble = this.gone ? t("network-table-gone") : (status >= 429 && message) || t("network-reconnecting");
    if (status === 401) this.callIn();
    redraw();
  }
}
