import { dealt, started } from '../support/table.ts';

const HANDS = ['G9 G8 G7 G6 G5 …', 'P2 P5 P8 B4 R1 G1 G2 Y1 Y2 Y3', 'G3 G4 …', '…'];
const table = (fields) => dealt({ hands: HANDS, tasks: { Y9: 0 }, ...fields });
const afterTricks = (count) => (t) => t.attempt.tricks.length === count;
const shown = (t, viewer) => t.seenBy(viewer).crew[1].communication;

describe('communicating', () => {
  test.each([
    ['P8', 'HIGHEST'],
    ['P2', 'LOWEST'],
    ['B4', 'ONLY'],
  ])('%s is shown as %s', (card, hint) => {
    expect(shown(table().move(1, `COMMUNICATE ${card}`), 0)).toMatchObject({ hint });
  });

  test('a middle card, a rocket and a card of another hand cannot be shown', () => {
    expect(table().refusal(1, 'COMMUNICATE P5')).toBe('NOT_HIGHEST_LOWEST_OR_ONLY');
    expect(table().refusal(1, 'COMMUNICATE R1')).toBe('ROCKET_NOT_ALLOWED');
    expect(table().refusal(1, 'COMMUNICATE G9')).toBe('CARD_NOT_IN_HAND');
    expect(table().cardsFor(1, 'COMMUNICATE')).toBe('P2 P8 B4 G1 G2 Y1 Y3');
  });

  test('the view lists what could be shown, also between windows, until one has been', () => {
    const listed = (t, viewer = 1) =>
      t.seenBy(viewer).communicable.map(({ card, hint }) => `${card} ${hint}`);

    expect(listed(table()).slice(0, 3)).toEqual(['PINK_2 LOWEST', 'PINK_8 HIGHEST', 'BLUE_4 ONLY']);
    expect(listed(table().play('G9'))).toEqual(listed(table()));
    expect(listed(started({ hands: HANDS, tasks: 'Y9' }))).toEqual(listed(table()));
    expect(listed(table().move(1, 'COMMUNICATE P8'))).toEqual([]);
    expect(listed(table(), null)).toEqual([]);
  });

  test('the view lists nothing once the last trick is led, since no window will come', () => {
    const hands = ['G9 G8 G7 G6 G5 G4 G3 G2 G1 R4', '…', 'Y9 …', '…'];
    const t = dealt({ hands, tasks: { Y9: 0 } }).playUntil(afterTricks(9), 'Y9');
    expect(t.seenBy(2).communicable).toEqual([{ card: 'YELLOW_9', hint: 'ONLY' }]);

    t.playUntil(({ state }) => state.attempt.trick.plays.length > 0);
    expect(t.seenBy(2).hand).toEqual(['YELLOW_9']);
    expect(t.seenBy(2).communicable).toEqual([]);
  });

  test('it is possible only between tricks', () => {
    expect(started({ hands: HANDS, tasks: 'Y9' }).refusal(1, 'COMMUNICATE B4')).toBe('WRONG_PHASE');
    expect(table().play('G9').refusal(1, 'COMMUNICATE B4')).toBe('TRICK_UNDER_WAY');
    expect(
      table().play('G9').playUntil(afterTricks(1), 'Y9').refusal(1, 'COMMUNICATE B4'),
    ).toBeNull();
  });

  test('the card stays in the hand, the hint is never updated, and the right does not come back', () => {
    const t = table().move(1, 'COMMUNICATE G2');

    t.play('G9 G1').playUntil(afterTricks(1), 'Y9');
    expect(shown(t, 0)).toEqual({ card: 'GREEN_2', hint: 'HIGHEST' });

    expect(t.play('G8').cardsFor(1, 'PLAY_CARD')).toBe('G2');
    t.playUntil(afterTricks(2), 'Y9');
    expect(shown(t, 0)).toEqual({ card: 'GREEN_2', hint: 'HIGHEST' });
    expect(t.refusal(1, 'COMMUNICATE B4')).toBe('ALREADY_COMMUNICATED');
  });

  test('in a dead zone the card must qualify, and only its owner sees the hint', () => {
    const t = table({ deadZone: true });
    expect(t.refusal(1, 'COMMUNICATE P5')).toBe('NOT_HIGHEST_LOWEST_OR_ONLY');

    t.move(1, 'COMMUNICATE P8');

    expect([0, 1, null].map((viewer) => shown(t, viewer).hint)).toEqual([null, 'HIGHEST', null]);
  });

  test('under disruption 3 nobody communicates until two tricks are complete', () => {
    const t = table({ disruption: 3 });

    expect(t.refusal(1, 'COMMUNICATE B4')).toBe('COMMUNICATION_DISRUPTED');
    expect(t.play('G9').playUntil(afterTricks(1), 'Y9').cardsFor(1, 'COMMUNICATE')).toBe('');
    expect(t.play('G8').playUntil(afterTricks(2), 'Y9').refusal(1, 'COMMUNICATE B4')).toBeNull();
  });
});

describe('holding the lead', () => {
  test('the lead waits for the holders alone, until each has communicated or skipped', () => {
    const t = table().move(2, 'HOLD').move(1, 'HOLD');

    expect(t.waitingFor).toEqual([1, 2]);
    expect(t.refusalInFull(0, 'PLAY_CARD G9')).toBe(
      'WAITING_FOR_HOLD: The lead waits for seats 1 and 2 to communicate or skip.',
    );
    expect(t.seenBy(0).prompt).toBe('Waiting for seats 1 and 2 to communicate or skip.');
    expect(t.attempt.crew.map((member) => member.holding)).toEqual([false, true, true, false]);

    expect(t.move(1, 'COMMUNICATE B4').waitingFor).toEqual([2]);
    expect(t.move(2, 'SKIP').waitingFor).toEqual([0]);
    expect(t.refusal(0, 'PLAY_CARD G9')).toBeNull();
  });

  test('a hold placed before play waits for the first window, and cannot be taken back', () => {
    const t = started({ hands: HANDS, tasks: 'Y9' }).move(1, 'HOLD');

    expect(t.waitingFor).toEqual([0, 1, 2, 3]);
    expect(t.refusal(1, 'SKIP')).toBe('NOTHING_TO_SKIP');
    expect(t.refusal(1, 'HOLD')).toBe('ALREADY_HELD');
    expect(t.each('VOTE_DISTRESS', 'NO NO NO NO').waitingFor).toEqual([1]);
  });

  test('a hold placed during a trick does not stop that trick', () => {
    const t = table().play('G9').move(3, 'HOLD');

    expect(t.waitingFor).toEqual([1]);
    expect(t.playUntil(afterTricks(1), 'Y9').waitingFor).toEqual([3]);
  });

  test('a player holds once between one lead and the next', () => {
    const t = table().move(1, 'HOLD').move(1, 'SKIP');

    expect(t.refusal(1, 'HOLD')).toBe('ALREADY_HELD');
    expect(
      t
        .play('G9')
        .move(1, 'HOLD')
        .playUntil(afterTricks(1), 'Y9')
        .move(1, 'SKIP')
        .refusal(1, 'HOLD'),
    ).toBe('ALREADY_HELD');
  });

  test('under disruption a hold lasts until communication is allowed', () => {
    const t = table({ disruption: 3 }).move(1, 'HOLD');

    expect(t.play('G9').playUntil(afterTricks(1), 'Y9').waitingFor).toEqual([0]);
    expect(t.refusal(1, 'HOLD')).toBe('ALREADY_HELD');
    expect(t.refusal(1, 'SKIP')).toBe('NOTHING_TO_SKIP');
    expect(t.play('G8').playUntil(afterTricks(2), 'Y9').waitingFor).toEqual([1]);
  });

  test('a player who has communicated cannot hold', () => {
    expect(table().move(1, 'COMMUNICATE B4').refusal(1, 'HOLD')).toBe('ALREADY_COMMUNICATED');
  });

  test('a holder with only a rocket left is waited for like any other, and the last lead ends holding', () => {
    const top = ['R4 R3 R2 R1 P9 P8 P7 P6 P5 P4', 'P1 P2 P3 Y9 …', '…', '…'];
    const t = dealt({ hands: top, tasks: { Y9: 0 } }).playUntil(afterTricks(9), 'Y9');

    expect(t.move(0, 'HOLD').labels(0)).toEqual([
      'Release the lead without communicating',
      'Agree to give up this attempt',
    ]);
    expect(t.move(0, 'SKIP').play('R4').refusal(1, 'HOLD')).toBe('NO_LEAD_TO_COME');
  });
});
