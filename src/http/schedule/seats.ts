// The links that the operator hands to a battle's two managers.
import { seatPath, seatsOf } from "../../actions/seats.ts";
import { watchBattle } from "../../actions/viewing.ts";
import { addressOf } from "../visit.ts";
import { nameOfBattle, show, type Visit } from "./page.ts";
import { scheduleWords } from "./words.ts";

export async function showSeats(visit: Visit): Promise<void> {
  const { services, req, lang } = visit;
  const { settings, rulesets } = services;
  const { battle } = await watchBattle(services, { operator: true }, String(req.params.id));
  show(visit, "seats", {
    title: scheduleWords[lang].seats,
    battle,
    name: nameOfBattle(battle, lang),
    takesOrders: rulesets.get(battle.ruleset)?.orders !== undefined,
    links: seatsOf(settings, battle).map((token) => addressOf(req, settings) + seatPath(battle.id, token)),
  });
}
