import type { Card, Color } from '../../pieces/cards.ts';
import type { Seat } from '../../pieces/seats.ts';
import type { TaskKey } from './deck.ts';

/** Why a task failed. Stored in the log, so a shape here never changes. */
export type Cause = Readonly<
  | { reason: 'TASK_WON_BY_OTHER'; seat: Seat; card: Card }
  | { reason: 'TASK_LEFT_OVER'; seat: Seat; card: Card }
  | { reason: 'LAST_TASK_TOO_EARLY'; seat: Seat; card: Card }
  | { reason: 'TOO_MANY_CARDS'; seat: Seat; card: Card }
  | { reason: 'TOO_FEW_CARDS'; seat: Seat; card: Card }
  | { reason: 'COLOR_COUNTS_WRONG'; seat: Seat; colors: readonly [Color, Color]; counts: Pair }
  | { reason: 'FORBIDDEN_LEAD'; seat: Seat; card: Card }
  | { reason: 'CARDS_USED_UP'; seat: Seat }
  // The sum that fits depends on the number of seats.
  | { reason: 'NO_FITTING_TRICK'; seat: Seat; seatCount: number }
  | { reason: 'TRICK_MISSED' | 'EXTRA_TRICK_WON'; seat: Seat; card: Card }
  // The owner's tricks come first in `counts`.
  | { reason: 'PREDICTION_MISSED' | 'TRICK_COUNTS_WRONG'; seat: Seat; counts: Pair }
>;

type Pair = readonly [number, number];

export type TaskLoss = Cause & { readonly taskKey: TaskKey; readonly owner: Seat };
