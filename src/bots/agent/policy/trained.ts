import type { Picker } from '../search/playout.ts';
import { signedBytesOf } from './base64.ts';
import { Features } from './features.ts';
import { PolicyNetwork } from './network.ts';
import { SCALE, WEIGHTS } from './weights.ts';

const bytes = signedBytesOf(WEIGHTS);
const network = new PolicyNetwork(Float32Array.from(bytes, (byte) => byte * SCALE));
const features = new Features();

export function ratingOf(describe: (features: Features) => void): number {
  describe(features);
  return network.rate(features);
}

export const byPolicy: Picker = (count, describe) => {
  let best = 0;
  let highest = -Infinity;

  for (let index = 0; index < count; index++) {
    describe(features, index);
    const rating = network.rate(features);
    if (rating <= highest) continue;
    best = index;
    highest = rating;
  }
  return best;
};
