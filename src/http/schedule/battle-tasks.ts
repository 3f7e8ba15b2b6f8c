import { cancelBattle, changeBattle, createBattle } from "../../actions/battles.ts";
import { Refusal } from "../../actions/refusal.ts";
import { watchBattle } from "../../actions/viewing.ts";
import type { AnyRuleset } from "../../engine/ruleset.ts";
import type { RevealedBattle } from "../../store/reveal.ts";
import { inTabOrder } from "../forms/tab-order.ts";
import { withQuery } from "../pages/render.ts";
import { canChangeBattle } from "./changeable.ts";
import { nameOfBattle, type Visit } from "./page.ts";
import { battleFields, changesIn, exampleBattle, movableFields, nameOfRuleset, withTimes } from "./shapes.ts";
import type { Subject, Task } from "./task.ts";
import { localTimeIn } from "./zone.ts";

/** The ruleset that the address names, else the first, with links to the others. */
export function chooseRuleset({ services, req, lang }: Visit): { ruleset: AnyRuleset; tabs: Task["tabs"] } {
  const all = inTabOrder(services.rulesets);
  const ruleset = all.find(({ id }) => id === (req.query.ruleset ?? id));
  if (!ruleset)
    throw new Refusal(404, { en: "There is no such ruleset.", de: "Dieses Regelwerk gibt es nicht." });
  const tabs = all.map((one) => ({
    label: nameOfRuleset(one, lang),
    address: withQuery(req.path, { ruleset: one.id }),
    isCurrent: one === ruleset,
  }));
  return { ruleset, tabs };
}

export async function newBattle(visit: Visit): Promise<Task> {
  const { services, zone } = visit;
  const { ruleset, tabs } = chooseRuleset(visit);
  return {
    title: { en: "New battle", de: "Neuer Kampf" },
    submit: { en: "Schedule the battle", de: "Kampf ansetzen" },
    tabs,
    fields: {
      ...movableFields(zone, ruleset.speed, { en: "Now", de: "Sofort" }),
      ...battleFields(ruleset),
    },
    initial: { ...exampleBattle(ruleset), startsAt: 1, timezone: zone },
    async carryOut(values, transact) {
      const body = withTimes(values, ["startsAt"], await services.db.now());
      return { done: "created", id: await createBattle(services, body, transact) };
    },
  };
}

export async function aboutBattle(
  visit: Visit,
): Promise<{ battle: RevealedBattle; subject: Subject } & Pick<Task, "tooLate">> {
  const { battle } = await watchBattle(visit.services, { operator: true }, String(visit.req.params.id));
  const hasStarted = battle.status === "live" || battle.status === "finished";
  const reason = hasStarted
    ? {
        en: "This battle has already started, so it can no longer be moved or cancelled.",
        de: "Dieser Kampf hat schon begonnen und lässt sich nicht mehr verlegen oder absagen.",
      }
    : { en: "This battle is no longer going to take place.", de: "Dieser Kampf findet nicht mehr statt." };
  return {
    battle,
    subject: {
      name: nameOfBattle(battle, visit.lang),
      at: battle.startsAt,
      address: `/battles/${battle.id}`,
    },
    tooLate: !canChangeBattle(battle) && reason,
  };
}

export async function moveBattle(visit: Visit): Promise<Task> {
  const { services, zone } = visit;
  const { battle, ...about } = await aboutBattle(visit);
  const { id, title, speed, startsAt } = battle;
  const initial = { title: title ?? undefined, speed, timezone: zone, startsAt: localTimeIn(zone, startsAt) };
  return {
    ...about,
    title: { en: "Move a battle", de: "Kampf verlegen" },
    submit: { en: "Save changes", de: "Änderungen speichern" },
    fields: movableFields(zone, speed),
    initial,
    async carryOut(values) {
      const body = changesIn(values, initial, ["startsAt"], await services.db.now());
      await changeBattle(services, id, { ...body, title: values.title ?? null });
      return { done: "moved", id };
    },
  };
}

export async function callOffBattle(visit: Visit): Promise<Task> {
  const { battle, ...about } = await aboutBattle(visit);
  return {
    ...about,
    title: { en: "Cancel this battle?", de: "Diesen Kampf absagen?" },
    intro: {
      en: "It will not be played, and you cannot undo this.",
      de: "Er wird nicht ausgetragen. Das kannst du nicht rückgängig machen.",
    },
    submit: { en: "Cancel the battle", de: "Kampf absagen" },
    isDangerous: true,
    async carryOut() {
      await cancelBattle(visit.services, battle.id);
      return { done: "cancelled", id: battle.id };
    },
  };
}
