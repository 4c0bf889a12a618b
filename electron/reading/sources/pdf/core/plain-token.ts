import { lesser } from '../../../../../shared/geometry.ts';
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

/** The operators of a page by their bytes, so that no text is built for them. There are 73. */
const operators = new Map<number, unknown>();

/** Where the token that was just read ends. Returning it with the token would make an object for each. */
let next = 0;

/**
 * Reads the next token straight from the stream's buffer if it is well formed and needs no unescaping, which is
 * nearly every token of a page. Otherwise it returns undefined and leaves the lexer as it was.
 */
export function plainToken(lexer: Lexer): unknown {
  const { stream } = lexer;
  const whole = stream.bytes;
  const bytes = whole ?? stream.buffer;
  let at = stream.pos - 1;
  if (!bytes || bytes[at] !== lexer.currentChar) return undefined;
  const last = ((whole ? stream.end : stream.bufferLength) ?? 0) - 1;
  at = afterSpaces(bytes, at, last);
  if (at >= last) return undefined;
  const first = bytes[at]!;
  const end = lesser(last, at + LONGEST_TOKEN);
  let token: unknown;
  if (first === 0x2f) token = nameAt(bytes, at, end);
  else if (first === 0x5b && lexer.readsOperands) token = arrayAt(bytes, at, last);
  else if (first >= 0x41 && first <= 0x7a && CLASSES[first] === REGULAR) token = commandAt(bytes, at, end, lexer);
  else token = operandAt(bytes, at, end);
  if (token === undefined) return undefined;
  lexer.currentChar = bytes[next]!;
  stream.pos = next + 1;
  return token;
}

function afterSpaces(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && CLASSES[bytes[at]!] === SPACE) at++;
  return at;
}

/** A token that reaches `end` may go on. */
function endingAt<Token>(at: number, end: number, token: Token): Token | undefined {
  next = at;
  return at < end ? token : undefined;
}

function operandAt(bytes: Uint8Array, at: number, end: number): number | string | undefined {
  if (bytes[at] === 0x28) return stringAt(bytes, at, end);
  return bytes[at] === 0x3c ? hexStringAt(bytes, at, end) : numberAt(bytes, at, end);
}

function numberAt(bytes: Uint8Array, start: number, end: number): number | undefined {
  const sign = bytes[start] === 0x2d ? -1 : 1;
  let value = 0;
  let divisor = 0;
  let digits = 0;
  let at = sign < 0 ? start + 1 : start;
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
  return endingAt(at, end, sign * (divisor > 1 ? value / divisor : value));
}

function stringAt(bytes: Uint8Array, at: number, end: number): string | undefined {
  let text = '';
  for (at++; at < end && bytes[at] !== 0x29; at++) {
    if (bytes[at] === 0x5c || bytes[at] === 0x28) return undefined;
    text += String.fromCharCode(bytes[at]!);
  }
  return endingAt(at + 1, end, text);
}

function hexStringAt(bytes: Uint8Array, at: number, end: number): string | undefined {
  let text = '';
  for (at++; at < end && bytes[at] !== 0x3e; at += 2) {
    const byte = (HEX_DIGITS[bytes[at]!]! << 4) | HEX_DIGITS[bytes[at + 1]!]!;
    if (byte < 0) return undefined;
    text += String.fromCharCode(byte);
  }
  return endingAt(at + 1, end, text);
}

function nameAt(bytes: Uint8Array, at: number, end: number): unknown {
  let text = '';
  for (at++; at < end && CLASSES[bytes[at]!] === REGULAR; at++) {
    if (bytes[at] === 0x23) return undefined;
    text += String.fromCharCode(bytes[at]!);
  }
  return endingAt(at, end, core.Name.get(text));
}

function commandAt(bytes: Uint8Array, start: number, end: number, { knownCommands }: Lexer): unknown {
  let at = start;
  let key = 0;
  for (; at < end && CLASSES[bytes[at]!] === REGULAR; at++) key = (key << 8) | bytes[at]!;
  const isOperator = knownCommands !== null && at - start <= 3;
  let command = isOperator ? operators.get(key) : undefined;
  if (command === undefined) {
    let text = '';
    for (let i = start; i < at; i++) text += String.fromCharCode(bytes[i]!);
    if ((knownCommands && !knownCommands[text]) || SPECIAL_WORDS.has(text)) return undefined;
    command = core.Cmd.get(text);
    if (isOperator) operators.set(key, command);
  }
  return endingAt(at, end, command);
}

/** Numbers and strings alone, as kerned text is written. pdf.js's parser passes a whole array on like any operand. */
function arrayAt(bytes: Uint8Array, at: number, last: number): (number | string)[] | undefined {
  const items: (number | string)[] = [];
  for (at = afterSpaces(bytes, at + 1, last); bytes[at] !== 0x5d; at = afterSpaces(bytes, next, last)) {
    const item = operandAt(bytes, at, lesser(last, at + LONGEST_TOKEN));
    if (item === undefined) return undefined;
    items.push(item);
  }
  return endingAt(at + 1, last, items);
}
