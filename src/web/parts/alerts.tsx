import { type JSX, createContext } from 'preact';
import { useContext } from 'preact/hooks';

interface Shown {
  readonly isOnline: boolean;
  readonly errorText: string | null;
  readonly dismiss: () => void;
}

export const AlertsContext = createContext<Shown | null>(null);

/** An open sheet covers the page's alerts, so each sheet shows them too. */
export function Alerts(): JSX.Element {
  const { isOnline = true, errorText, dismiss } = useContext(AlertsContext) ?? {};

  return (
    <div class="toasts">
      <div role="status">
        {!isOnline && <p class="toast">You are offline. Trying to reconnect…</p>}
      </div>
      <div role="alert">
        {errorText && (
          <p class="toast refusal">
            {errorText}
            <button onClick={dismiss}>OK</button>
          </p>
        )}
      </div>
    </div>
  );
}
