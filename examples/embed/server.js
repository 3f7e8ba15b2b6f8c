// A game's page that shows a player their private battle, once as an element and once in an iframe.
//   FOREGONE_URL=http://127.0.0.1:3000 FOREGONE_API_KEY=… node examples/embed/server.js
import { createServer } from "node:http";

const { FOREGONE_URL: foregone = "http://127.0.0.1:3000", FOREGONE_API_KEY: key, PORT = 4000 } = process.env;

async function post(path, body) {
  const response = await fetch(`${foregone}/api/v1${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

const fromNow = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

const battle = await post("/battles", {
  ruleset: "raid",
  visibility: "private",
  startsAt: fromNow(10),
  input: {
    sides: [
      { name: "The Red Hand", ref: "player-7", units: { bandit: 10, marksman: 4 } },
      { name: "Toll Guard", ref: "player-9", units: { mercenary: 8, officer: 3 } },
    ],
  },
});

// The key stays on the game's server. The page gets a pass for the player who is signed in.
async function page() {
  const { token } = await post("/passes", { side: "player-7", expiresAt: fromNow(24 * 60 * 60) });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Your raid</title>
<script src="${foregone}/embed.js" async></script>
<style>
  body { max-width: 36rem; margin: auto; padding: 1rem; font-family: Georgia, serif; background: #f3ead7; }
  foregone-ticker { --foregone-font: Georgia, serif; --foregone-background: #fffaf0; --foregone-board: #2b1d12; }
  iframe { width: 100%; height: 32rem; border: 0; }
</style>

<h1>Your raid</h1>
<foregone-ticker battle="${battle.id}" token="${token}" theme="light"></foregone-ticker>
<p id="news" role="status"></p>
<script>
  addEventListener("foregone-finish", ({ detail }) => {
    document.querySelector("#news").textContent = detail.result.winner === 0 ? "The loot is yours." : "No loot today.";
  });
</script>

<h2>The same in an iframe</h2>
<iframe title="Your raid" src="${foregone}/embed/${battle.id}?token=${token}&amp;theme=light"></iframe>`;
}

const server = createServer((_request, response) => {
  page().then(
    (html) => response.setHeader("Content-Type", "text/html").end(html),
    (error) => response.writeHead(502).end(error.message),
  );
}).listen(PORT, "127.0.0.1", () => console.log(`Open http://127.0.0.1:${server.address().port}`));
