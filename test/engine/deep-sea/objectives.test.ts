import { seaPlayed, seaStarted, seaWonBy } from '../../support/deep-sea-table.ts';

const summaryOf = (mission, tricks) => seaPlayed(tricks, { mission }).outcome?.summary ?? null;

test.each([8, 12, 21, 23, 27])('mission %i has no tasks, so play begins at once', (mission) => {
  expect(seaStarted({ mission }).attempt).toMatchObject({ phase: 'TRICKS', tasks: [] });
});

describe('missions 8 and 21: cards of one value are shared evenly', () => {
  test('a seat that gets two ahead of any other loses', () => {
    const table = seaPlayed('P1 P9 P2 P3, B9 B1 B2 B3, G9 G1 G2 G3', { mission: 8 });

    expect(table.outcome).toMatchObject({
      reason: 'CARDS_UNBALANCED',
      seat: 0,
      card: 'GREEN_9',
      summary:
        'Seat 0 won green 9 in trick 3, and so had two of that value more than another seat.',
    });
  });

  test('it is won as soon as all four are played', () => {
    const tricks = 'P9 P1 P2 P3, B1 B9 B2 B3, G1 G2 G9 G3, Y1 Y2 Y3 Y9';

    expect(summaryOf(8, tricks)).toBe('The crew completed the mission in trick 4.');
  });

  test('with three seats, one may win a second once every seat has one', () => {
    const tricks = 'P9 P1 P2, B1 B9 B2, G1 G2 G9, Y9 Y1 Y2';

    expect(summaryOf(8, tricks)).toBe('The crew completed the mission in trick 4.');
  });

  test('submarine 1 is not a one', () => {
    expect(summaryOf(21, 'P1 R1 P2 P3')).toBeNull();
    expect(seaPlayed('P1 B1 P2 P3', { mission: 21 }).outcome).toMatchObject({
      seat: 3,
      card: 'BLUE_1',
    });
  });

  test('a card that is left over does not stand in the way', () => {
    const hands = ['P9 P1 B1 G1 Y9 Y8 Y7 Y6 Y5 Y4 …', 'P2 B9 G2 …', 'P3 B3 G9 …'];
    const table = seaStarted({ hands, mission: 8 }).play('P9 P2 P3, B1 B9 B3, G2 G9 G1');

    expect(table.playOut('Y9').outcome).toMatchObject({ won: true, trick: 13 });
  });

  test('nor is it blamed for a loss in the last trick', () => {
    const hands = ['R4 R3 R2 R1 P9 P8 B1 G9 G8 G7 Y9 Y8 Y7 Y6', 'P2 P1 B9 …', 'P3 B4 …'];
    const table = seaStarted({ hands, mission: 8 }).play('P9 P2 P3, B1 B9 B4');

    expect(table.playOut('G9 Y9').outcome).toMatchObject({
      reason: 'CARDS_UNBALANCED',
      card: 'GREEN_9',
      trick: 13,
    });
  });
});

describe('mission 12: pink and submarines are never led', () => {
  test.each([
    ['B1 B9 B2 B3, P9 P1 P2 P3', 'Seat 1 led trick 2 with pink 1, which the mission forbids.'],
    ['R4 R1 R2 R3', 'Seat 0 led trick 1 with submarine 4, which the mission forbids.'],
  ])('%s is legal, and loses', (tricks, summary) => {
    expect(seaPlayed(tricks, { mission: 12 }).outcome).toMatchObject({
      reason: 'FORBIDDEN_LEAD',
      summary,
    });
  });

  test('it is won once they have all been played', () => {
    const tricks = 'B9 P1 P2 P3, B8 P4 P5 P6, B7 P7 P8 P9, B6 R1 R2 R3, R4 G1 G2 G3';

    expect(summaryOf(12, tricks)).toBe('The crew completed the mission in trick 5.');
  });
});

describe('mission 23: the first winner stays ahead', () => {
  test('a seat that draws level loses it', () => {
    expect(seaWonBy('1 1 2 3 2', { mission: 23 }).outcome).toMatchObject({
      reason: 'FIRST_WINNER_CAUGHT',
      seat: 2,
      summary: 'Seat 2 won trick 5, and so drew level with the winner of the first trick.',
    });
  });

  test('it is won once nobody can catch up', () => {
    expect(seaWonBy('1 1 1 1 1 2', { mission: 23 }).outcome).toBeNull();
    expect(seaWonBy('1 1 1 1 1 2 3', { mission: 23 }).outcome).toMatchObject({ won: true });
  });

  test('the last trick counts too', () => {
    expect(seaWonBy('1 1 1 1 2 2 2 3 3 2', { mission: 23 }).outcome).toMatchObject({
      won: false,
      trick: 10,
    });
  });
});

describe('mission 27: yellow 5 is the very last card', () => {
  const endingWith = (hands) => seaStarted({ hands, mission: 27 }).playOut('Y5').outcome;
  const WINNERS = 'R1 R2 R3 P4 P5 P6 P7 P8 P9';

  test('the crew wins if it falls last', () => {
    expect(endingWith([WINNERS, '…', '…', 'Y5 …'])).toMatchObject({ won: true, trick: 10 });
  });

  test('any earlier place in the last trick loses', () => {
    expect(endingWith([WINNERS, '…', 'Y5 …', '…'])).toMatchObject({
      reason: 'CARD_NOT_LAST',
      seat: 2,
      trick: 10,
    });
  });

  test('so does an earlier trick', () => {
    expect(summaryOf(27, 'Y9 Y1 Y2 Y5')).toBe(
      'Seat 3 played yellow 5 in trick 1, before the very last card.',
    );
  });

  test('so does being left over', () => {
    expect(endingWith(['Y5 Y9 Y8 Y7 …', '…', '…'])).toMatchObject({
      reason: 'CARD_LEFT_OVER',
      card: 'YELLOW_5',
    });
  });
});
