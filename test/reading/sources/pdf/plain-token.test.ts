import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { core } from '../../../../electron/reading/sources/pdf/core/internals.ts';
import { plainToken } from '../../../../electron/reading/sources/pdf/core/plain-token.ts';

function tokens(text, next) {
  const bytes = Buffer.from(text, 'latin1');
  const stream = {
    bytes,
    pos: 0,
    end: bytes.length,
    getByte: () => (stream.pos < stream.end ? bytes[stream.pos++] : -1),
    peekByte: () => bytes[stream.pos] ?? -1,
  };
  const lexer = new core.Lexer(stream, { T: null, Tj: {}, TJ: {}, q: {}, Q: {}, r: null, re: {} });
  const found = [];
  while (typeof found.at(-1) !== 'symbol') {
    try {
      found.push(next(lexer));
    } catch (error) {
      return [...found, error.message];
    }
  }
  return found;
}

const PIECES = [
  'Tj',
  'TJ',
  'q',
  'Q',
  're',
  'true',
  'BI',
  '12',
  '0',
  '.',
  '-',
  '+',
  'e',
  '(',
  ')',
  '\\',
  '<',
  '>',
  'aF',
  '/',
  '#',
  '[',
  ']',
  '%',
  ' ',
  ' ',
  '\n',
  '\xe9',
];

test('the direct route reads the same tokens as pdf.js, from sound and broken content alike', async () => {
  let direct = 0;
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const mixed = tokens(text, (lexer) => {
        const token = plainToken(lexer);
        if (token !== undefined) direct++;
        return token ?? lexer.getObj();
      });
      expect(mixed).toEqual(tokens(text, (lexer) => lexer.getObj()));
    }),
    { seed: 11, numRuns: 3000 },
  );
  expect(direct).toBeGreaterThan(1000);
});

test('an array of kerned text is one token, with what pdf.js reads between its brackets', async () => {
  const parts = ['[', ']', ']', ' ', '12', '-3.5 ', '(ab)', '(a\\))', '<4a>', '<4', '/F', 'TJ ', '%'];
  let arrays = 0;
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 8, size: 'max' }), (pieces) => {
      const text = `[${pieces.join('')} Q `;
      const mixed = tokens(text, (lexer) => {
        lexer.readsOperands = true;
        return plainToken(lexer) ?? lexer.getObj();
      });
      arrays += mixed.filter(Array.isArray).length;
      const opened = mixed.flatMap((token) =>
        Array.isArray(token) ? [{ cmd: '[' }, ...token, { cmd: ']' }] : [token],
      );
      expect(opened).toEqual(tokens(text, (lexer) => lexer.getObj()));
    }),
    { seed: 12, numRuns: 3000 },
  );
  expect(arrays).toBeGreaterThan(300);
});
