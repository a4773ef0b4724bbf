import type { Offer } from '../../engine/attempt/attempt.ts';
import type { Seat } from '../../engine/pieces/seats.ts';
import type { AttemptView, TrickView } from '../../engine/views/attempt-view.ts';
import type { Reveal } from '../../engine/views/reveal.ts';
import { iso } from '../../platform/time.ts';
import type { Game } from '../state/game.ts';
import { type Seated, seatsAt } from '../state/seating.ts';
import type { TakenBack } from '../take-backs/state.ts';
import { partId } from './view-ids.ts';

type WithId<View> = View & { readonly id: string };

export interface SeatChangeView {
  readonly id: string;
  readonly seat: Seat;
  readonly holderIds: readonly string[];
}

export interface GameAttemptView extends Omit<AttemptView, 'reveal'>, Seated {
  readonly id: string;
  readonly firstVersion: number;
  readonly lastVersion: number | null;
  readonly timeUpAt: string | null;
  readonly seatChanges: readonly SeatChangeView[];
  readonly takeBacks: readonly TakenBack[];
  readonly hintsUsed: number;
  readonly offer: WithId<Offer> | null;
  readonly currentTrick: WithId<TrickView> | null;
  readonly tricks: readonly WithId<TrickView>[];
  readonly reveal:
    | (Omit<Reveal, 'unfinishedTrick'> & { readonly unfinishedTrick: WithId<TrickView> | null })
    | null;
}

/** Adds what the engine does not know to its view of the game's latest attempt. */
export function inGame(viewId: string, game: Game, attempt: AttemptView): GameAttemptView {
  const { offer, currentTrick, tricks, reveal } = attempt;
  const id = partId(viewId, 'attempt', attempt.number);
  const lastVersion = game.attemptEnds[attempt.number - 1] ?? null;

  function withId({ number, leader, plays, winner }: TrickView): WithId<TrickView> {
    return { id: partId(id, 'trick', number), number, leader, plays, winner };
  }

  // `attempt` is a fresh object, and assigning to it is many times faster than a spread.
  return Object.assign(attempt, {
    id,
    firstVersion: game.attemptStart,
    lastVersion,
    timeUpAt: game.missionClock && iso(game.missionClock.endsAt),
    seated: lastVersion === null ? game.seats : seatsAt(game, lastVersion),
    edition: game.table.edition,
    seatChanges: game.holders.flatMap((holderIds, seat) =>
      holderIds.length > 1 ? [{ id: partId(id, 'seat', seat), seat, holderIds }] : [],
    ),
    takeBacks: game.takeBacks.done,
    hintsUsed: game.hints.count,
    tasksCanBeKept: attempt.tasksCanBeKept && !game.contest,
    // A seat makes at most one offer in an attempt, unless a take-back undoes it.
    offer: offer && { id: partId(id, 'offer', offer.seat), ...offer },
    currentTrick: currentTrick && withId(currentTrick),
    tricks: tricks.map(withId),
    reveal: reveal && {
      ...reveal,
      unfinishedTrick: reveal.unfinishedTrick && withId(reveal.unfinishedTrick),
    },
  });
}
