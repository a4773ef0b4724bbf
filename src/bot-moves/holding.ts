// A bot needs a moment to decide what to communicate, and a person could lead before then. So one
// bot holds each lead that may be a person's, on behalf of all the bots.

import { type Attempt, playerFor } from '../engine/attempt/attempt.ts';
import { sharedCommunicationsLeft } from '../engine/attempt/communication.ts';
import { judgeMove } from '../engine/moves/move-rules.ts';
import { isRefusal } from '../engine/moves/refusal.ts';
import { trickCount } from '../engine/pieces/deck.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { seatToPlay, winningPlay } from '../engine/pieces/trick.ts';
import { runningAttempt } from '../engine/table.ts';
import { type ServerAct, appendServerAct } from '../games/commands/server-act.ts';
import type { Games } from '../games/services.ts';
import type { GameCheckpoint } from '../games/state/domain.ts';
import { type Game, botSeats, peopleSeats } from '../games/state/game.ts';
import { byBot } from './bot-act.ts';

/** The hold that a bot must place before anything else happens, if any. It needs no search. */
export function dueHold(game: Game): ServerAct | null {
  const attempt = runningAttempt(game.table);
  const holder = attempt && botToHold(attempt, botSeats(game));
  if (holder === null || peopleSeats(game).length === 0) return null;
  return byBot(game, holder, { type: 'HOLD' });
}

/** Returns the head after the hold, or the same head if none is due. */
export async function placeDueHold(games: Games, head: GameCheckpoint): Promise<GameCheckpoint> {
  const hold = dueHold(head.state);
  return hold ? appendServerAct(games, head, hold) : head;
}

/** The bot that should hold the coming lead now, or null. It is the last to be asked to speak. */
function botToHold(attempt: Attempt, bots: readonly Seat[]): Seat | null {
  if (bots.length === 0 || hasHeld(attempt, bots)) return null;
  if (!isWorthHolding(attempt) || !mayBePersonsLead(attempt, bots)) return null;
  return bots.findLast((seat) => !isRefusal(judgeMove(attempt, seat, { type: 'HOLD' }))) ?? null;
}

/** True once the bots have held the coming lead and released it, so that they have had their say. */
export function haveHadTheirSay(attempt: Attempt, bots: readonly Seat[]): boolean {
  return hasHeld(attempt, bots) && !bots.some((seat) => attempt.holding.includes(seat));
}

/** The hold of a bot that the commander has silenced lapses, and does not count. */
function hasHeld({ holding, heldSinceLead, roles }: Attempt, bots: readonly Seat[]): boolean {
  return bots.some(
    (seat) => holding.includes(seat) || (heldSinceLead.includes(seat) && roles[seat] !== 'SILENT'),
  );
}

/** The last of the communications that a crew shares is the people's until the first trick is over. */
export function isLastLeftToPeople(attempt: Attempt): boolean {
  return comingTrick(attempt) === 1 && sharedCommunicationsLeft(attempt) === 1;
}

/** The number of the next trick to be led. */
function comingTrick({ trick }: Attempt): number {
  return trick ? trick.number + Number(trick.plays.length > 0) : 1;
}

function isWorthHolding(attempt: Attempt): boolean {
  const coming = comingTrick(attempt);
  if (coming < (attempt.mission.disruption ?? 1) || isLastLeftToPeople(attempt)) return false;

  // In the last trick, nobody has a choice that a communication could guide.
  return coming < trickCount(attempt.setup);
}

/**
 * During a trick, this is false until the last bot is to play. If a bot has beaten every person's
 * card by then, no hold is needed.
 */
function mayBePersonsLead(attempt: Attempt, bots: readonly Seat[]): boolean {
  const { trick, commander, hands } = attempt;
  const isPersons = (seat: Seat): boolean => !bots.includes(playerFor(attempt, seat));
  if (!trick || trick.plays.length === 0) return isPersons(trick?.leader ?? commander);

  const mover = seatToPlay(trick, hands.length);
  const toCome = Array.from(
    { length: hands.length - trick.plays.length },
    (_, place) => (mover + place) % hands.length,
  );
  return toCome.slice(1).every(isPersons) && [winningPlay(trick).seat, ...toCome].some(isPersons);
}
