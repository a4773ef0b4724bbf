import { playedByBots } from '../../harness/bot-crew.ts';
import { range } from '../../harness/waiting.ts';
import { chooseMove, searchFor } from '../../src/bots/agent/choose.ts';
import { chooseVote, isWorthItsPoint } from '../../src/bots/agent/distress.ts';
import { observationOf } from '../../src/bots/agent/observation.ts';
import { seenBy } from '../support/observations.ts';
import { shuffledTable } from '../support/random-play.ts';
import { started } from '../support/table.ts';

const EFFORT = 600;

const moveOf = (...position) => chooseMove(seenBy(...position), EFFORT);

/** Seat 0 must win green 1, which it holds itself, so it needs a trick in which nobody follows. */
const stuck = () =>
  started({ hands: ['G1 P9 P8 B9 B8 Y9 Y8 R3 R2 -G', '…', '…', '…'], tasks: 'G1' });

test('a bot asks for the signal when passing a card clearly helps, and passes that card', () => {
  const { vote } = moveOf(0, stuck());
  expect(['LEFT', 'RIGHT']).toContain(vote);

  const votes = [0, 1, 2, 3].map((seat) => [seat, `VOTE_DISTRESS ${vote}`]);
  expect(moveOf(0, stuck(), ...votes)).toEqual({ type: 'PASS_CARD', card: 'GREEN_1' });
});

test('it goes along when the mission is as good as won', () => {
  const easy = started({ hands: ['G9 G8 …', '…', '…', '…'], tasks: 'G9' });

  expect(moveOf(0, easy).vote).toBe('ANY');
});

test.each(['NO', 'LEFT'])("it does not dispute a crewmate's vote of %s", (vote) => {
  expect(moveOf(0, stuck(), [1, `VOTE_DISTRESS ${vote}`]).vote).toBe('ANY');
});

test('the signal is free in practice, and in the logbook only once the mission has used it', () => {
  const { state, events } = shuffledTable({ players: 4, rules: {}, mission: 1, seed: 1 });
  const records = state.logbook.records.map((record) => ({ ...record, distress: true }));
  const paid = { ...state, logbook: { ...state.logbook, records } };
  const practice = stuck();

  expect(observationOf(state, events, 0).isSignalFree).toBe(false);
  expect(observationOf(paid, events, 0).isSignalFree).toBe(true);
  expect(observationOf(practice.state, practice.events, 0).isSignalFree).toBe(true);
});

describe('in the logbook', () => {
  function searchIn(mission, seed) {
    const { state, events } = shuffledTable({ players: 5, rules: {}, mission, seed });
    const voting = playedByBots({ table: state, events }, 1, undefined, 'DISTRESS_VOTE');
    return searchFor(observationOf(voting.table, voting.events, 0));
  }

  test('it keeps the point at an easy mission', () => {
    const votes = range(1, 6).map((seed) => chooseVote(searchIn(10, seed), EFFORT));

    expect(new Set(votes)).toEqual(new Set(['ANY']));
  });

  test.each([
    ['spends it if new deals are as hopeless without a pass', 0.02, 'RIGHT'],
    ['keeps it if a new deal would be won anyway', 0.9, 'ANY'],
  ])('where only a pass to the right helps, it %s', (_, chanceOfNewDeal, vote) => {
    const search = searchIn(10, 1);
    search.playOut = (attempt, seed, votes) => {
      const isPassing = (attempt.passDirection ?? votes) === 'RIGHT';
      const without = attempt.phase === 'DRAFT' ? chanceOfNewDeal : 0.02;
      return Number(seed < (isPassing ? 0.9 : without));
    };

    expect(chooseVote(search, EFFORT)).toBe(vote);
  });
});

test.each([
  ['a bad hand in an easy mission', [0.1, 0.6], [0.9, 0.95], false],
  ['a usual hand in a mission that is won every other time', [0.5, 0.7], [0.5, 0.7], false],
  ['a usual hand in a mission that is seldom won without it', [0.1, 0.4], [0.1, 0.4], true],
  ['a good hand in such a mission', [0.7, 0.8], [0.15, 0.4], false],
])('whether it is worth its point, for %s', (_, now, newDeal, isWorth) => {
  const chances = ([without, withIt]) => ({ without, with: withIt });

  expect(isWorthItsPoint(chances(now), chances(newDeal))).toBe(isWorth);
});
