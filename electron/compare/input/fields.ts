// Reads JSON of unknown shape.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** `path` is a field's name, or several with dots between them. */
export function valueAt(record: unknown, path: string): unknown {
  const field = (holder: unknown, name: string): unknown =>
    isObject(holder) && Object.hasOwn(holder, name) ? holder[name] : undefined;
  return field(record, path) ?? path.split('.').reduce(field, record);
}

export function listAt(record: unknown, path: string): unknown[] {
  const value = valueAt(record, path);
  return Array.isArray(value) ? value : [];
}

export function firstText(record: unknown, fields: readonly string[]): [field: string, value: string] | undefined {
  for (const field of fields) {
    const value = valueAt(record, field);
    if (typeof value === 'string') return [field, value];
  }
  return undefined;
}
