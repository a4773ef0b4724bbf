import { playerFor } from '../../engine/attempt/attempt.ts';
import { awaitedHolders } from '../../engine/attempt/communication.ts';
import { legalMoves } from '../../engine/legal-moves.ts';
import { ASIDES } from '../../engine/moves/move.ts';
import { waitingFor } from '../../engine/phases/phases.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import { runningAttempt } from '../../engine/table.ts';
import { beginsDecision } from '../events/all-events.ts';
import type { GameEntry } from './domain.ts';
import type { Game } from './game.ts';
import {
  type Attendance,
  type Turn,
  type WaitKind,
  type Waiting,
  attendanceOf,
  isPaused,
  turnOf,
} from './waiting.ts';

/**
 * Whom the game waits for after an entry. `game` has the entry's events applied, but the old
 * `waiting`.
 */
export function waitingAfter(before: Game, game: Game, entry: GameEntry): Waiting {
  const at = Date.parse(entry.at);
  const { waiting } = game;
  const attempt = runningAttempt(game.table);

  const kind = kindOf(game);
  const turns = (attempt ? waitingFor(attempt) : []).map((seat) =>
    turnAfter(before, game, entry, seat),
  );
  const idleSince = kind === waiting.kind ? waiting.since : at;

  const isAttended = showsPresence(before, entry);
  const expiries = entry.events.filter(({ type }) => type === 'DeadlinePassed').length;
  const nudge = entry.events.find((event) => event.type === 'Nudged');
  const restoredAt = Math.max(waiting.restoredAt ?? 0, entry.restored?.at ?? 0);

  return {
    kind,
    version: kind === waiting.kind ? waiting.version : entry.version,
    since: turns.length > 0 ? Math.min(...turns.map((turn) => turn.since)) : idleSince,
    turns,
    expiriesInARow: isAttended ? 0 : waiting.expiriesInARow + expiries,
    attendance: game.seats.map((_, seat) => attendanceAfter(before, entry, seat, isAttended)),
    nudgedAt: nudge ? { ...waiting.nudgedAt, [nudge.toSeat]: at } : waiting.nudgedAt,
    ...(restoredAt > 0 && { restoredAt }),
  };
}

function attendanceAfter(
  before: Game,
  { at, command, events }: GameEntry,
  seat: Seat,
  isAttended: boolean,
): Attendance {
  const happensToSeat = (type: 'PlayerJoined' | 'DeadlinePassed'): boolean =>
    events.some((event) => event.type === type && event.seat === seat);

  if (happensToSeat('PlayerJoined') || (isAttended && command.seat === seat)) {
    return { actedAt: Date.parse(at), isOverdue: false };
  }
  const attendance = attendanceOf(before, seat);
  return happensToSeat('DeadlinePassed') ? { ...attendance, isOverdue: true } : attendance;
}

function kindOf(game: Game): WaitKind | null {
  if (game.isClosed) return null;
  if (runningAttempt(game.table)) return 'MOVE';
  return game.seats.includes(null) ? 'PLAYERS' : 'DEAL';
}

function turnAfter(before: Game, game: Game, entry: GameEntry, seat: Seat): Turn {
  const { command, events, version } = entry;
  const at = Date.parse(entry.at);
  const turn = turnOf(before, seat);

  const hasMoved =
    command.type === 'MakeMove' && command.seat === seat && !ASIDES.includes(command.move.type);
  const playerId = game.seats[seat] ?? null;
  const hasNewPlayer = playerId !== null && playerId !== turn?.playerId;
  if (!turn || hasMoved || hasNewPlayer || events.some(beginsDecision)) {
    const isOwnAct = hasMoved || (command.type === 'AskTakeBack' && command.seat === seat);
    const followsOwnMove =
      (isOwnAct && entry.origin === 'PLAYER') || resumesOwnMove(before, entry, seat);
    return { seat, playerId, version, since: at, followsOwnMove, clockFrom: at, remindedAt: null };
  }

  const happensToSeat = (type: 'TurnReminded' | 'DeadlinePassed'): boolean =>
    events.some((event) => event.type === type && event.seat === seat);
  // The clock restarts after a missed deadline, a change of the deadline settings, or a pause.
  const startsAnew =
    happensToSeat('DeadlinePassed') ||
    game.pace.turnMinutes !== before.pace.turnMinutes ||
    game.pace.onExpiry !== before.pace.onExpiry ||
    isPaused(before);

  if (playerId === null && happensToSeat('DeadlinePassed')) return { ...turn, playerId };
  if (startsAnew) return { ...turn, clockFrom: at, remindedAt: null };
  return happensToSeat('TurnReminded') ? { ...turn, remindedAt: at } : turn;
}

/** True if only a bot's hold came between the player's own move and their lead. */
function resumesOwnMove(before: Game, { origin, command }: GameEntry, seat: Seat): boolean {
  const { attempt } = before.table;
  if (origin !== 'BOT' || command.seat === null || !attempt) return false;

  const held = awaitedHolders(attempt).includes(command.seat) && turnOf(before, command.seat);
  if (!held || attendanceOf(before, seat).actedAt < held.since) return false;

  const lastPlay = attempt.tricks.at(-1)?.plays.at(-1);
  return !lastPlay || playerFor(attempt, lastPlay.seat) === seat;
}

/**
 * Whether the entry shows that a seated player is active. Entropy does not, since clients send it
 * automatically. A standing order does only if it was given for one use: a communication, or a card
 * where the player had a choice.
 */
function showsPresence({ table }: Game, { origin, command }: GameEntry): boolean {
  if (origin === 'PLAYER') return command.seat !== null && command.type !== 'ContributeEntropy';
  if (origin !== 'STANDING_ORDER' || command.type !== 'MakeMove') return false;

  const cards = legalMoves(table, command.seat).filter(({ type }) => type === 'PLAY_CARD');
  return command.move.type === 'COMMUNICATE' || cards.length > 1;
}
