import { type Seat, allSeats, withSeat } from '../engine/seats.ts';
import { type Table, evolve, newTable } from '../engine/table.ts';
import type { Attachments, GameEvent } from './records.ts';

/** What the next shuffle will be made from. */
export interface NextDeal {
  readonly commitment: string;
  readonly seed: string;
  readonly entropy: readonly { readonly playerId: string; readonly value: string }[];
}

/** A game as replay knows it, secrets included. Players get `viewGame` of it, never this. */
export interface Game extends Attachments {
  /** The player in each seat; null while it is free. */
  readonly seats: readonly (string | null)[];
  readonly step: number;
  readonly nextDeal: NextDeal | null;
  readonly table: Table;
}

export function evolveGame(game: Game | null, event: GameEvent): Game {
  if (event.type === 'GameCreated') {
    return {
      name: null,
      inviteSecret: '',
      seats: allSeats(event.players).map(() => null),
      step: 0,
      nextDeal: null,
      table: newTable({ players: event.players, rules: event.rules }),
    };
  }
  if (!game) throw new Error(`${event.type} came before GameCreated.`);

  switch (event.type) {
    case 'PlayerJoined':
      return { ...game, seats: withSeat(game.seats, event.seat, event.playerId) };
    case 'SeedCommitted':
      return { ...game, nextDeal: { commitment: event.commitment, seed: event.seed, entropy: [] } };
    case 'EntropyContributed': {
      const nextDeal = nextDealOf(game);
      const entropy = [...nextDeal.entropy, { playerId: event.playerId, value: event.value }];
      return { ...game, nextDeal: { ...nextDeal, entropy } };
    }
    default:
      return { ...game, table: evolve(game.table, event) };
  }
}

export function nextDealOf(game: Game): NextDeal {
  if (!game.nextDeal) throw new Error('No seed is committed for the next deal.');
  return game.nextDeal;
}

export function seatOf(game: Game, playerId: string): Seat | null {
  const seat = game.seats.indexOf(playerId);
  return seat < 0 ? null : seat;
}

export function freeSeats(game: Game): Seat[] {
  return allSeats(game.seats.length).filter((seat) => game.seats[seat] === null);
}
