// Ghostscript 9.56 to 10.01 garbles each entry of a ToUnicode map that holds two characters, such as a ligature's:
// "ti" comes out as 琀椀. The bytes are all there but one, which the alphabet supplies.

const COMBINING_ROW = 0x300;

/** What the entry was, if it bears the marks of that fault. */
export function ungarbled(claim: string): string | undefined {
  if (claim.length !== 2 || !claim.isWellFormed() || claim.codePointAt(0)! > 0xffff) return undefined;
  const [first, second] = [claim.charCodeAt(0), claim.charCodeAt(1)];
  const [row, cell] = [first >> 8, first & 0xff];
  // A first character of one byte lost its leading zero, so that all the rest moved up.
  if ((second & 0xff) === 0 && cell <= COMBINING_ROW >> 8) {
    const text = String.fromCharCode(row, (cell << 8) | (second >> 8));
    if (/^\p{sc=Latin}[\p{Ll}\p{Mn}]$/u.test(text)) return text;
  }
  // Otherwise the second character has the first one's low byte in place of its own high one.
  if (second >> 8 !== cell || cell === row || !/^[\p{L}\p{M}]/u.test(claim) || row === 0 || row > 0x1f)
    return undefined;
  const alphabetic = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(claim);
  const text = String.fromCharCode(first, (alphabetic ? COMBINING_ROW : row << 8) | (second & 0xff));
  return text === claim ? undefined : text;
}
