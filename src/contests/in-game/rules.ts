// What a contest forbids its games. The rules are pure, so the server and the verifier judge alike.
//
// Some things need no rule here. The pace forbids take-backs and moves at a deadline, and a table
// with neither bots nor practice gets no hints.

import type { StartCommand } from '../../engine/dealing/start-attempt.ts';
import { counted, eitherOf } from '../../engine/wording.ts';
import type { GameCommand } from '../../games/events/all-commands.ts';
import type { Game } from '../../games/state/game.ts';
import type { Pace } from '../../games/state/pace.ts';
import { ApiError } from '../../platform/api-error.ts';
import { type InContest, attemptsAt, openMissions } from './state.ts';
import { MAX_ATTEMPTS, type Terms, hasFixedDeadline } from './terms.ts';

/** What to deal. */
export type Dealing = Pick<StartCommand, 'mission' | 'deal' | 'keepTasks'>;

const ALLOWED_AFTER_CLOSING: readonly GameCommand['type'][] = [
  'LeaveGame',
  'CloseGame',
  'CloseContest',
  'OpenContestSeed',
];

const NO_SPECTATORS = 'A contest has no spectators, because they would see its deals.';

export function checkContestRules(game: Game, command: GameCommand, at: number): void {
  const refusal = contestRefusal(game, command, at);
  if (refusal) throw refusal;
}

/** Null if the command is allowed at this time, as every command is outside a contest. */
export function contestRefusal(
  { contest }: Game,
  command: GameCommand,
  at: number,
): ApiError | null {
  if (!contest) return null;

  const { terms } = contest;
  if (isPastClosing(terms, at) && !ALLOWED_AFTER_CLOSING.includes(command.type)) {
    return contestClosed(terms.closesAt);
  }

  switch (command.type) {
    case 'StartAttempt':
      return dealRefusal(contest, command);
    case 'SetPace':
      return paceRefusal(terms, command.pace);
    case 'AddBot':
      return forbidden('A contest has no bots. Give a person the invite code.');
    case 'AllowSpectators':
      return command.allowed ? forbidden(NO_SPECTATORS) : null;
    case 'SpectateGame':
    case 'JoinWaitingList':
      return forbidden(NO_SPECTATORS);
    default:
      return null;
  }
}

export function isPastClosing({ closesAt }: Terms, at: number): boolean {
  return at >= Date.parse(closesAt);
}

export function contestClosed(closedAt: string): ApiError {
  return new ApiError('WRONG_STATE', `The contest closed at ${closedAt}.`, 'CONTEST_CLOSED');
}

/** A deal of the kind NEXT is refused, so turn it into its mission first. */
export function dealRefusal(contest: InContest, dealing: Dealing): ApiError | null {
  const { mission, deal, keepTasks } = dealing;
  if (keepTasks) return forbidden('A contest draws new tasks for each attempt, and keeps none.');
  if (deal || mission.kind === 'CUSTOM') {
    return forbidden('A contest has no practice, so neither chosen deals nor custom missions.');
  }

  const open = openMissions(contest);
  if (mission.kind === 'LOGBOOK' && open.includes(mission.number)) return null;
  if (mission.kind === 'NEXT' || open.length === 0) return noAttemptsLeft(whyFinished(contest));

  const { number } = mission;
  const advice = `Deal mission ${eitherOf(open)}.`;
  const made = attemptsAt(contest, number);

  if (made.length === 0) return forbidden(`Mission ${number} is not in this contest. ${advice}`);
  if (made.at(-1)?.result === 'WON') {
    return forbidden(`Mission ${number} is won, and a contest has no practice. ${advice}`);
  }
  const limit = counted(made.length, 'attempt');
  return noAttemptsLeft(`The contest allows only ${limit} at mission ${number}. ${advice}`);
}

/** A crew may choose automatic deals, and its deadline unless that of the contest opens seats. */
export function paceRefusal(terms: Terms, pace: Pace): ApiError | null {
  const ruledOut = unfairPace(pace);
  if (ruledOut) return forbidden(ruledOut);

  const fixed: (keyof Pace)[] = ['allowsForcedPlay', 'allowsFreeTalk'];
  if (hasFixedDeadline(terms)) fixed.push('turnMinutes', 'onExpiry');

  const changed = fixed.find((field) => pace[field] !== terms.pace[field]);
  return changed ? forbidden(`The contest sets pace.${changed} for all of its crews.`) : null;
}

/** Why no contest can have this pace. Null if one can. */
export function unfairPace({ allowsTakeBacks, onExpiry }: Pace): string | null {
  if (allowsTakeBacks !== false) return 'A contest has no take-backs and no call-offs.';
  if (onExpiry !== 'MAKE_MOVE') return null;
  return 'In a contest no move is made at a deadline. It can remind the player, or open the seat.';
}

function whyFinished({ attempts }: InContest): string {
  return attempts.length >= MAX_ATTEMPTS
    ? `A crew may make ${MAX_ATTEMPTS} attempts in a contest, and yours has.`
    : "Your crew has won each of the contest's missions, or used its attempts at it.";
}

function forbidden(message: string): ApiError {
  return new ApiError('WRONG_STATE', message, 'CONTEST_FORBIDS');
}

function noAttemptsLeft(message: string): ApiError {
  return new ApiError('WRONG_STATE', message, 'NO_ATTEMPTS_LEFT');
}
