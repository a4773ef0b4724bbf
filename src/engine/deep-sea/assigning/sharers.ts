import { type Attempt, seatsFromCommander } from '../../attempt/attempt.ts';
import { type Seat, ofSeat } from '../../pieces/seats.ts';
import { otherSeats } from './question.ts';

/** The seats among which the tasks are shared out. The first one gives them. */
export function sharersOf(attempt: Attempt): readonly Seat[] {
  return attempt.volunteers.length > 0 ? attempt.volunteers : seatsFromCommander(attempt);
}

export function giverOf(attempt: Attempt): Seat {
  return ofSeat(sharersOf(attempt), 0);
}

/** The two seats that the answers give, going left from the captain, with the captain last. */
export function twoVolunteers(attempt: Attempt): Seat[] {
  const { answers, commander } = attempt;
  const others = otherSeats(attempt);
  const willing = others.filter((seat) => answers[seat] === 'YES');

  const two = [...willing, commander, ...others.slice(-1)].slice(0, 2);
  return [...others, commander].filter((seat) => two.includes(seat));
}
