import type { Tag } from '../../model/page-content.ts';
import { type CorePage, type Dict, isDict, nameOf, type StructureRoot } from './core/internals.ts';

/** Deeper than any real document; it also ends a loop of parents. */
const DEEPEST_NESTING = 60;

/** Where a structure element stands: its roles, and its index among its siblings, from the root down. */
interface TreePosition {
  roles: string[];
  path: number[];
}

const places = new WeakMap<Dict, TreePosition>();
const kidIndexes = new WeakMap<Dict, Map<string, number>>();

/** Climbs from the page's own elements. pdf.js's `getStructTree` reads every sibling of every ancestor for each page. */
export function tagsOf(page: CorePage): Map<number, Tag> {
  try {
    const root = page.pdfManager.pdfDocument.catalog.structTreeRoot;
    const owners = root?.parentTree?.get(page.pageDict.get('StructParents') as number);
    if (!root || !Array.isArray(owners)) return new Map();
    const marked = owners.flatMap((ref, id) => {
      const element = page.xref.fetchIfRef(ref);
      if (!isDict(element)) return [];
      const { roles, path } = placeOf(element, root, 0);
      return [{ id, roles, path: [...path, indexAmongKids(element, String(id))] }];
    });
    marked.sort((a, b) => comparePaths(a.path, b.path));
    return new Map(marked.map(({ id, roles, path }, order) => [id, { order, roles, ...cellOf(roles, path) }]));
  } catch {
    // Tags are only evidence, so a page with broken ones is read as untagged.
    return new Map();
  }
}

function cellOf(roles: readonly string[], path: readonly number[]): Pick<Tag, 'cell'> {
  const depth = roles.findLastIndex((role) => role === 'TD' || role === 'TH');
  const [row, table] = [roles.lastIndexOf('TR', depth), roles.lastIndexOf('Table', depth)];
  if (depth < 0 || table < 0 || row < table) return {};
  const keyAt = (level: number): string => path.slice(0, level + 1).join('.');
  return { cell: { table: keyAt(table), row: keyAt(row), id: keyAt(depth) } };
}

function placeOf(element: Dict, root: StructureRoot, depth: number): TreePosition {
  let place = places.get(element);
  if (place) return place;
  const parent = element.get('P');
  const role = nameOf(element.get('S'));
  if (!isDict(parent) || role === undefined) return { roles: [], path: [] };
  if (depth > DEEPEST_NESTING) throw new Error('The tags are nested too deeply');
  const above = placeOf(parent, root, depth + 1);
  place = {
    roles: [...above.roles, standardRole(role, root)],
    path: [...above.path, indexAmongKids(parent, element.objId ?? '')],
  };
  places.set(element, place);
  return place;
}

/** `Title` is standard only since PDF 2.0, so older programs map it to a paragraph. */
function standardRole(role: string, { roleMap }: StructureRoot): string {
  const mapped = roleMap.get(role) ?? role;
  return role === 'Title' && mapped === 'P' ? role : mapped;
}

/** `kid` is an object's id or a marked-content id. */
function indexAmongKids(parent: Dict, kid: string): number {
  const kids = parent.get('K');
  if (!Array.isArray(kids)) return 0;
  let indexes = kidIndexes.get(parent);
  if (!indexes) {
    indexes = new Map(kids.map((entry, index) => [String(isDict(entry) ? entry.get('MCID') : entry), index]));
    kidIndexes.set(parent, indexes);
  }
  return indexes.get(kid) ?? kids.length;
}

function comparePaths(a: number[], b: number[]): number {
  const level = a.findIndex((index, depth) => index !== b[depth]);
  return level < 0 ? 0 : a[level]! - (b[level] ?? -1);
}
