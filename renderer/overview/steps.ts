// How far each step of an audit has got.
import { type Fate, FATE_NAMES, unreadFiles } from '../../shared/file-fates.ts';
import { changedText, type LastExport, type SignOff } from '../../shared/sign-off.ts';
import { spotCheckText } from '../../shared/spot-check/text.ts';
import { currentCheck, decidedPages, type Standing, unseenPages } from '../../shared/standing.ts';
import { count } from '../../shared/wording.ts';
import { dateAndTime } from '../controls/dates.ts';

export interface AuditState extends Standing {
  lastExport: LastExport | null;
  signOff: SignOff | null;
}

export interface Step {
  title: string;
  /** `reserved`: it has gone as far as it may, and left something undone. */
  state: 'open' | 'reserved' | 'done';
  text: string;
  /** For when it is the first that is open. */
  headline: string;
}

export type StepName = 'read' | 'review' | 'sample' | 'export' | 'sign';

const figure = (amount: number): string => amount.toLocaleString('en');

function reading({ overview: { finished, files, fates, missingShards } }: AuditState): Step {
  const others = (['partly', 'outOfDate', 'locked', 'failed', 'skipped'] satisfies Fate[])
    .filter((fate) => fates[fate] > 0)
    .map((fate) => `${FATE_NAMES[fate]}: ${figure(fates[fate])}.`);
  return {
    title: 'Read every file',
    state: !finished ? 'open' : unreadFiles(fates) + missingShards.length > 0 ? 'reserved' : 'done',
    text: [`${figure(fates.read + fates.copy + fates.opened)} of ${count(files, 'file')} read.`, ...others].join(' '),
    headline: 'Reading is not finished',
  };
}

function reviewing({ overview }: AuditState): Step {
  const { statuses, returned, finished } = overview;
  const [seen, bulk] = [decidedPages(overview, false), decidedPages(overview, true)];
  const parts = [
    `${statuses.flagged > 0 ? count(statuses.flagged, 'page') : 'None'} to review${finished ? '' : ' so far'}.`,
    returned > 0 && `${count(returned, 'page has', 'pages have')} changed since being decided.`,
    seen + bulk > 0 && `${figure(seen)} decided one by one${bulk > 0 ? `, ${figure(bulk)} in bulk` : ''}.`,
    statuses.wrong > 0 && `${figure(statuses.wrong)} known to be wrong.`,
  ];
  return {
    title: 'Review the flagged pages',
    state: statuses.flagged > 0 || !finished ? 'open' : statuses.wrong > 0 ? 'reserved' : 'done',
    text: parts.filter(Boolean).join(' '),
    headline: `${count(statuses.flagged, 'page needs', 'pages need')} a look`,
  };
}

function sampling({ overview, spotChecks }: AuditState): Step {
  const [unseen, check] = [unseenPages(spotChecks), currentCheck(spotChecks)];
  const title = 'Check a sample of the rest';
  const headline = !check
    ? 'A spot check is next'
    : `The spot check ${check.outcome === 'failed' ? 'has failed' : 'is under way'}`;
  if (overview.finished && unseen === 0 && check?.outcome !== 'passed') {
    return { title, headline, state: 'done', text: 'No page is left to sample.' };
  }
  const open = overview.finished
    ? `${count(unseen, 'page')} would go out unseen.`
    : 'A sample is drawn once every file is read.';
  const groupFails = check?.groups.some(({ group, failed }) => failed && spotChecks.unseen[group] > 0);
  return {
    title,
    headline,
    state: check?.outcome !== 'passed' ? 'open' : groupFails ? 'reserved' : 'done',
    text: spotChecks.latest ? spotCheckText(spotChecks.latest) : open,
  };
}

function exporting({ lastExport: last, overview }: AuditState): Step {
  const since = last?.outOfDate ? ' The audit has changed since.' : '';
  return {
    title: 'Export the text',
    state: last && !last.outOfDate ? 'done' : 'open',
    text: last
      ? `${count(last.files, 'file')} went to ${last.out} on ${dateAndTime(last.at)}.${since}`
      : `${count(overview.pages - overview.statuses.excluded, 'page')}, not yet exported from the app.`,
    headline: 'The text is ready to export',
  };
}

function signing({ signOff }: AuditState): Step {
  const changed = signOff && signOff.changedSince.length > 0 ? changedText(signOff.changedSince) : '';
  return {
    title: 'Sign off',
    state: signOff && !changed ? 'done' : 'open',
    text: signOff
      ? `Signed by ${signOff.name} on ${dateAndTime(signOff.at)}. ${changed ? `Changed since: ${changed}.` : 'Nothing has changed since.'}`
      : 'Not signed yet.',
    headline: changed ? 'The audit has changed since it was signed' : 'The audit is ready to sign',
  };
}

export const stepsOf = (audit: AuditState): Record<StepName, Step> => ({
  read: reading(audit),
  review: reviewing(audit),
  sample: sampling(audit),
  export: exporting(audit),
  sign: signing(audit),
});

/** None once the audit is signed. Flagged pages can be reviewed while the rest is read. */
export function nextStep(steps: Record<StepName, Step>, { overview }: AuditState): StepName | undefined {
  if (steps.sign.state === 'done') return undefined;
  if (overview.statuses.flagged > 0) return 'review';
  return (Object.keys(steps) as StepName[]).find((name) => steps[name].state === 'open');
}

export function headlineOf(steps: Record<StepName, Step>, next: StepName | undefined, audit: AuditState): string {
  const { signOff, overview } = audit;
  const unread = unreadFiles(overview.fates);
  const reservation =
    unread > 0 && overview.finished && next !== 'review' ? `, with ${count(unread, 'file')} unread` : '';
  if (!next) return `Signed by ${signOff!.name}${reservation}`;
  // An old signature must not pass for one that holds, whatever else is next.
  return (signOff ? steps.sign : steps[next]).headline + reservation;
}
