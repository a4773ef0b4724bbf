// npm run bots:train:conditions -- [THOUSANDS_OF_DEALS] [FILE]. Trains the condition policy and the
// task fit from scratch by self-play, and writes their weights into the source.

import { writeFileSync } from 'node:fs';
import { Assigner } from '../../../src/bots/agent/conditions/assigning/assigner.ts';
import { setUpByRating } from '../../../src/bots/agent/conditions/assigning/set-up.ts';
import { planOf } from '../../../src/bots/agent/conditions/plan.ts';
import { ConditionPlayout } from '../../../src/bots/agent/conditions/playout.ts';
import { seededRandom } from '../../../src/engine/offline/random.ts';
import { Curriculum } from './curriculum.ts';
import { FitTrainer } from './fit-trainer.ts';
import { PlayTrainer } from './play-trainer.ts';

const PLAYS_A_DEAL = 6;
const DEALS_A_STEP = 50;
const DEALS_A_REPORT = 10_000;
const FIRST_RATE = 0.012;
const FIRST_FIT_RATE = 0.01;
const ASSIGNING_NOISE = 0.3;

const deals = Number(process.argv[2] ?? 500) * 1000;
const file = process.argv[3] ?? 'src/bots/agent/conditions/policy/weights.ts';
const random = seededRandom('training for conditions');
const curriculum = new Curriculum(random);
const play = new PlayTrainer(random);
const fitting = new FitTrainer();

function packed(weights) {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const bytes = Buffer.from(Int8Array.from(weights, (weight) => Math.round(weight / scale)).buffer);
  return `{\n  scale: ${scale},\n  bytes:\n    '${bytes.toString('base64')}',\n}`;
}

function save() {
  writeFileSync(
    file,
    `// Written by npm run bots:train:conditions. A weight is a signed byte, times the scale.

export const NETWORK = ${packed(play.network.weights)};

export const FIT = ${packed(fitting.fit.weights)};
`,
  );
}

for (let count = 1; count <= deals; count++) {
  const start = curriculum.nextAttempt();
  const attempt = setUpByRating(start, new Assigner(fitting.fit, start), random, ASSIGNING_NOISE);
  const won = play.learnFrom(new ConditionPlayout(attempt, planOf(attempt)), PLAYS_A_DEAL);
  if (attempt.tasks.length > 0) fitting.learnFrom(attempt, won);
  curriculum.note(won);

  if (count % DEALS_A_STEP === 0) {
    const left = 1.02 - count / deals;
    play.adam.step(FIRST_RATE * left, 0.004);
    fitting.adam.step(FIRST_FIT_RATE * left, 0.01);
  }
  if (count % DEALS_A_REPORT === 0) {
    const seconds = Math.round(process.cpuUsage().user / 1e6);
    console.log(
      `${count} deals: difficulty ${curriculum.difficulty.toFixed(1)}, ${seconds} s of CPU`,
    );
    save();
  }
}
save();
