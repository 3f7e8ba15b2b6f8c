export const KEY = "the-test-key";

/** Calls the API. It sends the key, unless `token` is another or null. A text or a buffer is sent as it is. */
export async function call(url, method, path, body, { token = KEY, headers = {} } = {}) {
  const raw = body === undefined || typeof body === "string" || Buffer.isBuffer(body);
  const response = await fetch(`${url}/api/v1${path}`, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      "Content-Type": "application/json",
      ...headers,
    },
    body: raw ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return {
    status: response.status,
    headers: response.headers,
    body: text === "" ? undefined : JSON.parse(text),
  };
}

/** The ways to talk to the server whose address `urlOf` gives. */
export function clientOf(urlOf) {
  const api = (...args) => call(urlOf(), ...args);
  const succeed = async (...args) => {
    const { status, body } = await api(...args);
    if (status >= 300) throw new Error(`${args[0]} ${args[1]} answered ${status}: ${body?.detail}`);
    return body;
  };
  return {
    key: KEY,
    api,
    /** These send the key, return the body, and throw unless the call succeeds. */
    get: (path) => succeed("GET", path),
    post: (path, body) => succeed("POST", path, body),
    /** A GET without the key. */
    visit: (path, headers) => api("GET", path, undefined, { token: null, headers }),
    stream: (path, headers) => openStream(`${urlOf()}/api/v1${path}`, headers),
  };
}

/** Collects a stream's messages as `{event, id, data, arrived}`. */
export async function openStream(url, headers = {}) {
  const abort = new AbortController();
  const response = await fetch(url, { headers, signal: abort.signal });
  const messages = [];
  const read = async () => {
    let rest = "";
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const blocks = (rest + chunk).split("\n\n");
      rest = blocks.pop();
      messages.push(...blocks.filter((block) => !block.startsWith(":")).map(toMessage));
    }
  };
  return {
    status: response.status,
    headers: response.headers,
    messages,
    events: () => messages.filter(({ event }) => event === "event").map(({ data }) => data),
    battles: () => messages.filter(({ event }) => event === "battle").map(({ data }) => data),
    /** Resolves when either end has closed the connection. */
    closed: read().catch(() => {}),
    close: () => abort.abort(),
  };
}

function toMessage(block) {
  const { event, id, data } = Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/s, 2)));
  return { event, id, data: data && JSON.parse(data), arrived: Date.now() };
}
