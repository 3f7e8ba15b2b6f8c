// Viewers as bare sockets, so that they take as little of the machine as they can. Ten thousand need `ulimit -n` above that.
import { once } from "node:events";
import { connect } from "node:net";

/** Resolves once the answer has begun. `onText` gets what arrives from then on. */
export async function openViewer(url, onText = () => {}) {
  const { port, pathname, search } = new URL(url);
  const socket = connect(port, "127.0.0.1").setEncoding("latin1");
  socket.write(`GET ${pathname}${search} HTTP/1.1\r\nHost: bench\r\n\r\n`);
  const first = once(socket, "data");
  socket.on("data", onText);
  const [answer] = await first;
  if (!answer.startsWith("HTTP/1.1 200")) throw new Error(`A viewer got ${answer.split("\r")[0]}`);
  return socket;
}

/** One viewer for each address, 200 at a time. */
export async function openViewers(urls, onText) {
  const sockets = [];
  while (sockets.length < urls.length) {
    const next = urls.slice(sockets.length, sockets.length + 200);
    sockets.push(...(await Promise.all(next.map((url) => openViewer(url, onText)))));
  }
  return sockets;
}

/** How many milliseconds after its time each event in a text has arrived. */
export function latenessIn(text) {
  const now = Date.now();
  return [...text.matchAll(/"at":"([^"]+)"/g)].map(([, at]) => now - Date.parse(at));
}
