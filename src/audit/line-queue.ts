import type { Line } from './lines.ts';

type Batches = AsyncIterable<readonly Line[]>;

/** Reads a file once, in parts whose ends are found by looking at its lines. */
export class LineQueue {
  private readonly source: AsyncIterator<readonly Line[]>;
  private waiting: readonly Line[] = [];

  constructor(batches: Batches) {
    this.source = batches[Symbol.asyncIterator]();
  }

  /** The next line, which stays in the queue. Undefined at the end of the file. */
  async peek(): Promise<Line | undefined> {
    while (this.waiting.length === 0) {
      const batch = await this.source.next();
      if (batch.done) return undefined;
      this.waiting = batch.value;
    }
    return this.waiting[0];
  }

  async take(): Promise<Line | undefined> {
    const line = await this.peek();
    this.waiting = this.waiting.slice(1);
    return line;
  }

  /** The lines through the first for which `isLast` holds, or else to the end of the file. */
  async *through(isLast: (line: Line) => boolean): Batches {
    while (await this.peek()) {
      const end = this.waiting.findIndex(isLast) + 1;
      const batch = end > 0 ? this.waiting.slice(0, end) : this.waiting;
      this.waiting = this.waiting.slice(batch.length);

      yield batch;
      if (end > 0) return;
    }
  }

  rest(): Batches {
    return this.through(() => false);
  }

  /** Lets go of a file that has not been read to its end. */
  async close(): Promise<void> {
    await this.source.return?.();
  }
}
