import { type CommunicationMode, type Game, type Mission, isolated } from '../../client/index.ts';
import { isMyAnswerDue, isMyTurn } from './seats.ts';

export const COMMUNICATION: Readonly<Record<CommunicationMode, string>> = {
  NORMAL: 'normal communication',
  CURRENTS: 'currents, so cards are shown without a hint',
  RAPTURE: 'rapture of the deep',
  NONE: 'no communication',
  UNFAMILIAR: 'unfamiliar terrain',
};

export function titleOf({ name, seats }: Game): string {
  const names = name ? [name] : seats.flatMap((seat) => (seat.player && seat.name) ?? []);
  return names.map(isolated).join(', ');
}

export function seatName({ seats }: Game, index: number): string {
  return isolated(seats[index]?.name ?? 'Free seat');
}

/** Where room is short, "Bot Vega" is "Vega". */
export function shortSeatName(game: Game, index: number): string {
  const name = game.seats[index]?.name ?? '';
  return game.seats[index]?.kind === 'BOT' ? name.replace('Bot ', '') : name;
}

export function missionName({ number }: Mission): string {
  return number ? `Mission ${number}` : 'Own mission';
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Ana, Ben and Cleo" */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}

/**
 * Turns any enum value into words, even one newer than this page: FIRST_FOUR becomes "first four".
 */
export function spelt(value: string): string {
  return value.toLowerCase().replaceAll('_', ' ');
}

/** "1 trick", "2 tricks" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "3:05" */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What the game needs from the player, if anything. */
export function callFor(game: Game): string | false {
  if (isMyAnswerDue(game)) return 'Your answer is needed';
  return isMyTurn(game) && 'Your turn';
}
