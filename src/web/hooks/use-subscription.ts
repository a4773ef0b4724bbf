import { useEffect } from 'preact/hooks';
import type { SubscriptionOptions } from '../../client/index.ts';
import { hasCode } from '../error-messages.ts';
import { useSession } from '../session.ts';
import { retryDelay } from './retry-delay.ts';

/**
 * Keeps a subscription open while the component is mounted. The SDK reconnects by itself, but the
 * browser's `online` and `offline` events report a change sooner than its pings do. `onGone` is
 * called if the player loses their access to what it follows.
 */
export function useSubscription(
  follow: (options: SubscriptionOptions) => Promise<void>,
  onGone?: () => void,
): void {
  const { showError, setOnline } = useSession();

  useEffect(() => {
    const source = {};
    let running = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    function stop(): void {
      running.abort();
      clearTimeout(timer);
    }

    function start(failures: number): void {
      stop();
      running = new AbortController();
      const { signal } = running;

      follow({
        signal,
        onConnection: ({ online }) => {
          if (!signal.aborted) setOnline(source, online);
        },
      }).catch((error: unknown) => {
        if (signal.aborted) return;
        stop();
        const delay = retryDelay(error, failures + 1);
        setOnline(source, delay === null);
        if (delay === null) {
          if (hasCode(error, 'NOT_FOUND')) onGone?.();
          else showError(error);
        } else {
          timer = setTimeout(start, delay, failures + 1);
        }
      });
    }

    function resume(): void {
      start(0);
    }

    resume();
    addEventListener('online', resume);
    addEventListener('offline', stop);
    return () => {
      stop();
      setOnline(source, true);
      removeEventListener('online', resume);
      removeEventListener('offline', stop);
    };
  }, []);
}
