import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A game's webhook endpoint on loopback. Set `answer` to make it misbehave. */
export async function startReceiver(answer = (res) => res.end()) {
  const receiver = { received: [], answer };
  const server = createServer(async (req, res) => {
    const raw = await text(req).catch(() => undefined);
    if (raw === undefined) return;
    receiver.received.push({ id: req.headers["webhook-id"], headers: req.headers, raw, ...JSON.parse(raw) });
    receiver.answer(res);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}
