#!/bin/sh
# Your own simulator has played a match. This hands its events to Foregone, and follows them as if they were live.
set -eu
url=${FOREGONE_URL:-http://127.0.0.1:3000}
key=${FOREGONE_API_KEY:?set it to the key that the server printed}

answer=$(curl -sS "$url/api/v1/battles" -H "Authorization: Bearer $key" --data-binary @- <<'JSON'
{
  "ruleset": "scripted",
  "speed": 360,
  "input": {
    "sides": [{ "name": "Otters" }, { "name": "Ravens" }],
    "events": [
      { "minute": 0, "type": "start", "text": "The puck drops." },
      { "minute": 8.5, "type": "goal", "side": 1, "score": [0, 1], "text": "The Ravens strike on the break." },
      { "minute": 27.2, "type": "goal", "side": 0, "score": [1, 1], "text": "The Otters are level." },
      { "minute": 58.7, "type": "goal", "side": 0, "score": [2, 1], "text": "From the blue line!" },
      { "minute": 60, "type": "end", "text": "The final buzzer." }
    ]
  }
}
JSON
)

# With jq, this is `jq -r .id`.
id=$(printf '%s' "$answer" | sed -n 's/^{"id":"\([^"]*\)".*/\1/p')
[ -n "$id" ] || { echo "$answer" >&2; exit 1; }
echo "Watch it at $url/battles/$id"

# A viewer needs no key. The stream ends with the battle, whose last message has the result.
curl -fsSN "$url/api/v1/battles/$id/stream"
