import type { Attempt } from '../engine/attempt/attempt.ts';
import { awaitedHolders, sharedCommunicationsLeft } from '../engine/attempt/communication.ts';
import { legalMoves } from '../engine/legal-moves.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { runningAttempt } from '../engine/table.ts';
import type { ServerAct } from '../games/commands/server-act.ts';
import { type Game, botSeats, peopleSeats } from '../games/state/game.ts';
import { turnOf } from '../games/state/waiting.ts';
import { haveHadTheirSay, isLastLeftToPeople } from './holding.ts';

/**
 * The bots that have something to do. Finding them needs no search, so it is cheap enough for any
 * function.
 */
export interface Duties {
  readonly conceding: readonly Seat[];
  /** The bots that may communicate before the next trick is led. */
  readonly speaking: readonly Seat[];
  readonly moving: readonly Seat[];
}

const NO_DUTIES: Duties = { conceding: [], speaking: [], moving: [] };

export function dutiesIn(game: Game): Duties {
  const attempt = runningAttempt(game.table);
  const bots = botSeats(game);
  const people = peopleSeats(game);
  // Bots do not play while no person is seated, so that a returning player finds the attempt
  // unchanged.
  if (!attempt || bots.length === 0 || people.length === 0) return NO_DUTIES;

  const hasConceded = (seat: Seat): boolean => attempt.conceded.includes(seat);
  if (people.every(hasConceded)) {
    return { ...NO_DUTIES, conceding: bots.filter((seat) => !hasConceded(seat)) };
  }

  const maySpeak = (seat: Seat): boolean =>
    legalMoves(game.table, seat).some(({ type }) => type === 'COMMUNICATE');
  const isWindow = attempt.trick?.plays.length === 0;
  if (isWindow && isHeldForSharing(attempt, people)) return NO_DUTIES;

  const isTheirSay = isWindow && !isLastLeftToPeople(attempt) && !haveHadTheirSay(attempt, bots);
  return {
    conceding: [],
    speaking: isTheirSay ? bots.filter(maySpeak) : [],
    moving: bots.filter((seat) => turnOf(game, seat)),
  };
}

/**
 * Bots are quicker than people, and would use up the communications that a crew shares. So they
 * wait for a person who holds the lead.
 */
function isHeldForSharing(attempt: Attempt, people: readonly Seat[]): boolean {
  const isHeld = awaitedHolders(attempt).some((seat) => people.includes(seat));
  return isHeld && sharedCommunicationsLeft(attempt) !== null;
}

export function hasAny({ conceding, speaking, moving }: Duties): boolean {
  return conceding.length + speaking.length + moving.length > 0;
}

/**
 * Whether a standing order must wait for the bots. Playing a card would cancel a concession that
 * they have not joined yet, or end their chance to communicate.
 */
export function yieldsToBots({ draft }: ServerAct, { conceding, speaking }: Duties): boolean {
  const isCard = draft.events.some(({ type }) => type === 'CardPlayed');
  return isCard && conceding.length + speaking.length > 0;
}
