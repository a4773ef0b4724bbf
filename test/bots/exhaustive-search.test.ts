import { seededPicker } from '../../harness/chance.ts';
import { range } from '../../harness/waiting.ts';
import { ANALYSIS_NODES } from '../../src/bots/analysis/analyze.ts';
import { MAX_FOR_ONE_POSITION } from '../../src/bots/analysis/bounds.ts';
import { cardOf } from '../../src/bots/play/bits.ts';
import { boardOf } from '../../src/bots/play/board-of.ts';
import { searchExhaustively, suitsExhaustiveSearch } from '../../src/bots/solver/exhaustive.ts';
import { solve } from '../../src/bots/solver/solve.ts';
import { afterCard, atFirstLead, walk } from '../support/endgames.ts';
import { begun } from '../support/table.ts';

const PLENTY = 20_000_000;

test.each([38, 46, 47])(
  'late in mission %i it agrees with the formula, and its lines win',
  (mission) => {
    const verdicts = range(1, 40).flatMap((seed) => {
      const rules = { rocketsAnyTime: seed % 5 === 0 };
      const table = walk(
        atFirstLead({ players: 3, rules, mission, seed }),
        9 + (seed % 11),
        seededPicker(seed),
      );
      if (!table) return [];

      const board = boardOf(table.attempt);
      const start = board.plays;
      const verdict = searchExhaustively(board, { left: PLENTY });
      const line = board.cards.slice(start, board.plays).map(cardOf);

      expect([seed, verdict]).toEqual([seed, solve(table.attempt, PLENTY).verdict]);
      expect(line.reduce(afterCard, table).attempt.outcome?.won).toBe(
        verdict === 'WINNABLE' || undefined,
      );
      return verdict;
    });

    expect(new Set(verdicts)).toEqual(new Set(['WINNABLE', 'LOST']));
  },
);

test('with too few nodes it says that it does not know', () => {
  const { attempt } = atFirstLead({ players: 3, rules: {}, mission: 46, seed: 1 });

  expect(searchExhaustively(boardOf(attempt), { left: 3 })).toBe('UNKNOWN');
});

test.each([
  ['four seats', 4, 47],
  ["JARVIS's piles", 2, 47],
  ['order tokens', 3, 49],
  ['an objective', 3, 50],
])('it is not used with %s', (_, players, mission) => {
  const { attempt } = atFirstLead({ players, rules: {}, mission, seed: 1 });

  expect(suitsExhaustiveSearch(boardOf(attempt))).toBe(false);
});

test('the budget of one position decides a deal of mission 46 that a formula alone does not', () => {
  const hands = [
    'P2 P4 P5 P8 B1 B3 B8 G1 G6 G9 Y3 Y9 R1 R2',
    'P3 P7 P9 B4 B5 B9 G2 G3 G5 Y2 Y6 Y7 R4',
    'P1 P6 B2 B6 B7 G4 G7 G8 Y1 Y4 Y5 Y8 R3',
  ];
  const { attempt } = begun({ hands, mission: 46 }).state;

  expect(solve(attempt, ANALYSIS_NODES * MAX_FOR_ONE_POSITION).verdict).toBe('LOST');
});
