import { beginsStep, sealTableEvent } from '../../../src/engine/events/all-events.ts';
import { seaStarted } from '../../support/deep-sea-table.ts';

const TASKS = 'pink-3 blue-4 more-than-captain';

describe('free assignment', () => {
  const wishing = (fields) => seaStarted({ assignment: 'FREE', tasks: TASKS, ...fields });
  const sharing = () =>
    wishing()
      .move(2, 'WANT_TASK pink-3')
      .move(1, 'WANT_TASK pink-3')
      .move(1, 'SKIP')
      .move(2, 'SKIP')
      .move(3, 'SKIP');

  test('the others mark tasks in public, in any order', () => {
    const table = wishing({ captain: 2 });

    expect(table.attempt.decision).toMatchObject({ kind: 'WANT_TASKS', seats: [0, 1, 3] });
    expect([0, 2].map((seat) => table.seenBy(seat).prompt)).toEqual([
      'Mark each task that you would like, and then say that you are done.',
      'Waiting for seats 0, 1 and 3 to mark the tasks that they would like.',
    ]);
    expect(table.move(3, 'WANT_TASK blue-4').toldTo(null)).toEqual([
      'Seat 3 asked for the task "Win blue 4".',
    ]);
    expect(table.attempt.tasks.map((task) => task.wantedBy)).toEqual([[], [3], []]);
    expect(table.labels(3).slice(0, 3)).toEqual([
      'Ask for the task "Win pink 3"',
      'Ask for the task "Win more tricks than the captain"',
      'Done: ask for no more tasks',
    ]);
    expect(table.labels(0, 'SKIP')).toEqual(['Done: ask for no task']);
    expect(table.move(3, 'SKIP').toldTo(null)).toEqual(['Seat 3 finished marking tasks.']);
    expect(table.waitingFor).toEqual([0, 1]);
  });

  test.each([
    [0, 'WANT_TASK pink-3', 'NOT_YOUR_TURN: You have no tasks to mark now.'],
    [2, 'WANT_TASK pink-3', 'NOT_YOUR_TURN: You have no tasks to mark now.'],
    [2, 'SKIP', 'NOTHING_TO_SKIP: No optional step is waiting for you.'],
    [1, 'WANT_TASK pink-3', 'TASK_NOT_AVAILABLE: You have already marked that task.'],
    [1, 'WANT_TASK no-9s', 'TASK_NOT_AVAILABLE: There is no task "Win no nines" without an owner.'],
  ])('while they do, seat %i is refused %s', (seat, move, refusal) => {
    expect(wishing().move(1, 'WANT_TASK pink-3').move(2, 'SKIP').refusalInFull(seat, move)).toBe(
      refusal,
    );
  });

  test('the captain then gives each task to any seat, whatever the wishes', () => {
    const table = sharing();

    expect(table.attempt.decision).toMatchObject({ kind: 'GIVE_TASK', taskKey: 'pink-3' });
    expect([0, 1].map((seat) => table.seenBy(seat).prompt)).toEqual([
      'Give the task "Win pink 3" to a seat. It is wanted by seats 1 and 2.',
      'Waiting for seat 0 to give out the task "Win pink 3".',
    ]);
    expect(table.labels(0).slice(0, 2)).toEqual([
      'Give the task "Win pink 3" to yourself',
      'Give the task "Win pink 3" to seat 1',
    ]);
    expect(table.move(0, 'GIVE_TASK pink-3 3').eventsFor(null)).toEqual([
      { type: 'TaskHandedOut', seat: 3, taskKey: 'pink-3', automatic: false },
    ]);
    expect(table.toldTo(null)).toEqual(['Seat 3 was given the task "Win pink 3".']);
    expect(table.seenBy(0).prompt).toBe('Give the task "Win blue 4" to a seat.');

    table.move(0, 'GIVE_TASK blue-4 3').move(0, 'GIVE_TASK more-than-captain 3');
    expect([table.owners, table.attempt.phase]).toEqual([[3, 3, 3], 'TRICKS']);
  });

  test.each([
    [1, 'GIVE_TASK pink-3 1', 'NOT_YOUR_TURN: It is the turn of seat 0 to give out the tasks.'],
    [
      0,
      'GIVE_TASK blue-4 1',
      'TASK_NOT_AVAILABLE: move.taskKey must be pink-3, since the next task to give is "Win pink 3".',
    ],
    [
      0,
      'GIVE_TASK pink-3 4',
      'SEAT_NOT_ALLOWED: Only seats 0, 1, 2 and 3 can get this task, not seat 4.',
    ],
  ])('then seat %i is refused %s', (seat, move, refusal) => {
    expect(sharing().refusalInFull(seat, move)).toBe(refusal);
  });

  test('the captain cannot keep a captain task', () => {
    const table = sharing().move(0, 'GIVE_TASK pink-3 0').move(0, 'GIVE_TASK blue-4 0');

    expect(table.refusal(0, 'GIVE_TASK more-than-captain 0')).toBe('SEAT_NOT_ALLOWED');
  });

  test('the captain marks nothing for Tonoja', () => {
    expect(wishing({ players: 2 }).attempt.decision.seats).toEqual([1]);
  });

  test('giving or drafting a task begins a step, and a wish does not', () => {
    const tables = [
      sharing().move(0, 'GIVE_TASK pink-3 1'),
      seaStarted({ tasks: TASKS }).move(0, 'TAKE_TASK pink-3'),
      wishing().move(1, 'WANT_TASK pink-3'),
      wishing().move(1, 'SKIP'),
    ];

    expect(tables.map((table) => table.events.some(beginsStep))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('mission 26: two volunteers', () => {
  const asked = (fields) => seaStarted({ assignment: 'TWO_VOLUNTEERS', tasks: TASKS, ...fields });

  test.each([
    ['YES YES YES', [3, 0]],
    ['YES YES NO', [0, 1]],
    ['YES NO NO', [0, 2]],
    ['NO YES NO', [1, 2]],
    ['NO NO NO', [1, 2]],
  ])('with seat 2 as captain, the answers %s give seats %j, the giver first', (answers, seats) => {
    const table = asked({ captain: 2 }).each('ANSWER', answers);

    expect(table.attempt.volunteers).toEqual(seats);
    expect(table.waitingFor).toEqual([seats[1]]);
    expect(table.move(seats[1], 'SKIP').waitingFor).toEqual([seats[0]]);
  });

  test('the crew is asked, and then told who they are', () => {
    const table = asked();

    expect(table.seenBy(1).prompt).toBe('Would you share the tasks with one other seat?');
    expect(table.each('ANSWER', 'YES NO YES').toldTo(null)[1]).toBe(
      'Seats 1 and 3 will share the tasks.',
    );
  });

  test('only they get tasks, and each gets at least one', () => {
    const table = asked().each('ANSWER', 'YES NO YES').move(3, 'SKIP');
    expect(table.refusal(1, 'GIVE_TASK pink-3 2')).toBe('SEAT_NOT_ALLOWED');

    table.move(1, 'GIVE_TASK pink-3 1').move(1, 'GIVE_TASK blue-4 1');
    expect(table.eventsFor(null)[1]).toEqual({
      type: 'TaskHandedOut',
      seat: 3,
      taskKey: 'more-than-captain',
      automatic: true,
    });
  });

  test('once both have one, the last task may go to either', () => {
    const table = asked().each('ANSWER', 'YES NO YES').move(3, 'SKIP');
    table.move(1, 'GIVE_TASK pink-3 1').move(1, 'GIVE_TASK blue-4 3');

    expect(table.labels(1, 'GIVE_TASK')).toHaveLength(2);
  });

  test('a captain who shares gets the last task that they can own, and asks for no other', () => {
    const table = asked().each('ANSWER', 'YES NO NO');
    expect(table.refusal(0, 'WANT_TASK more-than-captain')).toBe('TASK_NOT_AVAILABLE');

    expect(table.move(0, 'SKIP').move(1, 'GIVE_TASK pink-3 1').owners).toEqual([1, 0, 1]);
  });

  test('the captain marks tasks for Tonoja if the other player gives them', () => {
    const table = asked({ players: 2 }).each('ANSWER', 'YES YES');

    expect(table.labels(0, 'WANT_TASK')[2]).toBe(
      'Ask for the task "Win more tricks than the captain" for Tonoja',
    );
    expect(table.move(0, 'WANT_TASK pink-3').labels(0, 'SKIP')).toEqual([
      'Done: ask for no more tasks for Tonoja',
    ]);
  });

  test('a captain who shares with Tonoja marks nothing', () => {
    const { attempt } = asked({ players: 2 }).each('ANSWER', 'YES NO');

    expect(attempt).toMatchObject({ phase: 'SHARING', volunteers: [2, 0] });
  });
});

test('the log seals nothing of how the tasks were assigned, nor the terrain', () => {
  const table = seaStarted({
    assignment: 'TWO_VOLUNTEERS',
    communication: 'UNFAMILIAR',
    tasks: TASKS,
  });
  const events = [
    table.events.find(({ type }) => type === 'TerrainDrawn'),
    table.each('ANSWER', 'YES NO YES').events[1],
    table.move(3, 'WANT_TASK pink-3').events[0],
    table.move(3, 'SKIP').events[0],
    table.move(1, 'GIVE_TASK pink-3 1').events[0],
    seaStarted({ tasks: TASKS }).move(0, 'TAKE_TASK pink-3').events[0],
  ];

  expect(events.map((event) => sealTableEvent(event, () => 'sealed'))).toEqual(events);
});
