// Hearing that the log has grown. EventSource cannot send a token, so this reads with fetch.
const SILENCE = 40_000; // the server speaks every 15 seconds
const LONGEST_WAIT = 5000;

/**
 * Follow the log until the token stops working, and connect again whenever the line drops.
 * @param {import("./api.js").Client} client
 * @param {(seq: number) => void} onHead Also called on connecting, with the log's head.
 * @param {(state: "live"|"lost"|"ended") => void} onState
 */
export async function follow(client, onHead, onState) {
  for (let wait = 250; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    const line = new AbortController();
    const drop = () => line.abort();
    let watchdog = setTimeout(drop, SILENCE);
    addEventListener("offline", drop);
    try {
      const response = await client.send("stream", { as: null }, { signal: line.signal });
      onState("live");
      wait = 250;
      for await (const lines of linesOf(response)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(drop, SILENCE);
        if (lines.includes("event: end")) return onState("ended");
        const id = lines.findLast((each) => each.startsWith("id: "));
        if (id) onHead(Number(id.slice(4)));
      }
    } catch (error) {
      if (error.status === 401 || error.status === 404) return onState("ended");
    } finally {
      clearTimeout(watchdog);
      removeEventListener("offline", drop);
    }
    onState("lost");
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield lines;
  }
}
