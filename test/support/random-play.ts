import fc from 'fast-check';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { MISSIONS } from '../../src/engine/missions/catalog.ts';
import { seededPicker, seededRandomness } from './chance.ts';
import { TestTable } from './table.ts';

export const anyAttempt = fc.integer({ min: 2, max: 5 }).chain((players) =>
  fc.record({
    players: fc.constant(players),
    rules: fc.record({
      challengeDeck: players <= 3 ? fc.boolean() : fc.constant(false),
      distressSignal: fc.boolean(),
      communicateAnyTime: fc.boolean(),
      rocketsAnyTime: fc.boolean(),
      skipInDraft: fc.boolean(),
      handoverAlways: fc.boolean(),
    }),
    mission: fc.constantFrom(...MISSIONS.map((mission) => mission.number)),
    seed: fc.nat(),
  }),
);

export function shuffledTable({ players, rules, mission, seed }) {
  return new TestTable(players, rules).do({
    type: 'StartAttempt',
    mission: { kind: 'LOGBOOK', number: mission },
    deal: null,
    randomness: seededRandomness(seed),
  });
}

// Picked evenly, conceding would end most attempts early, and one NO would stop most passing.
const weightOf = ({ type, vote }) => (type === 'CONCEDE' || vote === 'NO' ? 1 : 6);

/** Every legal move of every player, each as often as it should be picked. */
export function weightedCommands(state) {
  const seats = Array.from({ length: state.setup.players }, (_, seat) => seat);

  return seats.flatMap((seat) =>
    legalMoves(state, seat).flatMap((listed) =>
      Array(weightOf(listed)).fill({ type: 'MakeMove', seat, move: withoutLabel(listed) }),
    ),
  );
}

export function withoutLabel(move) {
  return Object.fromEntries(Object.entries(move).filter(([key]) => key !== 'label'));
}

/** No attempt has more moves than this: a hold, a skip and a concession for each card, and set-up. */
export const MOST_MOVES = 250;

/** Yields the table after the deal and after each random move, to the attempt's end. */
export function* randomPlay(attempt) {
  const table = shuffledTable(attempt);
  const pick = seededPicker(attempt.seed);
  yield table;

  for (let moves = 0; !table.state.attempt.outcome; moves++) {
    if (moves > MOST_MOVES) throw new Error('The attempt does not end.');
    yield table.do(pick(weightedCommands(table.state)));
  }
}
