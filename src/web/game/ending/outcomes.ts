import type { Outcome } from '../../../client/index.ts';

export type Result = 'won' | 'lost' | 'called-off';

const HEADLINES = { won: 'Mission complete', lost: 'Mission failed', 'called-off': 'Mission called off' };

/** `won` is false for an attempt that was called off too, but that one is not lost. */
export function resultOf({ won, reason }: Outcome): Result {
  if (reason === 'CALLED_OFF') return 'called-off';
  return won ? 'won' : 'lost';
}

export function headlineOf(outcome: Outcome): string {
  return HEADLINES[resultOf(outcome)];
}

/** The text of the link to an attempt's review. */
export function reviewTextOf({ won, reason }: Outcome): string {
  if (reason === 'CALLED_OFF') return 'See the hands';
  return won || reason === 'TIME_UP' ? 'Step through it' : 'Where did we lose it?';
}
