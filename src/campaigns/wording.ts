import { formatNumber, inLanguage, type Language, type Text } from "../engine/language.ts";

/** Words and numbers for a campaign's pages, in the reader's language. */
export interface Wording {
  lang: Language;
  say(text: Text): string;
  number(value: number): string;
}

export function wordingIn(lang: Language): Wording {
  return { lang, say: (text) => inLanguage(text, lang), number: (value) => formatNumber(value, lang) };
}
