// The ticker as other sites show it: the battle's page without its panels, its seats and its links.
import type { Services } from "../../actions/services.ts";
import { battleJson } from "../../live/json.ts";
import type { Sight } from "../../live/stage.ts";
import { hasEnded } from "../../store/reveal.ts";
import { battleLines, type Range } from "../pages/lines.ts";
import type { EmbedScene, EmbedState } from "../pages/messages.ts";
import { type Reader, renderPart, renderRegions } from "../pages/render.ts";
import { standingOf } from "../pages/standing.ts";
import { words } from "../pages/words.ts";

function stateOf(sight: Sight): EmbedState {
  const { now, status } = sight.battle;
  return {
    battle: battleJson(sight),
    now,
    count: sight.count,
    over: hasEnded(status),
  };
}

export function embedSceneOf(services: Services, reader: Reader, sight: Sight): EmbedScene {
  const data = { ...standingOf(services, sight, reader.lang), words };
  return {
    ...stateOf(sight),
    regions: {
      ...renderRegions(reader, "embed", ["billing"], data),
      ...renderRegions(reader, "battle", ["scoreboard", "gauges", "summary"], data),
    },
  };
}

/** The whole ticker, for a frame's page or an element's first showing. `address` is where its links lead back to. */
export function drawTicker(
  services: Services,
  reader: Reader,
  sight: Sight,
  range: Range<number>,
  address = `/embed/${sight.battle.id}`,
): string {
  const { regions, ...state } = embedSceneOf(services, reader, sight);
  return renderPart(reader, "embed/ticker", {
    words,
    state,
    regions,
    address,
    path: `/embed/${sight.battle.id}`,
    ticker: { highlights: false, ...range, ...battleLines(reader, sight, range) },
  });
}
