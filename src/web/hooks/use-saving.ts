import { useRef, useState } from 'preact/hooks';
import { useSession } from '../session.ts';

export interface Saving<Held> {
  /** What the server holds, with the changes that are on their way to it. */
  readonly shown: Held;
  readonly isSaving: boolean;
  readonly change: (changes: Partial<Held>) => void;
}

/**
 * For controls that have no save button. Each change is sent alone and in order, and a control
 * springs back if its change is refused.
 */
export function useSaving<Held extends object>(
  held: Held,
  save: (changes: Partial<Held>) => Promise<unknown>,
): Saving<Held> {
  const { showError } = useSession();
  const [unsaved, setUnsaved] = useState<readonly Partial<Held>[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function change(changes: Partial<Held>): void {
    showError(null);
    setUnsaved((before) => [...before, changes]);

    queue.current = queue.current
      .then(() => save(changes))
      .catch((error: unknown) => {
        showError(error);
      })
      .finally(() => {
        setUnsaved((before) => before.slice(1));
      });
  }

  return {
    shown: unsaved.reduce<Held>((value, changes) => ({ ...value, ...changes }), held),
    isSaving: unsaved.length > 0,
    change,
  };
}
