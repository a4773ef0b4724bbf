import { useEffect, useState } from 'preact/hooks';

const LINGER_MS = 1300;

/** True for a moment after the count has risen. */
export function useLingering(count: number): boolean {
  const [settled, setSettled] = useState(count);

  useEffect(() => {
    const timer = setTimeout(setSettled, LINGER_MS, count);
    return () => {
      clearTimeout(timer);
    };
  }, [count]);
  return count > settled;
}
