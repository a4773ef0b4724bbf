import type { Attempt } from '../attempt.ts';
import type { Card } from '../cards.ts';
import { type Direction, type Seat, neighbor } from '../seats.ts';

export interface Pass {
  readonly seat: Seat;
  readonly toSeat: Seat;
  readonly card: Card;
}

/** The secrets of an attempt, which belong to everyone once it has ended. */
export interface Reveal {
  readonly hands: readonly (readonly Card[])[];
  readonly tasks: readonly Card[];
  readonly passes: readonly Pass[];
  readonly draws: readonly Pass[];
}

/** Null while the attempt is running. */
export function reveal(attempt: Attempt): Reveal | null {
  if (!attempt.outcome) return null;

  const { passDirection, passes } = attempt;
  const haveMoved = passDirection !== null && passes.every((card) => card !== null);
  return {
    hands: attempt.dealt,
    tasks: attempt.tasks.map((task) => task.card),
    passes: haveMoved ? passesOf(passes, passDirection) : [],
    draws: passesOf(attempt.drawn, 'LEFT'),
  };
}

function passesOf(cards: readonly Card[], direction: Direction): Pass[] {
  return cards.map((card, seat) => ({
    seat,
    toSeat: neighbor(seat, direction, cards.length),
    card,
  }));
}
