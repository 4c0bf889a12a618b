// The characters that one reference shape can stand for: in other scripts, smaller, raised or lowered.
import { homoglyphsOf } from '../language/look-alikes.ts';
import type { Placement, ShapeClass, Spread } from '../shapes/reference.ts';

export interface Role {
  text: string;
  placement: Placement;
  /** In nats: how much better it must fit than a common character to win. */
  rarity: number;
  /** A small capital. Files give them in either case, so neither is wrong. */
  eitherCase?: boolean;
}

const RARE = new Set('ıȷħŋəĦƏϑϱϖђћљњџЂЋЉЊЏґҐ¤₽₩₹℘ℵℏ⊢∋⌈⌉⌊⌋¸˛˙˝‚○◦∘¹²³ªºℕℤℚℝℂ∨∧∪∩∂ð');

const RARITY = {
  rare: 4,
  standIn: 6,
  index: 4,
  smallCapital: 3,
  /** In a font that shows no other sign of small capitals. */
  loneSmallCapital: 7,
  /** Most files give small capitals as small letters. */
  smallCapitalAsCapital: 6,
};

/** Some faces draw the second just as most draw the first. */
const DRAWN_FOR: Readonly<Record<string, string>> = { I: '1', l: '1', ı: '1', г: 'r', '~': '-' };

const SMALL_CAPITAL_TOP: Spread = [0.51, 0.03];
const INDICES: readonly { digits: string; top: Spread; bottom: Spread }[] = [
  { digits: '⁰¹²³⁴⁵⁶⁷⁸⁹', top: [0.75, 0.06], bottom: [0.35, 0.06] },
  { digits: '₀₁₂₃₄₅₆₇₈₉', top: [0.28, 0.05], bottom: [-0.13, 0.05] },
];
/** As log ratios of the width. */
const NARROWING = { smallCapital: 0.2, index: 0.4 };

const cache = [new Map<ShapeClass, Role[]>(), new Map<ShapeClass, Role[]>()] as const;

export function rolesOf(shape: ShapeClass, plainCases: boolean): Role[] {
  const known = cache[plainCases ? 1 : 0];
  if (!known.has(shape)) known.set(shape, listRoles(shape, plainCases));
  return known.get(shape)!;
}

function listRoles(shape: ShapeClass, plainCases: boolean): Role[] {
  const narrowed = (by: number): Spread => [shape.logWidth[0] - by, shape.logWidth[1]];
  const roles: Role[] = [];
  for (const text of homoglyphsOf(shape.text)) {
    roles.push({ text, placement: shape, rarity: RARE.has(text) ? RARITY.rare : 0 });
    if (text.length > 1 || text === text.toLowerCase()) continue;
    const placement = { top: SMALL_CAPITAL_TOP, bottom: shape.bottom, logWidth: narrowed(NARROWING.smallCapital) };
    roles.push({
      text: text.toLowerCase(),
      placement,
      rarity: plainCases ? RARITY.loneSmallCapital : RARITY.smallCapital,
      eitherCase: true,
    });
    if (!plainCases) roles.push({ text, placement, rarity: RARITY.smallCapitalAsCapital, eitherCase: true });
  }
  const standIn = DRAWN_FOR[shape.text];
  if (standIn) roles.push({ text: standIn, placement: shape, rarity: RARITY.standIn });
  for (const { digits, top, bottom } of /^\d$/.test(shape.text) ? INDICES : []) {
    const placement = { top, bottom, logWidth: narrowed(NARROWING.index) };
    roles.push({ text: digits[Number(shape.text)]!, placement, rarity: RARITY.index });
  }
  return roles;
}
