/** Latin, Armenian, Hebrew and Arabic presentation forms, full-width letters and digits, and radicals that stand for Han. */
const COMPATIBILITY_FORMS = /[\ufb00-\ufdfb\ufe70-\ufefc\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\u2f00-\u2fd5]/g;
/** Radicals that share a glyph with an ideograph, and that NFKC leaves alone. */
const [RADICALS, IDEOGRAPHS] = [
  '⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻲⻳',
  '民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙亀龟',
];
/** Stops and brackets as they are drawn in a column. */
const VERTICAL_FORMS = /[\ufe10-\ufe19\ufe30-\ufe44\ufe47\ufe48]/g;
/** Thai and Lao sara am is drawn as a ring and sara aa, around any tone mark, and either glyph may claim all of it. */
const SARA_AM = /[\u0e4d\u0e33]([\u0e48-\u0e4b]?)[\u0e32\u0e33]|[\u0ecd\u0eb3]([\u0ec8-\u0ecb]?)[\u0eb2\u0eb3]/g;
const INVISIBLE = /[\u200b\ufeff\p{Bidi_Control}]/gu;
/** Printable ASCII, Latin letters, dashes and quotation marks, which are nearly all the words of most pages. */
const ALREADY_NORMAL = /^[!-~\u00c0-\u024f\u2010-\u2027\u2212]*$/;

const FULL_WIDTH_OFFSET = 0xfee0;

/** Narrow on purpose: blanket NFKC would turn 10² into 102. */
export function normalise(text: string): string {
  if (ALREADY_NORMAL.test(text)) return text;
  return text
    .replace(COMPATIBILITY_FORMS, (form) => form.normalize('NFKC').trim())
    .replace(/[\u2e80-\u2ef3]/g, (radical) => IDEOGRAPHS[RADICALS.indexOf(radical)] ?? radical)
    .replace(VERTICAL_FORMS, horizontalForm)
    .replace(SARA_AM, (_, thai?: string, lao?: string) => (thai === undefined ? `${lao}\u0eb3` : `${thai}\u0e33`))
    .replace(INVISIBLE, '')
    .replaceAll('\u00ad', '-')
    .replace(/\s+/g, ' ')
    .normalize('NFC');
}

function horizontalForm(form: string): string {
  const plain = form.normalize('NFKC');
  if (plain.length > 1) return plain === '...' ? '…' : '‥';
  return plain <= '~' ? String.fromCharCode(plain.charCodeAt(0) + FULL_WIDTH_OFFSET) : plain;
}
