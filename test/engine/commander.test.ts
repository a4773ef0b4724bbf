import { begun } from '../support/table.ts';

const seats = (count) => Array(count).fill('…');
const shown = (table, viewer = null) => table.seenBy(viewer).tasks.map((task) => task.card);

describe("the commander's decision", () => {
  const table = () => begun({ mission: 20, hands: seats(4), tasks: 'P1 B2', commander: 1 });

  test('the tasks lie face down, for the commander too, until they are given', () => {
    const t = table();
    expect([0, 1, null].map((viewer) => shown(t, viewer))).toEqual(Array(3).fill([null, null]));
    expect(shown(t.each('ANSWER', 'YES NO NO'), 1)).toEqual([null, null]);

    expect(shown(t.move(1, 'CHOOSE_SEAT 3'))).toEqual(['PINK_1', 'BLUE_2']);
    expect(t.owners).toEqual([3, 3]);
    expect(t.attempt.phase).toBe('TRICKS');
  });

  test('nothing is turned up before the question', () => {
    expect(table().toldTo(null).slice(2)).toEqual([
      'The crew drew 2 tasks, face down.',
      'The commander put a question to the crew.',
    ]);
  });

  test('every other player answers once, in any order and in public', () => {
    const t = table().move(3, 'ANSWER NO');

    expect(t.waitingFor).toEqual([0, 2]);
    expect(t.crew('answer')).toEqual([null, null, null, 'NO']);
    expect(t.refusal(3, 'ANSWER YES')).toBe('ALREADY_ANSWERED');
    expect(t.refusal(1, 'CHOOSE_SEAT 0')).toBe('WRONG_PHASE');
  });

  test('the commander may name any seat but their own', () => {
    const t = table().each('ANSWER', 'NO NO NO');

    expect(t.waitingFor).toEqual([1]);
    expect(t.labels(1, 'CHOOSE_SEAT')).toEqual(['Choose seat 0', 'Choose seat 2', 'Choose seat 3']);
  });

  test('tokens show on face-down tasks', () => {
    const t = begun({
      hands: seats(3),
      tasks: 'P1 P2',
      tokens: ['LAST'],
      assignment: 'COMMANDER_DECISION',
    });

    expect(t.attempt.tasks[0]).toEqual({
      description: 'Win a card that is not yet known.',
      card: null,
      token: 'LAST',
      owner: null,
      status: 'OPEN',
      key: null,
      difficulty: null,
      rule: null,
      wantedBy: [],
      prediction: null,
      progress: null,
    });
  });
});

describe("the commander's distribution", () => {
  const TASKS = ['P1', 'P2', 'P3', 'P4', 'P5', 'P6', 'P7', 'P8', 'P9'];
  const table = (players, count) =>
    begun({
      hands: seats(players),
      tasks: TASKS.slice(0, count).join(' '),
      assignment: 'COMMANDER_DISTRIBUTION',
    });

  test('tasks are turned up one at a time, each with a question of its own', () => {
    const t = table(3, 3);
    expect(shown(t, 0)).toEqual(['PINK_1', null, null]);
    expect(shown(t.each('ANSWER', 'YES NO'), 0)).toEqual(['PINK_1', null, null]);

    t.move(0, 'CHOOSE_SEAT 2');

    expect(shown(t, 0)).toEqual(['PINK_1', 'PINK_2', null]);
    expect(t.owners).toEqual([2, null, null]);
    expect(t.crew('answer')).toEqual([null, null, null]);
    expect(t.waitingFor).toEqual([1, 2]);
  });

  test.each([
    [3, 6, [], [0, 1, 2]],
    [3, 6, [0, 0], [1, 2]],
    [3, 7, [0, 0], [0, 1, 2]],
    [3, 7, [0, 0, 0], [1, 2]],
    [3, 7, [0, 0, 0, 1, 1], [2]],
    [4, 6, [1, 1, 2], [0, 2, 3]],
    [4, 6, [1, 1, 2, 2], [0, 3]],
    [4, 6, [1, 1, 2, 2, 0], [3]],
    [5, 2, [4], [0, 1, 2, 3]],
    [5, 9, [0, 0, 1, 1, 2, 2, 3, 4], [3, 4]],
  ])(
    'with %i seats and %i tasks, after %j the next may go to %j',
    (players, count, given, open) => {
      const t = table(players, count)
        .name(...given)
        .firstMovesOf('QUESTION');

      expect([0, 1, 2, 3, 4].filter((seat) => !t.refusal(0, `CHOOSE_SEAT ${seat}`))).toEqual(open);
    },
  );

  test('the last task is asked about and chosen too, though only one seat can take it', () => {
    const t = table(3, 3).name(0, 1);

    expect(t.attempt.phase).toBe('QUESTION');
    expect(t.each('ANSWER', 'NO NO').attempt.phase).toBe('CHOICE');
    expect(t.name(2).attempt.phase).toBe('TRICKS');
    expect(t.owners).toEqual([0, 1, 2]);
  });
});
