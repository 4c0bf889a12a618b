// Invented English: names, addresses, figures and sentences.
import type { Random } from './random.ts';

const list = (text: string): string[] => text.split(/,\s*/);

const FIRST_NAMES = list(
  'Amara, Bruno, Chloé, Dmitri, Elif, Farid, Greta, Hollis, Imogen, Jonas, Keiko, Lucía, Marek, Nadia, Owen, Priya',
);
const SURNAMES = list(
  'Abernathy, Brandt, Castellano, Duffield, Eriksen, Fairweather, Gallagher, Huang, Iqbal, Jablonski, Kowalczyk, Lindqvist, McAllister, Novak, Okafor, Whitfield',
);
const PLACES = list(
  'Alder, Birchwood, Copperfield, Dunmore, Eastgate, Foxhollow, Granite, Highcliff, Ironbridge, Juniper, Kestrel, Larkspur, Millbrook, Northfield, Oakhurst, Quarry',
);
const TRADES = list(
  'Logistics, Engineering, Textiles, Instruments, Holdings, Foods, Marine, Analytics, Timber, Optics',
);
const TOWNS = list(
  'Ashford, Bellmont, Clearwater, Dover Falls, Elmhurst, Fairview, Glenrock, Port Allen, Redfield, Westbury',
);
const MONTHS = list('January, February, March, April, May, June, July, August, September, October, November, December');

const GOODS =
  list(`Brass hinge, Copper pipe, Air filter, Safety gloves, Floor sealant, Pressure valve, Office chair, Toner cartridge,
  Cable tray, Steel bracket, Site survey, Annual licence, Freight surcharge, Calibration, Drive belt, Oak shelving, Flow meter,
  Staff training, Waste collection, Window fitting, Circuit breaker, Packing foam, Roof flashing, Design review`);
const DETAILS =
  list(`supplied and fitted on the second floor, including delivery to the rear entrance, with a three-year warranty,
  as agreed with the site manager, in sealed cartons of twelve, replacing the unit damaged in transit, finished in matt grey,
  charged at the off-peak rate, tested and certified before dispatch, for the eastern warehouse`);

const SUBJECTS =
  list(`the supplier, the committee, each tenant, our finance office, the contractor, a qualified inspector, the borrower,
  the regional manager, every applicant, the laboratory, an independent auditor, the council, the receiving party, the operator`);
const MODALS = list('shall, will, must, may, should, cannot, will normally, is expected to, has agreed to, intends to');
const VERBS =
  list(`review, approve, deliver, maintain, replace, publish, examine, confirm, withdraw, reconcile, distribute, certify,
  investigate, document, transfer, identify, recalculate, acknowledge, supervise, establish`);
const ADJECTIVES =
  list(`outstanding, quarterly, confidential, additional, original, sufficient, temporary, electrical, preliminary, different,
  well-known, long-term, third-party, up-to-date, high-pressure, self-employed, full-time, short-term, environmental, official`);
const NOUNS =
  list(`accounts, equipment, certificates, measurements, drawings, payments, specifications, materials, records, invoices,
  requirements, findings, contributions, arrangements, fittings, estimates, permissions, instructions, samples, benefits`);
const ENDINGS =
  list(`before the end of the financial year, without unreasonable delay, at its own expense, unless the parties agree otherwise,
  after consulting the department, in accordance with the schedule, whenever the circumstances change, during ordinary working hours,
  if the first attempt is unsuccessful, as soon as the information becomes available, on behalf of the organisation,
  although the difference is small, because the previous method was inefficient, throughout the construction period`);
const TOPICS =
  list(`Scope of work, Payment terms, Background, Results, Safety measures, Next steps, Delivery and risk, Maintenance, Staffing,
  Method, Limits of liability, Termination, Funding, Site conditions, Quality control, Outlook, Data retention, Installation`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** One document's way of writing things: its currency, separators and dates stay the same throughout. */
export class Wording {
  readonly random: Random;
  readonly currency: string;
  readonly #locale: string;
  readonly #dates: number;
  readonly #negatives: 'hyphen' | 'minus' | 'brackets';

  constructor(random: Random) {
    this.random = random;
    this.currency = random.pick(['$', '$', '£', '€']);
    this.#locale = this.currency === '€' && random.chance(0.5) ? 'de' : 'en';
    this.#dates = random.int(0, 4);
    this.#negatives = random.pick(['hyphen', 'minus', 'brackets']);
  }

  figure(value: number, decimals = 2, currency = ''): string {
    const digits = Math.abs(value).toLocaleString(this.#locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    const text = currency + digits;
    return value >= 0 ? text : { hyphen: `-${text}`, minus: `−${text}`, brackets: `(${text})` }[this.#negatives];
  }

  money(value = this.amount()): string {
    return this.figure(value, 2, this.currency);
  }

  amount(): number {
    return this.random.between(1, this.random.pick([30, 400, 400, 6000]));
  }

  date(day = this.random.int(0, 1500)): string {
    const date = new Date(Date.UTC(2021, 0, 1 + day));
    const [year, month, dayOfMonth] = date.toISOString().slice(0, 10).split('-');
    const name = MONTHS[date.getUTCMonth()]!;
    return [
      `${year}-${month}-${dayOfMonth}`,
      `${dayOfMonth}/${month}/${year}`,
      `${Number(dayOfMonth)} ${name.slice(0, 3)} ${year}`,
      `${name.slice(0, 3)} ${Number(dayOfMonth)}, ${year}`,
      `${dayOfMonth}.${month}.${year}`,
    ][this.#dates]!;
  }

  month(): string {
    return this.random.pick(MONTHS);
  }

  code(): string {
    const { random } = this;
    return `${random.pick(['AX', 'PR', 'KT', 'WN', 'HD', 'RM'])}${random.pick(['-', '-', '/', ''])}${random.int(102, 98765)}`;
  }

  person(): string {
    return `${this.random.pick(FIRST_NAMES)} ${this.random.pick(SURNAMES)}`;
  }

  company(): string {
    const { random } = this;
    return `${random.pick(PLACES)} ${random.pick(TRADES)} ${random.pick(['Ltd.', 'Inc.', 'LLC', 'GmbH', 'plc', '& Co.'])}`;
  }

  towns(count: number): string[] {
    return this.random.some([...TOWNS, ...PLACES], count);
  }

  town(): string {
    return this.random.pick(TOWNS);
  }

  street(): string {
    const { random } = this;
    return `${random.int(2, 980)} ${random.pick(PLACES)} ${random.pick(['Road', 'Street', 'Avenue', 'Lane', 'Way'])}`;
  }

  phone(): string {
    return `(${this.random.int(201, 989)}) 555-0${this.random.int(100, 199)}`;
  }

  site(): string {
    return `www.${this.random.pick(PLACES).toLowerCase()}.example.${this.random.pick(['org', 'com', 'gov'])}`;
  }

  address(): string[] {
    const { random } = this;
    const name = random.chance(0.6) ? this.company() : this.person();
    const suite = random.maybe(0.3, () => `Suite ${random.int(2, 640)}`);
    return [
      name,
      this.street(),
      ...suite,
      `${this.town()} ${random.int(10010, 99800)}`,
      ...random.maybe(0.3, () => this.phone()),
    ];
  }

  goods(): string {
    return this.random.pick(GOODS);
  }

  detail(): string {
    return this.random.pick(DETAILS);
  }

  topics(count: number): string[] {
    return this.random.some(TOPICS, count);
  }

  title(): string {
    return `${capitalised(this.things())} ${this.random.pick(['in', 'for', 'at'])} ${this.town()}`;
  }

  things(): string {
    return `${this.random.pick(ADJECTIVES)} ${this.random.pick(NOUNS)}`;
  }

  action(): string {
    return `${this.random.pick(VERBS)} ${this.random.pick(['the', 'the', 'all', 'any'])} ${this.things()}`;
  }

  /** A sentence without its stop. */
  statement(): string {
    return `${capitalised(this.random.pick(SUBJECTS))} ${this.random.pick(MODALS)} ${this.action()}`;
  }

  sentence(): string {
    const { random } = this;
    const ending = (): string => random.pick(ENDINGS);
    const tail = random.pick([
      ending,
      ending,
      () => `and ${this.action()} ${ending()}`,
      () => `within ${random.int(3, 90)} days, ${ending()}`,
      () => `(${this.detail()})`,
      () => `for no more than ${this.money()}`,
      () => `by ${this.date()}`,
      () => `marked “${random.pick(ADJECTIVES)}” ${ending()}`,
      () => `if costs rise by ${this.figure(random.between(1, 19), 1)}%`,
    ])();
    return `${this.statement()} ${tail}.`;
  }

  sentences(low: number, high: number): string {
    return this.random.times(low, high, () => this.sentence()).join(' ');
  }
}
