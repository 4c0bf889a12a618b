import { useState } from 'react';
import { call } from '../app/bridge.ts';
import { refreshAll } from '../app/queries.ts';

export interface LanguageChoice {
  ticked: string[];
  onTicked(languages: string[]): void;
  /** Picked from the list, and not yet installed. Empty for none. */
  adding: string;
  onAdding(code: string): void;
  /** To install it from, in place of a download. */
  file: string;
  onFile(path: string): void;
  isEmpty: boolean;
  /** Installs and ticks the language that was picked, if any. Resolves to all that are chosen. */
  install(signal: AbortSignal): Promise<string[]>;
}

/** For a `LanguagePicker`. Its form takes the languages from `install`, so that a pick is never dropped. */
export function useLanguages(ticked: string[], onTicked: (languages: string[]) => void): LanguageChoice {
  const [adding, onAdding] = useState('');
  const [file, onFile] = useState('');
  async function install(signal: AbortSignal): Promise<string[]> {
    if (!adding) return ticked;
    await call('addLanguage', { code: adding, file: file.trim() || undefined }, signal);
    await refreshAll();
    signal.throwIfAborted();
    const languages = [...new Set([...ticked, adding])];
    onTicked(languages);
    onAdding('');
    onFile('');
    return languages;
  }
  return { ticked, onTicked, adding, onAdding, file, onFile, isEmpty: ticked.length === 0 && !adding, install };
}
