import { lost, wonIn } from '../support/outcomes.ts';
import { begun } from '../support/table.ts';

const SWEEP = ['P1 P2 P3 P4 P5 P6 P7 P8 P9 Y9 R1 R2 R3 R4', '…', '…'];
const statuses = (table) => table.attempt.objectives.map((objective) => objective.status);

describe('mission 13: every rocket wins a trick', () => {
  const table = (hands = SWEEP) => begun({ mission: 13, hands });

  test('is won by the fourth, in any order', () => {
    const t = table().tricks('R3, P9, R1, R4');

    expect(t.outcome).toBeNull();
    expect(t.tricks('R2').outcome).toMatchObject(wonIn(5));
  });

  test('is won by the third with the challenge deck', () => {
    const t = begun({ mission: 13, hands: ['R2 R3 …', '…', '…'], rules: { challengeDeck: true } });

    expect(t.tricks('R4, R2, R3').outcome).toMatchObject(wonIn(3));
  });

  test.each([
    ['R4 R2 P1', 1, 'R2'],
    ['R1 R2 P1', 0, 'R1'],
  ])('is lost when a trick holds two rockets: %s', (cards, seat, card) => {
    expect(table(['R1 R3 …', 'R2 …', 'P1 …']).play(cards).outcome).toMatchObject(
      lost('ROCKET_BEATEN', { trick: 1, seat, card }),
    );
  });

  test('is lost after trick 13 when a rocket is left over', () => {
    expect(table().playOut('R2').outcome).toMatchObject(
      lost('CARD_LEFT_OVER', { trick: 13, seat: 0, card: 'R2' }),
    );
  });

  test('is lost when JARVIS never gets to turn a rocket up', () => {
    const t = begun({
      mission: 13,
      hands: ['P1 P2 P3 P4 P5 P6 P7 P8 P9 Y9 R2 R3 R4', '…'],
      jarvis: { up: 'G1', down: 'R1' },
    });

    expect(t.playOut('G1').outcome).toMatchObject(
      lost('CARD_LEFT_OVER', { trick: 13, seat: 2, card: 'R1' }),
    );
  });
});

describe('mission 44: every rocket wins a trick, from the lowest up', () => {
  const table = (hands = SWEEP) => begun({ mission: 44, hands });

  test('is won by rocket 4, with other tricks between', () => {
    const t = table().tricks('R1, P9, R2, R3');

    expect([t.outcome, statuses(t)]).toEqual([null, ['OPEN', 'OPEN']]);
    expect(t.tricks('R4').outcome).toMatchObject(wonIn(5));
  });

  test('begins at rocket 2 with the challenge deck', () => {
    const t = begun({ mission: 44, hands: ['R2 R3 …', '…', '…'], rules: { challengeDeck: true } });

    expect(t.tricks('R2, R3, R4').outcome).toMatchObject(wonIn(3));
  });

  test.each([
    ['R2', 1, 'R2'],
    ['R1, R3', 2, 'R3'],
    ['R1, R2, R4', 3, 'R4'],
  ])('is lost when a rocket is played before a lower one: %s', (leads, trick, card) => {
    expect(table().tricks(leads).outcome).toMatchObject(
      lost('ROCKET_OUT_OF_ORDER', { trick, seat: 0, card }),
    );
  });

  test('is lost when a trick holds two rockets, even in order', () => {
    const t = table(['R1 R3 …', 'R2 …', 'P1 …']).play('R1 R2 P1');

    expect(t.outcome).toMatchObject(lost('ROCKET_BEATEN', { trick: 1, seat: 0, card: 'R1' }));
    expect(statuses(t)).toEqual(['FAILED', 'OPEN']);
  });

  test('the order is broken within a trick too', () => {
    const t = table(['R2 R3 …', 'R1 …', 'P1 …']).play('R2 R1 P1');

    expect(t.outcome).toMatchObject(lost('ROCKET_BEATEN', { trick: 1, seat: 1, card: 'R1' }));
    expect(statuses(t)).toEqual(['FAILED', 'FAILED']);
  });

  test('is lost after trick 13 when rocket 4 is left over', () => {
    expect(table().playOut('R4').outcome).toMatchObject(
      lost('CARD_LEFT_OVER', { trick: 13, seat: 0, card: 'R4' }),
    );
  });
});
