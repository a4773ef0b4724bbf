import { seaDealt, seaStarted } from '../../support/deep-sea-table.ts';

const hands = ['P9 P5 B9 …', 'P1 G9 Y9 …', 'P2 G1 …', 'P3 Y1 …'];
const playing = (communication, fields) =>
  seaDealt({ hands, tasks: { 'last-trick': 0 }, communication, ...fields });

test('normally each player communicates once, with a hint', () => {
  const table = playing('NORMAL').move(0, 'COMMUNICATE P9');

  expect(table.crew('communication')[0]).toEqual({ card: 'PINK_9', hint: 'HIGHEST' });
  expect(table.refusal(0, 'COMMUNICATE B9')).toBe('ALREADY_COMMUNICATED');
  expect(table.attempt.communicationsLeft).toBeNull();
});

test('in currents, only the player knows the hint', () => {
  const table = playing('CURRENTS').move(0, 'COMMUNICATE P9');

  expect([0, 1, null].map((viewer) => table.seenBy(viewer).crew[0].communication.hint)).toEqual([
    'HIGHEST',
    null,
    null,
  ]);
  expect(table.toldTo(1)).toEqual(['Seat 0 communicated pink 9.']);
});

test('with no communication, nobody communicates or holds', () => {
  const table = playing('NONE');

  expect([table.refusal(0, 'COMMUNICATE P9'), table.refusal(1, 'HOLD')]).toEqual([
    'SILENCED',
    'SILENCED',
  ]);
});

describe('in rapture of the deep', () => {
  test.each([
    [2, 1],
    [3, 1],
    [4, 2],
    [5, 3],
  ])('%i players share %i', (players, count) => {
    const { attempt } = seaStarted({ players, tasks: 'pink-3', communication: 'RAPTURE' });

    expect(attempt.communicationsLeft).toBe(count);
  });

  test('one player may use them all in one window, for different cards', () => {
    const table = playing('RAPTURE').move(1, 'COMMUNICATE G9');
    expect(table.refusalInFull(1, 'COMMUNICATE G9')).toBe(
      'ALREADY_COMMUNICATED: You have already communicated green 9.',
    );

    table.move(1, 'COMMUNICATE Y9');
    expect(table.crew('communications')[1].map(({ card }) => card)).toEqual([
      'GREEN_9',
      'YELLOW_9',
    ]);
    expect(table.crew('communication')[1].card).toBe('YELLOW_9');
    expect(table.refusalInFull(0, 'COMMUNICATE P9')).toBe(
      'NO_COMMUNICATION_LEFT: The crew has used all its communications.',
    );
    expect(table.refusal(0, 'HOLD')).toBe('NO_COMMUNICATION_LEFT');
  });

  test('communicating ends that hold, and the last one ends all holds', () => {
    const table = playing('RAPTURE').move(1, 'HOLD').move(2, 'HOLD').move(3, 'HOLD');
    expect(table.move(1, 'COMMUNICATE G9').waitingFor).toEqual([2, 3]);

    expect(table.move(2, 'COMMUNICATE G1').eventsFor(null).slice(1)).toEqual([
      { type: 'HoldLapsed', seat: 3 },
    ]);
    expect(table.waitingFor).toEqual([0]);
  });

  test('a player who has communicated may still hold, and release the hold', () => {
    const table = playing('RAPTURE').move(1, 'COMMUNICATE G9').move(1, 'HOLD');

    expect(table.labels(1, 'SKIP')).toEqual(['Release the lead without communicating']);
    expect(table.move(1, 'SKIP').waitingFor).toEqual([0]);
  });
});

describe('in unfamiliar terrain', () => {
  /** The 36 colour cards are in deck order. */
  const drawing = (index) =>
    seaStarted({
      mission: 27,
      randomness: (purpose) => (bound) => (purpose === 'terrain' && bound === 36 ? index : NaN),
    });

  test('the value of a random colour card sets the mode', () => {
    const modes = Array.from({ length: 9 }, (_, index) => drawing(9 + index).attempt.communication);

    expect(modes).toEqual(['NORMAL', 'CURRENTS', 'RAPTURE'].flatMap((mode) => [mode, mode, mode]));
  });

  test('everyone is told the card, which is dealt as usual', () => {
    const table = drawing(0);

    expect(table.toldTo(null)).toContain(
      "The terrain's card was pink 1. The crew communicates as usual.",
    );
    expect(table.crew('cardCount')).toEqual([10, 10, 10, 10]);
  });

  test('currents that are drawn hide the hint', () => {
    expect(drawing(3).move(0, 'COMMUNICATE P9').crew('communication')[0].hint).toBeNull();
  });

  test('no other mission draws a card', () => {
    expect(seaStarted({ mission: 8 }).events.map((event) => event.type)).not.toContain(
      'TerrainDrawn',
    );
  });
});

describe('in missions 10 and 13', () => {
  const givenTo = (seat, rules) =>
    seaStarted({ hands, mission: 10, tasks: 'last-trick no-submarines', rules })
      .each('ANSWER', 'YES NO NO')
      .move(0, `CHOOSE_SEAT ${seat}`);

  test('a captain who keeps the tasks keeps communication open', () => {
    expect(givenTo(0).play('P9 P1 P2 P3').refusal(1, 'COMMUNICATE G9')).toBeNull();
  });

  test('giving them away ends it with the first lead', () => {
    const table = givenTo(1, { communicateAnyTime: true });
    expect([table.refusal(1, 'COMMUNICATE G9'), table.refusal(1, 'HOLD')]).toEqual([null, null]);

    expect(table.play('P9').refusal(1, 'HOLD')).toBe('SILENCED');
    expect(table.play('P1 P2 P3').refusalInFull(1, 'COMMUNICATE G9')).toBe(
      'SILENCED: The captain gave the tasks away, so communication ended with the first lead.',
    );
  });
});

test('mission 23 allows no communication before the first trick', () => {
  const table = seaStarted({ hands, mission: 23 });

  expect(table.refusal(1, 'COMMUNICATE G9')).toBe('COMMUNICATION_DISRUPTED');
  expect(table.play('P9 P1 P2 P3').refusal(1, 'COMMUNICATE G9')).toBeNull();
});
