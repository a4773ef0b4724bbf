import { hasFixedDeadline } from '../../contests/in-game/terms.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import { DAY, MINUTE } from '../../platform/time.ts';
import type { Accounts } from '../../players/accounts.ts';
import { type Game, personIn } from './game.ts';
import { attendanceOf, isPaused, turnOf } from './waiting.ts';

/** How long a player may take over a turn without a deadline before they count as absent. */
export const PATIENCE = 7 * DAY;

/** A player's holding up of the table: by a missed deadline, or by a turn that has none. */
export type Delay = 'OVERDUE' | { readonly playerId: string; readonly since: number };

export function delayBy(game: Game, seat: Seat): Delay | null {
  const { actedAt, isOverdue } = attendanceOf(game, seat);
  if (isOverdue) return 'OVERDUE';

  const turn = turnOf(game, seat);
  const playerId = personIn(game, seat);
  if (!turn || !playerId || deadlineLength(game) !== null) return null;

  // Time before a restore does not count, since nobody could move.
  return { playerId, since: Math.max(turn.since, actedAt, game.waiting.restoredAt ?? 0) };
}

/**
 * True if the player has missed a deadline, or left a turn without a deadline unplayed for a week,
 * and has not acted since. Their holidays do not count.
 */
export async function keepsTableWaiting(
  accounts: Accounts,
  delay: Delay | null,
  now: number,
): Promise<boolean> {
  if (delay === 'OVERDUE') return true;
  if (delay === null || now - delay.since < PATIENCE) return false;

  const { playerId, since } = delay;
  const holidays = (await accounts.find(playerId, 'FRESH'))?.holidays ?? [];
  const away = holidays
    .map(({ from, until }) => Math.max(0, Math.min(until, now) - Math.max(from, since)))
    .reduce((sum, length) => sum + length, 0);
  return now - since - away >= PATIENCE;
}

/**
 * When a player who waits for a move may set a deadline in the host's place. Otherwise a game would
 * be stuck when both the host and the player to move disappear.
 */
export function stuckAt(game: Game, seat: Seat): number {
  const { kind, since } = game.waiting;
  if (kind !== 'MOVE' || game.host === null || turnOf(game, seat)) return Infinity;
  if (game.contest && hasFixedDeadline(game.contest.terms)) return Infinity;
  return Math.max(since, attendanceOf(game, game.host).actedAt) + PATIENCE;
}

/** True if the player has acted within the time that one turn may take. */
export function isPresent(game: Game, seat: Seat, now: number): boolean {
  const { actedAt, isOverdue } = attendanceOf(game, seat);
  return !isOverdue && now - actedAt < (deadlineLength(game) ?? PATIENCE);
}

function deadlineLength(game: Game): number | null {
  const { turnMinutes } = game.pace;
  return turnMinutes === null || isPaused(game) ? null : turnMinutes * MINUTE;
}
