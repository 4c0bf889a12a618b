// The other extractor's pieces as one run of tokens, with their markup set aside.
import type { Piece } from '../input/records.ts';
import type { Range } from './our-text.ts';
import { eachToken, fold, Tokens, type Vocabulary } from './tokens.ts';

/** Every stretch is bounded, so that an opening with no end costs a fixed time. */
const MARKUP = new RegExp(
  [
    /\[struck out: (?:[^[\]]|\[[^[\]]{0,200}\]){0,5000}\]|~~(?:[^~\n]|\\~){1,5000}~~|<(?:del|s)>[^<]{0,5000}/,
    /<\/?[a-z][^<>\n]{0,300}>|<!--[^>]{0,300}>|&#?\w{1,8};/,
    /!\[[^\]\n]{0,300}(?=\]\()|\]\((?:data:[^)\s]*|[^)\n]{0,2000})\)|\[\^\w{1,20}\]/,
    /\[formula: |\$\$|^```.{0,30}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

/** What extractors write of their own. Unlike markup it is never the page's text, so it cannot stand in for a lost word. */
const MARKERS = new RegExp(
  [
    // PyMuPDF4LLM.
    /==> [\w-]{1,30} \[[\d.]{1,20} x [\d.]{1,20}\] intentionally omitted <==/,
    /(?:-----|<!--) (?:Start|End) of picture text (?:-----|-->)/,
    /--- end of page[\w.=]{1,40} ---/,
    // Marker.
    /\{\d{1,6}\}-{48}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export interface TheirPiece extends Pick<Piece, 'page' | 'lastPage'> {
  range: Range;
}

/** In characters. Folding copies its text several times over, so a long one is folded a slice at a time. */
const SLICE = 2 ** 20;

/** Cuts at the widest break that is near, where no token and hardly any markup goes on. */
function* slicesOf(text: string): Generator<string> {
  for (let from = 0, to; from < text.length; from = to) {
    const ahead = text.slice(from + SLICE, from + 2 * SLICE);
    const cut = [/\n\r?\n/, /\n/, /[\s。]/].map((gap) => ahead.search(gap)).find((at) => at >= 0);
    // With no break at all it is likely a picture in base64, which must stay whole.
    to = cut === undefined ? text.indexOf('\n', from + SLICE) : from + SLICE + cut;
    if (to < 0) to = text.length;
    yield text.slice(from, to);
  }
}

export class TheirText {
  readonly tokens = new Tokens();
  readonly pieces: TheirPiece[] = [];
  readonly pieceOf: Int32Array;
  /** How often each token stands in what looks like markup. It is no fault there, and may be the page's own text. */
  readonly inMarkup = new Map<number, number>();

  constructor(pieces: readonly Piece[], vocabulary: Vocabulary) {
    for (const { text, page, lastPage } of pieces) {
      const from = this.tokens.length;
      for (const slice of slicesOf(text)) this.#add(fold(slice).replace(MARKERS, ' '), vocabulary);
      this.pieces.push({ range: [from, this.tokens.length], page, lastPage });
    }
    this.tokens.close();
    this.pieceOf = new Int32Array(this.tokens.length);
    // Zeros that are never written take no memory.
    for (const [at, { range }] of this.pieces.entries()) if (at > 0) this.pieceOf.fill(at, ...range);
  }

  #add(text: string, vocabulary: Vocabulary): void {
    const markup = text.matchAll(MARKUP);
    let next = markup.next().value;
    this.tokens.open(text);
    eachToken(text, (token, start) => {
      const id = vocabulary.idOf(token);
      while (next && next.index + next[0].length <= start) next = markup.next().value;
      if (next && next.index <= start) this.inMarkup.set(id, (this.inMarkup.get(id) ?? 0) + 1);
      else this.tokens.add(id, start, start + token.length);
    });
  }
}
