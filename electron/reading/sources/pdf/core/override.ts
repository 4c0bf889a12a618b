/**
 * Gives `target` members of its own in place of those that pdf.js gave it. A member that pdf.js no longer has would
 * never be called, and pages would read differently without a word, so that is an error.
 */
export function override<Target extends object>(target: Target, members: object): Target {
  for (const [name, value] of Object.entries(members)) {
    if (!(name in target)) throw new Error(`pdf.js has changed: it has no ${name} to override.`);
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
  }
  return target;
}
