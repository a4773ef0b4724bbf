import { dealt } from '../support/table.ts';

describe('who wins a trick', () => {
  test('the highest card of the led suit wins: pink 6 over pink 5, pink 3 and green 9', () => {
    const table = dealt({ hands: ['P5 …', 'P3 …', 'P6 …', 'G9 -P …'], tasks: { Y1: 0 } });

    expect(table.play('P5 P3 P6 G9').attempt.tricks).toMatchObject([{ leader: 0, winner: 2 }]);
  });

  test('the lowest rocket beats the highest colour card', () => {
    const table = dealt({ hands: ['P9 …', 'R1 -P …', 'P1 …'], tasks: { Y1: 0 } });

    expect(table.play('P9 R1 P1').attempt.tricks[0].winner).toBe(1);
  });

  test('the highest rocket wins, wherever it lies in the trick', () => {
    const hands = ['P9 …', 'R2 -P …', 'R3 -P …', 'R1 -P …', 'P1 …'];

    expect(dealt({ hands, tasks: { Y1: 0 } }).play('P9 R2 R3 R1 P1').waitingFor).toEqual([2]);
  });

  test('the commander leads first, and then the winner of each trick', () => {
    const table = dealt({ hands: ['P9 …', 'P1 …', 'P2 …'], tasks: { Y1: 0 }, leader: 1 });

    expect(table.attempt.currentTrick).toEqual({ number: 1, leader: 1, plays: [], winner: null });
    expect(table.play('P1 P2 P9').attempt.currentTrick).toMatchObject({ number: 2, leader: 0 });
    expect(table.attempt.crew.map((member) => member.tricksWon)).toEqual([1, 0, 0]);
  });
});

describe('which card may be played', () => {
  const hands = ['P5 R1 …', 'P3 P4 G1 R2 -P -R …', 'G2 R3 -P …', '-R …'];

  test('any card may be led, a rocket too', () => {
    expect(
      dealt({ hands, tasks: { Y1: 0 } })
        .cardsFor(0, 'PLAY_CARD')
        .split(' '),
    ).toHaveLength(10);
  });

  test('a seat that holds the led suit must play it, and may not trump', () => {
    const table = dealt({ hands, tasks: { Y1: 0 } }).play('P5');

    expect(table.cardsFor(1, 'PLAY_CARD')).toBe('P3 P4');
    expect(table.refusal(1, 'PLAY_CARD G1')).toBe('MUST_FOLLOW_SUIT');
    expect(table.refusal(1, 'PLAY_CARD R2')).toBe('MUST_FOLLOW_SUIT');
  });

  test('rockets are a suit, to be followed like any other', () => {
    expect(
      dealt({ hands, tasks: { Y1: 0 } })
        .play('R1')
        .cardsFor(1, 'PLAY_CARD'),
    ).toBe('R2');
  });

  test('a seat without the led suit may play anything', () => {
    const table = dealt({ hands, tasks: { Y1: 0 } }).play('P5 P3');

    expect(table.cardsFor(2, 'PLAY_CARD').split(' ')).toHaveLength(10);
  });

  test('a card is refused out of turn, from another hand, and once played', () => {
    const table = dealt({ hands, tasks: { Y1: 0 } });

    expect(table.refusal(1, 'PLAY_CARD P3')).toBe('NOT_YOUR_TURN');
    expect(table.refusal(0, 'PLAY_CARD P3')).toBe('CARD_NOT_IN_HAND');
    table.play('R1 R2 R3').playUntil((t) => t.attempt.tricks.length === 1, 'Y1');
    expect(table.refusal(2, 'PLAY_CARD R3')).toBe('CARD_NOT_IN_HAND');
  });
});

describe('how tasks end an attempt', () => {
  test('a task won by another seat loses the attempt', () => {
    const table = dealt({ hands: ['G9 …', 'G1 …', 'G2 …'], tasks: { P7: 0, G2: 1 }, leader: 2 });

    expect(table.play('G2 G9 G1').outcome).toEqual({
      taskKey: null,
      won: false,
      reason: 'TASK_WON_BY_OTHER',
      summary: 'Seat 0 won green 2, the task of seat 1.',
      owner: 1,
      token: null,
      trick: 1,
      seat: 0,
      card: 'GREEN_2',
    });
    expect(table.attempt.tasks.map((task) => task.status)).toEqual(['OPEN', 'FAILED']);
  });

  test('nothing is judged before the trick is complete', () => {
    const table = dealt({ hands: ['G2 …', 'R3 -G …', 'G1 …'], tasks: { G2: 0 } });

    expect(table.play('G2 R3').outcome).toBeNull();
  });

  test('the last task done wins at once, and the other cards are not played', () => {
    const table = dealt({ hands: ['G9 P9 …', 'G1 P1 …', 'G2 P2 …'], tasks: { G2: 0, P9: 0 } });

    expect(table.play('G9 G1 G2').outcome).toBeNull();
    expect(table.play('P9 P1 P2').outcome).toMatchObject({ won: true, trick: 2 });
    expect(table.attempt).toMatchObject({ phase: 'ENDED', currentTrick: null });
    expect(table.waitingFor).toEqual([]);
    expect(table.refusal(0, 'PLAY_CARD R4')).toBe('NO_ATTEMPT_RUNNING');
  });

  test('a trick that does one task and spoils another is a loss', () => {
    const table = dealt({ hands: ['G9 …', 'G1 …', 'G2 …'], tasks: { G1: 0, G2: 1 } });

    expect(table.play('G9 G1 G2').outcome).toMatchObject({ won: false, card: 'GREEN_2' });
    expect(table.attempt.tasks.map((task) => task.status)).toEqual(['DONE', 'FAILED']);
  });

  test('an attempt that cannot be won goes on until the played cards show it', () => {
    const table = dealt({
      hands: ['P9 P8 P7 P6 P5 P4 P3 P2 P1 R1 R2 R3 R4 G9', '…', '…'],
      tasks: { G9: 1 },
    });

    expect(table.playUntil((t) => t.attempt.tricks.length === 12, 'G9').outcome).toBeNull();
  });

  test('with three seats, a task whose card is left over loses after trick 13', () => {
    const table = dealt({
      hands: ['P9 P8 P7 P6 P5 P4 P3 P2 P1 R1 R2 R3 R4 G9', '…', '…'],
      tasks: { G9: 0 },
    });

    expect(table.playUntil((t) => t.outcome, 'G9').outcome).toMatchObject({
      won: false,
      reason: 'TASK_LEFT_OVER',
      summary: 'Green 9, the task of seat 0, was never played.',
      trick: 13,
    });
    expect(table.seenBy(0).hand).toEqual(['GREEN_9']);
  });

  test('a task can be done in the very last trick', () => {
    const hands = ['R4 R3 R2 R1 P9 P8 P7 P6 P5 P4', 'P1 P2 P3 …', '…', '…'];

    expect(
      dealt({ hands, tasks: { P4: 0 } }).playUntil((t) => t.outcome, 'P4').outcome,
    ).toMatchObject({ won: true, trick: 10 });
  });
});
