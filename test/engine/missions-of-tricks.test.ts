import { lost, wonIn } from '../support/outcomes.ts';
import { begun } from '../support/table.ts';
import { wonBy } from '../support/trick-winners.ts';

const FOUR = ['…', '…', '…', '…'];
const statuses = (table) => table.attempt.objectives.map((objective) => objective.status);

describe('mission 5: one seat wins no trick', () => {
  const after = (winners, fields) => wonBy(winners, { mission: 5, named: [1], ...fields });

  test('the others answer GOOD or BAD, and the commander names another seat regardless', () => {
    const table = begun({ mission: 5, hands: FOUR, commander: 2 });
    expect(table.toldTo(null).slice(2)).toEqual(['The commander put a question to the crew.']);
    expect(table.waitingFor).toEqual([0, 1, 3]);
    expect(table.labels(0, 'ANSWER')).toEqual(['Answer "good"', 'Answer "bad"']);

    table.each('ANSWER', 'GOOD BAD GOOD');
    expect(table.crew('answer')).toEqual(['GOOD', 'BAD', null, 'GOOD']);
    expect(table.refusal(2, 'CHOOSE_SEAT 2')).toBe('SEAT_NOT_ALLOWED');

    table.move(2, 'CHOOSE_SEAT 1');
    expect(table.crew('role')).toEqual([null, 'WINS_NO_TRICK', null, null]);
    expect(table.attempt).toMatchObject({ phase: 'TRICKS', tasks: [] });
  });

  test('is won when the last trick is over', () => {
    expect(after('0 2 0 2 0 2 0 2 0 2 0 2 0').outcome).toMatchObject(wonIn(13));
  });

  test.each([
    [10, ['R4 R3 R2 R1 P9 P8 P7 P6 P5 P4', '…', '…', '…']],
    [8, ['R4 R3 R2 R1 P9 P8 P7 P6', '…', '…', '…', '…']],
  ])('is won in trick %i at a larger table', (last, hands) => {
    expect(begun({ mission: 5, hands }).name(3).playOut().outcome).toMatchObject(wonIn(last));
  });

  test.each([
    ['1', 1, 'P3'],
    ['0 2 0 2 0 2 0 2 0 2 0 2 1', 13, 'R3'],
  ])('is lost when that seat wins a trick: %s', (winners, trick, card) => {
    expect(after(winners).outcome).toMatchObject(lost('EXTRA_TRICK_WON', { trick, seat: 1, card }));
  });

  test('can fall to JARVIS', () => {
    const fields = { players: 2, named: [2] };

    expect(after('0 1 0 1 0 1 0 1 0 1 0 1 0', fields).outcome).toMatchObject(wonIn(13));
    expect(after('0 2', fields).outcome).toMatchObject(
      lost('EXTRA_TRICK_WON', { trick: 2, seat: 2, card: 'P6' }),
    );
  });
});

describe('mission 29: no seat gets two tricks ahead', () => {
  const after = (winners) => wonBy(winners, { mission: 29 });

  test('is won when the last trick is over, whoever takes the first and the last', () => {
    expect(after('1 2 0 0 1 2 2 1 0 1 0 2 2').outcome).toMatchObject(wonIn(13));
  });

  test.each([
    ['1 1', 2, 1, 'P6'],
    ['0 1 0', 3, 0, 'P9'],
    ['0 1 2 0 1 2 0 1 2 2 1 2', 12, 2, 'Y9'],
  ])('is lost when a seat has two more than any other: %s', (winners, trick, seat, card) => {
    expect(after(winners).outcome).toMatchObject(lost('TRICKS_UNBALANCED', { trick, seat, card }));
  });
});

describe('mission 33: one seat wins exactly one trick, without a rocket', () => {
  const after = (winners) => wonBy(winners, { mission: 33, named: [2] });

  test('the others answer YES or NO, and the commander names another seat', () => {
    const table = begun({ mission: 33, hands: FOUR });
    expect(table.labels(1, 'ANSWER')).toEqual(['Answer "yes"', 'Answer "no"']);

    expect(table.each('ANSWER', 'NO NO NO').refusal(0, 'CHOOSE_SEAT 0')).toBe('SEAT_NOT_ALLOWED');
    expect(table.name(3).crew('role')).toEqual([null, null, null, 'WINS_ONE_TRICK']);
  });

  test.each(['2 0 1 0 1 0 1 0 1 0 1 0 1', '0R 1 0 1 0 1 0 1 0 1 0 1 2'])(
    'is won only when the last trick is over: %s',
    (winners) => {
      expect(after(winners).outcome).toMatchObject(wonIn(13));
    },
  );

  test('is lost when that seat wins with a rocket', () => {
    const table = after('0 2R');

    expect(table.outcome).toMatchObject(
      lost('FORBIDDEN_CARD_WON', { trick: 2, seat: 2, card: 'R3' }),
    );
    expect(statuses(table)).toEqual(['OPEN', 'FAILED']);
  });

  test('is lost when that seat wins a second trick', () => {
    expect(after('2 0 2').outcome).toMatchObject(
      lost('EXTRA_TRICK_WON', { trick: 3, seat: 2, card: 'P9' }),
    );
  });

  test('is lost when that seat has none after the last trick', () => {
    const table = after('0 1 0 1 0 1 0 1 0 1 0 1 0');

    expect(table.outcome).toMatchObject(lost('TOO_FEW_TRICKS', { trick: 13, seat: 2 }));
    expect(statuses(table)).toEqual(['FAILED', 'DONE']);
  });
});

describe('mission 34: balanced tricks, with the first and the last to the commander', () => {
  const after = (winners, fields) => wonBy(winners, { mission: 34, ...fields });

  test('is won when the last trick is over, with a rocket too', () => {
    expect(after('0 1 2 0 1 2 0 1 2 0 1 2 0R').outcome).toMatchObject(wonIn(13));
  });

  test('is won in trick 10 with the challenge deck and JARVIS', () => {
    const table = after('0 1 2 0 1 2 0 1 2 0', { players: 2, rules: { challengeDeck: true } });

    expect(table.outcome).toMatchObject(wonIn(10));
  });

  test.each([
    ['1', 'TRICK_MISSED', 1, 0, 'P3'],
    ['0 1 2 0 1 2 0 1 2 0 1 2 1', 'TRICK_MISSED', 13, 0, 'R3'],
    ['0 1 1', 'TRICKS_UNBALANCED', 3, 1, 'P9'],
  ])('is lost by %s: %s', (winners, reason, trick, seat, card) => {
    expect(after(winners).outcome).toMatchObject(lost(reason, { trick, seat, card }));
  });

  test('asks it of whichever seat commands', () => {
    const table = begun({ mission: 34, hands: ['P9 …', 'P1 …', 'P2 …'], commander: 2 });

    expect(table.play('P2 P9 P1').outcome).toMatchObject(
      lost('TRICK_MISSED', { trick: 1, seat: 2, card: 'P9' }),
    );
  });
});

describe('mission 41: one seat wins only the first and the last trick, without a rocket', () => {
  const after = (winners) => wonBy(winners, { mission: 41, named: [1] });

  test('the others answer YES or NO, and the commander names another seat', () => {
    const table = begun({ mission: 41, hands: FOUR });
    expect(table.labels(1, 'ANSWER')).toEqual(['Answer "yes"', 'Answer "no"']);

    expect(table.each('ANSWER', 'NO YES NO').refusal(0, 'CHOOSE_SEAT 0')).toBe('SEAT_NOT_ALLOWED');
    expect(table.name(1).crew('role')).toEqual([null, 'WINS_FIRST_AND_LAST', null, null]);
  });

  test('is won when the last trick is over', () => {
    expect(after('1 0R 2 0 2 0 2 0 2 0 2 0 1').outcome).toMatchObject(wonIn(13));
  });

  test.each([
    ['2', 'TRICK_MISSED', 1, 'P3'],
    ['1 0R 2 0 2 0 2 0 2 0 2 0 2', 'TRICK_MISSED', 13, 'Y9'],
    ['1 1', 'EXTRA_TRICK_WON', 2, 'P6'],
    ['1 0R 2 0 2 0 2 0 2 0 2 1', 'EXTRA_TRICK_WON', 12, 'Y6'],
    ['1R', 'FORBIDDEN_CARD_WON', 1, 'R3'],
    ['1 0 2 0 2 0 2 0 2 0 2 0 1R', 'FORBIDDEN_CARD_WON', 13, 'R3'],
  ])('is lost by %s: %s', (winners, reason, trick, card) => {
    expect(after(winners).outcome).toMatchObject(lost(reason, { trick, seat: 1, card }));
  });
});

describe('mission 50: one seat wins only the first four tricks, and another only the last', () => {
  const after = (winners) => wonBy(winners, { mission: 50, named: [1, 2] });

  test('after one question the commander names any seat, and then any other', () => {
    const table = begun({ mission: 50, hands: ['…', '…', '…'] });
    expect(table.labels(1, 'ANSWER')).toEqual([
      'Answer "the first four tricks"',
      'Answer "the middle tricks"',
      'Answer "the last trick"',
    ]);

    table.each('ANSWER', 'MIDDLE LAST_TRICK');
    expect(table.labels(0, 'CHOOSE_SEAT')).toEqual([
      'Choose yourself',
      'Choose seat 1',
      'Choose seat 2',
    ]);

    table.move(0, 'CHOOSE_SEAT 1');
    expect(table.crew('answer')).toEqual([null, 'MIDDLE', 'LAST_TRICK']);
    expect(table.labels(0, 'CHOOSE_SEAT')).toEqual(['Choose yourself', 'Choose seat 2']);

    table.move(0, 'CHOOSE_SEAT 0');
    expect(table.crew('role')).toEqual(['WINS_LAST_TRICK', 'WINS_FIRST_FOUR', null]);
    expect(table.attempt.phase).toBe('TRICKS');
  });

  test('is won when the last trick is over, with a rocket too', () => {
    expect(after('1 1 1 1 0 0 0 0 0 0 0 0 2R').outcome).toMatchObject(wonIn(13));
  });

  test.each([
    ['0', 'TRICK_MISSED', 1, 1, 'P3'],
    ['1 1 1 0', 'TRICK_MISSED', 4, 1, 'B3'],
    ['1 1 1 1 1', 'EXTRA_TRICK_WON', 5, 1, 'B6'],
    ['1 1 1 1 0 2', 'EXTRA_TRICK_WON', 6, 2, 'B9'],
    ['1 1 1 1 0 0 0 0 0 0 0 0 0', 'TRICK_MISSED', 13, 2, 'R4'],
    ['1 1 1 1 0 0 0 0 0 0 0 0 1', 'EXTRA_TRICK_WON', 13, 1, 'R3'],
  ])('is lost by %s: %s', (winners, reason, trick, seat, card) => {
    expect(after(winners).outcome).toMatchObject(lost(reason, { trick, seat, card }));
  });
});
