import { useEffect, useRef, useState } from 'preact/hooks';
import { useSession } from '../session.ts';
import { retryDelay } from './retry-delay.ts';
import { useWindowEvent } from './use-window-event.ts';

export type Loaded<Value> = [value: Value | null, reload: () => Promise<void>];

/** Loads a value, and again when an input changes. It is null until it has first arrived. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): Loaded<Value> {
  const { showError, setOnline } = useSession();
  const [value, setValue] = useState<Value | null>(null);
  const reads = useRef({
    load,
    started: 0,
    shown: 0,
    failures: 0,
    timer: 0,
    isWanted: true,
  }).current;
  reads.load = load;

  /** Never rejects. After a passing failure it keeps trying in the background. */
  async function reload(): Promise<void> {
    const number = ++reads.started;
    clearTimeout(reads.timer);

    try {
      const loaded = await reads.load();
      // An answer can overtake that of an earlier read.
      if (!reads.isWanted || number < reads.shown) return;
      stopFailing();
      reads.shown = number;
      setValue(loaded);
    } catch (error) {
      if (reads.isWanted && number === reads.started) retryOrShow(error);
    }
  }

  function retryOrShow(error: unknown): void {
    const delay = retryDelay(error, ++reads.failures);
    if (delay === null) {
      stopFailing();
      showError(error);
    } else {
      setOnline(reads, false);
      reads.timer = window.setTimeout(() => void reload(), delay);
    }
  }

  function stopFailing(): void {
    if (reads.failures > 0) setOnline(reads, true);
    reads.failures = 0;
  }

  useEffect(() => void reload(), inputs);
  useWindowEvent('online', () => {
    if (reads.failures > 0) void reload();
  });
  useEffect(
    () => () => {
      reads.isWanted = false;
      stopFailing();
      clearTimeout(reads.timer);
    },
    [],
  );
  return [value, reload];
}
