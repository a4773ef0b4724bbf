import { dealt, started } from '../support/table.ts';

const hands = ['G9 …', 'G1 …', 'G2 …'];

test('the attempt is lost when every player has conceded, in any phase', () => {
  const table = started({ hands, tasks: 'P1 P2' }).move(2, 'CONCEDE').move(0, 'CONCEDE');

  expect(table.outcome).toBeNull();
  expect(table.waitingFor).toEqual([0]);
  expect(table.refusal(2, 'CONCEDE')).toBe('ALREADY_CONCEDED');
  expect(table.move(1, 'CONCEDE').outcome).toMatchObject({
    won: false,
    reason: 'CONCEDED',
    trick: null,
  });
});

test('concessions last through a trick, and lapse when it is complete', () => {
  const table = dealt({ hands, tasks: { P1: 0 } })
    .move(0, 'CONCEDE')
    .move(1, 'CONCEDE');
  const conceded = () => table.attempt.crew.map((member) => member.conceded);

  table.play('G9 G1');
  expect(conceded()).toEqual([true, true, false]);

  table.play('G2').move(2, 'CONCEDE');
  expect(conceded()).toEqual([false, false, true]);
  expect(table.move(0, 'CONCEDE').move(1, 'CONCEDE').outcome).toMatchObject({ trick: 2 });
});
