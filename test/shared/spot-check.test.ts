import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../build/accuracy/documents/random.ts';
import { mostWrong } from '../../shared/spot-check/bound.ts';
import { meets, sampleSizes, USUAL_GOAL } from '../../shared/spot-check/plan.ts';
import { resultOf } from '../../shared/spot-check/result.ts';
import { spotCheckText } from '../../shared/spot-check/text.ts';

const total = (numbers) => numbers.reduce((sum, one) => sum + one, 0);
const strataOf = (pages, sampled, found) =>
  pages.map((size, at) => ({ pages: size, sampled: sampled[at], wrong: found[at] }));
const upTo = (most) => Array.from({ length: most + 1 }, (_, value) => value);
const allUpTo = ([a, b, c]) => upTo(a).flatMap((i) => upTo(b).flatMap((j) => upTo(c).map((k) => [i, j, k])));

describe('in a simulation, the bound holds as often as it claims', () => {
  const DRAWS = 20_000;
  // Scans, tables and plain pages, and how many of each are wrong. Most are just over the limit, where a miss passes.
  test.each([
    ['errors spread evenly', [300, 1700, 8000], [7, 35, 162]],
    ['all in the few scans', [300, 1700, 8000], [204, 0, 0]],
    ['all in the tables', [300, 1700, 8000], [0, 204, 0]],
    ['all in the plain pages', [300, 1700, 8000], [0, 0, 204]],
    ['a tiny group that is all wrong', [12, 900, 40_000], [12, 100, 720]],
    ['mostly scans', [90_000, 45, 2000], [1800, 9, 60]],
    ['a small audit', [14, 47, 120], [0, 1, 3]],
    ['many errors, and a looser goal', [200, 500, 1300], [30, 25, 47], { limit: 0.05, sureness: 0.9, allowance: 2 }],
  ])('%s', (name, pages, wrong, goal = USUAL_GOAL) => {
    const [random, sampled, bounds] = [new Random(name), sampleSizes(pages, goal), new Map()];
    function draw(at) {
      let found = 0;
      for (let taken = 0; taken < sampled[at]; taken++)
        found += random.chance((wrong[at] - found) / (pages[at] - taken));
      return found;
    }
    function holds() {
      const found = [0, 1, 2].map(draw);
      if (!bounds.has(`${found}`)) bounds.set(`${found}`, mostWrong(strataOf(pages, sampled, found), goal.sureness));
      return bounds.get(`${found}`) >= total(wrong);
    }
    const held = upTo(DRAWS - 1).filter(holds).length / DRAWS;
    // The bound is tight, so the simulation's own noise counts. The next test has none.
    expect(held).toBeGreaterThan(goal.sureness - 2 * Math.sqrt((goal.sureness * (1 - goal.sureness)) / DRAWS));
  });
});

const choose = (from, taken) =>
  taken < 0 || taken > from
    ? 0
    : upTo(taken)
        .slice(1)
        .reduce((ways, k) => (ways * (from - k + 1)) / k, 1);

test('the bound holds exactly, for every way in which small unequal groups can be wrong', async () => {
  const group = fc
    .integer({ min: 1, max: 14 })
    .chain((pages) => fc.tuple(fc.constant(pages), fc.integer({ min: 1, max: Math.min(4, pages) })));
  const property = fc.property(fc.tuple(group, group, group), fc.constantFrom(0.8, 0.95), (groups, sureness) => {
    const [pages, sampled] = [groups.map(([size]) => size), groups.map(([, size]) => size)];
    const outcomes = allUpTo(sampled).map((found) => [found, mostWrong(strataOf(pages, sampled, found), sureness)]);
    const chanceOf = (found, wrong) =>
      found.reduce(
        (all, k, at) =>
          (all * choose(wrong[at], k) * choose(pages[at] - wrong[at], sampled[at] - k)) /
          choose(pages[at], sampled[at]),
        1,
      );
    const missOf = (wrong) =>
      total(outcomes.map(([found, bound]) => (bound < total(wrong) ? chanceOf(found, wrong) : 0)));
    expect(Math.max(...allUpTo(pages).map(missOf))).toBeLessThanOrEqual(1 - sureness + 1e-9);
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

test('one large group takes the textbook sample, and three take few more', () => {
  expect([0, 1, 2].map((allowance) => sampleSizes([0, 0, 1e6], { ...USUAL_GOAL, allowance })[2])).toEqual([
    149, 236, 313,
  ]);
  expect(total(sampleSizes([30_000, 30_000, 40_000], USUAL_GOAL))).toBeLessThan(155);
});

test('a sample passes with its allowance of wrong pages, wherever they are', async () => {
  const size = fc.oneof(fc.nat(40), fc.nat(400), fc.nat(30_000));
  const goals = fc.record({
    limit: fc.constantFrom(0.01, 0.02, 0.1),
    sureness: fc.constantFrom(0.9, 0.99),
    allowance: fc.nat(2),
  });
  const property = fc.property(fc.tuple(size, size, size), goals, (pages, goal) => {
    const sampled = sampleSizes(pages, goal);
    fc.pre(total(sampled) < total(pages));
    for (const found of allUpTo(sampled.map((most) => Math.min(most, goal.allowance)))) {
      if (total(found) !== goal.allowance) continue;
      expect(meets(goal, mostWrong(strataOf(pages, sampled, found), goal.sureness), total(pages))).toBe(true);
    }
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

const groupOf = (group, pages, sampled, wrong, checked = sampled) => ({ group, pages, sampled, checked, wrong });
const textOf = (...groups) => spotCheckText({ ...resultOf(groups, USUAL_GOAL), goal: USUAL_GOAL, outOfDate: [] });

test('a small group can fail on its own, and weighs in the whole only by its size', () => {
  const result = resultOf([groupOf('scan', 40, 30, 6), groupOf('plain', 10_000, 160, 0)], USUAL_GOAL);
  expect(result).toMatchObject({
    outcome: 'passed',
    estimate: 8 / 10_040,
    groups: [{ failed: true, estimate: 0.2 }, { failed: false }],
  });
});

test('a full count has no interval, and a check that cannot pass fails before its end', () => {
  expect(textOf(groupOf('plain', 60, 60, 1))).toBe('Passed: 1 wrong in a full count of 60 pages. The limit is 2%.');
  expect(textOf(groupOf('plain', 9000, 149, 0, 20))).toMatch(/^20 of 149 sampled pages checked, 0 wrong\./);
  expect(textOf(groupOf('plain', 9000, 149, 1, 20))).toMatch(/^Failed: 20 of 149/);
  expect(textOf(groupOf('plain', 9000, 149, 0))).toMatch(/^Passed: .* at most 2% of 9,000 pages are wrong, 95% sure/);
});
