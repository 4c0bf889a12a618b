// Our own rule, because Intl.Segmenter breaks after "Dr." and changes with Node's ICU, which would change chunk ids.

const CLOSERS = `["'”’»)\\]」』）]*`;
const SPACED_STOP = `[.!?…؟۔।॥։።]+${CLOSERS}`;
const WIDE_STOP = `[。！？]+${CLOSERS}`;
const BREAK = new RegExp(`${SPACED_STOP}\\s+(?=[^\\s\\p{Ll}])|${WIDE_STOP}\\s*`, 'gu');
const LAST_STOP = new RegExp(`(?:${SPACED_STOP}|${WIDE_STOP})$`, 'u');

const TITLES = 'Mrs?|Ms|Dr|Prof|St|Jr|Sr|Mt|Gen|Rev|Hon|Mme|Inc|Ltd|Co|Corp';
const REFERENCES =
  '[Ff]igs?|[Ee]qs?|[Nn]os?|Nr|[Vv]ol|[Aa]rt|[Ss]ec|[Cc]h|Tab|Ref|Abs|Abb|pp|al|vs|cf|ca|approx|bzw|vgl';
const MONTHS = 'Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec';
/** Also an initial, the end of "e.g.", and a number that opens the text, as a clause's label does. */
const ABBREVIATION = new RegExp(
  `(?:(?<![\\p{L}\\p{N}])(?:\\p{L}|${TITLES}|${REFERENCES}|${MONTHS})|^[\\d.]+)\\.$`,
  'u',
);

/** In characters: more than any abbreviation, so that a long paragraph is not searched again at each stop. */
const LOOK_BACK = 16;

export const endsSentence = (text: string): boolean => LAST_STOP.test(text.slice(-LOOK_BACK));

/** The offsets at which sentences start, from 0. */
export function sentenceStarts(text: string): number[] {
  const starts = [0];
  for (const { index, 0: stop } of text.matchAll(BREAK)) {
    const lead = text.slice(Math.max(0, index - LOOK_BACK), index + 1);
    if (index + stop.length < text.length && !ABBREVIATION.test(lead)) starts.push(index + stop.length);
  }
  return starts;
}
