// Takes a battle's page from its countdown through the ticker to the report. See views/battle/page.eta.
import { runClocks } from "./clock.ts";
import { addressWith, connect, fetchJson } from "./connection.ts";
import { part, showRegions } from "./dom.ts";
import type { BattleLine, BattleUpdate, Scene, SceneState } from "./messages.ts";
import { runReplay } from "./replay.ts";
import { createTicker } from "./ticker.ts";

export async function followBattle(root: HTMLElement, onScene: (scene: SceneState) => void): Promise<void> {
  const { updates = "", stream = "" } = root.dataset;
  let state: SceneState = JSON.parse(root.dataset.state ?? "");
  /** The last event that the ticker has. A stream's scene may come before its lines. */
  let after = state.count;
  let ended = state.over;

  const clock = runClocks(root, state.now);
  const ticker = createTicker(part(root, "[data-ticker]"), (query) =>
    fetchJson(updates, { ...query, minute: state.replay?.minute }),
  );

  function onConnection(works: boolean): void {
    part(root, "[data-offline]").hidden = works;
  }

  function showScene(scene: Scene, isLast: boolean): void {
    state = scene;
    ticker.keepingPlace(() => showRegions(root, scene.regions));
    clock.set(scene.now);
    onScene(scene);
    if (!isLast) return;
    ended = true;
    ticker.announce(root.querySelector("[data-verdict], .notice")?.textContent ?? "");
    // A report has every event. If this fails, the link to them is still there.
    ticker.loadEarlier().catch(console.warn);
  }

  async function update(minute?: number, afresh = false): Promise<void> {
    const query = afresh ? ticker.filter() : { after };
    const { scene, ...stretch } = await fetchJson<BattleUpdate>(updates, { ...query, minute });
    if (afresh) ticker.replace(stretch);
    else ticker.extend(stretch);
    after = scene.count;
    showScene(scene, scene.over);
  }

  if (state.replay) {
    await runReplay(root, state.replay, {
      show: (minute, afresh) => update(minute, afresh).then(() => state.replay),
      onConnection,
    });
  }

  // Lines come one to a message, and a page that catches up draws them together.
  let arrived: BattleLine[] = [];
  function showArrived(): void {
    ticker.add(arrived);
    arrived = [];
  }

  connect<Scene, BattleLine>({
    stream: () => addressWith(stream, { after }),
    poll: update,
    onBattle(scene, isLast) {
      showArrived();
      showScene(scene, isLast);
    },
    onEvent(line) {
      after = line.seq;
      if (arrived.push(line) === 1) setTimeout(showArrived);
    },
    isOver: () => ended,
    onConnection,
  });
}
