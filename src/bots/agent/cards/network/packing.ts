import { signedBytesOf } from '../../base64.ts';
import { WEIGHT_ROWS } from './blocks.ts';
import { UNITS } from './network.ts';

// Only the rows that training has used are stored. Each is two bytes for its number, one for its
// scale, and a signed byte for each weight.

const ROW_BYTES = 3 + UNITS;
const LARGEST_BYTE = 127;

/** A scale is stored as the power of this number. */
const SCALE_STEP = 1.1;

export function packed(weights: Float32Array, rows: readonly number[]): Int8Array {
  return Int8Array.from(
    rows.flatMap((row) => {
      const own = [...weights.subarray(row * UNITS, (row + 1) * UNITS)];
      const least = Math.max(...own.map(Math.abs)) / LARGEST_BYTE;
      const power = Math.max(Math.ceil(Math.log(least) / Math.log(SCALE_STEP)), -LARGEST_BYTE);
      const bytes = own.map((weight) => Math.round(weight / SCALE_STEP ** power));
      return [row >> 8, row & 0xff, power, ...bytes];
    }),
  );
}

export function unpacked(base64: string): Float32Array {
  const bytes = signedBytesOf(base64);
  const weights = new Float32Array(WEIGHT_ROWS * UNITS);

  for (let at = 0; at < bytes.length; at += ROW_BYTES) {
    const row = (bytes[at]! << 8) | (bytes[at + 1]! & 0xff);
    const scale = SCALE_STEP ** bytes[at + 2]!;
    for (let unit = 0; unit < UNITS; unit++)
      weights[row * UNITS + unit] = scale * bytes[at + 3 + unit]!;
  }
  return weights;
}
