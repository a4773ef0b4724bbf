import fc from 'fast-check';
import { DECK } from '../../src/engine/cards.ts';
import { deckOf } from '../../src/engine/deck.ts';
import { decide } from '../../src/engine/decide.ts';
import { legalMoves } from '../../src/engine/legal-moves.ts';
import { isRefusal } from '../../src/engine/refusal.ts';
import { evolve, newTable } from '../../src/engine/table.ts';
import { summarize } from '../../src/engine/views/event-summary.ts';
import { viewEvent } from '../../src/engine/views/event-view.ts';
import { view } from '../../src/engine/views/table-view.ts';
import { anyAttempt, randomPlay, withoutLabel } from '../support/random-play.ts';
import { twinWorlds } from '../support/twin-worlds.ts';

const SEATS = [-1, 0, 1, 2, 3, 4, 5];

const EVERY_MOVE = [
  ...['TAKE_TASK', 'PASS_CARD', 'COMMUNICATE', 'PLAY_CARD'].flatMap((type) =>
    DECK.map((card) => ({ type, card })),
  ),
  ...['NO', 'LEFT', 'RIGHT', 'ANY'].map((vote) => ({ type: 'VOTE_DISTRESS', vote })),
  ...['YES', 'NO', 'GOOD', 'BAD', 'FIRST_FOUR', 'MIDDLE', 'LAST_TRICK'].map((answer) => ({
    type: 'ANSWER',
    answer,
  })),
  ...SEATS.map((seat) => ({ type: 'CHOOSE_SEAT', seat })),
  ...['HOLD', 'SKIP', 'CONCEDE'].map((type) => ({ type })),
];

function forAttempts(numRuns, check) {
  fc.assert(fc.property(anyAttempt, check), { seed: 9, numRuns });
}

const playersOf = ({ players }) => Array.from({ length: players }, (_, seat) => seat);
const spelt = (moves) => moves.map((move) => JSON.stringify(move)).sort();

test('every card is always in exactly one place', () => {
  forAttempts(200, (attempt) => {
    for (const table of randomPlay(attempt)) {
      const { hands, tricks, trick } = table.state.attempt;
      const played = [...tricks, ...(trick ? [trick] : [])].flatMap(({ plays }) => plays);
      const all = [...hands.flat(), ...played.map((play) => play.card)];
      expect(all.sort()).toEqual([...deckOf(table.state.setup)].sort());
    }
  });
});

test('every listed move is accepted, and every other is refused', () => {
  forAttempts(60, (attempt) => {
    for (const { state } of randomPlay(attempt)) {
      for (const seat of playersOf(attempt)) {
        const taskMoves = state.attempt.tasks.flatMap(({ card }) => [
          ...SEATS.map((to) => ({ type: 'OFFER_TASK', card, seat: to })),
          ...state.attempt.tasks.map((to) => ({ type: 'MOVE_TOKEN', card, toCard: to.card })),
        ]);
        const accepted = [...EVERY_MOVE, ...taskMoves].filter(
          (move) => !isRefusal(decide(state, { type: 'MakeMove', seat, move })),
        );
        expect(spelt(legalMoves(state, seat).map(withoutLabel))).toEqual(spelt(accepted));
      }
    }
  });
});

test('no attempt gets stuck: each seat that is waited for can act, and it ends by the last trick', () => {
  const isProgress = (move) => !['CONCEDE', 'HOLD', 'COMMUNICATE'].includes(move.type);

  forAttempts(300, (attempt) => {
    for (const table of randomPlay(attempt)) {
      const { waitingFor, state } = table;
      const able = playersOf(attempt).filter((seat) => legalMoves(state, seat).some(isProgress));

      expect(waitingFor).toEqual(able);
      expect(waitingFor.length === 0).toBe(table.outcome !== null);
      expect(table.attempt.tricks.length).toBeLessThanOrEqual(table.attempt.trickCount);
    }
  });
});

test('replaying the events, as JSON, gives the table that deciding gave', () => {
  forAttempts(100, (attempt) => {
    let replayed = null;
    for (const { state, events } of randomPlay(attempt)) {
      replayed = JSON.parse(JSON.stringify(events)).reduce(
        evolve,
        replayed ?? newTable(state.setup),
      );
      expect(replayed).toEqual(state);
    }
  });
});

test('swapping cards between two other hands changes nothing that a viewer is given', () => {
  const givenTo = (viewer, { state, events }) => ({
    view: {
      ...view(state, viewer),
      attempt: {
        ...view(state, viewer).attempt,
        reveal: state.attempt.outcome ? null : view(state, viewer).attempt.reveal,
      },
    },
    events: events.map((event) => viewEvent(event, viewer)).map((seen) => [seen, summarize(seen)]),
    moves: viewer === null ? [] : legalMoves(state, viewer),
    refusals: (viewer === null ? [] : EVERY_MOVE)
      .map((move) => decide(state, { type: 'MakeMove', seat: viewer, move }))
      .filter(isRefusal),
  });

  let compared = 0;
  forAttempts(150, (attempt) => {
    const viewer = [null, ...playersOf(attempt)][attempt.seed % (attempt.players + 1)];
    const { tables, moves } = twinWorlds(attempt, viewer);
    const play = moves();

    do {
      const [here, there] = tables.map((table) => JSON.stringify(givenTo(viewer, table)));
      expect(here).toBe(there);
      compared += 1;
    } while (!play.next().done);
  });
  expect(compared).toBeGreaterThan(2000);
});
