import type { Attempt } from '../../engine/attempt/attempt.ts';
import type { Play } from '../../engine/pieces/trick.ts';
import { solve } from '../solver/solve.ts';
import type { PlayHistory } from './play-history.ts';

/**
 * The largest share of the budget that one position may use. The cap leaves nodes for easier
 * positions, whose results may settle a hard one too.
 */
export const MAX_FOR_ONE_POSITION = 1 / 2;

/**
 * What the solver has proved about an attempt. Position n is the state after n cards were played.
 */
export interface Bounds {
  /** Index of the last position proved winnable, or -1. All earlier positions are winnable too. */
  readonly lastWinnable: number;
  /** A winning sequence of cards from `lastWinnable`. */
  readonly line: readonly Play[];
  /** Index of the first position proved lost, or the number of positions if there is none. */
  readonly firstLost: number;
}

/**
 * Binary-searches a lost attempt for the point where it became unwinnable, within the node budget.
 */
export function boundsOf({ cards, positions }: PlayHistory, maxNodes: number): Bounds {
  let bounds: Bounds = { lastWinnable: -1, line: [], firstLost: positions.length };
  const undecided: number[] = [];
  const share = Math.ceil(maxNodes * MAX_FOR_ONE_POSITION);
  let left = maxNodes;

  // Solve the start first. It tells whether the deal was winnable at all, and its winning line
  // often matches many of the cards that were played.
  let index: number | undefined = 0;
  while (index !== undefined && left > 0) {
    const solution = solve(positions[index] as Attempt, Math.min(share, left));
    left -= solution.nodes;

    if (solution.verdict === 'WINNABLE') {
      const shared = sharedLength(solution.line, cards.slice(index));
      bounds = { ...bounds, lastWinnable: index + shared, line: solution.line.slice(shared) };
    } else if (solution.verdict === 'LOST') {
      bounds = { ...bounds, firstLost: index };
    } else {
      undecided.push(index);
    }
    index = nextToSolve(bounds, undecided);
  }
  return bounds;
}

/** The number of cards for which the actual play followed the winning line. */
function sharedLength(line: readonly Play[], played: readonly Play[]): number {
  const parting = line.findIndex(({ card }, place) => card !== played[place]?.card);
  return parting < 0 ? line.length : parting;
}

/**
 * Picks the middle unsolved position. It prefers those after any that ran out of budget, because
 * they have fewer cards and are easier.
 */
function nextToSolve(
  { lastWinnable, firstLost }: Bounds,
  undecided: readonly number[],
): number | undefined {
  const open = Array.from({ length: firstLost }, (_, index) => index).filter(
    (index) => index > lastWinnable && !undecided.includes(index),
  );
  const easier = open.filter((index) => undecided.every((hard) => index > hard));
  const candidates = easier.length > 0 ? easier : open;
  return candidates[Math.floor(candidates.length / 2)];
}
