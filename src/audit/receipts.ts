import type { Entropy } from '../games/records.ts';
import { sha256 } from '../platform/hashing.ts';
import type { Line } from './lines.ts';
import { holdsSignature } from './signing/signatures.ts';

/** A receipt whose signature holds. */
export interface Receipt {
  readonly gameId: string;
  readonly version: number;
  readonly at: string;
  readonly hash: string;
  readonly publicKey: string;
  /** What its holder says that they gave in this entry. */
  readonly entropy: Entropy | null;
}

/** Null if the line is no receipt, or not as it was signed. */
export function parseReceipt({ text }: Line): Receipt | null {
  try {
    const { body, publicKey, signature, entropy } = JSON.parse(text) as {
      body: string;
      publicKey: string;
      signature: string;
      entropy?: Entropy;
    };
    if (!holdsSignature({ type: 'receipt', body, publicKey, signature })) return null;

    const { gameId, version, at } = JSON.parse(body) as Receipt;
    return { gameId, version, at, hash: sha256(body), publicKey, entropy: entropy ?? null };
  } catch {
    return null;
  }
}
