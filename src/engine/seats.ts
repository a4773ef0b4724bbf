/** A place at the table, counted from 0. Play goes by rising index. */
export type Seat = number;

export type Direction = 'LEFT' | 'RIGHT';

export function allSeats(seatCount: number): Seat[] {
  return Array.from({ length: seatCount }, (_, seat) => seat);
}

export function neighbor(seat: Seat, direction: Direction, seatCount: number): Seat {
  const distance = direction === 'LEFT' ? 1 : seatCount - 1;
  return (seat + distance) % seatCount;
}

/** Reads a list that has one element for each seat. */
export function ofSeat<T>(bySeat: readonly T[], seat: Seat): T {
  const value = bySeat[seat];
  if (value === undefined) throw new RangeError(`There is no seat ${seat}.`);
  return value;
}

export function withSeat<T>(bySeat: readonly T[], seat: Seat, value: T): T[] {
  const copy = [...bySeat];
  copy[seat] = value;
  return copy;
}
