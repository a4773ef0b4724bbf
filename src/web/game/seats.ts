import type { Direction, Game, Seat } from '../../client/index.ts';

/** True if the player has a seat in a game that can still be played. */
export function isSeated({ mySeat, status }: Game): boolean {
  return mySeat !== null && status !== 'CLOSED';
}

export function isHost(game: Game): boolean {
  return isSeated(game) && game.hostSeat === game.mySeat;
}

export function isMyTurn({ waitingFor, mySeat }: Game): boolean {
  return waitingFor.some((seat) => seat === mySeat);
}

export function waitsForPeople(game: Game): boolean {
  return !isMyTurn(game) && game.waitingFor.some((seat) => game.seats[seat]?.kind === 'HUMAN');
}

export function isMyAnswerDue({ takeBackRequest, mySeat }: Game): boolean {
  return takeBackRequest?.waitingFor.some((seat) => seat === mySeat) ?? false;
}

export function freeSeats({ seats }: Game): Seat[] {
  return seats.filter(({ kind, player }) => kind !== 'JARVIS' && !player);
}

export function playerCount({ seats }: Game): number {
  return seats.filter(({ kind }) => kind !== 'JARVIS').length;
}

export function hasJarvis({ seats }: Game): boolean {
  return seats.some(({ kind }) => kind === 'JARVIS');
}

export function neighbourOf({ seats }: Game, seat: number, direction: Direction): number {
  return (seat + (direction === 'LEFT' ? 1 : seats.length - 1)) % seats.length;
}
