import { LANGUAGES } from '../languages.ts';
import type { Document, Look, Node } from '../model.ts';
import { heading, paragraph } from '../pieces.ts';
import type { Wording } from '../wording.ts';

const LATIN_NAMES = ['ISO 9001', 'EN 60204', 'Kestrel Optics Ltd', 'IEC 61010-1'];

export function notice({ random }: Wording, look: Look): Document {
  const language = random.pick([...Object.keys(LANGUAGES), 'ja', 'he', 'ar', 'hi']);
  const { fonts, title, sentences, rightToLeft = false, zero } = LANGUAGES[language]!;
  const vertical = language === 'ja' && random.chance(0.6);
  const ownZero = vertical ? '０' : random.chance(0.7) ? zero : undefined;
  const number = (): string =>
    `${random.int(1, 40) * random.pick([1, 10, 100])}`.replace(/\d/g, (digit) =>
      String.fromCharCode((ownZero ?? '0').charCodeAt(0) + Number(digit)),
    );
  const text = (): string =>
    random
      .some(sentences, random.int(2, 5))
      .map((sentence) => sentence.replace('#', number).replace('@', random.pick(LATIN_NAMES)))
      .join(language === 'ja' || language === 'zh' ? '' : ' ');
  const slants = fonts.includes('DejaVu Serif');
  const body = random.times(3, 6, () =>
    paragraph(slants && random.chance(0.3) ? [{ kind: 'italic', text: text() }] : text()),
  );
  if (language === 'ja' && random.chance(0.5))
    body.push(
      paragraph(['新しい', { kind: 'ruby', text: '倉庫', reading: 'そうこ' }, `は駅の北にあります。${text()}`]),
    );
  const nodes: Node[] = [heading(1, title), ...body];
  const font = random.pick(fonts);
  return {
    look: {
      ...look,
      font,
      headingFont: font,
      size: random.between(10, 13),
      leading: random.between(1.5, 1.8),
      hyphenated: false,
      tracking: 0,
      justified: look.justified && slants,
      language,
      rightToLeft,
    },
    pages: [{ nodes: vertical ? [{ kind: 'vertical', nodes }] : nodes }],
  };
}
