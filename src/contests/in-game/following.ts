// Follows a contest's game from entry to entry. The server and the verifier both use it.

import type { Outcome } from '../../engine/attempt/outcome.ts';
import { type Seat, withSeat } from '../../engine/pieces/seats.ts';
import type { GameEvent } from '../../games/events/all-events.ts';
import type { Game } from '../../games/state/game.ts';
import type { ContestAttempt, InContest, Member } from './state.ts';
import type { DealId } from './terms.ts';

const NEWCOMER: Member = { lastPlayed: 0, lastMissed: 0 };

/** `seats` are the game's after these events. No entry both deals and changes a seat. */
export function contestAfter(
  before: InContest,
  seats: Game['seats'],
  events: readonly GameEvent[],
): InContest {
  return events.reduce((contest, event) => {
    switch (event.type) {
      case 'ContestDealt':
        return afterDeal(contest, seats, event);
      case 'PlayerJoined':
        return afterJoining(contest, event.seat, event.playerId);
      case 'CardsPassed':
        return withLatest(contest, { distress: true });
      case 'AttemptEnded':
        return withLatest(contest, { result: resultOf(event.outcome) });
      default:
        return contest;
    }
  }, before);
}

function afterDeal(contest: InContest, seats: Game['seats'], deal: DealId): InContest {
  const { mission, number } = deal;
  const seatChanged = contest.lineup.some((playerId, seat) => playerId !== seats[seat]);
  const attempts: ContestAttempt[] = [
    ...contest.attempts,
    { mission, number, result: 'RUNNING', distress: false, seatChanged },
  ];

  const members = { ...contest.members };
  for (const playerId of seats.filter((holder) => holder !== null)) {
    members[playerId] = { ...(members[playerId] ?? NEWCOMER), lastPlayed: attempts.length };
  }
  return { ...contest, attempts, lineup: seats, members };
}

function afterJoining(contest: InContest, seat: Seat, playerId: string): InContest {
  const { attempts, lineup, members } = contest;
  if (attempts.length === 0) return contest;

  const isRunning = attempts.at(-1)?.result === 'RUNNING';
  const lastEnded = attempts.length - (isRunning ? 1 : 0);
  const { lastPlayed, lastMissed } = members[playerId] ?? NEWCOMER;
  const member = {
    lastPlayed: isRunning ? attempts.length : lastPlayed,
    lastMissed: lastPlayed < lastEnded ? lastEnded : lastMissed,
  };

  const joined = { ...contest, members: { ...members, [playerId]: member } };
  if (!isRunning || lineup[seat] === playerId) return joined;
  return withLatest({ ...joined, lineup: withSeat(lineup, seat, playerId) }, { seatChanged: true });
}

function resultOf({ won, reason }: Outcome): ContestAttempt['result'] {
  if (won) return 'WON';
  return reason === 'GAME_CLOSED' ? 'CUT_SHORT' : 'LOST';
}

function withLatest(contest: InContest, changes: Partial<ContestAttempt>): InContest {
  const attempts = contest.attempts.map((attempt, index, all) =>
    index === all.length - 1 ? { ...attempt, ...changes } : attempt,
  );
  return { ...contest, attempts };
}
