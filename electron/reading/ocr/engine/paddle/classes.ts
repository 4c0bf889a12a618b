// The character that each of a recogniser's outputs stands for: a blank, the dictionary's lines, and a space.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InkcheckError } from '../../../../../shared/errors.ts';

/** The dictionary's lines from its first character to its last. A space among them is an empty string. */
export interface Dictionary {
  lines: string[];
  /** Whether the file names a space before them, and after. */
  startsWithSpace: boolean;
  endsInSpace: boolean;
}

export function parseDictionary(bytes: Uint8Array, file: string): Dictionary {
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\uFFFD') || text.includes('\0'))
    throw new InkcheckError(`${file} is not text in UTF-8. Save it again with that encoding.`);
  // Not `trim`: an ideographic space is a character like any other.
  const lines = text.split(/\r*\n|\r/).map((line) => line.replace(/^[ \t]+|[ \t]+$/g, ''));
  const isCharacter = (line: string): boolean => !/^(?:<?blank>?)?$/i.test(line);
  return {
    lines: lines.slice(lines.findIndex(isCharacter), lines.findLastIndex(isCharacter) + 1),
    startsWithSpace: /^[\r\n]* [\r\n]/.test(text),
    endsInSpace: /[\r\n] [\r\n]*$/.test(text),
  };
}

/**
 * Each way to fit the dictionary to that many outputs. PaddleOCR's own begin or end with a line that holds a space,
 * which editors and converters drop, empty or add, so the file cannot be trusted to say where its spaces are.
 */
export function possibleClasses({ lines, startsWithSpace, endsInSpace }: Dictionary, outputs: number): string[][] {
  const characters = lines.filter((line) => line !== '');
  // Those in ASCII's order begin so, and the English one ends so. In any other, a space would hide a missing line.
  const mayStartWithSpace = startsWithSpace || characters[0] === '!';
  const mayEndInSpace = endsInSpace || characters.every((line) => /^[!-~]$/.test(line));
  return [characters, lines.map((line) => line || ' ')]
    .flatMap((middle) => [
      middle,
      ...(mayStartWithSpace ? [[' ', ...middle]] : []),
      ...(mayEndInSpace ? [[...middle, ' ']] : []),
    ])
    .map((listed) => ['', ...listed, ' '])
    .filter((classes) => classes.length === outputs);
}
