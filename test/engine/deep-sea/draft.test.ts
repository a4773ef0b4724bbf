import { seaStarted } from '../../support/deep-sea-table.ts';

const FIVE = 'pink-3 blue-4 green-6 yellow-1 no-9s';

describe('the draft', () => {
  test('goes left from the captain, and the last task needs no move', () => {
    const table = seaStarted({ tasks: FIVE, captain: 2 });

    expect(table.draft().owners).toEqual([2, 3, 0, 1, 2]);
    expect(table.toldTo(null)).toEqual([
      'Seat 1 took the task "Win yellow 1".',
      'Seat 2 got the task "Win no nines".',
      'Play began.',
    ]);
  });

  test('tells each seat what is wanted', () => {
    const table = seaStarted({ tasks: 'pink-3 trick-sum-low' });

    expect([0, 1].map((seat) => table.seenBy(seat).prompt)).toEqual([
      'Take a task, or skip.',
      'Waiting for seat 0 to take a task.',
    ]);
    expect(table.attempt.decision).toMatchObject({ kind: 'TAKE_TASK', seats: [0] });
    expect(table.labels(0).slice(0, 3)).toEqual([
      'Take the task "Win pink 3"',
      'Take the task "Win a trick with no submarine and a sum of 11 or less"',
      'Take no task',
    ]);
    expect(seaStarted({ tasks: FIVE }).seenBy(0).prompt).toBe('Take a task.');
  });

  test.each([
    [2, 'TAKE_TASK blue-4', 'NOT_YOUR_TURN: It is the turn of seat 1 to take a task.'],
    [1, 'TAKE_TASK pink-3', 'TASK_NOT_AVAILABLE: There is no task "Win pink 3" without an owner.'],
    [1, 'TAKE_TASK pink-4', 'TASK_NOT_AVAILABLE: move.taskKey is not the key of a task.'],
    [1, 'SKIP', 'NOTHING_TO_SKIP: No optional step is waiting for you.'],
  ])('refuses seat %i the move %s', (seat, move, refusal) => {
    expect(seaStarted({ tasks: FIVE }).move(0, 'TAKE_TASK pink-3').refusalInFull(seat, move)).toBe(
      refusal,
    );
  });

  test('a seat may skip only on its turn, and only with fewer tasks than seats', () => {
    const three = seaStarted({ tasks: 'pink-3 blue-4 green-6' });
    const four = seaStarted({ tasks: 'pink-3 blue-4 green-6 yellow-1' });

    expect([three.refusal(0, 'SKIP'), three.refusal(1, 'SKIP'), four.refusal(0, 'SKIP')]).toEqual([
      null,
      'NOTHING_TO_SKIP',
      'NOTHING_TO_SKIP',
    ]);
  });

  test('a lone task waits for a move while it may be skipped', () => {
    const table = seaStarted({ tasks: 'pink-3' }).move(0, 'SKIP').move(1, 'SKIP');

    expect(table.owners).toEqual([null]);
    expect(table.move(2, 'SKIP').owners).toEqual([3]);
  });
});

describe('a captain task', () => {
  test('cannot be taken by the captain', () => {
    const table = seaStarted({ tasks: 'more-than-captain pink-3' });

    expect(table.refusalInFull(0, 'TAKE_TASK more-than-captain')).toBe(
      'TASK_NOT_AVAILABLE: The captain cannot own the task "Win more tricks than the captain".',
    );
    expect(table.seenBy(0).prompt).toBe('Take a task, or skip.');
  });

  test('leaves the captain only the skip, if there is no other task', () => {
    const table = seaStarted({ tasks: 'more-than-captain' });

    expect(table.seenBy(0).prompt).toBe('Skip: the captain can own none of these tasks.');
    expect(table.move(0, 'SKIP').seenBy(1).prompt).toBe('Take a task, or skip.');
  });

  test('lets others take ordinary tasks while enough remain for the captain', () => {
    const tasks = 'pink-3 blue-4 green-6 more-than-captain fewer-than-captain';
    const table = seaStarted({ tasks }).move(0, 'TAKE_TASK pink-3').move(1, 'TAKE_TASK blue-4');

    expect(table.refusal(2, 'TAKE_TASK green-6')).toBe('TASK_NOT_AVAILABLE');
    expect(table.draft().owners).toEqual([0, 1, 0, 2, 3]);
  });
});

describe('mission 19: the captain begins with the hardest task', () => {
  const hardestFirst = (tasks) => seaStarted({ mission: 19, tasks });

  test('and picks among equals, without skipping', () => {
    const table = hardestFirst('pink-3 win-with-2 win-with-3');

    expect(table.seenBy(0).prompt).toBe('Take the most difficult task.');
    expect(table.labels(0, 'TAKE_TASK')).toHaveLength(2);
    expect(table.refusal(0, 'SKIP')).toBe('NOTHING_TO_SKIP');
    expect(table.refusalInFull(0, 'TAKE_TASK pink-3')).toBe(
      'TASK_NOT_AVAILABLE: The captain must begin with the most difficult task.',
    );
  });

  test('the next seat chooses freely', () => {
    const table = hardestFirst('pink-3 win-with-2 win-with-3').move(0, 'TAKE_TASK win-with-3');

    expect([table.refusal(1, 'TAKE_TASK pink-3'), table.refusal(1, 'SKIP')]).toEqual([null, null]);
  });

  test('a captain task does not count as the hardest', () => {
    const table = hardestFirst('level-with-captain no-pink no-5s pink-3 blue-4');

    expect(table.labels(0, 'TAKE_TASK')).toEqual([
      'Take the task "Win no pink cards"',
      'Take the task "Win no fives"',
    ]);
  });
});

describe('mission 25: the captain does not draft', () => {
  test('and still leads', () => {
    const table = seaStarted({ mission: 25, tasks: 'all-9s win-with-2 blue-4 no-5s', captain: 1 });

    expect(table.draft().owners).toEqual([2, 3, 0, 2]);
    expect(table.waitingFor).toEqual([1]);
  });

  test('so a skip for Tonoja is labelled as that', () => {
    const table = seaStarted({
      assignment: 'DRAFT_WITHOUT_COMMANDER',
      players: 2,
      tasks: 'pink-3',
      captain: 1,
    });

    expect(table.labels(1, 'SKIP')).toEqual(['Take no task for Tonoja']);
  });

  test('and does not count as a seat for skipping', () => {
    const skipWith = (tasks) =>
      seaStarted({ assignment: 'DRAFT_WITHOUT_COMMANDER', tasks }).refusal(1, 'SKIP');

    expect([skipWith('pink-3 blue-4'), skipWith('pink-3 blue-4 green-6')]).toEqual([
      null,
      'NOTHING_TO_SKIP',
    ]);
  });
});

describe('Tonoja', () => {
  test('drafts through the captain, and may own a captain task', () => {
    const table = seaStarted({ players: 2, tasks: 'pink-3 more-than-captain', captain: 1 }).move(
      1,
      'SKIP',
    );

    expect(table.seenBy(1).prompt).toBe('For Tonoja: Take a task.');
    expect(table.labels(1, 'TAKE_TASK')[0]).toBe('Take the task "Win pink 3" for Tonoja');
    expect(table.move(1, 'TAKE_TASK more-than-captain').owners).toEqual([0, 2]);
  });

  test('skips through the captain', () => {
    const table = seaStarted({ players: 2, tasks: 'pink-3', captain: 1 }).move(1, 'SKIP');

    expect(table.labels(1, 'SKIP')).toEqual(['Take no task for Tonoja']);
    expect(table.move(1, 'SKIP').owners).toEqual([0]);
  });

  test('counts as a third seat for difficulties and sums', () => {
    const [nines, sum] = seaStarted({ players: 2, tasks: 'all-9s trick-sum-low' }).attempt.tasks;

    expect([nines.difficulty, sum.rule.max]).toEqual([4, 7]);
  });
});
