import type { Outcome } from '../../../client/index.ts';

export type Result = 'won' | 'lost' | 'called-off' | 'cut-short';

const HEADLINES = {
  won: 'Mission complete',
  lost: 'Mission failed',
  'called-off': 'Mission called off',
  'cut-short': 'Mission cut short',
};

/** `won` is false too for an attempt that was called off, or whose game was closed. */
export function resultOf({ won, reason }: Outcome): Result {
  if (reason === 'CALLED_OFF') return 'called-off';
  if (reason === 'GAME_CLOSED') return 'cut-short';
  return won ? 'won' : 'lost';
}

export function headlineOf(outcome: Outcome): string {
  return HEADLINES[resultOf(outcome)];
}

/** The text of the link to an attempt's review. */
export function reviewTextOf({ won, reason }: Outcome): string {
  if (reason === 'CALLED_OFF') return 'See the hands';
  return won || reason === 'TIME_UP' || reason === 'GAME_CLOSED'
    ? 'Step through it'
    : 'Where did we lose it?';
}
