import type { AuditedEntry } from './judging/auditor.ts';
import type { Line } from './lines.ts';
import type { Receipt } from './receipts.ts';
import type { Trust } from './trust.ts';
import { followExport } from './verify-export.ts';

const WITHOUT_TRUST: Trust = { keys: [], receipts: [] };

/**
 * A signed export proves as much about the log as a receipt for its last entry. Whether its key is
 * trusted is judged where the receipt is used.
 */
export async function exportAsReceipt(
  lines: AsyncIterable<readonly Line[]>,
  source: string,
  refusal: (cause: string) => Error,
): Promise<Receipt> {
  let last: AuditedEntry | undefined;
  const verdict = await followExport(
    lines,
    () => Promise.resolve(WITHOUT_TRUST),
    (_, entries) => {
      last = entries.at(-1) ?? last;
      return Promise.resolve();
    },
  );
  if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE')
    throw refusal(`${source} is no intact export of a game. ${verdict.cause}`);
  if (!last) throw refusal(`${source} holds no entry.`);

  const { gameId, version, at, prev, command } = last.entry;
  const proof = { hash: last.hash, publicKey: verdict.publicKey, entropy: null, signer: null };
  return { gameId, version, at, prev, command, ...proof, source };
}
