// What gets a reference shape. Letters with a detached accent are read in parts, and homoglyphs share one shape.
const range = (first: string, last: string): string[] =>
  Array.from({ length: last.codePointAt(0)! - first.codePointAt(0)! + 1 }, (_, i) =>
    String.fromCodePoint(first.codePointAt(0)! + i),
  );

/** Common letters come first, which makes the search tighten its limit early. */
export const CHARACTERS: readonly string[] = [
  ...new Set([
    ...'eatoinsrlcduhmp.-',
    ...range('a', 'z'),
    ...range('!', '~'),
    ...'ıȷßæœøðþđłħŋəçşţąęįųơưďľťåÆŒØÐÞŁĦƏÇŞŢĄĘĮŲƠƯĽÅ',
    ...'αβγδεζηθικλμνξπρςστυφχψωϑϕϵϱϖΓΔΘΛΞΠΣΦΨΩΆΈΉΊΌΎΏ',
    ...'бвгджзиклмнптфцчшщъыьэюяєґђћљњџБДЖЗИКЛУФЦЧШЩЪЫЬЭЮЯЄҐЂЋЉЊЏ',
    ...'‘’“”„‚«»‹›–—…•·†‡§¶¡¿©®™°′″‰№ªº¹²³¼½¾´¨¯¸ˆˇ˘˙˚˜˝˛',
    ...'€£¥¢¤₹₽₩',
    ...'−×÷±∓≤≥⩽⩾≠≈≡∼≃≅∝∞∂∇∑∏∫√∈∉∋⊂⊃⊆⊇∪∩∧∨¬∀∃∅⊕⊗⊙⊥∥∗∘⋆≪≫≺≻⊢⟨⟩⌊⌋⌈⌉ℓℏℵ℘ℜℑ⊊∄∠≦≧≲≳∴⋯',
    ...'→←↑↓↔⇒⇐⇔↦↗↘⇌',
    ...'■□▪●○◆◇◊▲△▼▽►◄★☆✓✗☑☒➢➔❖♠♣♥♦☎✉♀♂◦❯➤',
    ...'ℕℤℚℝℂ',
  ]),
];

export const LIGATURES = ['fi', 'fl', 'ff', 'ffi', 'ffl', 'ft', 'fj', 'ti', 'tt', 'tf', 'tti', 'Th', 'st', 'ct'];

/** Few open fonts join these, so they are also made by pushing two letters together. */
export const PUSHED_LIGATURES = ['fi', 'fl', 'ff', 'ffi', 'ffl', 'ft', 'ti', 'tt'];

/** Their accents are taken off to serve as examples. */
export const ACCENTED = [...'áÁéàÈâÊãÑäÜåůčŠőāēăğżİảỏấếầềẩểẫễắằẳẵΐạọșķ'];

/** Mathematical alphabets by variant. Each letter is an example of the plain letter that it folds to. */
export const MATH_ALPHABETS: Readonly<Record<string, readonly string[]>> = {
  '': [...range('𝐴', '𝑧'), ...range('𝛼', '𝜔'), 'ℎ'],
  ornate: [...range('𝒜', '𝒵'), ...'ℬℰℱℋℐℒℳℛ', ...range('𝔄', '𝔷'), ...'ℭℌℨ', ...range('𝔸', '𝕐')],
};

/** TeX fonts that hold ornate letters at the codes of plain ones, among signs. */
export const ORNATE_FONTS: Readonly<Record<string, readonly string[]>> = {
  'cmsy10.ttf': range('A', 'Z'),
  'rsfs10.ttf': range('A', 'Z'),
  'msbm10.ttf': range('A', 'Z').filter((letter) => !'NZQRC'.includes(letter)),
  'eufm10.ttf': [...range('A', 'Z'), ...range('a', 'z')],
};

/** TeX's extension font, whose signs hang from the baseline: the codes of each sign's sizes. */
export const HANGING_SIGNS: Readonly<Record<string, readonly number[]>> = {
  '(': [0xa1, 0xb3, 0xb5, 0xc3],
  ')': [0xa2, 0xb4, 0xb6, 0x21],
  '[': [0xa3, 0x68, 0x2219, 0x22],
  ']': [0xa4, 0x69, 0xb8, 0x23],
  '{': [0xa9, 0x6e, 0xbd, 0x28],
  '}': [0xaa, 0x6f, 0xbe, 0x29],
  '⟨': [0xad, 0x44, 0xbf, 0x2a],
  '⟩': [0xae, 0x45, 0xc0, 0x2b],
  '∑': [0x50, 0x58],
  '∏': [0x51, 0x59],
  '∫': [0x52, 0x5a],
  '∪': [0x53, 0x5b],
  '∩': [0x54, 0x5c],
  '√': [0x70, 0x71, 0x72, 0x73],
};
