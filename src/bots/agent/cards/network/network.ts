import { signedBytesOf } from '../../base64.ts';
import { WEIGHT_ROWS } from './blocks.ts';
import { KERNEL } from './kernel.ts';

/** The hidden layer's size. kernel.wat relies on it. */
export const UNITS = 64;

const ROWS_A_PAGE = 256;

/** kernel.wat describes these. */
interface Kernel {
  readonly sum: (target: number, base: number, start: number, end: number) => void;
  readonly output: (sums: number, weights: number) => number;
  readonly spread: (source: number, shift: number, start: number, end: number) => void;
}

// TypeScript declares this global only in its library for browsers.
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Int8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

/**
 * A network with one hidden layer. Its memory is rows of `UNITS` numbers: first one row of weights
 * for each feature, and then rows that menus and training reserve for their work.
 */
export class Network {
  readonly kernel: Kernel;
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  private firstFree = WEIGHT_ROWS;

  constructor(spareRows: number) {
    const initial = Math.ceil((WEIGHT_ROWS + spareRows) / ROWS_A_PAGE);
    const memory = new WebAssembly.Memory({ initial });
    const module = new WebAssembly.Module(signedBytesOf(KERNEL));

    this.kernel = new WebAssembly.Instance(module, { network: { memory } }).exports;
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
  }

  /** Returns the number of the first of these rows. */
  reserve(rows: number): number {
    this.firstFree += rows;
    if (this.firstFree * UNITS > this.floats.length) throw new Error('No spare rows are left.');
    return this.firstFree - rows;
  }
}
