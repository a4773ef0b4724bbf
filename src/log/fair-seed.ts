import { createHmac } from 'node:crypto';
import { sha256 } from '../platform/hashing.ts';

// All of this is part of the log format: docs/formats.md has it in words, with test vectors.

export const SEED_BYTES = 32;

const WORD_BYTES = 4;
const WORD_RANGE = 2 ** 32;

/** A seed has 256 bits, so its hash needs no salt. */
export function commitmentTo(seed: string): string {
  return sha256(Buffer.from(seed, 'hex'));
}

/**
 * The key from which a shuffle is made. It is an HMAC keyed by the seed, so it cannot be derived
 * from the public commitment. The entropy is sorted, so the server gains nothing by reordering it.
 */
export function dealKey(seed: string, entropy: readonly string[]): string {
  const digests = entropy.map((value) => sha256(value)).sort();
  return createHmac('sha256', Buffer.from(seed, 'hex'))
    .update('key:')
    .update(digests.join(''), 'hex')
    .digest('hex');
}

/** A seed for one purpose. It tells nothing about the seed that it comes from, or its others. */
export function derivedSeed(seed: string, label: string): string {
  return createHmac('sha256', Buffer.from(seed, 'hex')).update(label).digest('hex');
}

/** Whole numbers below a bound, each equally likely, fixed by the key and the label. */
export function labelledStream(key: string, label: string): (bound: number) => number {
  const words = wordsOf(key, label);

  return (bound) => {
    // Rejection sampling: words at or above `limit` would favour the low numbers.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = words.next().value;
    while (word >= limit) word = words.next().value;
    return word % bound;
  };
}

function* wordsOf(key: string, label: string): Generator<number, never> {
  const keyBytes = Buffer.from(key, 'hex');
  for (let counter = 0; ; counter++) {
    const block = createHmac('sha256', keyBytes).update(`${label}:${counter}`).digest();
    for (let offset = 0; offset < block.length; offset += WORD_BYTES) {
      yield block.readUInt32BE(offset);
    }
  }
}
