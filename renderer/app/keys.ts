import { useEffect, useEffectEvent } from 'react';

/** The first of each command's keys is the one that is shown. `Mod` is Ctrl, or ⌘ on a Mac. */
export const KEYS = {
  accept: { group: 'Decide', keys: ['A'], does: 'Accept the page, with any edits, and go on' },
  wrong: { group: 'Decide', keys: ['W'], does: 'Wrong, cannot fix now: keep it flagged and go on' },
  exclude: { group: 'Decide', keys: ['X'], does: 'Exclude the page from exports, saying why' },
  note: { group: 'Decide', keys: ['I'], does: 'Decide with a note' },
  edit: { group: 'Decide', keys: ['E'], does: 'Edit the text, at the marked word' },
  save: { group: 'Decide', keys: ['Mod+Enter'], does: 'Save the edits and go on, while typing' },
  leave: { group: 'Decide', keys: ['Escape'], does: 'Stop typing; the edits are kept' },
  undo: { group: 'Decide', keys: ['U'], does: 'Undo the last decision' },
  undoEdit: { group: 'Decide', keys: ['Mod+Z'], does: 'Step back through the edits of this page' },
  redoEdit: { group: 'Decide', keys: ['Mod+Y', 'Mod+Shift+Z'], does: 'Step forward again' },
  pick: { group: 'Decide', keys: ['S'], does: 'Select the page for a bulk decision' },
  next: { group: 'Move', keys: ['J', 'ArrowDown'], does: 'Next page' },
  previous: { group: 'Move', keys: ['K', 'ArrowUp'], does: 'Previous page' },
  nextDoubt: { group: 'Move', keys: ['N', 'F8'], does: 'Next doubtful word (F8 while typing)' },
  previousDoubt: { group: 'Move', keys: ['P', 'Shift+F8'], does: 'Previous doubtful word' },
  search: { group: 'Move', keys: ['/'], does: 'Search the text' },
  switchScreen: { group: 'Move', keys: ['G'], does: 'Go between overview and review' },
  keys: { group: 'Move', keys: ['?'], does: 'List the keys' },
  zoomIn: { group: 'Look', keys: ['+', '='], does: 'Zoom in' },
  zoomOut: { group: 'Look', keys: ['-'], does: 'Zoom out' },
  fit: { group: 'Look', keys: ['0'], does: 'Fit the width, then the whole page' },
  panDown: { group: 'Look', keys: ['Shift+ArrowDown', 'PageDown'], does: 'Move down the picture (any arrow)' },
  panUp: { keys: ['Shift+ArrowUp', 'PageUp'] },
  panLeft: { keys: ['Shift+ArrowLeft'] },
  panRight: { keys: ['Shift+ArrowRight'] },
  textDown: { group: 'Look', keys: ['Space'], does: 'Move down the text (up with Shift)' },
  textUp: { keys: ['Shift+Space'] },
  rotate: { group: 'Look', keys: ['R'], does: 'Rotate the picture' },
  hidden: { group: 'Look', keys: ['H'], does: 'Show hidden text' },
  order: { group: 'Look', keys: ['O'], does: 'Show the reading order' },
  changes: { group: 'Look', keys: ['D'], does: 'Show the difference from the file’s own text' },
  swap: { group: 'Fix', keys: ['C'], does: 'Change the marked word to its other reading (F9 while typing)' },
  swapTyping: { keys: ['F9'] },
  box: { group: 'Fix', keys: ['B'], does: 'Draw a box to read again; Enter takes the marked block' },
  table: { group: 'Fix', keys: ['T'], does: 'Draw a box to read as a table' },
  switchGrid: { group: 'Fix', keys: ['V'], does: 'Turn text as printed into a table, or a table back' },
  rival1: { group: 'Fix', keys: ['1'], does: 'Take another arrangement that is offered (1 to 4)' },
  rival2: { keys: ['2'] },
  rival3: { keys: ['3'] },
  rival4: { keys: ['4'] },
  confirm: { keys: ['Enter'] },
  readAgain: { group: 'Fix', keys: ['L'], does: 'Read the page again in another way' },
  glyphs: { group: 'Fix', keys: ['F'], does: 'Name a doubtful character, or one of the marked word' },
  model: { group: 'Fix', keys: ['M'], does: 'Ask a vision model' },
  export: { group: 'Fix', keys: ['Mod+E'], does: 'Export' },
} as const satisfies Record<string, { group?: string; keys: readonly string[]; does?: string }>;

export type KeyCommand = keyof typeof KEYS;

const IN_ANY_FIELD = /^(?:Escape|(?:Shift\+)?F8)$/;
const IN_THE_EDITOR = /^(?:F9|Mod\+(?:Enter|Y|(?:Shift\+)?Z))$/;
const SCROLLING = /^(?:Arrow|Page)/;
/** Holding one of these down would decide pages that nobody saw. */
const NEVER_REPEATED: readonly KeyCommand[] = ['accept', 'wrong', 'exclude', 'save', 'undo'];
/** While the editor is open, a letter that misses its field was still meant as text. */
const NEVER_WHILE_EDITING: readonly KeyCommand[] = ['accept', 'wrong', 'exclude', 'note', 'undo', 'swap'];

function nameOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // On a keyboard for another script, a letter key is known by its place.
  const letter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) ? code.replace('Key', '') : key.replace(' ', 'Space');
  const [mod, printed] = [ctrlKey || metaKey, letter.length === 1];
  const held = `${altKey ? 'Alt+' : ''}${mod ? 'Mod+' : ''}${shiftKey && (mod || !printed) ? 'Shift+' : ''}`;
  return held + (printed ? letter.toUpperCase() : letter);
}

const SYMBOLS: Record<string, string> = {
  Mod: /Mac/.test(navigator.userAgent) ? '⌘' : 'Ctrl',
  ArrowDown: '↓',
  ArrowUp: '↑',
  Escape: 'Esc',
};

export const keyLabel = (key: string): string => key.replace(/[A-Za-z]{3,}/g, (word) => SYMBOLS[word] ?? word);

/** Whether the key is the screen's even while the editor has the focus. */
export const actsInEditor = (event: KeyboardEvent): boolean => !takes(event.target as Element, nameOf(event));

/** Whether the element with the focus has a use of its own for the key. */
function takes(target: Element, name: string): boolean {
  if (target.matches('select')) return /^(?:Alt\+)?(?:Arrow|Page|Home|End|Enter|Space)/.test(name);
  if (!target.matches('textarea, input:not([type=checkbox]), .editor')) {
    if (name.endsWith('Space')) return target.matches('button, summary, input');
    if (SCROLLING.test(name)) return target.closest('.text-scroller, .text-notes') !== null;
    return name === 'Enter' && target.matches('button:not([aria-pressed=true]), summary');
  }
  return !IN_ANY_FIELD.test(name) && !(IN_THE_EDITOR.test(name) && target.closest('.editor'));
}

/** Keys do nothing behind a dialog, and only a few act while someone is typing. */
export function useKeys(handlers: Partial<Record<KeyCommand, (() => void) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.isComposing || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    const name = nameOf(event);
    if (takes(event.target as Element, name)) return;
    const command = (Object.keys(handlers) as KeyCommand[]).find((one) =>
      (KEYS[one].keys as readonly string[]).includes(name),
    );
    if (!command || !handlers[command]) return;
    event.preventDefault();
    if (NEVER_WHILE_EDITING.includes(command) && document.querySelector('.editor')) return;
    if (!event.repeat || !NEVER_REPEATED.includes(command)) handlers[command]();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
