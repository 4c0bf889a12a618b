import { core, type Lexer } from './internals.ts';

const REGULAR = 0;
const SPACE = 1;
const DELIMITER = 2;
const CLASSES = new Uint8Array(256);
for (const byte of [0, 9, 10, 12, 13, 32]) CLASSES[byte] = SPACE;
for (const character of '%()/<>[]{}') CLASSES[character.charCodeAt(0)] = DELIMITER;

const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, byte) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(byte).toLowerCase()),
);

/** In bytes. Longer strings are rare, and pdf.js builds them with less garbage. */
const LONGEST_TOKEN = 120;
/** Words that are not plain commands. */
const SPECIAL_WORDS: ReadonlySet<string> = new Set(['true', 'false', 'null', 'BI']);

/**
 * Reads the next token straight from the stream's buffer if it is well formed and needs no unescaping, which is
 * nearly every token of a page. Otherwise it returns undefined and leaves the lexer as it was.
 */
export function plainToken(lexer: Lexer): unknown {
  const { stream } = lexer;
  const bytes = stream.bytes ?? stream.buffer;
  let at = stream.pos - 1;
  if (!bytes || bytes[at] !== lexer.currentChar) return undefined;
  const available = (stream.bytes ? stream.end : stream.bufferLength) ?? 0;
  while (at < available && CLASSES[bytes[at]!] === SPACE) at++;
  const end = Math.min(available, at + LONGEST_TOKEN) - 1;
  if (at >= end) return undefined;
  const first = bytes[at]!;
  let token: unknown;
  let text = '';

  if ((first >= 0x30 && first <= 0x39) || first === 0x2d || first === 0x2e) {
    let value = 0;
    let divisor = 0;
    let digits = 0;
    if (first === 0x2d) at++;
    for (; at < end; at++) {
      const byte = bytes[at]!;
      if (byte >= 0x30 && byte <= 0x39) {
        value = value * 10 + (byte - 0x30);
        divisor *= 10;
        digits++;
      } else if (byte === 0x2e && divisor === 0) divisor = 1;
      else break;
    }
    if (digits === 0 || CLASSES[bytes[at]!] === REGULAR) return undefined;
    token = (first === 0x2d ? -1 : 1) * (divisor > 1 ? value / divisor : value);
  } else if (first === 0x28) {
    for (at++; at < end && bytes[at] !== 0x29; at++) {
      if (bytes[at] === 0x5c || bytes[at] === 0x28) return undefined;
      text += String.fromCharCode(bytes[at]!);
    }
    at++;
    token = text;
  } else if (first === 0x3c) {
    for (at++; at < end && bytes[at] !== 0x3e; at += 2) {
      const byte = (HEX_DIGITS[bytes[at]!]! << 4) | HEX_DIGITS[bytes[at + 1]!]!;
      if (byte < 0) return undefined;
      text += String.fromCharCode(byte);
    }
    at++;
    token = text;
  } else if (first === 0x2f) {
    for (at++; at < end && CLASSES[bytes[at]!] === REGULAR; at++) {
      if (bytes[at] === 0x23) return undefined;
      text += String.fromCharCode(bytes[at]!);
    }
    token = core.Name.get(text);
  } else if (first >= 0x41 && first <= 0x7a && CLASSES[first] === REGULAR) {
    for (; at < end && CLASSES[bytes[at]!] === REGULAR; at++) text += String.fromCharCode(bytes[at]!);
    if ((lexer.knownCommands && !lexer.knownCommands[text]) || SPECIAL_WORDS.has(text)) return undefined;
    token = core.Cmd.get(text);
  } else return undefined;

  if (at >= end) return undefined;
  lexer.currentChar = bytes[at]!;
  stream.pos = at + 1;
  return token;
}
