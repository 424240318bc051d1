// A table's views as they come. EventSource cannot send a token, so the stream is read with fetch.

import { bearer, sleep } from "./api.js";

/** @import {View} from "./types.js" */

const SILENCE = 12_000; // two missed heartbeats

/**
 * Follows a table until the function that it gives is called.
 * @param {string} code
 * @param {string | undefined} token
 * @param {{view: (view: View) => void, lost: (status: number, message?: string) => void}} told
 */
export function follow(code, token, told) {
  let stopped = false;
  let attempt = new AbortController();
  // A sleeping phone loses its stream without an error, and a browser allows only six streams to a host.
  const restart = () => attempt.abort();
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);

  /** @returns {Promise<{status: number, message?: string} | null>} Null if it gave views, and then ended as usual. */
  async function listen() {
    const own = (attempt = new AbortController());
    let watchdog = setTimeout(() => own.abort(), SILENCE);
    try {
      const reply = await fetch(`/api/tables/${code}/events`, { headers: bearer(token), signal: own.signal });
      if (!reply.ok || !reply.body) return { status: reply.status, message: (await reply.json()).error.message };
      const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
      let [rest, viewed] = ["", false];
      for (let read = await reader.read(); !read.done && !stopped; read = await reader.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => own.abort(), SILENCE);
        const lines = (rest + read.value).split("\n");
        rest = lines.pop() ?? "";
        for (const line of lines.filter((it) => it.startsWith("data:"))) {
          viewed = true;
          told.view(JSON.parse(line.slice(5)));
        }
      }
      return viewed ? null : { status: 0 };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(watchdog);
    }
  }

  (async () => {
    for (let failures = 0; !stopped;) {
      if (document.hidden) {
        await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
        failures = 0;
        continue;
      }
      const failure = await listen();
      failures = failure ? failures + 1 : 0;
      if (!stopped && failure && (failure.status || failures > 1 || !attempt.signal.aborted)) {
        told.lost(failure.status, failure.message);
      }
      await sleep(Math.min(2000, 50 + 250 * failures ** 2));
    }
  })();

  return () => {
    stopped = true;
    attempt.abort();
    document.removeEventListener("visibilitychange", restart);
    removeEventListener("online", restart);
  };
}
