import { seaPlayed, seaStarted, seaWonBy } from '../../support/deep-sea-table.ts';

const taskOf = (table) => table.attempt.tasks[0];
const told = (table) => `${taskOf(table).status}: ${taskOf(table).progress.summary}`;

test('a task has no progress until it has an owner', () => {
  expect(taskOf(seaStarted({ tasks: 'pink-3' })).progress).toBeNull();
});

test('progress is data as well as a sentence', () => {
  const progressOf = (key) => taskOf(seaPlayed('P9 B9 P1 P2', { tasks: { [key]: 0 } })).progress;

  expect(progressOf('at-least-three-9s')).toEqual({
    summary: '2 of 3 nines',
    tallies: [{ of: 'nines', count: 2, min: 3, max: null }],
  });
  expect(progressOf('exactly-one-trick').tallies).toEqual([
    { of: 'tricks', count: 1, min: 1, max: 1 },
  ]);
  expect(progressOf('more-pink-than-green').tallies).toEqual([
    { of: 'pink cards', count: 3, min: null, max: null },
    { of: 'green cards', count: 0, min: null, max: null },
  ]);
});

test.each([
  ['pink-3', 'P9 P1 P2 P4', 'OPEN: pink 3 not won'],
  ['pink-3', 'P9 P1 P2 P3', 'DONE: pink 3 won'],
  ['submarine-3', 'R4 R3 P1 P2', 'DONE: submarine 3 won'],
  ['green-2-last', 'G9 G2 G1 G3', 'FAILED: green 2 not won'],
  ['all-3s', 'P9 P3 B3 P4', 'OPEN: 2 of 4 cards'],
  ['exactly-three-6s', 'P9 P6 P2 P4', 'OPEN: 1 of exactly 3 sixes'],
  ['exactly-one-pink', 'P9 B1 B2 B3', 'OPEN: 1 of exactly 1 pink card'],
  ['no-pink-blue', 'G9 G1 G2 B3', 'FAILED: 1 pink or blue card (none allowed)'],
  ['no-8s-9s', 'G7 G1 G2 G3', 'OPEN: 0 eights or nines (none allowed)'],
  [
    'every-colour',
    'P9 B1 G1 P2',
    'OPEN: 2 pink cards (1 needed), 1 of 1 blue card, 1 of 1 green card, 0 of 1 yellow card',
  ],
  [
    'every-colour',
    'P9 B1 G1 Y1',
    'DONE: 1 of 1 pink card, 1 of 1 blue card, 1 of 1 green card, 1 of 1 yellow card',
  ],
  [
    'only-submarine-1',
    'P9 R1 R2 P1',
    'FAILED: submarine 1 not won, 0 other submarines (none allowed)',
  ],
  ['whole-colour', 'B9 B1 G1 G2, P9 P1 P2 P3, P4 P8 P5 P6', 'OPEN: 2 of 9 cards of one colour'],
  ['whole-colour', 'P9 P1 P2 P3, P4 P8 P5 P6, B1 B9 G1 Y1', 'FAILED: 4 of 9 cards of one colour'],
  ['whole-colour', 'P9 P1 P2 P3, P8 P4 P5 P6, P7 G1 G2 G3', 'DONE: 9 of 9 cards of one colour'],
  ['equal-pink-yellow', 'P9 Y1 P2 Y2', 'OPEN: 2 pink cards, 2 yellow cards'],
  [
    'equal-pink-yellow',
    'P9 P1 P2 P3, P8 P4 P5 P6, P7 Y1 Y2 Y3, Y9 Y4 Y5 Y6, Y8 Y7 B1 B2',
    'DONE: 9 pink cards, 9 yellow cards',
  ],
  [
    'never-lead-pink-green',
    'B1 B9 B2 B3, P1 P9 P2 P3',
    'OPEN: 0 pink or green leads (none allowed)',
  ],
  ['never-lead-pink-green', 'P1 P9 P2 P3', 'FAILED: 1 pink or green lead (none allowed)'],
  ['win-with-5', 'P5 P1 P2 P3', 'DONE: 1 of 1 such trick'],
  ['win-with-5', 'P9 P5 P2 P3', 'OPEN: 0 of 1 such trick'],
  ['capture-5-with-7', 'P7 P5 P2 P3', 'DONE: 1 of 1 such trick'],
  ['capture-5-with-7', 'P7 P4 P2 P3', 'OPEN: 0 of 1 such trick'],
  ['capture-6-with-6', 'P6 B6 P2 P3', 'DONE: 1 of 1 such trick'],
  ['capture-6-with-6', 'P6 P1 P2 P3', 'OPEN: 0 of 1 such trick'],
  ['trump-pink-7', 'R4 P7 P2 P3', 'DONE: 1 of 1 such trick'],
  ['trick-all-odd', 'P9 P1 P3 B5', 'DONE: 1 of 1 such trick'],
  ['trick-all-even', 'R4 P2 P4 P6', 'OPEN: 0 of 1 such trick'],
  ['trick-equal-pink-blue', 'P9 P1 B1 G1', 'OPEN: 0 of 1 such trick'],
  ['trick-equal-pink-blue', 'P9 B2 B1 G1', 'OPEN: 0 of 1 such trick'],
  ['trick-equal-pink-blue', 'P9 P1 B1 B2', 'DONE: 1 of 1 such trick'],
])('%s of seat 0, after %s, is %s', (key, tricks, expected) => {
  expect(told(seaPlayed(tricks, { tasks: { [key]: 0 } }))).toBe(expected);
});

test.each([
  ['first-two-tricks', '1', 'OPEN: 1 of 2 named tricks'],
  ['first-and-last-trick', '1 1 0 0 0 0 0 0 0 1', 'DONE: 2 of 2 named tricks'],
  ['only-first-trick', '1 0', 'OPEN: 1 of 1 named trick, 0 other tricks (none allowed)'],
  [
    'only-last-trick',
    '0 0 0 0 0 0 0 0 0 1',
    'DONE: 1 of 1 named trick, 0 other tricks (none allowed)',
  ],
  ['none-of-first-four', '0 1', 'FAILED: 1 trick of the first four (none allowed)'],
  ['no-tricks', '0', 'OPEN: 0 tricks (none allowed)'],
  ['exactly-two-tricks', '1 0 1', 'OPEN: 2 of exactly 2 tricks'],
  ['exactly-two-tricks', '1 0 1 0 0 0 0 0 0 0', 'DONE: 2 of exactly 2 tricks'],
  ['run-of-three', '1 1 0 1', 'OPEN: 1 of 3 tricks in a row'],
  ['run-of-three', '1 0 1 1 1', 'DONE: 3 of 3 tricks in a row'],
  ['only-run-of-two', '0 1 1 0', 'OPEN: 2 of exactly 2 tricks in a row'],
  ['only-run-of-two', '0 0 0 0 0 0 0 0 1 1', 'DONE: 2 of exactly 2 tricks in a row'],
  ['no-run', '1 0 1', 'OPEN: 1 trick in a row (at most 1 allowed)'],
  ['no-run', '1 0 1 0 1 0 1 0 0', 'OPEN: 0 tricks in a row (at most 1 allowed)'],
  ['no-run', '1 0 1 0 1 0 1 0 1 0', 'DONE: 0 tricks in a row (at most 1 allowed)'],
  ['most-tricks', '1 2 2 3', 'OPEN: 1 trick, 2 tricks for the other seat with the most'],
  ['most-tricks', '1 1 1 1 1 2 3', 'DONE: 5 tricks, 1 trick for the other seat with the most'],
  [
    'fewest-tricks',
    '0 2 2 3 0 3 0 2 3',
    'DONE: 0 tricks, 3 tricks for the other seat with the fewest',
  ],
  ['majority-of-tricks', '1 2 3', 'OPEN: 1 trick, 2 tricks for all the others together'],
  ['more-than-captain', '1 2 0 1', 'OPEN: 2 tricks, 1 trick for the captain'],
  ['fewer-than-captain', '0 0 0 0 0 0', 'DONE: 0 tricks, 6 tricks for the captain'],
  ['level-with-captain', '1 2 2 2 2 2 2 2 2 0', 'DONE: 1 trick, 1 trick for the captain'],
])('%s of seat 1, after wins by %s, is %s', (key, winners, expected) => {
  expect(told(seaWonBy(winners, { tasks: { [key]: 1 } }))).toBe(expected);
});

test('a task that is done keeps its figure while play goes on', () => {
  const after = (key) => told(seaWonBy('1 1 1 0', { tasks: { [key]: 1, 'last-trick': 0 } }));

  expect(after('run-of-two')).toBe('DONE: 2 of 2 tricks in a row');
  expect(after('trick-all-low')).toBe('DONE: 1 of 1 such trick');
});
