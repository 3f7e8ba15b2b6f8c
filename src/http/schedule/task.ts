// Every job of the operator's is a form: shown on GET, and on POST edited, carried out, or shown with its mistakes.
import { randomUUID } from "node:crypto";
import { conflict, Refusal } from "../../actions/refusal.ts";
import { digest } from "../../engine/digest.ts";
import { inLanguage, type Text } from "../../engine/language.ts";
import { InputError } from "../../engine/mistakes.ts";
import type { Transact } from "../../store/database.ts";
import { draftOf } from "../forms/draft.ts";
import { formOf } from "../forms/fields.ts";
import { formToken, postedForm } from "../forms/guard.ts";
import { applyEdit, type Filled, readDraft } from "../forms/posted.ts";
import type { Shape } from "../forms/shape.ts";
import { type Values, valueIn } from "../forms/value.ts";
import { withQuery } from "../pages/render.ts";
import { onlyOnce } from "../receipts.ts";
import type { Deed } from "./calendar.ts";
import { redirect, show, type Visit } from "./page.ts";
import { scheduleWords } from "./words.ts";

/** The battle, round or campaign that a page is about. */
export interface Subject {
  name: string;
  at?: number;
  address: string;
}

export interface Task {
  title: Text;
  subject?: Subject;
  intro?: Text;
  submit: Text;
  isDangerous?: boolean;
  /** Links to the same form for other rulesets, or for what `tabsLabel` names. */
  tabs?: { label: string; address: string; isCurrent: boolean }[];
  tabsLabel?: Text;
  /** Without fields, the form is a confirmation. */
  fields?: Record<string, Shape>;
  initial?: Values;
  /** Why it can no longer be done. */
  tooLate?: Text | false;
  /**
   * What it creates in `transact` is created once, however often the form is sent. The rest is safe to repeat.
   * Resolves to what the calendar is to report, or to another address to go to.
   */
  carryOut(values: Values, transact: Transact): Promise<{ done: Deed; id: string } | string>;
}

export type Plan = (visit: Visit) => Promise<Task>;

function shapeOfTask({ fields = {} }: Task): Shape {
  return { kind: "object", properties: Object.entries(fields) };
}

export async function showTask(visit: Visit, plan: Plan): Promise<void> {
  const task = await plan(visit);
  if (task.tooLate) showTooLate(visit, task, task.tooLate);
  else showForm(visit, task, { draft: draftOf(shapeOfTask(task), task.initial, visit.lang) });
}

export async function takeTask(visit: Visit, plan: Plan): Promise<void> {
  const posted = postedForm(visit);
  const task = await plan(visit);
  const draft = readDraft(shapeOfTask(task), posted);
  const edit = posted.get("edit");
  if (edit !== undefined) return showForm(visit, task, applyEdit(draft, edit, visit.lang));

  // Each showing of a form has its own `once`, so the same values can be sent again on purpose.
  const transact = onlyOnce(visit.services.db, digest([visit.req.url, ...posted]));
  try {
    if (task.tooLate && task.fields) throw conflict(task.tooLate);
    const outcome = await task.carryOut(valueIn(draft, visit.lang) as Values, transact);
    redirect(visit, typeof outcome === "string" ? outcome : withQuery("/schedule", outcome));
  } catch (error) {
    if (error instanceof InputError) {
      visit.res.status(422);
      return showForm(visit, task, { draft, mistakes: error.mistakes });
    }
    if (!(error instanceof Refusal) || error.status !== 409) throw error;
    if (!task.fields) return showTooLate(visit, task, task.tooLate || error.text);
    visit.res.status(409);
    showForm(visit, task, { draft }, error.text);
  }
}

function showForm(visit: Visit, task: Task, filled: Filled, refusal: Text = ""): void {
  const { lang } = visit;
  show(visit, "task", {
    ...task,
    title: inLanguage(task.title, lang),
    intro: inLanguage(task.intro ?? "", lang),
    submit: inLanguage(task.submit, lang),
    tabsLabel: inLanguage(task.tabsLabel ?? scheduleWords[lang].ruleset, lang),
    refusal: inLanguage(refusal, lang),
    form: task.fields && formOf(filled, lang),
    token: formToken(visit),
    once: randomUUID(),
  });
}

function showTooLate(visit: Visit, { subject }: Task, reason: Text): void {
  const { res, lang } = visit;
  res.status(409);
  show(visit, "too-late", { title: scheduleWords[lang].tooLate, subject, reason: inLanguage(reason, lang) });
}
