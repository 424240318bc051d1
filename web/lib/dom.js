// Pages describe what they show, and `render` changes only what differs. So a new view never takes away
// the button under a finger, the focus or half-typed text.

import { holdUntil } from "./taps.js";

/**
 * @typedef {{tag: string, props: Record<string, any>, children: Node_[]}} Tag
 * @typedef {Tag | string} Node_
 * @typedef {Tag | string | number | boolean | null | undefined | readonly any[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"];

/** @type {WeakMap<Node, Node_>} */
const shown = new WeakMap();

/**
 * `h("button.primary", {onclick}, "Sit")`. A `key` keeps an element its own among siblings that come and
 * go, and `mounted` is called once it is on the page.
 * @param {string} selector
 * @param {Record<string, any> | null} [props]
 * @param {...Child} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].flat().filter(Boolean).join(" ");
  return { tag: tag || "div", props: { ...props, class: names || null }, children: flat(children) };
}

/**
 * @param {Child} children
 * @returns {Node_[]}
 */
function flat(children) {
  if (Array.isArray(children)) return children.flatMap(flat);
  if (children === null || children === undefined || typeof children === "boolean") return [];
  return [typeof children === "object" ? /** @type {Tag} */ (children) : String(children)];
}

/** @param {Node_ | undefined} node */
const identity = (node) => (typeof node === "object" ? `${node.tag} ${node.props.key}` : "text");

/**
 * @param {Element} parent
 * @param {Child} children
 */
export function render(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = flat(children).map((node) => {
    const index = spare.findIndex((old) => shown.has(old) && identity(shown.get(old)) === identity(node));
    return { node, old: index < 0 ? null : spare.splice(index, 1)[0] };
  });
  for (const gone of spare) gone.remove();
  wanted.forEach(({ node, old }, index) => {
    const element = old ?? create(parent, node);
    if (parent.childNodes[index] !== element) parent.insertBefore(element, parent.childNodes[index] ?? null);
    if (typeof node !== "string") update(/** @type {HTMLElement} */ (element), node);
    else if (element.textContent !== node) element.textContent = node;
    shown.set(element, node);
    if (!old && typeof node !== "string") node.props.mounted?.(element);
  });
}

/**
 * @param {Element} parent
 * @param {Node_} node
 */
function create(parent, node) {
  if (typeof node === "string") return document.createTextNode(node);
  const drawn = node.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Tag} node
 */
function update(element, node) {
  const before = /** @type {Tag | undefined} */ (shown.get(element))?.props ?? {};
  const own = /** @type {Record<string, any>} */ (element);
  for (const name of Object.keys({ ...before, ...node.props })) {
    const value = node.props[name];
    if (value === before[name] || ["key", "mounted", ...LIVE].includes(name)) continue;
    // A handler's result is not passed on, since `false` would cancel the tap on a checkbox or a form's button.
    if (name.startsWith("on")) own[name] = value ? (/** @type {Event} */ it) => holdUntil(element, value(it)) : null;
    else if (name === "style") restyle(element, before.style, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  render(element, node.children);
  // After the children, since a select has no value until it has its options.
  for (const name of LIVE) {
    if (name in node.props && node.props[name] !== before[name]) own[name] = node.props[name];
  }
}

/**
 * Through the style object, because the pages' security policy forbids style attributes.
 * @param {HTMLElement} element
 * @param {Record<string, any>} before
 * @param {Record<string, any>} after
 */
function restyle(element, before = {}, after = {}) {
  for (const name of Object.keys({ ...before, ...after })) element.style.setProperty(name, after[name] ?? "");
}
