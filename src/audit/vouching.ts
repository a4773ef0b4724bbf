import type { Receipt } from './receipts.ts';

/**
 * Whether anyone can have chosen one deal. The operator knows the seed, and can make up a share in a
 * player's name, even ahead of a request that has already come. So a deal is vouched for only by a
 * share that was drawn once every share without a receipt was known to be in the log.
 */
export class Vouching {
  isVouched = false;
  /** The hashes from the latest share without a receipt on. Null while there is no such share. */
  #lateEnough: Set<string | undefined> | null = null;

  noteShare(note: Receipt['entropy']): void {
    if (note) {
      this.isVouched ||= this.#lateEnough?.has(note.after) ?? true;
      return;
    }
    this.isVouched = false;
    this.#lateEnough = new Set();
  }

  /** After its share, if it has one. */
  noteEntry(hash: string): void {
    this.#lateEnough?.add(hash);
  }
}
