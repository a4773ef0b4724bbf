// Plays random attempts, and checks the engine's properties in each.
//
//   npm run test:soak -- [count] [first seed]
//
// A seed fixes the mission, the table, the house rules, the deal and every move, so a failure is
// played again with a count of 1 and its seed.

import {
  checkAgainstReferee,
  checkCardsAreConserved,
  checkListedMoves,
  checkNeverStuck,
  checkReplay,
  checkSecretIsKept,
  checking,
  viewerOf,
} from '../support/properties.ts';
import { HOUSE_RULES, attemptOf, randomPlay } from '../support/random-play.ts';
import { secretsOf } from '../support/twin-worlds.ts';

/** A prime, so that the sample goes round the missions, the tables and the house rules too. */
const SAMPLE_EVERY = 53;

const [count = 100_000, firstSeed = 0] = process.argv.slice(2).map(Number);
if (![count - 1, firstSeed].every((number) => Number.isSafeInteger(number) && number >= 0)) {
  console.error('Usage: npm run test:soak -- [count of at least 1] [first seed]');
  process.exit(2);
}

const covered = {
  missions: new Set(),
  tables: new Set(),
  houseRules: new Set(),
  settings: new Set(),
};
const totals = { moves: 0, tricks: 0, sampled: 0, twins: 0 };
const outcomes = new Map();

function check(attempt) {
  const steps = randomPlay(attempt);
  checkCardsAreConserved(steps);
  checkNeverStuck(steps);
  checkAgainstReferee(steps);
  checkReplay(steps);

  if (attempt.seed % SAMPLE_EVERY === 0) {
    checkListedMoves(steps);
    totals.sampled += 1;

    for (const secret of secretsOf(attempt)) {
      totals.twins += checkSecretIsKept(attempt, viewerOf(attempt), secret);
    }
  }
  return steps;
}

function record({ mission, players, rules }, steps) {
  const table = `${players} ${rules.challengeDeck}`;
  const houseRules = HOUSE_RULES.filter((rule) => rules[rule]).join();
  covered.missions.add(mission);
  covered.tables.add(table);
  covered.houseRules.add(houseRules);
  covered.settings.add(`${mission} ${table} ${houseRules}`);

  const { outcome, tricks } = steps.at(-1).state.attempt;
  totals.moves += steps.length - 1;
  totals.tricks += tricks.length;
  outcomes.set(outcome.reason, (outcomes.get(outcome.reason) ?? 0) + 1);
}

const began = performance.now();
for (let done = 1; done <= count; done++) {
  const attempt = attemptOf(firstSeed + done - 1);
  const steps = checking(attempt, () => check(attempt));

  record(attempt, steps);
  if (done % 10_000 === 0) console.log(`${done} attempts`);
}
const seconds = Math.round((performance.now() - began) / 1000);

console.log(`
${count} attempts from seed ${firstSeed} passed in ${seconds} s: ${totals.moves} moves, ${totals.tricks} tricks.
Missions: ${covered.missions.size}. Table sizes and decks: ${covered.tables.size}. Sets of house rules: ${covered.houseRules.size}. Combinations of the three: ${covered.settings.size}.

In every attempt: cards are conserved, nobody is stuck, it ends by its last trick, a second
reading of the rules agrees on every trick, and the events replay.
In a sample of ${totals.sampled} (one seed in ${SAMPLE_EVERY}): every listed move is accepted and every other refused,
and a viewer is given the same in two worlds that differ in a secret (${totals.twins} comparisons).

Outcomes:`);
for (const [reason, times] of [...outcomes].sort((a, b) => b[1] - a[1])) {
  console.log(`${String(times).padStart(8)}  ${reason}`);
}
