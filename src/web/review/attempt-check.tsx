import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { receiptsFile } from '../keeping/receipts-file.ts';
import { useKeeper } from '../keeping/use-keeper.ts';
import { saveFile } from '../save-file.ts';
import { Checking } from '../verify/checking.tsx';
import { type Evidence, MAX_EXPORT_BYTES } from '../verify/messages.ts';
import { TrustNote } from '../verify/trust-note.tsx';
import type { Check } from '../verify/use-verifier.ts';
import { fetchExport } from './fetch-export.ts';

/** Verifies an ended attempt against the receipts in this browser. */
export function AttemptCheck({ gameId, number }: { gameId: string; number: number }): JSX.Element {
  const keeper = useKeeper();
  const [check, setCheck] = useState<Check | null>(null);
  const [ownReceipts, setOwnReceipts] = useState<File | null>(null);
  const receiptsName = `${gameId}-receipts.jsonl`;

  async function gather(signal: AbortSignal): Promise<Evidence> {
    const { client } = keeper;
    // Receipts first, so that none is for an entry after the export's last.
    const kept = await keeper.receipts(gameId);
    const own = kept.length > 0 ? receiptsFile(kept, receiptsName) : null;
    setOwnReceipts(own);

    const [playerId, publicKey] = await Promise.all([keeper.playerId(), client.devicePublicKey()]);
    return {
      file: await fetchExport(client, gameId, { signal, maxBytes: MAX_EXPORT_BYTES }),
      receipts: own ? [own] : [],
      asker: { playerId, gameId, attempt: number, publicKey },
    };
  }

  if (!check) {
    return (
      <p class="buttons">
        <button
          onClick={() => {
            setCheck({ gather, addedReceipts: [], acceptedKeys: [] });
          }}
        >
          Check this attempt
        </button>
      </p>
    );
  }
  return (
    <>
      <Checking check={check} onChange={setCheck} />
      <div class="panel">
        <TrustNote files={`${gameId}.jsonl${ownReceipts ? ` --receipts ${receiptsName}` : ''}`} />
        {ownReceipts && (
          <button
            onClick={() => {
              saveFile(ownReceipts);
            }}
          >
            Download my receipts
          </button>
        )}
      </div>
    </>
  );
}
