import type { Line } from './lines.ts';
import type { Receipt } from './receipts.ts';
import type { Trust } from './trust.ts';
import { verifyExport } from './verify-export.ts';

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
  const verdict = await verifyExport(lines, WITHOUT_TRUST);
  if (verdict.status === 'ALTERED' || verdict.status === 'UNREADABLE')
    throw refusal(`${source} is no intact export of a game. ${verdict.cause}`);

  const { gameId, version, at, prev, command } = verdict.last.entry;
  const proof = { hash: verdict.head, publicKey: verdict.publicKey, entropy: null, signer: null };
  return { gameId, version, at, prev, command, ...proof, source };
}
