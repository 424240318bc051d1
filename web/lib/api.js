// Requests to the referee.

import { t } from "./words.js";

// Milliseconds.
const PATIENCE = 8000;
const SLOWEST_WORK = 150_000; // the referee gives up sooner
const KEEP_TRYING = 30_000;

/** Whether the latest request to end was answered at all. */
export let answered = true;

export class Refusal extends Error {
  /**
   * @param {number} status 0 if no answer came.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {string | null | undefined} token */
export const bearer = (token) =>
  /** @type {Record<string, string>} */ (token ? { Authorization: `Bearer ${token}` } : {});

const isThere = () => fetch("/api/health", { signal: AbortSignal.timeout(PATIENCE) }).then((reply) => reply.text());

/**
 * Work that is quick on a laptop can take a Pi a minute, or wait behind a photo. So a request goes on
 * for as long as the referee shows that it is there.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] JSON, or a file.
 * @param {Record<string, string>} [headers]
 * @param {number} [longest]
 * @returns {Promise<any>} JSON, or a blob for anything else.
 */
export async function call(method, path, body, headers, longest = SLOWEST_WORK) {
  const file = body instanceof Blob;
  const request = new AbortController();
  const giveUp = () => request.abort();
  const limit = setTimeout(giveUp, longest);
  // A file may fill the Wi-Fi, and leave no room for the question.
  const checks = setInterval(() => file || isThere().catch(giveUp), PATIENCE);
  let reply, content;
  try {
    reply = await fetch(path, { method, headers, signal: request.signal, body: file ? body : JSON.stringify(body) });
    content = await (reply.headers.get("Content-Type") === "application/json" ? reply.json() : reply.blob());
  } catch {
    answered = false;
    throw new Refusal(0, t("network-no-answer"));
  } finally {
    clearTimeout(limit);
    clearInterval(checks);
  }
  answered = true;
  if (!reply.ok) throw new Refusal(reply.status, content.error?.message ?? t("network-failed"));
  return content;
}

/**
 * For what a table does at once, such as a move.
 * @param {string} code
 * @param {string} route
 * @param {unknown} body
 * @param {string | null} [token]
 */
export const post = (code, route, body, token) =>
  call("POST", `/api/tables/${code}/${route}`, body, bearer(token), PATIENCE);

/**
 * A move or a correction can be stored and its reply lost, so it is sent again under the same id.
 * @param {string} code
 * @param {string} route
 * @param {object} body
 * @param {string | undefined} token
 * @param {() => void} unanswered Called at each try that fails.
 * @returns {Promise<{seq: number}>}
 */
export async function postOnce(code, route, body, token, unanswered) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const until = performance.now() + KEEP_TRYING;
  for (let tries = 1; ; tries++) {
    try {
      return await post(code, route, { id, ...body }, token);
    } catch (refusal) {
      if (/** @type {Refusal} */ (refusal).status) throw refusal;
      if (performance.now() > until) throw new Refusal(0, t("network-maybe-entered"));
      unanswered();
      await sleep(Math.min(1500, 100 * tries ** 2));
    }
  }
}
