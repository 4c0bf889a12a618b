// What needs the user outside the queue: languages, failed files, and reviews that apply to no page.
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Overview, SpareReview } from '../../shared/audit.ts';
import { languageName } from '../../shared/languages.ts';
import { decidedText } from '../../shared/review.ts';
import { count } from '../../shared/wording.ts';
import { useFileLabel } from '../app/app-context.ts';
import { AddLanguage } from '../controls/AddLanguage.tsx';
import { UnlockButton } from '../controls/PasswordDialog.tsx';

const FIRST_FEW = 4;

export function Attention({ overview }: { overview: Overview }): ReactElement {
  const { missingLanguages, failed, setAside, conflicts } = overview;
  const labelOf = useFileLabel();
  const reviews = (spare: SpareReview[]): ReactElement[] =>
    spare.map((review, index) => (
      <li key={index}>
        <details>
          <summary>
            {labelOf(review)}, page {review.page}: {decidedText(review)}
          </summary>
          {review.note && <p>{review.note}</p>}
          <p className="quoted">{review.text || 'No text was typed for this page.'}</p>
        </details>
      </li>
    ));
  return (
    <>
      <ListCard title="Languages to add">
        {missingLanguages.map(({ code, pages }) => (
          <li key={code} className="row wrap">
            <span className="grow">
              {count(pages, 'page seems', 'pages seem')} to be in {languageName(code)}.
            </span>
            <AddLanguage code={code} />
          </li>
        ))}
      </ListCard>
      <ListCard title={`${count(failed.length, 'file')} could not be read`}>
        {failed.map((file) => (
          <li key={`${file.root}/${file.file}`} className="row">
            <span className="grow breaks">
              <strong>{labelOf(file)}</strong> {file.cause}
              {file.textKept && ' Its last good text is kept.'}
            </span>
            {file.locked && <UnlockButton file={file} />}
          </li>
        ))}
      </ListCard>
      <ListCard title="Decisions set aside, because the page has changed or gone">{reviews(setAside)}</ListCard>
      <ListCard title="Decisions that differ from a later one, after a merge">{reviews(conflicts)}</ListCard>
    </>
  );
}

function ListCard({ title, children }: { title: string; children: ReactElement[] }): ReactNode {
  const [all, setAll] = useState(false);
  if (children.length === 0) return null;
  return (
    <section className="card attention">
      <h2>{title}</h2>
      <ul className="plain-list">{all ? children : children.slice(0, FIRST_FEW)}</ul>
      {children.length > FIRST_FEW && (
        <button className="quiet" onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show all ${children.length}`}
        </button>
      )}
    </section>
  );
}
