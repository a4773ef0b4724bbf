import { nextMissionOf } from '../../contests/in-game/state.ts';
import { prompt } from '../../engine/phases/phases.ts';
import type { Seat, Viewer } from '../../engine/pieces/seats.ts';
import { counted } from '../../engine/wording.ts';
import { iso } from '../../platform/time.ts';
import { type Game, freeSeats, personIn } from '../state/game.ts';
import type { Seated } from '../state/seating.ts';
import { type Turn, type WaitKind, isPaused } from '../state/waiting.ts';
import { partId } from './view-ids.ts';

/** The inputs to a deadline, apart from the player's quiet hours and holidays. */
export interface TurnClock extends Pick<Turn, 'clockFrom' | 'remindedAt'> {
  readonly playerId: string;
  readonly turnMinutes: number;
  readonly restoredAt?: number;
}

export interface TurnView {
  readonly id: string;
  readonly seat: Seat;
  readonly since: string;
  readonly clock: TurnClock | null;
}

export interface WaitingView extends Seated {
  readonly kind: WaitKind;
  readonly summary: string;
  readonly freeSeats: readonly Seat[];
  readonly since: string;
  readonly turns: readonly TurnView[];
  /** The viewer's own turn if they have one, and else all. */
  readonly pressing: readonly TurnView[];
  readonly paused: boolean;
}

export function viewWaiting(
  viewId: string,
  game: Game,
  viewer: Viewer,
  tense: 'LIVE' | 'PAST',
): WaitingView | null {
  const { kind, since } = game.waiting;
  if (kind === null) return null;

  const turns = game.waiting.turns.map((turn) => ({
    id: `${partId(viewId, 'turn', turn.seat)}-${turn.since}`,
    seat: turn.seat,
    since: iso(turn.since),
    clock: tense === 'LIVE' ? clockOf(game, turn) : null,
  }));
  const own = turns.find((turn) => turn.seat === viewer);

  return {
    kind,
    summary: summaryOf(game, viewer),
    seated: game.seats,
    edition: game.table.edition,
    freeSeats: freeSeats(game),
    since: own?.since ?? iso(since),
    turns,
    pressing: own ? [own] : turns,
    paused: isPaused(game),
  };
}

/** Null if no clock runs: without deadlines, for a free seat or a bot, and in a paused game. */
export function clockOf(game: Game, { seat, clockFrom, remindedAt }: Turn): TurnClock | null {
  const playerId = personIn(game, seat);
  const { turnMinutes } = game.pace;
  if (!playerId || turnMinutes === null || isPaused(game)) return null;
  return { playerId, turnMinutes, clockFrom, remindedAt, restoredAt: game.waiting.restoredAt };
}

function summaryOf(game: Game, viewer: Viewer): string {
  const { waiting, table, contest } = game;
  if (waiting.kind === 'MOVE')
    return table.attempt ? prompt(table.attempt, viewer) : 'Waiting for a move.';
  if (contest && nextMissionOf(contest) === null) return 'Waiting for the contest to close.';
  if (waiting.kind === 'DEAL') return 'Waiting for any player to deal.';
  return `Waiting for ${counted(freeSeats(game).length, 'more player')}.`;
}
