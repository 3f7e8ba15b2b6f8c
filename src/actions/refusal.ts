import { inLanguage, type Text } from "../engine/language.ts";
import { UserError } from "../engine/mistakes.ts";

/** A request that is well formed, and still cannot be met. A wrong value is an InputError instead. */
export class Refusal extends UserError {
  override name = "Refusal";
  readonly status: number;
  readonly text: Text;

  constructor(status: number, text: Text) {
    super(inLanguage(text, "en"));
    this.status = status;
    this.text = text;
  }
}

export function conflict(text: Text): Refusal {
  return new Refusal(409, text);
}

/** The same for a battle that is private, so that it does not show that there is one. */
export function noSuchBattle(): Refusal {
  return new Refusal(404, {
    en: "There is no battle with this id.",
    de: "Es gibt keinen Kampf mit dieser ID.",
  });
}

export function noSuchRound(): Refusal {
  return new Refusal(404, {
    en: "There is no round with this id.",
    de: "Es gibt keine Runde mit dieser ID.",
  });
}
