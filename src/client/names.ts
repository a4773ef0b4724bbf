import type { Seat } from './generated.ts';
import { isolated } from './isolate.ts';

const SEATS = /\b[Ss]eats? \d(?:(?:, | and )\d)*\b/g;

/** Matches text after which "seat 2" means the place and not the player, as in "took seat 2". */
const PLACE = /\b(?:in|took|to take|only to) $/;

/** A custom query may omit `name`. Two players with the same name are then indistinguishable. */
type NamedSeat = Omit<Seat, 'name'> & Partial<Pick<Seat, 'name'>>;

/**
 * Replaces seat numbers with their occupants' names, in an error's message or a sentence of the
 * offline engine. Free seats keep their numbers.
 */
export function withNames(
  text: string,
  { seats }: { readonly seats: readonly NamedSeat[] },
): string {
  return nameSeats(text, (index) => {
    const seat = seats[index];
    const name = seat?.name ?? (seat?.kind === 'JARVIS' ? 'JARVIS' : seat?.player?.name);
    return name ? isolated(name) : null;
  });
}

export function holdsSeat(text: string): boolean {
  return text.search(SEATS) >= 0;
}

/** `nameAt` gives a seat's name as it is to be shown, or null to keep the number. */
export function nameSeats(text: string, nameAt: (seat: number) => string | null): string {
  const nameOf = (digit: string): string | null => nameAt(Number(digit));

  const plain = text
    .replace(/(JARVIS|Tonoja) \(seat \d\)/g, '$1')
    .replace('the host, in seat', 'the host, seat');
  return plain.replace(SEATS, (phrase, offset: number) => {
    if (!phrase.match(/\d/g)?.some(nameOf) || PLACE.test(plain.slice(0, offset))) return phrase;
    return phrase.replace(/^\w+ /, '').replace(/\d/g, (digit) => nameOf(digit) ?? `seat ${digit}`);
  });
}

/** Gives a player called "Seat 1" a no-break space, so that `withNames` leaves that name alone. */
export function unlikeASeat(name: string): string {
  return name.replace(/(seats?) (?=\d)/gi, '$1\u00a0');
}
