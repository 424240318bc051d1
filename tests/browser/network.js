// Runs before each page. It counts the changes that the referee has yet to answer, and can slow the Wi-Fi down.
(lag) => {
  const [send, later] = [fetch, setTimeout]; // a test may fake the clock afterwards
  const delayed = (it) => (lag ? new Promise((wake) => later(wake, lag, it)) : it);

  async function slowly(address, request) {
    const reply = await send(await delayed(address), request);
    if (!lag || !address.endsWith("/events")) return delayed(reply);
    const views = new TransformStream({ transform: async (chunk, out) => out.enqueue(await delayed(chunk)) });
    return new Response(reply.body.pipeThrough(views), reply);
  }

  window.unanswered = 0;
  window.fetch = (address, request) => {
    const counts = (request?.method ?? "GET") !== "GET" && !address.startsWith("/api/feed/"); // frames never end
    window.unanswered += counts;
    return slowly(String(address), request).finally(() => (window.unanswered -= counts));
  };
};
