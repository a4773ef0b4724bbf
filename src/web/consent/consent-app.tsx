import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createClient } from '../../client/index.ts';
import { Shell } from '../shell/shell.tsx';
import { useStored } from '../storage.ts';
import { ConsentPage } from './consent-page.tsx';

/** Shares the web table's sign-in, so that a player of the table needs only one click. */
export function ConsentApp(): JSX.Element {
  const token = useStored('token');
  const client = useMemo(
    () => createClient({ url: '/', token, receipts: false, retries: 2 }),
    [token],
  );

  return (
    <Shell token={token} client={client}>
      <header class="masthead">
        <span class="brand">
          <img src="/assets/icon.svg" alt="" width="28" height="28" /> Crew table
        </span>
      </header>
      <main>
        <ConsentPage token={token} />
      </main>
    </Shell>
  );
}
