import { seededPicker } from '../../harness/chance.ts';
import { range } from '../../harness/waiting.ts';
import { planOf } from '../../src/bots/agent/conditions/plan.ts';
import { numberOf } from '../../src/bots/play/bits.ts';
import { boardOf } from '../../src/bots/play/board-of.ts';
import { LOST, OPEN, WON } from '../../src/bots/play/board.ts';
import { solve } from '../../src/bots/solver/solve.ts';
import { TASK_KEYS } from '../../src/engine/deep-sea/tasks/deck.ts';
import { trickCount } from '../../src/engine/pieces/deck.ts';
import { afterCard, canBeWon, playableCards, walk } from '../support/endgames.ts';
import { GOALS, withGoals } from './deep-sea-tables.ts';

/** How many deals each goal gets. The size of the table changes from one to the next. */
const SEEDS = Number(process.env.CREW_ENDGAMES ?? 2);
const CARDS_LEFT = 8;

const standingOf = ({ attempt: { outcome } }) => (outcome ? (outcome.won ? WON : LOST) : OPEN);
const after = (table, line) => line.reduce((before, { card }) => afterCard(before, card), table);

/** The solver's board, and the one that playouts use, whose goals are compiled separately. */
const boardsOf = ({ attempt }) => [boardOf(attempt), boardOf(attempt, planOf(attempt).terms)];

test.each(GOALS)('on random play of %s, the boards judge every card as the engine does', (goal) => {
  const first = GOALS.indexOf(goal);

  for (const seed of range(first, first + SEEDS - 1)) {
    const pick = seededPicker(`${goal} ${seed}`);
    let table = withGoals([goal], 2 + (seed % 4), seed);
    const boards = boardsOf(table);

    while (!table.attempt.outcome) {
      const options = playableCards(table).map((card) => ({ card, next: afterCard(table, card) }));
      // A board that is made in mid-attempt must agree with one that has played every card.
      const judging = [...boards, boardOf(table.attempt)];
      for (const { card, next } of options) {
        const standings = judging.map((board) => [board.play(numberOf(card)), board.undo()][0]);
        if (standings.every((standing) => standing === standingOf(next))) continue;
        throw new Error(`Seed ${seed}: ${card} gives ${standings}, not ${standingOf(next)}.`);
      }

      const open = options.filter(({ next }) => !next.attempt.outcome);
      const { card, next } = pick(open.length > 0 ? open : options);
      for (const board of boards) board.play(numberOf(card));
      table = next;
    }
    expect(boards[0].tricksDone).toBe(table.attempt.tricks.length);
  }
});

/** Positions near the end of a line that wins, and near the end of random play. */
function endgamesOf(goals, seed) {
  const start = withGoals(goals, 2 + (seed % 4), seed);
  const { hands, setup } = start.attempt;
  const pick = seededPicker(seed);
  const { line = [] } = solve(start.attempt, 100_000);
  if (line.length > 0) expect([seed, standingOf(after(start, line))]).toEqual([seed, WON]);

  const early = trickCount(setup) * hands.length - CARDS_LEFT;
  const onLine = (count) => line.length > count && after(start, line.slice(0, count));
  const nearLine = onLine(early - 2);
  const offLine = nearLine ? walk(nearLine, 2, pick) : walk(start, early, pick);
  return {
    isWinnable: line.length > 0,
    tables: [onLine(early), offLine].filter(Boolean),
  };
}

function verdictsOn(tables) {
  return tables.map((table) => {
    const { verdict, line } = solve(table.attempt, 20_000_000);

    expect(verdict).toBe(canBeWon(table) ? 'WINNABLE' : 'LOST');
    if (line) expect(standingOf(after(table, line))).toBe(WON);
    return verdict;
  });
}

/** These are decided long before an endgame. */
const isEarly = (goal) => /^(first-(two-|three-)?tricks?|none-of-first-.*)$/.test(goal);

test.each(GOALS)(
  'the solver wins a deal of %s, and on endgames agrees with trying everything',
  (goal) => {
    const verdicts = [];
    const first = GOALS.indexOf(goal);
    let isWinnable = false;

    const isEnough = () => isWinnable && (isEarly(goal) || verdicts.length >= SEEDS);
    for (let seed = first; seed < first + 30 * SEEDS && !isEnough(); seed++) {
      const found = endgamesOf([goal], seed);
      isWinnable ||= found.isWinnable;
      verdicts.push(...verdictsOn(found.tables));
    }
    expect(isEnough()).toBe(true);
  },
);

test('with several goals at once, the solver still agrees with trying everything', () => {
  const pick = seededPicker('goals');
  const verdicts = range(1, 12 * SEEDS).flatMap((seed) => {
    const goals = [...new Set([pick(GOALS), pick(TASK_KEYS), pick(TASK_KEYS)])];
    return verdictsOn(endgamesOf(goals, seed).tables);
  });

  expect(new Set(verdicts)).toEqual(new Set(['WINNABLE', 'LOST']));
});

test('two seats that both need pink 3 cannot win', () => {
  const { attempt } = withGoals(['pink-3', 'all-3s'], 4, 1);

  expect(solve(attempt, 1_000_000).verdict).toBe('LOST');
});
