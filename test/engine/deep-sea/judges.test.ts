import { TASK_KEYS } from '../../../src/engine/deep-sea/tasks/deck.ts';
import { finishedDeal } from '../../support/finished-deals.ts';
import { JUDGED_KEYS, isDoneAtTheEnd } from '../../support/naive-judge.ts';
import { checkSeaWords } from '../../support/properties.ts';
import { checkTrial, trialsOf } from '../../support/task-trials.ts';

const TRIALS_EACH_WAY = 5;
const MAX_DEALS = 5000;

test('the naive judge knows every task', () => {
  expect(JUDGED_KEYS).toEqual(TASK_KEYS);
});

describe.each([2, 3, 4, 5])('with %i players', (players) => {
  const deals = [];

  /** Searches the deals, since a seat meets some tasks in only one deal of hundreds. */
  function trialsEnding(key, isDone) {
    const found = [];
    const first = 3 * TASK_KEYS.indexOf(key);

    for (let seed = first; seed < MAX_DEALS && found.length < TRIALS_EACH_WAY; seed++) {
      deals[seed] ??= finishedDeal(players, seed);
      const trials = trialsOf(key, deals[seed]).filter(
        (each) => isDoneAtTheEnd(key, each) === isDone,
      );
      if (trials.length > 0) found.push(trials[seed % trials.length]);
    }
    return found;
  }

  test.each(TASK_KEYS)('%s is done and lost when both judges say so, and stays so', (key) => {
    for (const won of [true, false]) {
      const outcomes = trialsEnding(key, won).map(checkTrial);

      expect(outcomes).toMatchObject(
        Array(TRIALS_EACH_WAY).fill({ won, taskKey: won ? null : key }),
      );
      checkSeaWords(outcomes);
    }
  });
});
