// npm run bots:train:conditions -- [THOUSANDS_OF_DEALS]. Trains the condition policy and the
// task fit from scratch by self-play, and writes their weights into the source.

import { writeFileSync } from 'node:fs';
import { Assigner } from '../../../src/bots/agent/conditions/assigning/assigner.ts';
import { setUpByRating } from '../../../src/bots/agent/conditions/assigning/set-up.ts';
import { planOf } from '../../../src/bots/agent/conditions/plan.ts';
import { ConditionPlayout } from '../../../src/bots/agent/conditions/playout.ts';
import { packed, unpacked } from '../../../src/bots/agent/conditions/policy/packing.ts';
import { seededRandom } from '../../../src/engine/offline/random.ts';
import { Curriculum } from './curriculum.ts';
import { FitTrainer } from './fit-trainer.ts';
import { PlayTrainer } from './play-trainer.ts';

const FILE = 'src/bots/agent/conditions/policy/weights.ts';
const PLAYS_A_DEAL = 6;
const DEALS_A_STEP = 50;
const ASSIGNING_NOISE = 0.3;
const FIRST_RATE = 0.005;
const FIRST_FIT_RATE = 0.012;
/** The rates fall evenly, and would all but reach 0 after this many deals. */
const MOST_DEALS = 500_000;
/** Single steps are noisy, so the result is the mean of the latest snapshots of the weights. */
const DEALS_A_SNAPSHOT = 10_000;
const SNAPSHOTS_AVERAGED = 12;

const deals = Number(process.argv[2] ?? 210) * 1000;
if (!(deals >= DEALS_A_SNAPSHOT && deals <= MOST_DEALS)) {
  console.error(`Name from ${DEALS_A_SNAPSHOT / 1000} to ${MOST_DEALS / 1000} thousand deals.`);
  process.exit(2);
}

const random = seededRandom('training for conditions');
const curriculum = new Curriculum(random);
const play = new PlayTrainer(random);
const fitting = new FitTrainer();
const snapshots = [];

for (let count = 1; count <= deals; count++) {
  const start = curriculum.nextAttempt();
  const attempt = setUpByRating(start, new Assigner(fitting.fit, start), random, ASSIGNING_NOISE);
  const won = play.learnFrom(new ConditionPlayout(attempt, planOf(attempt)), PLAYS_A_DEAL);
  if (attempt.tasks.length > 0) fitting.learnFrom(attempt, won);
  curriculum.note(won);

  if (count % DEALS_A_STEP === 0) {
    const left = 1.02 - count / MOST_DEALS;
    play.step(FIRST_RATE * left);
    fitting.step(FIRST_FIT_RATE * left);
  }
  if (count % DEALS_A_SNAPSHOT === 0) {
    console.log(`${count} deals: difficulty ${curriculum.difficulty.toFixed(1)}`);
    snapshots.push({ NETWORK: packed(play.network.weights), FIT: packed(fitting.fit.weights) });
  }
}

function declarationOf(name) {
  const latest = snapshots.slice(-SNAPSHOTS_AVERAGED).map((snapshot) => unpacked(snapshot[name]));
  const mean = latest[0].map(
    (_, index) => latest.reduce((sum, weights) => sum + weights[index], 0) / latest.length,
  );
  const { scale, bytes } = packed(mean);
  return `export const ${name} = {\n  scale: ${scale},\n  bytes:\n    '${bytes}',\n};\n`;
}

const HEADING = '// Written by npm run bots:train:conditions. packing.ts describes the format.\n';
writeFileSync(FILE, [HEADING, declarationOf('NETWORK'), declarationOf('FIT')].join('\n'));
