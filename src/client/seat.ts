// Sends a seat's orders without a reload, and keeps its controls current. See views/seat/.
import { writeText } from "./clock.ts";
import { fetchJson, REQUEST_TIMEOUT_MS } from "./connection.ts";
import { fromHtml, morph, morphChildren, part } from "./dom.ts";
import type { Controls, OrderAnswer } from "./messages.ts";

/** However fast the battle, the controls are fetched no more often than this. */
const REST_MS = 700;
const PENDING_MS = 2500;
const RETRY_MS = 5000;

/** Gives the form today's choices, and leaves all else as it is: what is typed or chosen, and what was wrong. */
function renewChoices(form: HTMLFormElement, fresh: Element): void {
  for (const select of form.querySelectorAll("select")) {
    const wanted = fresh.querySelector<HTMLSelectElement>(`#${CSS.escape(select.id)}`);
    const listed = ({ options }: HTMLSelectElement): string =>
      JSON.stringify([...options].map(({ value, text }) => [value, text]));
    if (!wanted || listed(wanted) === listed(select)) continue;
    const { value } = select;
    morphChildren(select, wanted);
    // A choice that has gone must not turn into its neighbour.
    select.value = value;
  }
}

/** Returns the function to call whenever the battle has moved on. */
export function runSeat(root: HTMLElement): () => void {
  const { seat: address = "", unsent = "" } = root.dataset;
  const controls = part(root, "[data-controls]");
  const refusal = part(root, "[data-refusal]");
  /** The forms in which the manager has begun something. */
  const begun = new WeakSet<HTMLFormElement>();
  /** One request at a time, so that an older answer never replaces a newer one. */
  let queue = Promise.resolve();
  let isDue = false;
  let restUntil = 0;
  let recheck: ReturnType<typeof setTimeout> | undefined;

  function show({ html, waiting }: Controls, answered?: HTMLFormElement): void {
    const fresh = fromHtml(html);
    const hadFocus = controls.contains(document.activeElement);
    for (const form of controls.querySelectorAll("form")) {
      const wanted = fresh.getElementById(form.id);
      if (!wanted) continue;
      if (form === answered) {
        morph(form, wanted.cloneNode(true));
        form.reset();
      } else if (begun.has(form) || form.querySelector("details[open], .mistake")) {
        renewChoices(form, wanted);
        wanted.replaceWith(form.cloneNode(true));
      }
    }
    morphChildren(controls, fresh);
    if (hadFocus && !controls.contains(document.activeElement)) root.focus({ preventScroll: true });
    clearTimeout(recheck);
    // An order that lapses or changes nothing makes no event, so no message would tell of it.
    if (waiting) recheck = setTimeout(refresh, PENDING_MS);
  }

  async function load(): Promise<void> {
    isDue = false;
    restUntil = performance.now() + REST_MS;
    try {
      const loaded = await fetchJson<Controls>(address, {});
      if (loaded.refusal) writeText(refusal, loaded.refusal);
      show(loaded);
    } catch {
      restUntil = performance.now() + RETRY_MS;
      refresh();
    }
  }

  function refresh(): void {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      queue = queue.then(load);
    }, restUntil - performance.now());
  }

  async function send(form: HTMLFormElement, body: URLSearchParams): Promise<void> {
    try {
      const response = await fetch(form.action, {
        method: "POST",
        mode: "same-origin",
        headers: { Accept: "application/json" },
        body,
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      const answer: OrderAnswer = await response.json();
      if (answer.given) begun.delete(form);
      writeText(refusal, answer.refusal);
      show(answer, form);
      form.querySelector<HTMLElement>('[aria-invalid="true"], [autofocus]')?.focus();
    } catch {
      writeText(refusal, unsent);
    } finally {
      form.ariaBusy = null;
    }
  }

  controls.addEventListener("input", ({ target }) => {
    const form = (target as Element).closest("form");
    if (form) begun.add(form);
  });
  // The answer to a first click can be back before the second, which would then send a fresh form.
  controls.addEventListener("click", (event) => {
    if (event.detail > 1 && (event.target as Element).closest("button")) event.preventDefault();
  });
  controls.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    begun.add(form);
    const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
    queue = queue.then(() => send(form, new URLSearchParams(fields)));
  });
  return refresh;
}
