import { followBattle } from "./battle.ts";
import { part } from "./dom.ts";

void followBattle(part(document, "[data-stream]"), ({ title }) => {
  document.title = `${title} · Foregone`;
});
