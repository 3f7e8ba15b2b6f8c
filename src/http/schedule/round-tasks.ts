import { cancelRound, changeRound, closeRound, createRound, queueBattles } from "../../actions/rounds.ts";
import { findRound } from "../../actions/viewing.ts";
import { InputError } from "../../engine/mistakes.ts";
import { readEntries, timeOfRound } from "../../store/calendar.ts";
import type { Round } from "../../store/rounds.ts";
import { fieldsIn } from "../forms/guard.ts";
import type { Shape } from "../forms/shape.ts";
import { inTabOrder } from "../forms/tab-order.ts";
import type { Values } from "../forms/value.ts";
import { chooseRuleset } from "./battle-tasks.ts";
import { canChangeRound } from "./changeable.ts";
import type { Visit } from "./page.ts";
import {
  battleFields,
  changesIn,
  exampleBattle,
  movableFields,
  nameOfRuleset,
  speedField,
  startLabel,
  titleField,
  whenField,
  withTimes,
  zoneField,
} from "./shapes.ts";
import type { Task } from "./task.ts";
import { localTimeIn } from "./zone.ts";

const nameField: Shape = { kind: "text", label: { en: "Round’s name", de: "Name der Runde" } };
const closingLabel = { en: "Closing time", de: "Rundenschluss" };
const onceComputed = { en: "Once computed", de: "Gleich danach" };

const isClosed = {
  en: "This round is no longer open: its closing time has passed, or it was closed or cancelled.",
  de: "Diese Runde ist nicht mehr offen: Der Rundenschluss ist vorbei, oder sie wurde geschlossen oder abgesagt.",
};
const hasStarted = {
  en: "This round has already started, so it can no longer be moved or cancelled.",
  de: "Diese Runde hat schon begonnen und lässt sich nicht mehr verlegen oder absagen.",
};
const isCancelled = { en: "This round has been cancelled.", de: "Diese Runde wurde abgesagt." };

export async function newRound({ services, lang, zone }: Visit): Promise<Task> {
  const rulesets = inTabOrder(services.rulesets);
  const variants = rulesets.map(
    (ruleset): Shape => ({
      kind: "object",
      label: nameOfRuleset(ruleset, lang),
      properties: Object.entries({ title: titleField, ...battleFields(ruleset) }),
      example: exampleBattle(ruleset),
    }),
  );
  return {
    title: { en: "New round", de: "Neue Runde" },
    intro: {
      en: "A round collects battles until its closing time. Then they are all computed, and play live from its start.",
      de: "Eine Runde sammelt Kämpfe bis zum Rundenschluss. Dann werden alle berechnet und laufen ab dem Beginn live.",
    },
    submit: { en: "Schedule the round", de: "Runde ansetzen" },
    fields: {
      name: nameField,
      speed: speedField(),
      timezone: zoneField(zone),
      closesAt: whenField(closingLabel, zone),
      startsAt: whenField(startLabel, zone, onceComputed),
      battles: { kind: "list", label: { en: "Battles", de: "Kämpfe" }, variants, optional: true },
    },
    initial: {
      name: lang === "de" ? "Meine Runde" : "My round",
      timezone: zone,
      closesAt: 1,
      startsAt: null,
      battles: rulesets.slice(0, 1).map(exampleBattle),
    },
    async carryOut(values, transact) {
      const body = withTimes(values, ["closesAt", "startsAt"], await services.db.now());
      return { done: "created", id: (await createRound(services, body, transact)).round };
    },
  };
}

type AboutRound = { round: Round } & Pick<Task, "subject" | "tooLate">;

async function aboutRound({ services, req }: Visit, needs: "open" | "unstarted"): Promise<AboutRound> {
  const round = await findRound(services, String(req.params.id));
  const subject = { name: round.name, at: timeOfRound(round), address: `/rounds/${round.id}` };
  if (round.status === "cancelled") return { round, subject, tooLate: isCancelled };
  if (needs === "open") return { round, subject, tooLate: round.status !== "open" && isClosed };
  const entries = await readEntries(services.db, [round.id], "everything");
  return {
    round,
    subject,
    tooLate: !entries.some((entry) => "round" in entry && canChangeRound(entry)) && hasStarted,
  };
}

export async function addBattle(visit: Visit): Promise<Task> {
  const { services, zone } = visit;
  const { round, ...about } = await aboutRound(visit, "open");
  const { ruleset, tabs } = chooseRuleset(visit);
  return {
    ...about,
    title: { en: "Add a battle", de: "Kampf hinzufügen" },
    submit: { en: "Add it to the round", de: "Zur Runde hinzufügen" },
    tabs,
    fields: {
      ...movableFields(zone, round.speed ?? ruleset.speed, { en: "With the round", de: "Mit der Runde" }),
      ...battleFields(ruleset),
    },
    initial: { ...exampleBattle(ruleset), startsAt: null, timezone: zone },
    async carryOut(values, transact) {
      const battles = [withTimes(values, ["startsAt"], await services.db.now())];
      await queueBattles(services, round.id, { battles }, transact).catch(asMistakesOfOneBattle);
      return { done: "added", id: round.id };
    },
  };
}

/** The form is one battle, so `battles[0]` is not part of its paths. */
function asMistakesOfOneBattle(error: unknown): never {
  if (!(error instanceof InputError)) throw error;
  throw new InputError(error.mistakes.map(({ path, message }) => ({ path: path.slice(2), message })));
}

export async function moveRound(visit: Visit): Promise<Task> {
  const { services, zone, req } = visit;
  const { round, ...about } = await aboutRound(visit, "unstarted");
  const { id, name, speed, closesAt, startsAt } = round;
  // A form that was opened before the round closed still has its closing time, and is told why that cannot move.
  const hasClosing = round.status === "open" || fieldsIn(req).has("form.closesAt");
  const initial: Values = {
    name,
    speed: speed ?? undefined,
    timezone: zone,
    ...(hasClosing && { closesAt: localTimeIn(zone, closesAt) }),
    startsAt: startsAt === null ? null : localTimeIn(zone, startsAt),
  };
  return {
    ...about,
    title: { en: "Move a round", de: "Runde verlegen" },
    intro: { en: "Its battles move with it.", de: "Ihre Kämpfe werden mitverlegt." },
    submit: { en: "Save changes", de: "Änderungen speichern" },
    fields: {
      name: nameField,
      speed: speedField(speed),
      timezone: zoneField(zone),
      ...(hasClosing && { closesAt: whenField(closingLabel, zone) }),
      startsAt: whenField(startLabel, zone, startsAt === null ? onceComputed : undefined),
    },
    initial,
    async carryOut(values) {
      const timeKeys = hasClosing ? ["closesAt", "startsAt"] : ["startsAt"];
      const body = changesIn(values, initial, timeKeys, await services.db.now());
      await changeRound(services, id, { ...body, name: values.name ?? "" });
      return { done: "moved", id };
    },
  };
}

export async function closeRoundNow(visit: Visit): Promise<Task> {
  const { round, ...about } = await aboutRound(visit, "open");
  return {
    ...about,
    title: { en: "Close this round now?", de: "Diese Runde jetzt schließen?" },
    intro: {
      en: "Its battles are computed at once, and no more can be added.",
      de: "Ihre Kämpfe werden sofort berechnet, und es können keine mehr dazukommen.",
    },
    submit: { en: "Close the round", de: "Runde schließen" },
    async carryOut() {
      await closeRound(visit.services, round.id);
      return { done: "closed", id: round.id };
    },
  };
}

export async function callOffRound(visit: Visit): Promise<Task> {
  const { round, ...about } = await aboutRound(visit, "unstarted");
  return {
    ...about,
    title: { en: "Cancel this round?", de: "Diese Runde absagen?" },
    intro: {
      en: "All of its battles are cancelled with it, and you cannot undo this.",
      de: "Alle ihre Kämpfe werden mit abgesagt. Das kannst du nicht rückgängig machen.",
    },
    submit: { en: "Cancel the round", de: "Runde absagen" },
    isDangerous: true,
    async carryOut() {
      await cancelRound(visit.services, round.id);
      return { done: "cancelled", id: round.id };
    },
  };
}
