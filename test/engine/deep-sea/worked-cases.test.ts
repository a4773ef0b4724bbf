import { drawFrom } from '../../../src/engine/deep-sea/dealing/draw-tasks.ts';
import { isPlayable } from '../../../src/engine/deep-sea/dealing/playable.ts';
import { seaDealt, seaPlayed, seaStarted, seaWonBy } from '../../support/deep-sea-table.ts';

// The cases that are easiest to get wrong. There are four seats, unless a test says otherwise.

const statuses = (table) => table.attempt.tasks.map((task) => task.status).join(' ');

describe('drawing and drafting', () => {
  test('the seat before the captain must leave a task that the captain can own', () => {
    const table = seaStarted({ tasks: 'blue-4 green-6 yellow-1 pink-3 more-than-captain' });
    table.each('TAKE_TASK', 'blue-4').each('TAKE_TASK', 'green-6').each('TAKE_TASK', 'yellow-1');

    expect(table.refusalInFull(3, 'TAKE_TASK pink-3')).toBe(
      'TASK_NOT_AVAILABLE: That would leave the captain with no task to take. Take one that the captain cannot own.',
    );
    expect(table.move(3, 'TAKE_TASK more-than-captain').owners).toEqual([0, 1, 2, 0, 3]);
  });

  test('three seats cannot draft the three captain tasks alone, so the last is replaced', () => {
    const three = ['more-than-captain', 'level-with-captain', 'fewer-than-captain'];
    const mission = { difficulty: 8, assignment: 'DRAFT' };

    expect(isPlayable(three, 'DRAFT', 3)).toBe(false);
    expect(drawFrom([...three, 'pink-3', 'no-pink'], mission, 3)).toEqual(three.with(2, 'no-pink'));
  });

  test('once two seats have skipped two tasks, the others must take them', () => {
    const table = seaStarted({ tasks: 'pink-3 blue-4' }).move(0, 'SKIP').move(1, 'SKIP');

    expect(table.refusal(2, 'SKIP')).toBe('NOTHING_TO_SKIP');
    expect(table.move(2, 'TAKE_TASK blue-4').owners).toEqual([3, 2]);
  });

  test.each([
    ['DRAFT', ['first-trick', 'pink-3']],
    ['ONE_SEAT', ['first-trick', 'first-two-tricks']],
  ])('two tasks that both need the first trick, under %s, become %j', (assignment, drawn) => {
    const deck = ['first-trick', 'first-two-tricks', 'pink-3'];

    expect(drawFrom(deck, { difficulty: 2, assignment }, 4)).toEqual(drawn);
  });
});

describe('tasks about tricks', () => {
  test('avoiding the first three tricks wins the attempt in the third', () => {
    const tasks = { 'none-of-first-three': 1 };

    expect(seaWonBy('0 2', { tasks }).outcome).toBeNull();
    expect(seaWonBy('0 2 3', { tasks }).outcome).toMatchObject({ won: true, trick: 3 });
  });

  test('never winning twice in a row keeps play going, and can fail in the last trick', () => {
    const tasks = { 'no-run': 1, 'first-trick': 1 };

    expect(statuses(seaWonBy('1 0 1 0 1', { tasks }))).toBe('OPEN DONE');
    expect(seaWonBy('1 0 1 0 1 0 0 0 1 1', { tasks }).outcome).toMatchObject({
      won: false,
      trick: 10,
    });
  });

  test('a run that must be the only one fails when it is cut short', () => {
    const { outcome } = seaWonBy('0 1 0', { tasks: { 'only-run-of-two': 1 } });

    expect(outcome).toMatchObject({ reason: 'TRICK_MISSED', trick: 3 });
  });

  test('a tie for the most tricks fails', () => {
    const { outcome } = seaWonBy('0 1 2 3 0 1 2 3 1 0', { tasks: { 'most-tricks': 1 } });

    expect(outcome).toMatchObject({ reason: 'TRICK_COUNTS_WRONG', trick: 10 });
  });

  test('a hidden prediction that is exceeded fails only after the last trick', () => {
    const fields = { tasks: { 'predict-hidden': 1 }, predictions: { 'predict-hidden': 1 } };

    expect(statuses(seaWonBy('1 1 0 0 0 0 0 0 0', fields))).toBe('OPEN');
    expect(statuses(seaWonBy('1 1 0 0 0 0 0 0 0 0', fields))).toBe('FAILED');
  });

  test('mission 23 is lost when the first winner loses the second trick', () => {
    expect(seaWonBy('1 2', { mission: 23 }).outcome).toMatchObject({ won: false, trick: 2 });
  });
});

describe('tasks about cards', () => {
  const ALL_PINK = 'P9 P1 P2 P3, P8 P4 P5 P6, P7 G1 G2 G3';

  test.each([
    ['equal-pink-yellow', 1, 'P9 P1 P2 P3, P8 P4 P5 P6', 'OPEN'],
    ['equal-pink-yellow', 1, ALL_PINK, 'FAILED'],
    ['trick-equal-pink-blue', 0, 'G9 G1 G2 G3', 'OPEN'],
    ['trick-equal-pink-blue', 0, 'G9 G1 G2 G3, G8 G4 P1 B1', 'DONE'],
    ['more-pink-than-green', 1, ALL_PINK, 'FAILED'],
    ['trick-sum-22-23', 3, 'P9 P8 P4 R1', 'OPEN'],
    ['win-with-2', 3, 'P9 P8 P4 R2', 'OPEN'],
    ['no-1s', 3, 'P9 P8 P4 R1, B9 B1 B2 B3, P1 G1 Y1 G2', 'DONE'],
    ['exactly-two-9s', 0, 'P9 P1 P2 P3, B9 B1 B2 B3, G1 G9 G2 G3', 'OPEN'],
  ])('%s of seat %i, after %s, is %s', (key, owner, tricks, status) => {
    expect(statuses(seaPlayed(tricks, { tasks: { [key]: owner } }))).toBe(status);
  });

  test('one pink card against no green is more', () => {
    const tricks = 'G9 G1 G2 G3, G8 G4 G5 G6, G7 Y1 Y2 Y3, B1 B9 B2 P1';

    expect(statuses(seaPlayed(tricks, { tasks: { 'more-pink-than-green': 1 } }))).toBe('DONE');
  });

  test.each([
    ['trick-sum-low', 'P4 P2 P1', 'P5 P2 P1'],
    ['trick-sum-low', 'P5 P3 P2 P1', 'P6 P3 P2 P1'],
    ['trick-sum-low', 'P5 P4 P3 P2 P1', 'P6 P4 P3 P2 P1'],
    ['trick-sum-high', 'P9 P8 P7', 'P9 P8 P6'],
    ['trick-sum-high', 'P9 P8 P7 P5', 'P9 P8 P7 P4'],
    ['trick-sum-high', 'P9 P8 P7 P6 P2', 'P9 P8 P7 P6 P1'],
    ['trick-sum-22-23', 'P9 P8 P4 P1', 'P9 P8 P3 P1'],
    ['trick-sum-22-23', 'P9 P8 P5 P1', 'P9 P8 P6 P1'],
  ])('%s is met by %s, and not by %s', (key, fitting, near) => {
    const after = (trick) => statuses(seaPlayed(trick, { tasks: { [key]: 0 } }));

    expect([after(fitting), after(near)]).toEqual(['DONE', 'OPEN']);
  });

  test.each([
    ['pink-3', { reason: 'TASK_LEFT_OVER', card: 'PINK_3', trick: 13 }],
    ['no-pink', { won: true, trick: 13 }],
  ])('with three seats and pink 3 left over, %s ends as %j', (key, outcome) => {
    const hands = ['P3 P9 P8 P7 B9 B8 B7 G9 G8 G7 Y9 Y8 Y7', '…', '…'];

    expect(seaDealt({ hands, tasks: { [key]: 1 } }).playOut('P3').outcome).toMatchObject(outcome);
  });
});

test.each([
  ['more-pink-than-green', 'DONE'],
  ['equal-pink-yellow', 'FAILED'],
])(
  'with five seats, all the pink cards leave %s %s once others win a green and a yellow',
  (key, status) => {
    const tricks = 'P9 P1 P2 P3 P4, P8 P5 P6 P7 B1, G1 G9 G2 G3 Y1';

    expect(statuses(seaPlayed(tricks, { tasks: { [key]: 0 } }))).toBe(status);
  },
);
