// One seeded run of what users and their files do. The steps follow from the seed; the instant of a kill does not.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  checkDelta,
  checkRecords,
  checkReviews,
  checkTextExport,
  checkUnfinished,
  type Index,
  outputsIn,
} from './checks.ts';
import { Model, type Page, type Review, type Version, versionOf } from './model.ts';
import type { Operation, Refusal } from './operations.ts';
import type { Operator } from './operator.ts';

const STEPS = 30;
/** Of operations. Each kill costs a second, to start the processes again. */
const KILL_CHANCE = 0.02;
const NOTE = 'Someone else’s file.';

const WEIGHTS = {
  audit: 7,
  review: 8,
  add: 1,
  stamp: 4,
  insertPage: 1,
  edit: 1,
  stampAndRename: 3,
  swap: 2,
  rename: 1,
  copy: 1,
  remove: 2,
  bringBack: 2,
  halfCopy: 2,
  unplug: 1,
  exportText: 2,
  exportPdf: 1,
  exportDelta: 2,
  backUp: 2,
  mergeShards: 2,
  mergeBackup: 2,
  aimAtDatabase: 1,
};
type Step = keyof typeof WEIGHTS;
const DECK = Object.entries(WEIGHTS).flatMap(([step, weight]) => Array<Step>(weight).fill(step as Step));

class Sequence implements Record<Step, () => unknown> {
  readonly log: string[] = [];
  readonly #model = new Model();
  readonly #seed: number;
  readonly #operator: Operator;
  readonly #at: (...names: string[]) => string;
  readonly #db: string;
  #draws = 0;
  #serial = 0;
  #unplugged = false;
  #backedUp: Review[] | undefined;
  readonly #removed = new Map<string, Version>();
  readonly #index: Index = new Map();
  /** A file that is renamed or copied and also changed between two audits is a new file to the model. */
  readonly #touched = new Map<string, 'changed' | 'named'>();

  constructor(seed: number, folder: string, operator: Operator) {
    [this.#seed, this.#operator] = [seed, operator];
    this.#at = (...names) => join(folder, ...names);
    this.#db = this.#at('audit.db');
  }

  async run(): Promise<void> {
    for (const name of ['docs', 'out']) mkdirSync(this.#at(name));
    writeFileSync(this.#at('out', 'notes.txt'), NOTE);
    const drawn = Array.from({ length: STEPS }, () => this.#pick(DECK)!);
    for (const step of ['add', 'add', 'audit', ...drawn, 'audit', 'exportText', 'exportDelta'] as const) {
      if ((await this[step]()) !== false) this.log.push(step);
    }
    await this.#check();
    assert.equal(readFileSync(this.#at('out', 'notes.txt'), 'utf8'), NOTE);
    for (const [path, { bytes }] of this.#model.disk) {
      assert.ok(this.#model.halfCopied.has(path) || readFileSync(this.#source(path)).equals(bytes), `${path} changed.`);
    }
  }

  async audit(): Promise<void> {
    const ocr = this.#random() < 0.15 ? 'auto' : 'never';
    const refusal = await this.#perform({ kind: 'audit', db: this.#db, folder: this.#at('docs'), ocr }, async () => {
      await checkReviews(this.#db, this.#model.reviews.values());
      await checkUnfinished(this.#db, this.#model);
    });
    assert.equal(refusal !== null, this.#unplugged, refusal ?? 'An unreachable folder was audited.');
    if (this.#unplugged) this.unplug();
    else {
      this.#model.audit();
      this.#touched.clear();
    }
    await this.#check();
  }

  /** As a cluster does: each shard is audited into a new database. */
  async mergeShards(): Promise<false | void> {
    if (this.#unplugged) return false;
    const sources: string[] = [];
    for (const shard of this.#pick([
      ['1/2', '2/2'],
      ['2/2', '1/2'],
    ])!) {
      const db = this.#at(`shard${++this.#serial}.db`);
      assert.equal(
        await this.#operator.perform({ kind: 'audit', db, folder: this.#source(), ocr: 'never', shard }),
        null,
      );
      sources.push(db);
    }
    await this.#merge(this.#db, sources);
    this.#model.audit();
    this.#touched.clear();
    await this.#check();
  }

  /** The older one comes last, into the audit or with it into a new database. */
  async mergeBackup(): Promise<false | void> {
    if (!this.#backedUp) return false;
    const db = this.#pick([this.#db, this.#at(`merged${++this.#serial}.db`)])!;
    await this.#merge(db, [this.#db, this.#at('backup')]);
    await checkReviews(db, this.#model.reviews.values());
    await checkRecords(db, this.#model);
  }

  async review(): Promise<false | void> {
    if (this.#model.served.size === 0) return false;
    const [file, { pages }] = this.#pick([...this.#model.served])!;
    const [page, decision, text] = [
      this.#pick(pages)!,
      this.#pick(['accepted', 'corrected', 'excluded'] as const)!,
      `Typed ${++this.#serial}`,
    ];
    const operation = { kind: 'review', db: this.#db, file, page: pages.indexOf(page) + 1, decision, text } as const;
    assert.equal(await this.#perform(operation, () => checkReviews(this.#db, this.#model.reviews.values(), 1)), null);
    this.#model.review(page, decision, text);
  }

  async add(path = this.#newName()): Promise<void> {
    const pages = Array.from({ length: this.#pick([1, 2, 3])! }, () => this.#newPage());
    this.#write(path, await versionOf(pages, ++this.#serial), 'changed');
  }

  stamp(): Promise<false | void> {
    return this.#change((pages) => this.#stamped(pages));
  }

  edit(): Promise<false | void> {
    return this.#change((pages) => {
      const page = this.#pick(pages)!;
      this.#model.untraceable.add(page.id);
      return pages.with(pages.indexOf(page), { ...page, edit: ++this.#serial });
    });
  }

  /** Half the time a new file takes the old name. */
  async stampAndRename(): Promise<false | void> {
    const path = this.#changeable();
    if (!path) return false;
    this.#write(this.#newName(), await this.#stampedVersion(path), 'changed');
    if (this.#random() < 0.5) await this.add(path);
    else this.#delete(path);
  }

  async swap(): Promise<false | void> {
    const [a, b] = [this.#changeable(), this.#changeable()];
    if (!a || !b || a === b) return false;
    const versions = [await this.#stampedVersion(a), await this.#stampedVersion(b)] as const;
    this.#write(b, versions[0], 'changed');
    this.#write(a, versions[1], 'changed');
  }

  insertPage(): Promise<false | void> {
    return this.#change((pages) => pages.toSpliced(Math.floor(this.#random() * pages.length), 0, this.#newPage()));
  }

  copy(): string | false {
    const settled = (path: string): boolean => !this.#touched.has(path) && !this.#model.halfCopied.has(path);
    const path = this.#pick([...this.#model.disk.keys()].filter(settled));
    if (!path) return false;
    this.#loseTrack(path);
    this.#write(this.#newName(), this.#model.disk.get(path)!, 'named');
    return path;
  }

  rename(): false | void {
    const path = this.copy();
    return path === false ? false : this.#delete(path);
  }

  remove(): false | void {
    const path = this.#changeable();
    if (!path || this.#model.disk.size === 1) return false;
    this.#loseTrack(path);
    this.#removed.set(path, this.#model.disk.get(path)!);
    this.#delete(path);
  }

  bringBack(): false | void {
    const [path, version] = this.#pick([...this.#removed]) ?? [];
    if (!path || !version) return false;
    this.#removed.delete(path);
    this.#write(path, version, 'changed');
  }

  /** Or finishes the copy. */
  halfCopy(): false | void {
    const path = this.#changeable();
    if (!path) return false;
    this.#loseTrack(path);
    const version = this.#model.disk.get(path)!;
    if (this.#model.halfCopied.has(path)) return this.#write(path, version, 'changed');
    writeFileSync(
      this.#source(path),
      version.bytes.subarray(0, Math.floor(this.#random() * version.bytes.length * 0.9)),
    );
    this.#model.halfCopied.add(path);
  }

  /** Or plugs it in again. */
  unplug(): void {
    const from = this.#source();
    this.#unplugged = !this.#unplugged;
    renameSync(from, this.#source());
  }

  async exportText(): Promise<false | void> {
    if (this.#model.served.size === 0) return false;
    assert.equal(await this.#export('txt'), null);
    await checkTextExport(this.#db, this.#at('out'), this.#model);
  }

  async exportDelta(): Promise<void> {
    const [out, state] = [this.#at('delta'), this.#at('state')];
    const operation = { kind: 'export', db: this.#db, format: 'jsonl', out, since: state, saveState: state } as const;
    assert.equal(await this.#operator.perform(operation), null);
    await checkDelta(this.#db, out, this.#index, this.#model);
  }

  async exportPdf(): Promise<void> {
    const refusal = await this.#export('pdf');
    const { served, disk, halfCopied } = this.#model;
    const reachable = [...served.keys()].filter(
      (path) => !this.#unplugged && !halfCopied.has(path) && disk.get(path) === served.get(path),
    );
    for (const path of reachable) assert.ok(existsSync(this.#at('out', path)), refusal ?? `${path} was not exported.`);
    if (this.#unplugged) assert.notEqual(refusal, null, 'Nothing could be written, and the export succeeded.');
  }

  async backUp(): Promise<void> {
    const out = this.#at('backup');
    const oldOrNew = async (): Promise<void> => {
      if (!this.#backedUp && !existsSync(out)) return;
      await checkReviews(out, this.#backedUp ?? []).catch(() => checkReviews(out, this.#model.reviews.values()));
    };
    assert.equal(await this.#perform({ kind: 'backup', db: this.#db, out }, oldOrNew), null);
    this.#backedUp = [...this.#model.reviews.values()];
    await checkRecords(out, this.#model);
  }

  /** The slips of swapping two arguments, and of completing the wrong name. */
  async aimAtDatabase(): Promise<false | void> {
    const [db, backup] = [this.#db, this.#at('backup')];
    if (!this.#backedUp) return false;
    assert.notEqual(await this.#operator.perform({ kind: 'backup', db: backup, out: db }), null);
    assert.notEqual(await this.#operator.perform({ kind: 'export', db, format: 'jsonl', out: backup }), null);
    await this.#check();
  }

  async #check(): Promise<void> {
    await checkReviews(this.#db, this.#model.reviews.values());
    await checkRecords(this.#db, this.#model);
    if (this.#backedUp) await checkReviews(this.#at('backup'), this.#backedUp);
  }

  async #merge(db: string, sources: string[]): Promise<void> {
    const reviewsStay = (): Promise<void> => checkReviews(this.#db, this.#model.reviews.values());
    assert.equal(await this.#perform({ kind: 'merge', db, sources }, reviewsStay), null);
  }

  /** However it ends, a file that is still in the audit keeps its output. */
  async #export(format: 'txt' | 'pdf'): Promise<Refusal> {
    const out = this.#at('out');
    const earlier = outputsIn(out, format).filter((name) => this.#model.served.has(name.replace(/\.txt$/, '')));
    const nothingLost = (): void =>
      earlier.forEach((name) => assert.ok(existsSync(join(out, name)), `${name} was lost.`));
    const refusal = await this.#perform({ kind: 'export', db: this.#db, format, out }, nothingLost);
    nothingLost();
    return refusal;
  }

  /** Now and then it is killed first, and `afterKill` checks what that left. */
  async #perform(operation: Operation, afterKill: () => unknown): Promise<Refusal> {
    const [chance, share] = [this.#random(), this.#random()];
    if (chance < KILL_CHANCE && existsSync(this.#db)) {
      const during = await this.#operator.interrupt(operation, share);
      this.log.push(`killed ${during ? 'during' : 'after'} ${operation.kind}`);
      await afterKill();
    }
    return this.#operator.perform(operation);
  }

  async #change(edit: (pages: Page[]) => Page[]): Promise<false | void> {
    const path = this.#changeable();
    if (!path) return false;
    this.#write(path, await versionOf(edit(this.#model.disk.get(path)!.pages), ++this.#serial), 'changed');
  }

  #stamped(pages: Page[]): Page[] {
    const stamp = ++this.#serial;
    return pages.map((page) => ({ ...page, stamps: [...page.stamps, stamp] }));
  }

  #stampedVersion(path: string): Promise<Version> {
    return versionOf(this.#stamped(this.#model.disk.get(path)!.pages), ++this.#serial);
  }

  #loseTrack(path: string): void {
    const versions = [this.#model.disk.get(path), this.#model.served.get(path)];
    for (const { id } of versions.flatMap((version) => version?.pages ?? [])) this.#model.untraceable.add(id);
  }

  #changeable(): string | undefined {
    return this.#pick([...this.#model.disk.keys()].filter((path) => this.#touched.get(path) !== 'named'));
  }

  #write(path: string, version: Version, how: 'changed' | 'named'): void {
    writeFileSync(this.#source(path), version.bytes);
    this.#model.disk.set(path, version);
    this.#model.halfCopied.delete(path);
    this.#touched.set(path, how);
  }

  #delete(path: string): void {
    rmSync(this.#source(path));
    this.#model.disk.delete(path);
    this.#model.halfCopied.delete(path);
  }

  #source(...path: string[]): string {
    return this.#at(this.#unplugged ? 'unplugged' : 'docs', ...path);
  }

  #newName(): string {
    return `file${++this.#serial}.pdf`;
  }

  #newPage(): Page {
    return { id: ++this.#serial, stamps: [], edit: 0 };
  }

  #random(): number {
    return hash('sha256', `${this.#seed} ${this.#draws++}`, 'buffer').readUInt32BE() / 2 ** 32;
  }

  #pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.#random() * items.length)];
  }
}

/** Returns the steps that it took, and rejects if anything was lost. */
export async function runSequence(seed: number, scratch: string, operator: Operator): Promise<string[]> {
  const folder = mkdtempSync(join(scratch, 'sequence-'));
  const sequence = new Sequence(seed, folder, operator);
  try {
    await sequence.run();
    return sequence.log;
  } catch (cause) {
    throw new Error(`Seed ${seed} failed after: ${sequence.log.join(', ')}`, { cause });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
