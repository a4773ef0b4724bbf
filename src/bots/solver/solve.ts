import type { Attempt } from '../../engine/attempt/attempt.ts';
import type { Play } from '../../engine/pieces/trick.ts';
import { cardOf } from '../play/bits.ts';
import { boardOf } from '../play/board-of.ts';
import { type Board, LOST, OPEN, type Standing, WON } from '../play/board.ts';
import { Encoding } from './encoding.ts';
import { searchExhaustively, suitsExhaustiveSearch } from './exhaustive.ts';
import { requireWin } from './require-win.ts';
import type { Literal } from './sat/literals.ts';
import { satisfy } from './sat/satisfy.ts';

export type Solution = Readonly<
  | { verdict: 'WINNABLE'; line: readonly Play[]; nodes: number }
  | { verdict: 'LOST' | 'UNKNOWN'; nodes: number }
>;

/** A formula decides nearly all positions within this many nodes. */
const FIRST_TRY = 1_000_000;

type Verdict = Solution['verdict'];

/**
 * Decides whether an attempt in the TRICKS phase can still be won, with all hands known. It
 * considers only card plays, so it predicts a pending random draw as if nobody else communicates.
 */
export function solve(attempt: Attempt, maxNodes: number): Solution {
  const board = boardOf(attempt);
  const start = board.plays;
  const budget = { left: maxNodes };

  const verdict = search(board, budget);
  const nodes = maxNodes - budget.left;
  if (verdict !== 'WINNABLE') return { verdict, nodes };

  const line = board.cards
    .slice(start, board.plays)
    .map((card, index) => ({ seat: board.players[start + index]!, card: cardOf(card) }));
  return { verdict, line, nodes };
}

/**
 * Backtracks over every card until any random draw is over, since that changes the hands, and then
 * solves the rest. After a win, the board holds the winning line.
 */
function search(board: Board, budget: { left: number }): Verdict {
  if (budget.left <= 0) return 'UNKNOWN';
  if (board.tricksDone >= (board.terms.draw?.afterTrick ?? 0))
    return searchFixedHands(board, budget);

  const cards: number[] = [];
  board.listPlayable(cards);
  for (const card of cards) {
    const standing = board.play(card);
    const verdict =
      standing === OPEN ? search(board, budget) : standing === LOST ? 'LOST' : 'WINNABLE';
    if (verdict !== 'LOST') return verdict;
    board.undo();
  }
  return 'LOST';
}

function searchFixedHands(board: Board, budget: { left: number }): Verdict {
  if (!suitsExhaustiveSearch(board)) return searchByFormula(board, budget, budget.left);

  const verdict = searchByFormula(board, budget, Math.min(budget.left, FIRST_TRY));
  return verdict === 'UNKNOWN' && budget.left > 0 ? searchExhaustively(board, budget) : verdict;
}

function searchByFormula(board: Board, budget: { left: number }, maxNodes: number): Verdict {
  const encoding = new Encoding(board);
  requireWin(encoding);

  // Each clause is charged as one node, because building it takes about as long, and a pending draw
  // can need hundreds of formulas.
  const answer = satisfy(encoding.formula, maxNodes);
  budget.left -= answer.nodes + encoding.formula.clauses.length;
  if (answer.kind !== 'POSSIBLE') return answer.kind === 'IMPOSSIBLE' ? 'LOST' : 'UNKNOWN';

  playOut(encoding, (literal) => answer.holds(literal));
  return 'WINNABLE';
}

function playOut({ board, cards }: Encoding, holds: (literal: Literal) => boolean): void {
  const first = board.tricksDone;
  let standing: Standing = OPEN;

  while (standing === OPEN) {
    const next = cards.find(
      ({ seat, playedIn }) => seat === board.turn && holds(playedIn[board.tricksDone - first]!),
    );
    standing = board.play(next!.card);
  }
  if (standing !== WON) throw new Error('The solver has found a line that does not win.');
}
