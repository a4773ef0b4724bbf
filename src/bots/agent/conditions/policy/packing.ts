import { signedBytesOf } from '../../base64.ts';

/**
 * Weights as signed bytes, in base 64. A weight is its byte, times the byte's size, times the
 * scale. Squaring keeps the small weights precise.
 */
export interface Packed {
  readonly scale: number;
  readonly bytes: string;
}

export function packed(weights: Float32Array): Packed {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127 ** 2;
  const bytes = Int8Array.from(
    weights,
    (weight) => Math.sign(weight) * Math.round(Math.sqrt(Math.abs(weight) / scale)),
  );
  return { scale, bytes: Buffer.from(bytes.buffer).toString('base64') };
}

export function unpacked({ scale, bytes }: Packed): Float32Array {
  return new Float32Array(signedBytesOf(bytes)).map((byte) => byte * Math.abs(byte) * scale);
}
