import { type ReactElement, useState } from 'react';
import type { Block } from '../../../shared/blocks.ts';
import type { QuarterTurn } from '../../../shared/geometry.ts';
import type { PageDetail } from '../../../shared/review.ts';
import { useAudit } from '../../app/app-context.ts';
import { ask } from '../../app/bridge.ts';
import { useAction } from '../../app/use-action.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { LanguagePicker } from '../../controls/LanguagePicker.tsx';
import { UnlockButton } from '../../controls/PasswordDialog.tsx';
import { useLanguages } from '../../controls/use-languages.ts';

const WAYS = { always: 'Recognise the letters in the picture (OCR)', never: 'Go back to the file’s own text' };

const TURNS = {
  detect: 'Find out by itself',
  'turn 0': 'It is upright',
  'turn 90': 'Turn it clockwise',
  'turn 180': 'Turn it upside down',
  'turn 270': 'Turn it anticlockwise',
};

interface Props {
  page: PageDetail;
  onBlocks(blocks: Block[]): void;
  onClose(): void;
}

export function ReadAgainDialog({ page, onBlocks, onClose }: Props): ReactElement {
  const choice = useLanguages(...useState(useAudit().settings.languages));
  const [ocr, setOcr] = useState<keyof typeof WAYS>('always');
  const [turn, setTurn] = useState<keyof typeof TURNS>('detect');
  const action = useAction();
  const rotation = turn === 'detect' ? undefined : (Number(turn.split(' ')[1]) as QuarterTurn);
  async function read(signal: AbortSignal): Promise<Block[]> {
    const languages = ocr === 'always' ? await choice.install(signal) : choice.ticked;
    const blocks = await ask('readAgain', { id: page.id, languages, ocr, rotation }, signal);
    if (blocks.length > 0) return blocks;
    throw new Error(ocr === 'never' ? 'The file has no text for this page.' : 'No text was recognised.');
  }
  const onSubmit = (): void =>
    action.read(read, (blocks) => {
      onBlocks(blocks);
      onClose();
    });
  return (
    <Dialog
      title="Read this page again"
      submit={{
        label: 'Read',
        busyLabel: 'Reading…',
        disabled: ocr === 'always' ? choice.isEmpty : choice.ticked.length === 0,
        action,
        onSubmit,
      }}
      onClose={onClose}
    >
      <Choice label="How" value={ocr} options={WAYS} onChange={(way) => setOcr(way)} />
      {ocr === 'always' && (
        <>
          <Choice label="Which way up" value={turn} options={TURNS} onChange={(way) => setTurn(way)} />
          <LanguagePicker choice={choice} />
        </>
      )}
      <p className="muted">The new text appears as an edit. Save it, or step back to what you had.</p>
      <UnlockButton file={page} message={action.error ?? ''} />
    </Dialog>
  );
}
