import { formatNumber, inLanguage, type Language, type Text } from "../engine/language.ts";
import type { Onlooker } from "./campaign.ts";

/** Who is reading one of a campaign's pages, what they see, and words and numbers in their language. */
export interface PageReader<Seen, Tag = unknown> extends Onlooker<Tag> {
  seen: Seen;
  lang: Language;
  say(text: Text): string;
  number(value: number): string;
}

export function readerOf<Seen, Tag>(
  seen: Seen,
  onlooker: Onlooker<Tag>,
  lang: Language,
): PageReader<Seen, Tag> {
  return {
    ...onlooker,
    seen,
    lang,
    say: (text) => inLanguage(text, lang),
    number: (value) => formatNumber(value, lang),
  };
}
