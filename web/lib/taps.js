// A tap means what was on the screen when it began. Every click passes here first, and is dropped if
// - its control has only just come under the finger, through no tap of this person's,
// - it repeats the tap before it, or
// - its control's last action is still on its way to the referee.
//
// A control is the same one while it keeps its element and its label, or the `data-means` that stands in for
// a label that changes. One with `data-repeats`, such as a stepper's, may be tapped again at once.

/** Milliseconds. Longer than a double tap, and about as long as it takes to notice a change. */
const SETTLING = 600;
/** Pixels. Both taps of a double tap land within this, and a browser moves a near miss by less. */
const FINGER = 44;
const CONTROLS = "button, a[href], summary, label.toggle, label.button, [data-means]";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{means: string, box: DOMRect}} Shown
 * @typedef {Point & {at: number}} Touch
 */

/** @type {WeakMap<Element, {box: DOMRect | null, at: number}[]>} Where a control was before it came here. */
const arrivals = new WeakMap();
/** @type {WeakSet<Element>} */
const busy = new WeakSet();
/** @type {Touch & {page: Map<Element, Shown>} | null} */
let down = null;
/** @type {Touch & Shown & {control: Element} | null} */
let last = null;
/** Whether the page is changing because of this person, who then expects it. */
let acting = false;
let timer = 0;

/** @param {Element} control @returns {Shown} */
const shown = (control) => ({
  means: control.getAttribute("data-means") ?? control.getAttribute("aria-label") ?? control.textContent ?? "",
  box: control.getBoundingClientRect(),
});

/** The controls that a finger can reach: those of the open sheet, if there is one. */
function survey() {
  const sheet = document.querySelector("dialog[open]");
  const controls = [...(sheet ? [sheet] : []), ...(sheet ?? document).querySelectorAll(CONTROLS)];
  return new Map(controls.map((control) => [control, shown(control)]));
}

/** @param {DOMRect} box @param {Point} point */
const within = (box, { x, y }, slack = 0) =>
  x >= box.left - slack && x <= box.right + slack && y >= box.top - slack && y <= box.bottom + slack;

/** @param {DOMRect} box @returns {Touch} */
const inTheMiddle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2, at: Date.now() });

/** @param {number} then @param {number} now */
const lately = (then, now) => Math.abs(now - then) < SETTLING;

/**
 * @param {Element} control
 * @param {Touch} touch
 */
function unsettled(control, touch) {
  const box = control.getBoundingClientRect();
  // What a browser counts as a hit may be just outside, so it is judged by the nearest point inside.
  const nearest = {
    x: Math.max(box.left + 1, Math.min(box.right - 1, touch.x)),
    y: Math.max(box.top + 1, Math.min(box.bottom - 1, touch.y)),
  };
  if (arrivals.get(control)?.some((was) => lately(was.at, touch.at) && !(was.box && within(was.box, nearest))))
    return true;
  if (!last || !lately(last.at, touch.at)) return false;
  if (control === last.control && shown(control).means === last.means) return !control.hasAttribute("data-repeats");
  const near = Math.hypot(touch.x - last.x, touch.y - last.y) < FINGER;
  return near && (within(last.box, touch) || last.control instanceof HTMLDialogElement);
}

/** A control that would not fire lets the finger through, so that it does not look pressed either. */
function mark() {
  let any = false;
  for (const [control, { box }] of survey()) {
    if (control instanceof HTMLDialogElement) continue;
    any = control.toggleAttribute("data-unsettled", unsettled(control, inTheMiddle(box))) || any;
  }
  clearTimeout(timer);
  if (any) timer = setTimeout(mark, 30);
}

/**
 * Changes the page, and notes what that has put where.
 * @param {() => void} change
 */
export function watchingControls(change) {
  const before = acting ? null : survey();
  change();
  const at = Date.now();
  for (const [control, now] of before ? survey() : []) {
    const was = before?.get(control);
    const box = was?.means === now.means ? was.box : null;
    if (box?.x === now.box.x && box.y === now.box.y) continue;
    arrivals.set(control, [...(arrivals.get(control) ?? []).filter((it) => lately(it.at, at)), { box, at }]);
  }
  mark();
}

/**
 * Holds a control, or a form, until the action that it started is done. If that is slow, it shows that it is working.
 * @param {Element} element
 * @param {unknown} outcome
 */
export function holdUntil(element, outcome) {
  if (!(outcome instanceof Promise) || element.hasAttribute("data-repeats")) return;
  busy.add(element);
  const slow = setTimeout(() => element.toggleAttribute("data-working", true), SETTLING);
  outcome.finally(() => {
    busy.delete(element);
    clearTimeout(slow);
    element.removeAttribute("data-working");
  });
}

/**
 * Holds the control that has just been tapped, whether or not its handler passes that promise on.
 * @template T
 * @param {Promise<T>} outcome
 */
export function holdingTapped(outcome) {
  if (acting && last) holdUntil(last.control, outcome);
  return outcome;
}

function act() {
  acting = true;
  setTimeout(() => {
    acting = false;
    mark();
  });
}

/** @param {MouseEvent} click */
function judge(click) {
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  const began = click.detail ? down : null; // a key or a screen reader has no finger
  down = null;
  // A label passes its click on to its input, and a script's click is no tap.
  if (!control || acting || !click.isTrusted) return act();
  const now = shown(control);
  const [touch, then] = began ? [began, began.page.get(control)] : [inTheMiddle(now.box), now];
  const anywhere = control instanceof HTMLDialogElement; // its backdrop is all that lies round it
  const same = then?.means === now.means && (anywhere || within(then.box, touch, FINGER / 2));
  const form = control instanceof HTMLButtonElement && control.type === "submit" && control.form;
  if (!same || busy.has(form || control) || unsettled(control, touch)) {
    click.preventDefault();
    return click.stopPropagation();
  }
  last = { ...now, control, x: touch.x, y: touch.y, at: Date.now() };
  return act();
}

/** @param {PointerEvent} finger */
function begin({ clientX: x, clientY: y }) {
  acting = false;
  down = { x, y, at: Date.now(), page: survey() };
}

addEventListener("pointerdown", begin, true);
addEventListener("click", judge, true);
addEventListener("input", act, true);
