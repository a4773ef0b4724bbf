import type { Play } from '../../engine/pieces/trick.ts';
import type { Analysis } from '../../games/thinking/analysis.ts';
import type { EndedAttempt } from '../../games/thinking/thinker.ts';
import { boundsOf } from './bounds.ts';
import { playHistoryOf } from './play-history.ts';

/** The solver's total node budget for analysing one attempt. */
export const ANALYSIS_NODES = 20_000_000;

const NO_LINE = { line: null, losingCard: null };

/**
 * Finds whether an ended attempt was winnable, and which card lost it. Reports only what the solver
 * has proved. The result is deterministic for a given budget.
 */
export function analyze(attempt: EndedAttempt, maxNodes: number): Analysis {
  const history = playHistoryOf(attempt);
  const { cards, positions, outcome } = history;
  const plays = cards.map(({ seat, card }): Play => ({ seat, card }));

  if (positions.length === 0) return { finding: 'NOT_PLAYED', winnable: null, ...NO_LINE };
  if (outcome.won) return { finding: 'WON', winnable: 'WINNABLE', line: plays, losingCard: null };

  const { lastWinnable, line, firstLost } = boundsOf(history, maxNodes);
  if (firstLost === 0)
    return { finding: 'LOST_FROM_THE_START', winnable: 'UNWINNABLE', ...NO_LINE };
  if (lastWinnable < 0) return { finding: 'UNKNOWN', winnable: 'UNKNOWN', ...NO_LINE };

  const winnable = {
    winnable: 'WINNABLE',
    line: [...plays.slice(0, lastWinnable), ...line],
  } as const;
  const next = cards[lastWinnable];
  if (!next) {
    const cause = outcome.reason === 'TIME_UP' && ({ timeRanOut: true } as const);
    return { finding: 'STILL_WINNABLE', ...winnable, losingCard: null, ...cause };
  }

  const [alternative] = line;
  if (firstLost !== lastWinnable + 1 || !alternative) {
    return { finding: 'UNKNOWN', ...winnable, losingCard: null };
  }
  const losingCard = { ...next, alternative: alternative.card, line };
  return { finding: 'LOST_BY_A_CARD', ...winnable, losingCard };
}
