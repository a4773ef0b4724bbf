import { started } from '../support/table.ts';

const hands = ['…', '…', '…'];
const owners = (table) => table.attempt.tasks.map((task) => task.owner);

test('the seat dealt rocket 4 commands, and drafts first', () => {
  const table = started({ hands: ['…', '…', 'R4 …'], tasks: 'P1 P2' });

  expect(table.attempt).toMatchObject({ commander: 2, phase: 'DRAFT' });
  expect(table.labels(2)).toEqual(expect.arrayContaining(['Take the task pink 1']));
  expect(table.seenBy(2).prompt).toBe('Take a task.');
  expect(table.seenBy(0).prompt).toBe('Waiting for seat 2 to take a task.');
});

test('seats take any task in turn, round and round, and the last one needs no move', () => {
  const table = started({ hands, tasks: 'P1 P2 P3 P4 P5', commander: 1 });

  table.move(1, 'TAKE_TASK P5').move(2, 'TAKE_TASK P1').move(0, 'TAKE_TASK P3');
  table.move(1, 'TAKE_TASK P2');

  expect(owners(table)).toEqual([2, 1, 0, 2, 1]);
  expect(table.events[1]).toEqual({ type: 'TaskTaken', seat: 2, card: 'PINK_4', automatic: true });
  expect(table.attempt.phase).toBe('DISTRESS_VOTE');
});

test('a single task goes to the commander with the deal', () => {
  const table = started({ hands, tasks: 'P1', commander: 2 });

  expect(owners(table)).toEqual([2]);
  expect(table.attempt.phase).toBe('DISTRESS_VOTE');
});

test('tokens go on the tasks in draw order, and stay with them', () => {
  const table = started({ hands, tasks: 'Y9 P1 B5', tokens: ['FIRST', 'LAST'] });

  table.move(0, 'TAKE_TASK B5').move(1, 'TAKE_TASK Y9');

  expect(table.attempt.tasks).toMatchObject([
    { description: 'Win yellow 9.', card: 'YELLOW_9', token: 'FIRST', owner: 1, status: 'OPEN' },
    { card: 'PINK_1', token: 'LAST', owner: 2, status: 'OPEN' },
    { card: 'BLUE_5', token: null, owner: 0, status: 'OPEN' },
  ]);
});

test('a task is refused out of turn, once taken, and if it was never drawn', () => {
  const table = started({ hands, tasks: 'P1 P2 P3' }).move(0, 'TAKE_TASK P1');

  expect(table.refusal(2, 'TAKE_TASK P2')).toBe('NOT_YOUR_TURN');
  expect(table.refusal(1, 'TAKE_TASK P1')).toBe('TASK_NOT_AVAILABLE');
  expect(table.refusal(1, 'TAKE_TASK P9')).toBe('TASK_NOT_AVAILABLE');
  expect(table.refusal(1, 'SKIP')).toBe('NOTHING_TO_SKIP');
  expect(table.refusal(0, 'PLAY_CARD R4')).toBe('WRONG_PHASE');
});
