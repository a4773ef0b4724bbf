import { z } from 'zod';
import { sha256 } from '../platform/hashing.ts';
import type { Line } from './lines.ts';
import { hasValidSignature } from './signing/signatures.ts';

const NOTE = z.object({ commitment: z.string(), value: z.string(), after: z.string().optional() });

const SIGNER = z.object({ publicKey: z.string(), seat: z.int() });

const LINE = z.object({
  body: z.string(),
  publicKey: z.string(),
  signature: z.string(),
  entropy: NOTE.nullish(),
  signer: SIGNER.nullish(),
});

const BODY = z.object({
  gameId: z.string(),
  version: z.int(),
  at: z.iso.datetime(),
  prev: z.string().nullable(),
  command: z.object({ type: z.string() }),
});

/** A receipt with a valid signature. */
export interface Receipt extends Readonly<z.infer<typeof BODY>> {
  readonly hash: string;
  readonly publicKey: string;
  /**
   * The holder's own note of the entropy that they contributed in this entry, and of the newest
   * entry that they had seen.
   */
  readonly entropy: z.infer<typeof NOTE> | null;
  /** The holder's own note of the key that they sign with, and of their seat. */
  readonly signer: z.infer<typeof SIGNER> | null;
  /** The name of the file that it was read from. */
  readonly source?: string;
}

/** An invalid receipt is an error and is not skipped, because its holder is relying on it. */
export async function receiptsIn(
  file: AsyncIterable<readonly Line[]>,
  source: string,
  refusal: (cause: string) => Error,
): Promise<Receipt[]> {
  const receipts: Receipt[] = [];

  for await (const lines of file) {
    for (const line of lines) {
      const receipt = parseReceipt(line);
      if (!receipt) {
        throw refusal(`Line ${line.number} of ${source} is no receipt, or not as it was signed.`);
      }
      receipts.push({ ...receipt, source });
    }
  }

  if (receipts.length === 0) throw refusal(`${source} holds no receipt.`);
  return receipts;
}

/** Returns null if the line is not a receipt, or its signature is invalid. */
export function parseReceipt({ text }: Line): Receipt | null {
  try {
    const { body, publicKey, signature, entropy, signer } = LINE.parse(JSON.parse(text));
    if (!hasValidSignature({ type: 'receipt', body, publicKey, signature })) return null;

    const entry = BODY.parse(JSON.parse(body));
    return {
      ...entry,
      hash: sha256(body),
      publicKey,
      entropy: entropy ?? null,
      signer: signer ?? null,
    };
  } catch {
    return null;
  }
}
