import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from './use-loaded.ts';

const FIRST_WAIT_MS = 1000;

/** Loads something that the service may still be working out, at growing intervals until it has. */
export function useAskingAgain<Value>(
  load: () => Promise<Value>,
  isPending: (value: NonNullable<Value>) => boolean,
): Value | null {
  const [tries, setTries] = useState(0);
  const [value] = useLoaded(load, [tries]);

  useEffect(() => {
    if (!value || !isPending(value)) return;
    const timer = setTimeout(setTries, FIRST_WAIT_MS * (tries + 1), tries + 1);
    return () => {
      clearTimeout(timer);
    };
  }, [value]);
  return value;
}
