// Writes to standard output, where users' text must stay text.
import { UserError } from "../engine/mistakes.ts";

/** Stops quietly when the reader has gone, as `head` does. `asItIs` is for text that is harmless already. */
export async function print(
  texts: Iterable<string> | AsyncIterable<string>,
  { asItIs = false } = {},
): Promise<void> {
  // A failed write reaches its callback too, and is dealt with there.
  process.stdout.on("error", () => {});
  for await (const text of texts) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
      process.stdout.write(asItIs ? text : harmless(text), resolve);
    });
    if (error?.code === "EPIPE") return;
    if (error) throw new UserError(`cannot write the report: ${error.message}`);
  }
}

/** Spells out what a terminal would obey, such as `\u001b`. In JSON that is the same text. */
function harmless(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function oneLine(text: string): string {
  return harmless(text.replace(/[\r\n]+/g, " "));
}
