import { decide } from '../../src/engine/decide.ts';
import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { waitingFor } from '../../src/engine/phases/phases.ts';
import { PUBLISHED_RULES } from '../../src/engine/rules.ts';
import { newTable } from '../../src/engine/table.ts';
import { safeMove } from '../../src/turns/deadlines/safe-move.ts';
import { seededRandomness } from '../support/chance.ts';
import { dealt } from '../support/table.ts';
import { twinWorlds } from '../support/twin-worlds.ts';

test.each([2, 3, 4, 5])(
  '%i players who miss every deadline end every mission, and never give up or speak',
  (players) => {
    for (const { number } of MISSIONS) {
      const start = {
        type: 'StartAttempt',
        mission: { kind: 'LOGBOOK', number },
        deal: null,
        randomness: seededRandomness(number),
      };
      let { table } = decide(newTable({ players, rules: PUBLISHED_RULES }), start);

      for (let moves = 0; moves < 200 && !table.attempt.outcome; moves++) {
        const [seat] = waitingFor(table.attempt);
        const move = safeMove(table, seat);
        expect(move.type).not.toMatch(/CONCEDE|COMMUNICATE|HOLD|OFFER_TASK|MOVE_TOKEN/);
        ({ table } = decide(table, { type: 'MakeMove', seat, move }));
      }
      expect(table.attempt.phase).toBe('ENDED');
    }
  },
);

test.each([
  ["stays under another's task", { G2: 0 }, 'G5', ['G5 G8 …', 'G1 G9 -G …', 'G2 …'], 'GREEN_1'],
  ['wins a trick that holds its own', { G5: 1 }, 'G5', ['G5 …', 'G1 G9 -G …', 'G2 …'], 'GREEN_9'],
  [
    "keeps another's task out of a trick that is open",
    { G1: 2 },
    'G5',
    ['G5 …', 'G1 G3 -G …', 'G2 …'],
    'GREEN_3',
  ],
  [
    'as the last to play, does not lose at once',
    { G1: 1 },
    'G5 G4',
    ['G5 …', 'G4 …', 'G1 G3 -G …'],
    'GREEN_3',
  ],
])('a card %s', (_, tasks, played, hands, card) => {
  const { state } = dealt({ hands, tasks, leader: 0 }).play(played);

  expect(safeMove(state, played.split(' ').length)).toEqual({ type: 'PLAY_CARD', card });
});

test.each([2, 3, 4, 5])(
  'at a table of %i, cards that a seat cannot see never change its move',
  (players) => {
    let compared = 0;

    for (const mission of [3, 6, 12, 16, 25, 33]) {
      const worlds = twinWorlds({ players, mission, rules: {}, seed: mission }, 0, 'hands');
      for (const moves = worlds.moves(); !moves.next().done;) {
        const [one, other] = worlds.tables.map(({ state }) => state);
        if (!waitingFor(one.attempt).includes(0)) continue;

        expect(safeMove(one, 0)).toEqual(safeMove(other, 0));
        compared += 1;
      }
    }
    expect(compared).toBeGreaterThan(8);
  },
);
