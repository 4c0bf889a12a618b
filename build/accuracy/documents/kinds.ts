import { order, payslip, printout, spreadsheet, taxReturn } from './kinds/back-office.ts';
import { checklist, form } from './kinds/forms.ts';
import { invoice } from './kinds/invoice.ts';
import { accounts, schedule, statement } from './kinds/ledgers.ts';
import { contract, pleading, redline } from './kinds/legal.ts';
import { brochure, redacted } from './kinds/marked-up.ts';
import { notice } from './kinds/notice.ts';
import { article, minutes } from './kinds/papers.ts';
import { contents, datasheet, handbook, letter, newsletter, report, slides } from './kinds/reports.ts';
import { manual, specification } from './kinds/technical.ts';
import type { Document, Look } from './model.ts';
import type { Wording } from './wording.ts';

type Maker = (w: Wording, look: Look) => Document;

/** Report writers often draw a page field by field, in no order. */
const outOfTurn =
  (make: Maker): Maker =>
  (w, look) =>
    make(w, { ...look, shuffled: w.random.chance(0.25) });

/** Each kind of document, and how many of it a round of seeds holds. */
export const KINDS: Record<string, [make: Maker, share: number]> = {
  invoice: [invoice, 4],
  statement: [statement, 2],
  report: [report, 3],
  form: [form, 3],
  datasheet: [datasheet, 3],
  contract: [contract, 1],
  accounts: [accounts, 2],
  newsletter: [newsletter, 2],
  checklist: [checklist, 2],
  letter: [letter, 2],
  handbook: [handbook, 1],
  manual: [manual, 1],
  specification: [specification, 2],
  redline: [redline, 1],
  slides: [slides, 1],
  schedule: [schedule, 1],
  pleading: [pleading, 1],
  contents: [contents, 1],
  notice: [notice, 4],
  brochure: [brochure, 2],
  redacted: [redacted, 1],
  order: [outOfTurn(order), 3],
  payslip: [outOfTurn(payslip), 1],
  spreadsheet: [outOfTurn(spreadsheet), 1],
  printout: [printout, 1],
  return: [outOfTurn(taxReturn), 1],
  article: [outOfTurn(article), 1],
  minutes: [outOfTurn(minutes), 2],
};
