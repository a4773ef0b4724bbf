import { dealt } from '../support/table.ts';

// Seat 0 owns every task and wins every trick. The tasks in draw order are pink 1 to 4 and blue 1,
// and the others can give any of them to any trick, since seat 0 leads suits that they lack.
const TASKS = ['P1', 'P2', 'P3', 'P4', 'B1'];
const HANDS = [
  'G9 G8 G7 G6 G5 G4 G3 R4',
  'P1 B1 Y1 Y2 Y3 Y4 B7 R1',
  'P2 Y5 Y6 Y7 Y8 Y9 B8 R2',
  'P3 P5 P6 P7 P8 P9 B9 R3',
  'P4 B2 B3 B4 G1 G2 B5 B6',
];

const TOKENS = {
  1: 'FIRST',
  2: 'SECOND',
  3: 'THIRD',
  4: 'FOURTH',
  5: 'FIFTH',
  LAST: 'LAST',
  '>': 'ARROW_1',
  '>>': 'ARROW_2',
  '>>>': 'ARROW_3',
  '>>>>': 'ARROW_4',
};

/** `open` lists the tasks by their tokens, '-' for none. Each trick lists the places of those done. */
function after(open, ...tricks) {
  const marks = open.split(', ');
  const table = dealt({
    hands: HANDS,
    tasks: Object.fromEntries(marks.map((_, place) => [TASKS[place], 0])),
    tokens: marks.filter((mark) => mark !== '-').map((mark) => TOKENS[mark]),
  });

  // Two tricks without a task draw the last greens out of seat 4.
  const keptBack = TASKS.join(' ');
  table.playUntil((t) => t.attempt.tricks.length === 2, keptBack);

  for (const places of tricks) {
    const due = places.map((place) => TASKS[place - 1]);
    for (const seat of [0, 1, 2, 3, 4]) {
      const options = table.cardsFor(seat, 'PLAY_CARD').split(' ');
      const other = options.find((name) => !keptBack.includes(name) && !name.startsWith('R'));
      table.play(options.find((name) => due.includes(name)) ?? other);
    }
  }
  return table;
}

function resultOf({ outcome }) {
  if (!outcome) return 'goes on';
  if (outcome.won) return 'won';
  return outcome.reason === 'TASK_OUT_OF_ORDER' ? 'lost' : outcome.reason;
}

test.each([
  ['1, 2, -', [1, 2], 'goes on'],
  ['1, 2, 3', [1, 3], 'lost'],
  ['1, -, -', [1, 2], 'goes on'],
  ['1, 2, -', [1, 3], 'lost'],
  ['>, >>, >>>', [1, 3], 'lost'],
  ['LAST, -', [1, 2], 'won'],
])('with the open tasks %s, doing those at %j in one trick: %s', (open, places, result) => {
  expect(resultOf(after(open, places))).toBe(result);
});

test.each([
  ['1, 2, 3, 4, 5', [[1], [2], [3], [4], [5]], 'won'],
  ['1, 2, 3, 4, 5', [[1], [2], [3], [5]], 'lost'],
  ['1, 2, 3, 4, 5', [[1], [2], [4]], 'lost'],
  ['1, 2, 3, 4, 5', [[1, 2, 3, 4], [5]], 'won'],
  ['1, 2', [[2]], 'lost'],
  ['1, -', [[2]], 'lost'],
  ['1, -, -', [[1], [3], [2]], 'won'],
  ['>, >>, >>>, >>>>', [[1], [2], [3], [4]], 'won'],
  ['>, >>, >>>, >>>>', [[1], [2], [4]], 'lost'],
  ['>, >>, -, -', [[3], [1], [4], [2]], 'won'],
  ['>, >>, -', [[1, 2]], 'goes on'],
  ['>, >>', [[2]], 'lost'],
  ['LAST, -', [[1]], 'lost'],
  ['LAST, -, -', [[2], [3], [1]], 'won'],
  ['LAST, -, -', [[1, 2]], 'lost'],
  ['1, LAST, -', [[1], [3], [2]], 'won'],
  ['>, >>, LAST', [[1], [2]], 'goes on'],
])('with the open tasks %s, doing those at %j trick by trick: %s', (open, tricks, result) => {
  expect(resultOf(after(open, ...tricks))).toBe(result);
});

test.each([
  ['1, -', [2], 'Pink 1 had to be the first task done.', ['FAILED', 'DONE']],
  ['LAST, -', [1], 'Pink 1 had to be the last task done.', ['FAILED', 'OPEN']],
  ['>, >>', [2], 'Pink 2 had to be done after the tasks with shorter arrows.', ['OPEN', 'FAILED']],
])('the outcome names the task whose token was broken: %s', (open, places, summary, statuses) => {
  const table = after(open, places);

  expect(table.outcome).toMatchObject({ summary, seat: 0, trick: 3 });
  expect(table.attempt.tasks.map((task) => task.status)).toEqual(statuses);
});

test('a task that breaks its token is failed, and never told as done', () => {
  expect(after('LAST, -', [1]).toldTo(null).slice(2)).toEqual([
    'The crew failed the task pink 1.',
    'Pink 1 had to be the last task done.',
  ]);
});

test('a task won by another seat is not done, so it breaks no token', () => {
  const hands = ['G9 …', 'G1 …', 'G2 …'];
  const table = dealt({ hands, tasks: { P1: 0, G2: 1 }, tokens: ['FIRST'] }).play('G9 G1 G2');

  expect(table.attempt.tasks.map((task) => task.status)).toEqual(['OPEN', 'FAILED']);
});
