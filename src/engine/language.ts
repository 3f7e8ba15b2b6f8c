export const languages = ["en", "de"] as const;
export type Language = (typeof languages)[number];

/** Words for a reader: the same in every language, or one version for each. */
export type Text = string | Readonly<Record<Language, string>>;

export function inLanguage(text: Text, lang: Language): string {
  return typeof text === "string" ? text : text[lang];
}

const numberFormats = {
  en: new Intl.NumberFormat("en-GB", { maximumFractionDigits: 3 }),
  de: new Intl.NumberFormat("de-DE", { maximumFractionDigits: 3 }),
};

/** `1,234.5` or `1.234,5`. */
export function formatNumber(value: number, lang: Language): string {
  return numberFormats[lang].format(value);
}

const listFormats = { en: new Intl.ListFormat("en-GB"), de: new Intl.ListFormat("de-DE") };

/** `a, b and c` or `a, b und c`. */
export function formatList(items: readonly string[], lang: Language): string {
  return listFormats[lang].format(items);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
