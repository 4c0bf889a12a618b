import type { ReactElement } from 'react';
import type { Status } from '../../shared/page.ts';
import { STATUS_WORDS } from '../../shared/status-words.ts';

export const StatusBadge = ({ status }: { status: Status }): ReactElement => (
  <span className={`badge ${status}`} title={STATUS_WORDS[status].meaning}>
    <span aria-hidden>{STATUS_WORDS[status].sign}</span> {STATUS_WORDS[status].name}
  </span>
);
