import { useRef, useState } from 'preact/hooks';
import { useSession } from '../session.ts';

export interface Action {
  readonly isBusy: boolean;
  /** Shows any error, and does nothing while the previous call is running. */
  readonly run: (work: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const { showError } = useSession();
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);

  function run(work: () => Promise<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    showError(null);

    void work()
      .catch((error: unknown) => {
        showError(error);
      })
      .finally(() => {
        isRunning.current = false;
        setBusy(false);
      });
  }
  return { isBusy, run };
}
