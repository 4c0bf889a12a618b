import { type ReactNode, useEffect } from 'react';
import { editable } from '../../shared/editing/identity.ts';
import { toPlainText } from '../../shared/plain-text.ts';
import { useAudit } from '../app/app-context.ts';
import { useCall } from '../app/queries.ts';
import { useSignal } from '../app/signal.ts';
import { connected } from '../app/web-bridge.ts';
import { forgetTyping, type KeptTyping, keptTyping } from './kept-typing.ts';
import { editsOf } from './page-edits.ts';

interface Props {
  onShow(page: number): void;
}

/** Offers back what was typed while Inkcheck was stopped, a page at a time. */
export function KeptTypingBanner({ onShow }: Props): ReactNode {
  const { database } = useAudit();
  const kept = useSignal(keptTyping).find((one) => one.database === database);
  return useSignal(connected) && kept && <Offer key={kept.key} kept={kept} onShow={onShow} />;
}

function Offer({ kept, onShow }: Props & { kept: KeptTyping }): ReactNode {
  const { data, isPending } = useCall('page', { id: kept.id });
  const page = data?.fingerprint === kept.fingerprint ? data : undefined;
  const text = toPlainText(kept.blocks);
  const isStored = page !== undefined && toPlainText(page.draft ?? page.blocks) === text;
  useEffect(() => void (isStored && forgetTyping(kept)), [isStored, kept]);
  if (isPending || isStored) return null;

  function restore(): void {
    const edits = editsOf(kept.database, page!);
    edits.see(page!);
    edits.apply(edits.text.replacing(editable(kept.blocks, true)));
    forgetTyping(kept);
    onShow(kept.id);
  }

  return (
    <section className="banner earlier-review" aria-label="Typing that was not stored">
      <details className="grow">
        <summary className="breaks">
          Your typing on {kept.file}, page {kept.page} was not stored, and this browser has kept it.
          {!page && ' The page has changed or gone since, so copy what you need from here.'}
        </summary>
        <p className="quoted">{text}</p>
      </details>
      {page && <button onClick={restore}>Bring it back</button>}
      <button onClick={() => forgetTyping(kept)}>Let it go</button>
    </section>
  );
}
