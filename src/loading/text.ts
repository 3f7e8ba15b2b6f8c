// Text and JSON from a file, however an editor, a shell or a spreadsheet saved it.
import { isUtf8 } from "node:buffer";
import { mistakeAt } from "../engine/mistakes.ts";
import { checkJsonSize } from "./json-size.ts";

export const MAX_MEGABYTES = 32;

export function decode(bytes: Uint8Array): string {
  return decodeAs(encodingOf(bytes), bytes).replace(/\r\n?/g, "\n");
}

/** Without a byte order mark, UTF-16 shows by the zero byte in its first character. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Unless it streams, some versions of Node.js read Windows-1252 as Latin-1, which has no € and no „quotes“.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** `JSON.parse`, with the line and column of a mistake. */
export function parseJson(text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text);
  } catch {
    const at = firstFault(text);
    const lines = text.slice(0, at).split("\n");
    const column = [...(lines.at(-1) ?? "")].length + 1;
    const [character] = text.slice(at, at + 2);
    const found = character && (/^[\p{C}\p{Z}]/u.test(character) ? codePoint(character) : `'${character}'`);
    throw mistakeAt([], {
      en: `line ${lines.length}, column ${column}: not valid JSON, ${found ? `unexpected ${found}` : "it ends too soon"}`,
      de: `Zeile ${lines.length}, Spalte ${column}: kein gültiges JSON, ${found ? `unerwartetes Zeichen ${found}` : "es endet zu früh"}`,
    });
  }
}

function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Only some of V8's errors give a position, so this searches for the longest start that could still become JSON. */
function firstFault(text: string): number {
  let [sound, broken] = [0, text.length + 1];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (canBecomeJson(text.slice(0, middle))) sound = middle;
    else broken = middle;
  }
  return sound;
}

function canBecomeJson(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /JSON at position (\d+)(?: \(.*\))?$/.exec(message)?.[1];
    return message.startsWith("Unexpected end of JSON") || Number(position) >= start.length;
  }
}
