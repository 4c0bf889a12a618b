import { useQuery } from '@tanstack/react-query';
import type { RecordFields } from '../../shared/comparison.ts';
import type { ShownComparison } from '../../shared/contract/compare-calls.ts';
import { type AuditPart, changedParts } from '../../shared/sign-off.ts';
import { ask } from '../app/bridge.ts';
import { signal } from '../app/signal.ts';

export interface Asked extends RecordFields {
  path: string;
}

/** It outlives the screen, so that a visit to Review does not cost another. It has no result until one has come. */
export const lastComparison = signal<{ asked: Asked; result?: ShownComparison; at: number } | null>(null);

/** What has changed in the audit since the result was made. Undefined until that is known. */
export function useChangesSince(result: ShownComparison | undefined): { changed?: AuditPart[]; error?: string } {
  const { data, error } = useQuery({
    // With the result in the key, no answer is used that is older than it.
    queryKey: ['auditDigest', result?.digest],
    queryFn: () => ask('auditDigest', {}),
    enabled: result !== undefined,
    gcTime: 0,
  });
  return { changed: result && data && changedParts(result.digest, data), error: error?.message };
}
