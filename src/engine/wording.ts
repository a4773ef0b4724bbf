import { type Card, cardName } from './pieces/cards.ts';
import type { Seat } from './pieces/seats.ts';

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly (string | number)[]): string {
  if (words.length <= 1) return words.join('');
  return `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;
}

/** "a", "a or b", "a, b or c". */
export function eitherOf(words: readonly (string | number)[]): string {
  if (words.length <= 1) return words.join('');
  return `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function seatNames(seats: readonly Seat[]): string {
  return `${seats.length === 1 ? 'seat' : 'seats'} ${listed(seats)}`;
}

export function cardNames(cards: readonly Card[]): string {
  return listed(cards.map(cardName));
}

/** "the task blue 8", or "the tasks blue 8 and pink 1". */
export function taskNames(cards: readonly Card[], nameOf = cardName): string {
  return `the ${cards.length === 1 ? 'task' : 'tasks'} ${listed(cards.map(nameOf))}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
