import { botMove, solve } from 'crew-api/bots';
import { decide, legalMoves, newTable, seededRandom, view } from 'crew-api/engine';
import { playedByBots } from '../../harness/bot-crew.ts';
import { cards, fillHands, handSizes } from '../../harness/cards.ts';
import { EFFORTS } from '../../src/bots/agent/choose.ts';

const start = (table, fields) =>
  decide(table, { type: 'StartAttempt', random: seededRandom(1), ...fields });

function after({ table, events }, seat, move) {
  const next = decide(table, { type: 'MakeMove', seat, move });
  return { table: next.table, events: [...events, ...next.events] };
}

/** Three players with one task, green 9, which the commander in seat 0 is made to take. */
function dealt(hands) {
  const deal = { hands: fillHands(hands, handSizes(3)), tasks: cards('G9') };
  return start(newTable({ players: 3, rules: { distressSignal: false } }), { mission: 1, deal });
}

/** Asks as the manual does: whoever is not waited for comes first. */
function playedOut(position, players) {
  for (let moves = 0; moves < 200; moves++) {
    const { attempt, waitingFor } = view(position.table, null);
    if (attempt.outcome) return position;

    const others = [...Array(players).keys()].filter((seat) => !waitingFor.includes(seat));
    for (const seat of [...others, ...waitingFor]) {
      const move = botMove(position.table, position.events, seat);
      if (!move) continue;
      position = after(position, seat, move);
      break;
    }
  }
  throw new Error('The attempt does not end.');
}

describe('botMove', () => {
  test.each([
    ['PLANET_NINE', 2, 1],
    ['PLANET_NINE', 3, 5],
    ['PLANET_NINE', 5, 12],
    ['DEEP_SEA', 2, 1],
    ['DEEP_SEA', 4, 3],
  ])('plays %s with %i players, mission %i, to its end', (edition, players, mission) => {
    const { table, events } = playedOut(
      start(newTable({ players, edition }), { mission }),
      players,
    );

    expect(events.at(-1).type).toBe('AttemptEnded');
    expect(botMove(table, events, 0)).toBeNull();
  });

  test("makes the moves of the service's bots, communications included", () => {
    const types = new Set();
    const first = start(newTable({ players: 4 }), { mission: 3 });

    playedByBots(first, EFFORTS.FULL, (choose, { table, events, observation }) => {
      const move = choose();
      if (move) expect(botMove(table, events, observation.seat)).toEqual(move);
      types.add(move?.type);
      return move;
    });
    expect([...types]).toEqual(expect.arrayContaining(['TAKE_TASK', 'COMMUNICATE', 'PLAY_CARD']));
  });

  test('gives the same move however the cards that the seat cannot see are shared', () => {
    const own = 'R4 G1 G2 G3 P1 P2 P3 B1 B2 B3 Y1 Y2 Y3 R1';
    const moves = [
      [own, 'G9 G8 …', 'G4 …'],
      [own, 'G4 G5 Y9 …', 'G9 P9 …'],
    ].map((hands) => {
      const { table, events } = dealt(hands);
      return botMove(table, events, 0);
    });

    expect(moves[0]).not.toBeNull();
    expect(moves[1]).toEqual(moves[0]);
  });

  test('is null before the first deal, and for a seat that can only wait', () => {
    const { table, events } = after(dealt(['R4 G9 P1 …', '…', '…']), 0, {
      type: 'PLAY_CARD',
      card: 'PINK_1',
    });

    expect(botMove(newTable({ players: 3 }), [], 0)).toBeNull();
    expect(botMove(table, events, 2)).toBeNull();
  });

  test("takes a whole game's events as JSON, and uses those of the last attempt", () => {
    const first = playedOut(dealt(['R4 G9 …', '…', '…']), 3);
    const { table, events } = start(first.table, { mission: 3 });
    const [seat] = view(table, null).waitingFor;
    const saved = JSON.parse(JSON.stringify([...first.events, ...events]));

    expect(botMove(table, saved, seat)).toMatchObject({ type: 'TAKE_TASK' });
    expect(botMove(table, saved, seat)).toEqual(botMove(table, events, seat));
  });

  test.each(['PLANET_NINE', 'DEEP_SEA'])(
    'accepts the events of every mission of %s, all at one table',
    (edition) => {
      let position = { table: newTable({ players: 4, edition }) };
      let asked = 0;

      for (let mission = 1; mission <= 50; mission++) {
        position = start(position.table, { mission });
        for (
          let seen = view(position.table, null);
          !seen.attempt.outcome;
          seen = view(position.table, null)
        ) {
          const [seat] = seen.waitingFor;
          // In the middle of a trick another seat can only wait, so the bot need not think.
          if (seen.attempt.currentTrick?.plays.length === 1) {
            expect(botMove(position.table, position.events, (seat + 1) % 4)).toBeNull();
            asked++;
          }
          position = after(position, seat, legalMoves(position.table, seat)[0]);
        }
      }
      expect(asked).toBeGreaterThanOrEqual(50);
    },
  );

  test.each([
    ['none', () => []],
    ['only the newest', (events) => events.slice(-1)],
    ['all but the newest', (events) => events.slice(0, -1)],
    ['all but the second', (events) => events.toSpliced(1, 1)],
    ["another deal's", () => dealt(['R4 G9 Y9 …', '…', '…']).events],
  ])('refuses events that do not lead to the table: %s', (_, spoil) => {
    const { table, events } = after(dealt(['R4 G9 P1 …', '…', '…']), 0, {
      type: 'PLAY_CARD',
      card: 'PINK_1',
    });

    expect(() => botMove(table, spoil(events), 1)).toThrow('events must hold all the events');
  });

  test("refuses JARVIS's seat, for which the commander moves", () => {
    const { table, events } = start(newTable({ players: 2 }));

    expect(() => botMove(table, events, 2)).toThrow("The players' seats are 0 to 1, not 2.");
  });
});

describe('solve', () => {
  test('gives a line that wins', () => {
    let position = dealt(['R4 G1 …', 'G9 G2 …', '…']);
    const { winnable, line } = solve(position.table);
    for (const { seat, card } of line)
      position = after(position, seat, { type: 'PLAY_CARD', card });

    expect(winnable).toBe('WINNABLE');
    expect(view(position.table, null).attempt.outcome.won).toBe(true);
  });

  test('proves a loss, and says UNKNOWN when it may not work long enough', () => {
    const position = dealt(['R4 G1 …', 'G9 G2 …', 'G3 …']);
    const led = after(position, 0, { type: 'PLAY_CARD', card: 'GREEN_1' });
    const lost = after(led, 1, { type: 'PLAY_CARD', card: 'GREEN_9' });

    expect(solve(lost.table)).toMatchObject({ winnable: 'UNWINNABLE', line: null });
    expect(solve(position.table, { maxNodes: 1 })).toMatchObject({
      winnable: 'UNKNOWN',
      line: null,
    });
  });

  test('says why it cannot begin', () => {
    const table = newTable({ players: 3 });

    expect(() => solve(table)).toThrow('and none is running.');
    expect(() => solve(start(table, { mission: 3 }).table)).toThrow('and this one is in DRAFT.');
  });

  test.each([0, 1.5, '100', 2e9])('refuses a maxNodes of %p', (maxNodes) => {
    expect(() => solve(dealt(['R4 …', '…', '…']).table, { maxNodes })).toThrow(
      'maxNodes must be a whole number from 1 to 1000000000',
    );
  });
});
