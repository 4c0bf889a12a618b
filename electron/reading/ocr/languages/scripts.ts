/** By Tesseract's name for a script, with the most used language first. The rest are written in Latin letters. */
export const LANGUAGES_BY_SCRIPT: Record<string, readonly string[]> = {
  Arabic: ['ara', 'fas', 'urd', 'pus', 'snd', 'uig'],
  Armenian: ['hye'],
  Bengali: ['ben', 'asm'],
  Cyrillic: ['rus', 'ukr', 'bul', 'srp', 'bel', 'mkd', 'kaz', 'kir', 'mon', 'tat', 'tgk', 'aze_cyrl', 'uzb_cyrl'],
  Devanagari: ['hin', 'mar', 'nep', 'san'],
  Ethiopic: ['amh', 'tir'],
  Georgian: ['kat', 'kat_old'],
  Greek: ['ell', 'grc'],
  Gujarati: ['guj'],
  Gurmukhi: ['pan'],
  Han: ['chi_sim', 'chi_tra', 'jpn'],
  Hangul: ['kor'],
  Hebrew: ['heb', 'yid'],
  Hiragana: ['jpn'],
  Japanese: ['jpn'],
  Kannada: ['kan'],
  Katakana: ['jpn'],
  Khmer: ['khm'],
  Korean: ['kor'],
  Lao: ['lao'],
  Malayalam: ['mal'],
  Myanmar: ['mya'],
  Oriya: ['ori'],
  Sinhala: ['sin'],
  Tamil: ['tam'],
  Telugu: ['tel'],
  Thai: ['tha'],
  Tibetan: ['bod', 'dzo'],
};

export const NOT_LATIN = new Set(Object.values(LANGUAGES_BY_SCRIPT).flat());

/** Whether a language is written in Latin, Greek or Cyrillic letters. */
export const isEuropeanScript = (code: string): boolean =>
  !NOT_LATIN.has(code) || [...LANGUAGES_BY_SCRIPT.Cyrillic!, ...LANGUAGES_BY_SCRIPT.Greek!].includes(code);
