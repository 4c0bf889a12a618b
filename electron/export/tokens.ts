/** Words and numbers, folded for comparing. Each Han character counts as a word. */
export const tokensOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{sc=Han}|\p{L}+|\p{N}+/gu) ?? [];
