// Search splits and folds words here rather than in SQL, where that would depend on the database's locale.

const LONGEST_WORD = 100;

/** The words of some texts, in lower case and without accents. */
export function wordsIn(...texts: (string | null | undefined)[]): string[] {
  const folded = texts.join(" ").normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const words =
    folded
      .replaceAll("ß", "ss")
      .replaceAll("ς", "σ")
      .match(/[\p{L}\p{N}]+|\p{So}/gu) ?? [];
  return [...new Set(words.map((word) => [...word].slice(0, LONGEST_WORD).join("")))];
}

/** A `tsquery` for the battles in which each word of `search` starts a word. */
export function prefixQuery(search: string): string {
  return wordsIn(search)
    .map((word) => `'${word}':*`)
    .join(" & ");
}
