// Numbers as documents print them.

const FIGURE =
  /^[(]?[-−–+]?\s?(?:\p{Sc}|[A-Z]{3}\s)?\s?[(]?[-−–]?(\d[\d.,'’ \u00a0\u202f]*)(?<=\d)\s?(?:\p{Sc}|%|[A-Z]{3})?[)]?(?:-|\s?[CD]R)?$/u;

export const isFigure = (text: string): boolean => text.length < 24 && FIGURE.test(text);

/** A figure with a currency, decimals or thousands, unlike a count, a year or a page number. */
export const isMoneyLike = (text: string): boolean =>
  isFigure(text) && /\p{Sc}|\d[.,]\d\d(?!\d)|(?<!\b0)[.,]\d{3}/u.test(text);

export const isWordy = (text: string): boolean => /\p{L}{3}/u.test(text) && !isFigure(text);

/** In hundredths. A mark before the last one or two digits is a decimal point, and any other groups thousands. */
export function hundredthsOf(text: string): number | undefined {
  const digits = text.includes('%') ? undefined : FIGURE.exec(text)?.[1];
  if (digits === undefined) return undefined;
  const [, whole = '', fraction = ''] = /^(.*?)(?:[.,](\d{1,2}))?$/.exec(digits)!;
  const value = Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  return /[-−–(]|DR$/.test(text) ? -value : value;
}
