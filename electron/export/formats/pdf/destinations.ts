// Bookmarks and named destinations are usually called after the heading that they lead to.
import { PDFArray, PDFDict, type PDFDocument, PDFName, type PDFObject, PDFString } from '@cantoo/pdf-lib';
import { dictAt, dictsAt, dictsOf, isString, key, listAt, says } from './objects.ts';
import type { Secrets } from '../../secrets.ts';

const textOf = (name: unknown): string => (isString(name) || name instanceof PDFName ? name.decodeText() : '');

/** Takes the names from whatever leads to an omitted page or tells a secret. It all still leads where it did. */
export function unnameDestinations(
  { catalog, context }: PDFDocument,
  omitted: ReadonlyMap<PDFObject | undefined, number>,
  secrets: Secrets,
): void {
  const [names, dests] = [dictAt(catalog, 'Names'), dictAt(catalog, 'Dests')];
  const tree = entriesOf(dictAt(names, 'Dests'));
  const named = new Map([...(dests?.entries() ?? []), ...tree].map(([name, target]) => [textOf(name), target]));

  function placeOf(destination: PDFObject | undefined): PDFArray | undefined {
    const target = destination instanceof PDFArray ? destination : context.lookup(named.get(textOf(destination)));
    const place = target instanceof PDFDict ? target.lookup(key('D')) : target;
    return place instanceof PDFArray ? place : undefined;
  }
  const omittedPageOf = (destination: PDFObject | undefined): number | undefined =>
    omitted.get(placeOf(destination)?.lookup(0));
  const tells = (name: PDFObject | undefined): boolean =>
    omittedPageOf(name) !== undefined || secrets.areIn(textOf(name));

  for (const dict of dictsOf(context)) {
    const entry = key(says(dict, 'S', 'GoTo') ? 'D' : 'Dest');
    const destination = dict.lookup(entry);
    const page = omittedPageOf(destination ?? dictAt(dict, 'A')?.lookup(key('D')));
    if (page && dict.has(key('Title'))) dict.set(key('Title'), PDFString.of(`Page ${page}`));
    if (destination && tells(destination)) dict.set(entry, placeOf(destination) ?? context.obj(null));
  }
  for (const name of dests?.keys() ?? []) if (tells(name)) dests!.delete(name);
  const kept = tree.filter(([name]) => !tells(name));
  if (kept.length < tree.length) names!.set(key('Dests'), context.obj({ Names: kept.flat() }));
}

/** Of a name tree, in order. */
function entriesOf(node: PDFDict | undefined, seen = new Set<PDFDict>()): [PDFObject, PDFObject][] {
  if (!node || seen.has(node)) return [];
  seen.add(node);
  const list = listAt(node, 'Names');
  const own = list.flatMap((target, at): [PDFObject, PDFObject][] =>
    at % 2 === 1 ? [[node.context.lookup(list[at - 1]) ?? list[at - 1]!, target]] : [],
  );
  return [...own, ...dictsAt(node, 'Kids').flatMap((kid) => entriesOf(kid, seen))];
}
