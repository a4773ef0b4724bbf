import { legalMoves } from '../../engine/legal-moves.ts';
import type { LabelledMove } from '../../engine/moves/move-rules.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Seat } from '../../engine/seats.ts';
import { type TableView, view } from '../../engine/views/table-view.ts';
import type { Access } from '../access.ts';
import { freeSeats } from '../game.ts';
import { inviteCode } from '../ids.ts';
import type { GamePosition } from '../model.ts';
import type { EntryView } from './entry-view.ts';

export interface SeatView {
  readonly index: Seat;
  readonly kind: 'HUMAN' | 'BOT' | 'JARVIS';
  readonly playerId: string | null;
}

/** A game as one caller may know it. Transports are given views only, never a game's state. */
export interface GameView extends TableView {
  readonly id: string;
  readonly name: string | null;
  readonly version: number;
  /** Ahead of `version` in a view of the past. */
  readonly headVersion: number;
  readonly step: number;
  readonly status: 'LOBBY' | 'ACTIVE' | 'CLOSED';
  readonly inviteCode: string | null;
  readonly nextDealCommitment: string | null;
  readonly rules: Rules;
  readonly seats: readonly SeatView[];
  readonly mySeat: Seat | null;
  readonly legalMoves: readonly LabelledMove[];
}

export interface UpdateView {
  readonly entries: readonly EntryView[];
  readonly game: GameView;
  readonly skipped: boolean;
}

/** A PAST view offers nothing to act on: no moves and no invite code. */
export function viewGame(
  { gameId, version, state: game }: GamePosition,
  { head, seat }: Access,
  tense: 'LIVE' | 'PAST',
): GameView {
  const isLive = tense === 'LIVE';

  return {
    ...view(game.table, seat),
    id: gameId,
    name: game.name,
    version,
    headVersion: head.version,
    step: game.step,
    status: freeSeats(game).length > 0 ? 'LOBBY' : 'ACTIVE',
    inviteCode: isLive ? inviteCode(gameId, head.state.inviteSecret) : null,
    nextDealCommitment: game.nextDeal?.commitment ?? null,
    rules: game.table.setup.rules,
    seats: game.seats.map((playerId, index) => ({ index, kind: 'HUMAN', playerId })),
    mySeat: seat,
    legalMoves: isLive ? legalMoves(game.table, seat) : [],
  };
}
