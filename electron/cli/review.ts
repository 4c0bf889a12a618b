import type { Command } from 'commander';
import { summaryOf } from '../service/audits/audit-summary.ts';
import { knownAudits } from '../service/audits/databases.ts';
import type { AuditSession } from '../service/audits/audit-session.ts';
import { dbOption, passwordOption, wholeNumber } from './options.ts';
import { readPasswords } from './password-file.ts';
import { showProgress } from './progress-line.ts';
import { summaryText } from './summary-text.ts';
import { onInterrupt, print, say } from './terminal.ts';

interface Flags {
  db?: string;
  port?: number;
  open: boolean;
  passwordFile?: string;
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('open the review in a browser, auditing the folder first if one is named')
    .argument('[path]', 'a folder or file')
    .addOption(dbOption())
    .option('--port <n>', 'the port on 127.0.0.1 (the last one if it is free, or else any)', wholeNumber(0, 65535))
    .option('--no-open', 'only print the address')
    .addOption(passwordOption())
    .action(review);
}

async function review(path: string | undefined, flags: Flags): Promise<void> {
  const [{ Service }, { startWebHost, startOnUsualPort }] = await Promise.all([
    import('../service/service.ts'),
    import('../web/web-host.ts'),
  ]);
  const service = new Service({ passwords: await readPasswords(flags.passwordFile) });
  const host = await (flags.port === undefined ? startOnUsualPort(service) : startWebHost(service, flags.port));
  const { promise: interrupted, resolve } = Promise.withResolvers<void>();
  const stopListening = onInterrupt(resolve);
  try {
    const audits = path === undefined && flags.db === undefined ? knownAudits() : [];
    const database = flags.db ?? (audits.length === 1 ? audits[0]!.database : undefined);
    const auditing = path !== undefined && (await service.openFolder(path, undefined, database));
    if (path === undefined && database !== undefined) await service.openAudit(database);
    print(host.url);
    say('The review is at that address. Press Ctrl-C to stop.');
    if (flags.open) void openBrowser(host.url);
    if (auditing) void reportRun(service.session);
    await interrupted;
  } finally {
    await Promise.all([host.close(), service.close()]);
    stopListening();
  }
}

async function openBrowser(url: string): Promise<void> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  const { default: open } = await import('open');
  await open(url).catch(() => say('No browser could be started. Open the address yourself.'));
}

async function reportRun(session: AuditSession): Promise<void> {
  await session.idle().finally(showProgress(() => session.runState()?.progress));
  if (session.closing.aborted) return;
  const { error } = session.state();
  say(error ?? `\n${summaryText(summaryOf(session.db))}`);
}
