import { withSeat } from '../../engine/pieces/seats.ts';
import type { Edition } from '../../engine/rulesets/edition.ts';
import type { GameEntry } from './domain.ts';
import type { FormerHolder, Game } from './game.ts';

/** Keeps the state small, however often people come and go. */
export const MAX_SEAT_CHANGES = 200;

/** Who sits where, and who sat there before. */
export interface Seating extends Pick<Game, 'seats' | 'formerHolders'> {
  readonly edition: Edition;
}

/** A view whose sentences mention seats. `seated` says who had each seat at the time. */
export interface Seated {
  readonly seated: Game['seats'];
  /** Each edition has its own name for the third hand of two players. */
  readonly edition: Edition;
}

export function seatingOf({ seats, formerHolders, table }: Game): Seating {
  return { seats, formerHolders, edition: table.edition };
}

export function formerHoldersAfter(
  game: Game,
  { version, events }: GameEntry,
): Game['formerHolders'] {
  const changes = events.flatMap((event): FormerHolder[] => {
    if (event.type === 'PlayerJoined') return [{ version, seat: event.seat, playerId: null }];
    if (event.type === 'PlayerLeft')
      return [{ version, seat: event.seat, playerId: event.playerId }];
    return [];
  });
  if (changes.length === 0) return game.formerHolders;
  return [...changes.reverse(), ...game.formerHolders].slice(0, MAX_SEAT_CHANGES);
}

/**
 * Who sat where at a version, counting someone who left in that very entry. All are null if the
 * version is older than the changes that are kept.
 */
export function seatsAt(
  { seats, formerHolders }: Pick<Game, 'seats' | 'formerHolders'>,
  version: number,
): Game['seats'] {
  const oldest = formerHolders[MAX_SEAT_CHANGES - 1];
  if (oldest && version <= oldest.version) return seats.map(() => null);

  let then = seats;
  for (const former of formerHolders) {
    if (former.version < version) break;
    const isUndone = former.version > version || then[former.seat] === null;
    if (isUndone) then = withSeat(then, former.seat, former.playerId);
  }
  return then;
}
