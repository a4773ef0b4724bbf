import { type Table, stateOf } from '../../engine/offline/table.ts';
import type { Card } from '../../engine/pieces/cards.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import { runningAttempt } from '../../engine/table.ts';
import { ANALYSIS_NODES } from '../analysis/analyze.ts';
import * as solver from '../solver/solve.ts';

const MOST_NODES = 1_000_000_000;

export interface SolveOptions {
  /** How much work the solver may do, from 1 to 1,000,000,000. By default 20,000,000. */
  readonly maxNodes?: number;
}

export interface Solution {
  /** UNKNOWN if `maxNodes` was not enough to prove either of the others. */
  readonly winnable: 'WINNABLE' | 'UNWINNABLE' | 'UNKNOWN';
  /** Cards that win from here, each with the seat that holds it. Null unless it is WINNABLE. */
  readonly line: readonly { readonly seat: Seat; readonly card: Card }[] | null;
  /** How much work was done. */
  readonly nodes: number;
}

/** Whether the crew could still win if all hands were open. The tricks must have begun. */
export function solve(table: Table, { maxNodes = ANALYSIS_NODES }: SolveOptions = {}): Solution {
  if (!Number.isInteger(maxNodes) || maxNodes < 1 || maxNodes > MOST_NODES) {
    const given = JSON.stringify(maxNodes);
    throw new RangeError(`maxNodes must be a whole number from 1 to ${MOST_NODES}, not ${given}.`);
  }

  const attempt = runningAttempt(stateOf(table));
  if (attempt?.phase !== 'TRICKS') {
    const found = attempt ? `this one is in ${attempt.phase}` : 'none is running';
    throw new RangeError(`solve needs an attempt in the phase TRICKS, and ${found}.`);
  }

  const solution = solver.solve(attempt, maxNodes);
  const { verdict, nodes } = solution;
  return {
    winnable: verdict === 'LOST' ? 'UNWINNABLE' : verdict,
    line: solution.verdict === 'WINNABLE' ? solution.line : null,
    nodes,
  };
}
