import { seaDealt, seaPlayed, seaWonBy } from '../../support/deep-sea-table.ts';
import { finishedDeal } from '../../support/finished-deals.ts';
import { isDoneAtTheEnd } from '../../support/naive-judge.ts';
import { checkTrial, trialsOf } from '../../support/task-trials.ts';

const causeOf = ({ outcome }) => outcome.summary.replace(/^.*" in /, '');

test('a loss names the task, its owner, the trick and the cause', () => {
  const table = seaPlayed('P9 P3 P2 P1', { tasks: { 'pink-3': 1 } });

  expect(table.outcome).toEqual({
    won: false,
    summary: 'Seat 1 failed the task "Win pink 3" in trick 1: seat 0 won pink 3.',
    reason: 'TASK_WON_BY_OTHER',
    trick: 1,
    seat: 0,
    card: 'PINK_3',
    owner: 1,
    token: null,
    taskKey: 'pink-3',
  });
});

test('every task that a trick decides is told, and the first that failed is blamed', () => {
  const tasks = { 'no-9s': 0, 'first-trick': 0, 'pink-3': 1, 'blue-4': 2 };
  const table = seaPlayed('P9 P3 P2 P1', { tasks });

  expect(table.toldTo(null).slice(2, 4)).toEqual([
    'Seat 0 completed the task "Win the first trick".',
    'The crew failed the tasks "Win no nines" and "Win pink 3".',
  ]);
  expect(table.outcome.taskKey).toBe('no-9s');
  expect(table.attempt.tasks.map((task) => task.status)).toEqual([
    'FAILED',
    'DONE',
    'FAILED',
    'OPEN',
  ]);
});

test('a task never makes a card illegal', () => {
  const table = seaDealt({ hands: ['P1 …', '…', '…', '…'], tasks: { 'never-lead-pink-green': 0 } });

  expect(table.refusal(0, 'PLAY_CARD P1')).toBeNull();
});

test.each([
  [
    'green-2-last',
    0,
    'G9 G2 G1 G3',
    'LAST_TASK_TOO_EARLY',
    'trick 1: green 2 fell before the last trick.',
  ],
  [
    'no-submarines',
    1,
    'P9 R1 P2 P1',
    'TOO_MANY_CARDS',
    'trick 1: they won submarine 1, which the task does not allow.',
  ],
  [
    'exactly-one-pink-one-green',
    0,
    'G9 P2 G1 B1',
    'TOO_MANY_CARDS',
    'trick 1: they won green 1, which the task does not allow.',
  ],
  [
    'exactly-one-pink-one-green',
    0,
    'Y9 P1 Y1 Y2, Y8 P3 Y3 Y4',
    'TOO_MANY_CARDS',
    'trick 2: they won pink 3, which the task does not allow.',
  ],
  [
    'at-least-three-9s',
    1,
    'P9 P1 P2 P3, B9 B1 B2 B3',
    'TOO_FEW_CARDS',
    'trick 2: seat 0 won blue 9, so too few of the cards remain.',
  ],
  [
    'exactly-two-9s',
    1,
    'P9 B9 G9 P3',
    'TOO_FEW_CARDS',
    'trick 1: seat 0 won green 9, so too few of the cards remain.',
  ],
  [
    'every-colour',
    1,
    'P9 P1 P2 P3, P8 P4 P5 P6, P7 G1 G2 G3',
    'TOO_FEW_CARDS',
    'trick 3: seat 0 won pink 7, so too few of the cards remain.',
  ],
  [
    'whole-colour',
    1,
    'P9 B1 G1 P3, Y9 Y2 G2 Y3',
    'TOO_FEW_CARDS',
    'trick 2: seat 0 won yellow 3, so too few of the cards remain.',
  ],
  [
    'more-pink-than-green',
    0,
    'G9 G1 G2 P1, P2 P9 P3 P4, P5 P8 P6 P7',
    'COLOR_COUNTS_WRONG',
    'trick 3: they have won 1 pink and 3 green, and no cards remain that could put it right.',
  ],
  [
    'never-lead-pink-green',
    1,
    'P1 P9 P2 P3, G9 G1 G2 G3',
    'FORBIDDEN_LEAD',
    'trick 2: they led green 1.',
  ],
  [
    'trump-pink-7',
    1,
    'P9 P7 P2 P3',
    'CARDS_USED_UP',
    'trick 1: too few of the cards that it needs are still in play.',
  ],
  [
    'capture-6-with-6',
    1,
    'P6 B6 G6 P3',
    'CARDS_USED_UP',
    'trick 1: too few of the cards that it needs are still in play.',
  ],
])('%s of seat %i, after %s, is lost for %s', (key, owner, tricks, reason, cause) => {
  const table = seaPlayed(tricks, { tasks: { [key]: owner } });

  expect([table.outcome.reason, causeOf(table)]).toEqual([reason, cause]);
});

test.each([
  [
    'first-two-tricks',
    '1 0',
    'TRICK_MISSED',
    'trick 2: they needed that trick, which went to pink 8.',
  ],
  [
    'only-first-trick',
    '1 0 1',
    'EXTRA_TRICK_WON',
    'trick 3: they won that trick with blue 4, and were not allowed to.',
  ],
  [
    'none-of-first-three',
    '0 0 1',
    'EXTRA_TRICK_WON',
    'trick 3: they won that trick with blue 4, and were not allowed to.',
  ],
  [
    'last-trick',
    '1 1 1 1 1 1 1 1 1 0',
    'TRICK_MISSED',
    'trick 10: they needed that trick, which went to submarine 4.',
  ],
  [
    'exactly-one-trick',
    '1 1',
    'EXTRA_TRICK_WON',
    'trick 2: they won that trick with pink 8, and were not allowed to.',
  ],
  [
    'exactly-four-tricks',
    '0 0 0 0 0 0 0',
    'TRICK_MISSED',
    'trick 7: they needed that trick, which went to yellow 4.',
  ],
  [
    'run-of-three',
    '1 1 0 1 1 0 1 0',
    'TRICK_MISSED',
    'trick 8: they needed that trick, which went to yellow 8.',
  ],
  [
    'only-run-of-two',
    '1 1 0 1',
    'EXTRA_TRICK_WON',
    'trick 4: they won that trick with blue 8, and were not allowed to.',
  ],
  [
    'no-run',
    '1 1',
    'EXTRA_TRICK_WON',
    'trick 2: they won that trick with pink 8, and were not allowed to.',
  ],
  [
    'majority-of-tricks',
    '1 0 2 3 0 2',
    'TRICK_COUNTS_WRONG',
    'trick 6: they have won 1 trick against 5, and too few tricks remain to put it right.',
  ],
  [
    'fewest-tricks',
    '0 1 1 2 2 3 1 1',
    'TRICK_COUNTS_WRONG',
    'trick 8: they have won 4 tricks against 1, and too few tricks remain to put it right.',
  ],
  [
    'level-with-captain',
    '1 1 1 1 2 2 2',
    'TRICK_COUNTS_WRONG',
    'trick 7: they have won 4 tricks against 0, and too few tricks remain to put it right.',
  ],
  [
    'trick-sum-high',
    '0 0 0 0 0 0 0 0 0 0',
    'NO_FITTING_TRICK',
    'trick 10: it was the last trick, and they had won none that fits.',
  ],
])('%s of seat 1, after wins by %s, is lost for %s', (key, winners, reason, cause) => {
  const table = seaWonBy(winners, { tasks: { [key]: 1 } });

  expect([table.outcome.reason, causeOf(table)]).toEqual([reason, cause]);
});

test.each([
  ['predict-open', '1 1', 'PREDICTION_MISSED', 'trick 2: they had predicted 1 trick, and won 2.'],
  [
    'predict-hidden',
    '1 1 0 0 0 0 0 0 0 0',
    'PREDICTION_MISSED',
    'trick 10: they had predicted 1 trick, and won 2.',
  ],
])('%s of one trick, after wins by %s, is lost for %s', (key, winners, reason, cause) => {
  const table = seaWonBy(winners, { tasks: { [key]: 1 }, predictions: { [key]: 1 } });

  expect([table.outcome.reason, causeOf(table)]).toEqual([reason, cause]);
});

describe('with three seats, the card left over is blamed if it alone is missing', () => {
  // Seat 0 leads and wins every trick, and never plays yellow 1. Seat 1 wins nothing.
  const hands = ['R4 R3 R2 R1 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 G9', '…', '…'];

  test.each([
    ['yellow-1', 0],
    ['yellow-1', 1],
  ])('%s of seat %i', (key, owner) => {
    const table = seaDealt({ hands, tasks: { [key]: owner } }).playOut('Y1');

    expect(table.outcome).toMatchObject({
      reason: 'TASK_LEFT_OVER',
      seat: owner,
      card: 'YELLOW_1',
    });
    expect(causeOf(table)).toBe('trick 13: yellow 1 was never played.');
  });
});

test('a card for the last trick counts there, and only for the seat that wins it', () => {
  const hands = ['R1 R2 R3 P4 P5 P6 P7 P8 P9', 'G2 …', '…', '…'];
  const table = seaDealt({ hands, tasks: { 'green-2-last': 1 } }).playOut('G2');

  expect(table.outcome).toMatchObject({ reason: 'TASK_WON_BY_OTHER', seat: 0, trick: 10 });
  expect(
    seaDealt({ hands, tasks: { 'green-2-last': 0 } }).playOut('G2').attempt.tasks[0],
  ).toMatchObject({ status: 'DONE', progress: { summary: 'green 2 won' } });
});

test.each(['at-least-two-7s', 'whole-colour'])(
  'the card left over is blamed for %s too, if it would have been enough',
  (key) => {
    const lacksOnlyThat = (trial) => {
      const { hands, tricks, owner } = trial;
      const fallen = tricks.flatMap(({ plays }) => plays.map(({ card }) => card));
      const card = hands.flat().find((each) => !fallen.includes(each));
      const extra = {
        winner: owner,
        plays: hands.map((_, seat) => ({ seat, card: seat === owner ? card : 'ROCKET_1' })),
      };
      return (
        !isDoneAtTheEnd(key, trial) && isDoneAtTheEnd(key, { ...trial, tricks: [...tricks, extra] })
      );
    };

    let trial;
    for (let seed = 1; !trial; seed += 2)
      trial = trialsOf(key, finishedDeal(3, seed)).find(lacksOnlyThat);

    expect(checkTrial(trial)).toMatchObject({
      reason: 'TASK_LEFT_OVER',
      seat: trial.owner,
      trick: 13,
    });
  },
);

test('a lost sum names the bound of its table', () => {
  const table = seaWonBy('0 0 0 0 0 0 0 0 0 0', { tasks: { 'trick-sum-high': 1 } });

  expect(table.outcome.summary).toContain('a sum of 29 or more');
});
