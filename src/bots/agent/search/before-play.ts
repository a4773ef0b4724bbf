import type { Attempt } from '../../../engine/attempt/attempt.ts';
import { decide } from '../../../engine/decide.ts';
import { EMPTY_LOGBOOK } from '../../../engine/missions/logbook.ts';
import { replacesChoice } from '../../../engine/moves/distress.ts';
import { listMoves } from '../../../engine/moves/move-rules.ts';
import type { Move } from '../../../engine/moves/move.ts';
import { type Refusal, isRefusal } from '../../../engine/moves/refusal.ts';
import type { Random } from '../../../engine/offline/random.ts';
import type { Seat } from '../../../engine/pieces/seats.ts';

export function afterMove(attempt: Attempt, seat: Seat, move: Move): Attempt {
  const next = tryMove(attempt, seat, move);
  if (isRefusal(next)) throw new Error(`A simulated move was refused: ${next.reason}.`);
  return next;
}

export function tryMove(attempt: Attempt, seat: Seat, move: Move): Attempt | Refusal {
  const table = { edition: attempt.edition, setup: attempt.setup, logbook: EMPTY_LOGBOOK, attempt };
  const decision = decide(table, { type: 'MakeMove', seat, move });
  return isRefusal(decision) ? decision : decision.table.attempt!;
}

/** A random move that the table waits for. */
export function anyMove(attempt: Attempt, seat: Seat, random: Random): Move {
  const moves = listMoves(attempt, seat).filter(
    (move) =>
      !['HOLD', 'CONCEDE', 'WITHDRAW_CONCESSION'].includes(move.type) &&
      !replacesChoice(attempt, seat, move),
  );
  return moves[Math.floor(random() * moves.length)]!;
}
