import { closingEvents, consequences } from '../../src/engine/decide.ts';
import { evolve, withVacantSeats } from '../../src/engine/table.ts';
import { lost } from '../support/outcomes.ts';
import { TestTable, dealt, started } from '../support/table.ts';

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

describe('with vacant seats', () => {
  const playing = () => dealt({ hands, tasks: { P1: 0 } });

  function vacate(table, ...seats) {
    table.state = withVacantSeats(table.state, seats);
    return table;
  }

  test('those who are seated can concede by themselves', () => {
    const table = vacate(playing(), 1).move(0, 'CONCEDE');

    expect(table.outcome).toBeNull();
    expect(table.move(2, 'CONCEDE').outcome).toMatchObject(lost('CONCEDED', { trick: 1 }));
  });

  test('the attempt is lost when the only player who has not conceded leaves', () => {
    const table = playing().move(0, 'CONCEDE').move(2, 'CONCEDE');

    expect(consequences(table.state)).toEqual([]);
    expect(consequences(vacate(table, 1).state)).toEqual([
      { type: 'AttemptEnded', outcome: { won: false, reason: 'CONCEDED', trick: 1 } },
    ]);
  });

  test('a concession leaves with its player, and a newcomer must give their own', () => {
    const table = vacate(playing().move(0, 'CONCEDE').move(1, 'CONCEDE'), 1);

    expect(consequences(table.state)).toEqual([]);
    expect(vacate(table).move(2, 'CONCEDE').crew('conceded')).toEqual([true, false, true]);
    expect(table.outcome).toBeNull();
  });

  test('a table that everyone has left has not conceded', () => {
    expect(consequences(vacate(playing(), 0, 1, 2).state)).toEqual([]);
  });

  test('a vacant seat keeps its cards and tasks, and is waited for', () => {
    const table = vacate(playing(), 0);

    expect([table.crew('cardCount'), table.owners, table.waitingFor]).toEqual([
      [14, 13, 13],
      [0],
      [0],
    ]);
  });

  test('nothing changes between attempts', () => {
    const ended = playing().move(0, 'CONCEDE').move(1, 'CONCEDE').move(2, 'CONCEDE');

    for (const { state } of [new TestTable(3), ended]) {
      expect(withVacantSeats(state, [1])).toEqual(state);
      expect([consequences(state), closingEvents(state)]).toEqual([[], []]);
    }
  });
});

describe('closing the game', () => {
  function close(table) {
    table.state = closingEvents(table.state).reduce(evolve, table.state);
    return table;
  }

  test('loses the running attempt, and ends its holds', () => {
    const table = close(
      dealt({ hands, tasks: { P1: 0 } })
        .play('G9 G1 G2')
        .move(1, 'HOLD'),
    );

    expect(table.outcome).toMatchObject(lost('GAME_CLOSED', { trick: 2 }));
    expect(table.outcome.summary).toBe('The game was closed during the attempt.');
    expect([table.waitingFor, table.labels(1), table.crew('holding')]).toStrictEqual([
      [],
      [],
      [false, false, false],
    ]);
  });

  test('names no trick before play', () => {
    expect(close(started({ hands, tasks: 'P1' })).outcome).toMatchObject(
      lost('GAME_CLOSED', { trick: null }),
    );
  });
});
