import { lost, wonIn } from '../support/outcomes.ts';
import { begun, dealt, started } from '../support/table.ts';

const statuses = (table) => table.attempt.objectives.map((objective) => objective.status);

// With this and two more cards, seat 0 wins every trick and chooses the card that is left over.
const PINKS_AND_ROCKETS = 'P2 P3 P4 P5 P6 P7 P8 P9 R1 R2 R3 R4';

describe('mission 9: a colour 1 wins a trick', () => {
  const table = (...hands) => begun({ mission: 9, hands });

  test('is won as soon as one has', () => {
    expect(table('P1 …', '-P …', '-P …').tricks('P1').outcome).toMatchObject(wonIn(1));
  });

  test('rocket 1 does not count, nor a 1 that only lies in the trick', () => {
    expect(table('R1 P9 …', 'P1 -R …', '-R …').tricks('R1, P9 P1', 'P1').outcome).toBeNull();
  });

  test('is lost when the last of them falls without winning', () => {
    const t = table('R3 R2 R1 …', 'P1 B1 Y2 …', 'G1 Y1 Y3 …').play('R4 P1 G1, R3 B1 Y3');
    expect(t.outcome).toBeNull();

    expect(t.play('R2 Y2 Y1').outcome).toMatchObject(
      lost('TOO_FEW_WINNERS_LEFT', { trick: 3, seat: 2, card: 'Y1' }),
    );
  });

  test('is lost after trick 13 when the last of them is left over', () => {
    const t = table(`${PINKS_AND_ROCKETS} Y9 G1`, '…', '…').playOut('G1');

    expect(t.outcome).toMatchObject(lost('CARD_LEFT_OVER', { trick: 13, seat: 0, card: 'G1' }));
  });
});

describe('mission 26: colour 1s win two tricks', () => {
  const table = (...hands) => begun({ mission: 26, hands });

  test('is won by the second', () => {
    const t = table(
      'P1 B1 P2 P3 P4 P5 P6 P7 P8 P9 B9 B8 B7',
      'B2 B3 B4 B5 B6 G2 G3 G4 G5 G6 G7 G8 G9',
      'Y2 Y3 Y4 Y5 Y6 Y7 Y8 …',
    );

    expect(t.play('P1 B2 Y2').outcome).toBeNull();
    expect(t.play('P2 B3 Y3, P3 B4 Y4, P4 B5 Y5, P5 B6 Y6, B1 G2 Y7').outcome).toMatchObject(
      wonIn(6),
    );
  });

  test('is lost when three have fallen without winning', () => {
    const t = table('R3 R2 R1 …', 'P1 B1 …', 'G1 Y3 …').play('R4 P1 G1');
    expect(t.outcome).toBeNull();

    expect(t.play('R3 B1 Y3').outcome).toMatchObject(
      lost('TOO_FEW_WINNERS_LEFT', { trick: 2, seat: 1, card: 'B1' }),
    );
  });

  test('is lost when a 1 wins but takes the last other one with it', () => {
    const t = table('P1 R3 R2 R1 …', 'G1 B1 -P …', 'Y1 Y3 -P …').play('R4 G1 Y1, P1 B1 Y3');

    expect(t.outcome).toMatchObject(
      lost('TOO_FEW_WINNERS_LEFT', { trick: 2, seat: 1, card: 'B1' }),
    );
  });

  test('names the seat that wasted the 1', () => {
    const t = table('P1 R3 R2 R1 …', 'G1 Y2 -P …', 'Y1 B1 -P …').play('R4 G1 Y1, P1 Y2 B1');

    expect(t.outcome).toMatchObject(
      lost('TOO_FEW_WINNERS_LEFT', { trick: 2, seat: 2, card: 'B1' }),
    );
  });

  test('is lost after trick 13 when one has won and the other is left over', () => {
    const t = table(`${PINKS_AND_ROCKETS} P1 G1`, '…', '…').playOut('G1');

    expect(t.outcome).toMatchObject(lost('CARD_LEFT_OVER', { trick: 13, seat: 0, card: 'G1' }));
  });
});

describe('mission 16: no 9 wins a trick', () => {
  const table = (...hands) => begun({ mission: 16, hands });

  test('is won once every 9 is played', () => {
    const t = table('R3 R2 R1 …', 'P9 B9 Y2 …', 'G9 Y9 Y3 …').play('R4 P9 G9, R3 B9 Y3');

    expect(t.outcome).toBeNull();
    expect(t.play('R2 Y2 Y9').outcome).toMatchObject(wonIn(3));
  });

  test('is lost when a 9 is the winning card', () => {
    expect(table('P1 …', 'P9 …', 'P2 …').play('P1 P9 P2').outcome).toMatchObject(
      lost('FORBIDDEN_CARD_WON', { trick: 1, seat: 1, card: 'P9' }),
    );
  });

  test('is lost even if that 9 is the last', () => {
    const t = table('Y9 R3 R2 R1 …', 'P9 B9 Y1 …', 'G9 G1 Y2 …').play(
      'R4 P9 G9, R3 B9 G1, Y9 Y1 Y2',
    );

    expect(t.outcome).toMatchObject(lost('FORBIDDEN_CARD_WON', { trick: 3, seat: 0, card: 'Y9' }));
  });

  test('is won after trick 13 when a 9 is left over', () => {
    expect(
      table(`${PINKS_AND_ROCKETS} P1 Y8`, 'Y9 Y1 -Y …', '…').playOut('P9').outcome,
    ).toMatchObject(wonIn(13));
  });
});

describe('mission 17: two tasks, and no 9 wins a trick', () => {
  const hands = ['P1 R3 R2 R1 …', 'P9 B9 B1 …', 'G9 Y9 G1 P2 …'];
  const table = (tasks = { B1: 0, G1: 0 }) => dealt({ mission: 17, hands, tasks });

  test('goes on after the tasks until every 9 is played', () => {
    const t = table().play('R4 B1 G1, R3 P9 G9');

    expect(t.outcome).toBeNull();
    expect(t.play('R2 B9 Y9').outcome).toMatchObject(wonIn(3));
  });

  test('goes on after the 9s until the tasks are done, and achieves its objective once', () => {
    const t = table().play('R4 P9 G9, R3 B9 Y9');
    expect([t.outcome, statuses(t)]).toEqual([null, ['DONE']]);

    expect(t.play('R2 B1 G1').outcome).toMatchObject(wonIn(3));
    expect(t.events.map((event) => event.type)).not.toContain('ObjectiveDecided');
  });

  test('is lost when a 9 wins, though the tasks are done', () => {
    expect(table().play('R4 B1 G1, P1 P9 P2').outcome).toMatchObject(
      lost('FORBIDDEN_CARD_WON', { trick: 2, seat: 1, card: 'P9' }),
    );
  });

  test('is lost on a task', () => {
    expect(table({ B1: 0, G1: 1 }).play('R4 B1 G1').outcome).toMatchObject(
      lost('TASK_WON_BY_OTHER', { trick: 1, seat: 0, card: 'G1' }),
    );
  });

  describe('after trick 13', () => {
    const playedOut = (tasks, keptBack) =>
      dealt({
        mission: 17,
        hands: [`${PINKS_AND_ROCKETS} P1 Y8`, 'Y9 Y1 -Y …', '…'],
        tasks,
      }).playOut(keptBack).outcome;

    test('is won when a 9 is left over', () => {
      expect(playedOut({ P1: 0, P2: 0 }, 'P9')).toMatchObject(wonIn(13));
    });

    test('is lost when that 9 is a task', () => {
      expect(playedOut({ P1: 0, P9: 0 }, 'P9')).toMatchObject(
        lost('TASK_LEFT_OVER', { trick: 13, seat: 0, card: 'P9' }),
      );
    });

    test('is lost for a winning 9 rather than for a task that is left over', () => {
      expect(playedOut({ P1: 0, Y8: 0 }, 'P9 Y8')).toMatchObject(
        lost('FORBIDDEN_CARD_WON', { trick: 13, seat: 0, card: 'P9' }),
      );
    });
  });
});

describe('mission 46: one seat wins every pink card', () => {
  const hands = ['P1 P2 P3 P4 P5 P6 P7 P8 R1 R2 R3 R4 Y9 B9', 'G1 …', 'P9 G2 …'];
  const table = () => begun({ mission: 46, hands });

  test.each([
    [['P9 …', '…', '…', '…'], 1],
    [['…', '…', '…', 'P9 …'], 0],
  ])('the seat left of pink 9 gets the role, in public: %j', (written, seat) => {
    const t = begun({ mission: 46, hands: written });

    expect(t.crew('role').indexOf('WINS_ALL_PINK')).toBe(seat);
    expect(t.attempt).toMatchObject({ phase: 'TRICKS', objectives: [{ seat }] });
  });

  test('the role stays when pink 9 is passed', () => {
    const t = started({ mission: 46, hands }).each('VOTE_DISTRESS', 'LEFT LEFT LEFT');

    expect(t.each('PASS_CARD', 'Y9 G1 P9').crew('role')).toEqual(['WINS_ALL_PINK', null, null]);
  });

  test('is won with the ninth pink', () => {
    expect(table().play('R4 G1 P9').playOut().outcome).toMatchObject(wonIn(9));
  });

  test('is lost when another seat wins a trick with a pink in it', () => {
    expect(table().play('P1 G1 P9').outcome).toMatchObject(
      lost('CARD_WON_BY_OTHER', { trick: 1, seat: 2, card: 'P1' }),
    );
  });

  test('other seats may win tricks without pink, but not one with a discarded pink', () => {
    const t = begun({ mission: 46, hands: ['G1 G2 …', 'G9 G8 …', 'P9 Y1 -G …'] });

    expect(t.play('G1 G9 Y1').outcome).toBeNull();
    expect(t.play('G8 P9 G2').outcome).toMatchObject(
      lost('CARD_WON_BY_OTHER', { trick: 2, seat: 1, card: 'P9' }),
    );
  });

  test('is lost after trick 13 when a pink is left over', () => {
    expect(table().play('R4 G1 P9').playOut('P1').outcome).toMatchObject(
      lost('CARD_LEFT_OVER', { trick: 13, seat: 0, card: 'P1' }),
    );
  });
});

describe('mission 48: the last task falls in the final trick', () => {
  const hands = [`${PINKS_AND_ROCKETS} P1 G9`, '…', '…'];
  const table = (tasks = { P9: 0, P1: 0, P2: 0 }) => dealt({ mission: 48, hands, tasks });

  test('is won in trick 13 with three seats', () => {
    expect(table().playOut('P9 G9').outcome).toMatchObject(wonIn(13));
  });

  test('is won in trick 10 with four', () => {
    const four = ['R4 R3 R2 R1 P9 P8 P7 P6 P5 P4', '…', '…', '…'];
    const t = dealt({ mission: 48, hands: four, tasks: { P9: 0, P8: 0, P7: 0 } });

    expect(t.playOut('P9').outcome).toMatchObject(wonIn(10));
  });

  test('is lost when it falls earlier, though in order', () => {
    expect(table().tricks('P1, P2, P9').outcome).toMatchObject(
      lost('LAST_TASK_TOO_EARLY', { trick: 3, seat: 0, card: 'P9' }),
    );
  });

  test('is lost when it falls in trick 12', () => {
    const t = table().tricks('P1, P2, P3, P4, P5, P6, P7, P8, R1, R2, R3, P9');

    expect(t.outcome).toMatchObject(
      lost('LAST_TASK_TOO_EARLY', { trick: 12, seat: 0, card: 'P9' }),
    );
  });

  test('is lost when it falls before the other tasks', () => {
    expect(table().tricks('P9').outcome).toMatchObject(
      lost('TASK_OUT_OF_ORDER', { trick: 1, seat: 0, card: 'P9' }),
    );
  });

  test('is lost on another task', () => {
    expect(table({ P9: 0, P1: 1, P2: 0 }).tricks('P1').outcome).toMatchObject(
      lost('TASK_WON_BY_OTHER', { trick: 1, seat: 0, card: 'P1' }),
    );
  });

  test('is lost, and its objective too, when another seat wins it in the final trick', () => {
    const t = table({ P9: 1, P1: 0, P2: 0 }).playOut('P9 G9');

    expect(t.outcome).toMatchObject(lost('TASK_WON_BY_OTHER', { trick: 13, seat: 0, card: 'P9' }));
    expect(statuses(t)).toEqual(['FAILED']);
  });

  test('is lost when its card is left over', () => {
    const t = table().playOut('P9');

    expect(t.outcome).toMatchObject(lost('TASK_LEFT_OVER', { trick: 13, seat: 0, card: 'P9' }));
    expect(statuses(t)).toEqual(['FAILED']);
  });

  test('is lost when it falls in time but another task is left over', () => {
    const t = table({ P9: 0, P1: 0, G9: 0 }).playOut('P9 G9');

    expect(t.outcome).toMatchObject(lost('TASK_OUT_OF_ORDER', { trick: 13, seat: 0, card: 'P9' }));
    expect(t.attempt.tasks.map((task) => task.status)).toEqual(['FAILED', 'DONE', 'OPEN']);
  });
});
