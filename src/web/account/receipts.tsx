import type { JSX } from 'preact';
import { useLoaded } from '../hooks/use-loaded.ts';
import { MAX_RECEIPTS } from '../keeping/receipt-store.ts';
import { receiptsFile } from '../keeping/receipts-file.ts';
import { useKeeper } from '../keeping/use-keeper.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { saveFile } from '../save-file.ts';

export function Receipts(): JSX.Element | null {
  const keeper = useKeeper();
  const [loaded] = useLoaded(() =>
    Promise.all([keeper.client.devicePublicKey(), keeper.receipts()]),
  );
  if (!loaded) return null;

  const [publicKey, { length: count }] = loaded;
  async function download(): Promise<void> {
    saveFile(receiptsFile(await keeper.receipts(), 'receipts.jsonl'));
  }

  return (
    <section class="panel">
      {publicKey ? (
        <p>
          This browser signs your moves with the key <span class="code">{publicKey}</span>
        </p>
      ) : (
        <p>This browser cannot make or keep a key, so your moves here are not signed.</p>
      )}
      <p>
        Receipts show if a game is rewritten later. This browser has {count.toLocaleString('en')} of
        yours, and keeps up to {MAX_RECEIPTS.toLocaleString('en')}. They and the key stay here when
        you sign out, unless you erase them.
      </p>
      {keeper.hasUnstored && <p>Some could not be stored. Download them before you leave.</p>}
      {count > 0 && <ActionButton act={download}>Download my receipts</ActionButton>}
    </section>
  );
}
