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

export class TheirText {
  readonly tokens = new Tokens();
  readonly pieces: TheirPiece[] = [];
  readonly pieceOf: number[] = [];
  /** How often each token stands in what looks like markup. It is no fault there, and may be the page's own text. */
  readonly inMarkup = new Map<number, number>();

  constructor(pieces: readonly Piece[], vocabulary: Vocabulary) {
    for (const piece of pieces) {
      const text = fold(piece.text).replace(MARKERS, ' ');
      const markup = [...text.matchAll(MARKUP)];
      const from = this.pieceOf.length;
      let next = 0;
      eachToken(text, (token, start) => {
        const id = vocabulary.idOf(token);
        while (next < markup.length && markup[next]!.index + markup[next]![0].length <= start) next++;
        if (next < markup.length && markup[next]!.index <= start)
          return void this.inMarkup.set(id, (this.inMarkup.get(id) ?? 0) + 1);
        this.tokens.add(id, text, start, start + token.length);
        this.pieceOf.push(this.pieces.length);
      });
      this.pieces.push({ range: [from, this.pieceOf.length], page: piece.page, lastPage: piece.lastPage });
    }
  }
}
