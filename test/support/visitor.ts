/** As much of a browser as these tests need: it keeps cookies, and sends a form's hidden fields back. */
export function visitorOf(server, cookies = new Map()) {
  async function send(path, { headers, ...init } = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(server.url + path, {
      redirect: "manual",
      headers: { cookie, ...headers },
      ...init,
    });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
    return {
      status: response.status,
      location: response.headers.get("location"),
      headers: response.headers,
      html: await response.text(),
    };
  }
  async function open(path) {
    const { html } = await send(path);
    const hidden = [...html.matchAll(/name="(token|once|order)" value="([^"]*)"/g)].map((match) =>
      match.slice(1),
    );
    return (fields = {}, headers = {}, action = path) =>
      send(action, {
        method: "POST",
        headers,
        body: new URLSearchParams({ ...Object.fromEntries(hidden), ...fields }),
      });
  }
  return { get: send, open, submit: async (path, ...rest) => (await open(path))(...rest) };
}
