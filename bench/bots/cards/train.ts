// npm run bots:train -- [THOUSANDS_OF_DEALS]. Trains Planet Nine's policy network from scratch by
// self-play, and writes its weights into the source.

import { writeFileSync } from 'node:fs';
import { packed } from '../../../src/bots/agent/cards/network/packing.ts';
import { seededRandom } from '../../../src/engine/offline/random.ts';
import { PolicyGradient } from './policy-gradient.ts';
import { learnFrom, nextDeal } from './self-play.ts';

const FILE = 'src/bots/agent/cards/network/weights.ts';

const DEALS_A_STEP = 128;
const DEALS_A_REPORT = 100_000;

/** Both fall in a straight line, from the first value to the last. */
const RATE = { first: 0.005, last: 0.0001 };
const EXPLORATION = { first: 0.02, last: 0.005 };

const deals = Number(process.argv[2] ?? 900) * 1000;
const random = seededRandom('training');
const trainer = new PolicyGradient(random);

let wins = 0;
for (let count = 1; count <= deals; count++) {
  const now = ({ first, last }) => first + ((last - first) * count) / deals;
  trainer.exploration = now(EXPLORATION);
  wins += learnFrom(nextDeal(random), trainer, random);

  if (count % DEALS_A_STEP === 0) trainer.step(now(RATE));
  if (count % DEALS_A_REPORT === 0) {
    console.log(`${count} deals: ${((100 * wins) / DEALS_A_REPORT).toFixed(1)}% won`);
    wins = 0;
  }
}

const bytes = packed(trainer.network.floats, trainer.trainedRows());
writeFileSync(
  FILE,
  `// Written by npm run bots:train. packing.ts describes the format.

export const WEIGHTS =
  '${Buffer.from(bytes.buffer).toString('base64')}';
`,
);
