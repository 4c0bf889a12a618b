// The screen changes at once after a click or a reply. These keep the user's next move from landing on the change.

let moves = 0;
let firstClicked: Element | null = null;

/**
 * The second click of a double click finds another page or button under the pointer, so it does nothing, unless both
 * clicks fell on one button that has `data-repeats`.
 */
function onClick(event: MouseEvent): void {
  const button = (event.target as Element).closest('button, [role=option]');
  if (event.detail <= 1) firstClicked = button;
  else if (button && !(button === firstClicked && button.hasAttribute('data-repeats'))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** A button that kept the focus after a click would be pressed again by the next space or Enter. The editor keeps it instead. */
function onMouseDown(event: MouseEvent): void {
  if (!(event.target as Element).closest('button:not(dialog *)')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement && !document.activeElement.matches('.editor'))
    document.activeElement.blur();
}

/** A list that keeps the focus after a choice would take a letter as the start of another choice. */
function onKeyPress(event: KeyboardEvent): void {
  if (event.key !== ' ' && (event.target as Element).matches('select:not(dialog *)')) event.preventDefault();
}

export function guardAgainstSlips(): void {
  window.addEventListener('keypress', onKeyPress, true);
  window.addEventListener('mousedown', onMouseDown, true);
  window.addEventListener('click', onClick, true);
  window.addEventListener('keydown', ({ repeat }) => repeat || moves++, true);
  window.addEventListener('mousedown', ({ detail }) => detail > 1 || moves++, true);
}

/** For a reply that would take the user to another page: it does so only if they have done nothing since. */
export function unlessMovedOn(): (go: () => void) => void {
  const then = moves;
  return (go) => void (moves === then && go());
}
