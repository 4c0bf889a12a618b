import type { ReactElement } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { keyLabel, KEYS } from './keys.ts';

export function KeysDialog({ onClose }: { onClose(): void }): ReactElement {
  const groups = Map.groupBy(
    Object.values(KEYS).filter((entry) => 'group' in entry),
    ({ group }) => group,
  );
  return (
    <Dialog title="Keys" wide onClose={onClose}>
      <div className="key-groups">
        {[...groups].map(([group, entries]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {entries.map(({ keys, does }) => (
                <div key={does}>
                  <dt>
                    <kbd>{keyLabel(keys[0])}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
