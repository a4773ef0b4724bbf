// The sentences of a notice.

import { DateTime } from 'luxon';
import { isSealedContest } from '../contests/in-game/state.ts';
import { zoneOf } from '../deadlines/running-time.ts';
import { describeOutcome } from '../engine/attempt/describe-outcome.ts';
import type { Outcome } from '../engine/attempt/outcome.ts';
import { prompt } from '../engine/phases/phases.ts';
import type { Game } from '../games/state/game.ts';
import { describeRequest } from '../games/take-backs/view.ts';
import type { GameNotice, RemovalCause } from './notice.ts';

const WAY_BACK = "While it is, your crew's invite code takes you back.";

const REMOVALS: Readonly<Record<RemovalCause, string>> = {
  REMOVED_BY_HOST: 'The host removed you.',
  REMOVED_BY_VOTE: 'The other players voted to remove you.',
  TIMED_OUT: `You missed the deadline, so your seat is open. ${WAY_BACK}`,
};

export function headline(kind: GameNotice['kind'], where: string, who: string): string {
  switch (kind) {
    case 'YOUR_TURN':
      return `it is your turn in ${where}`;
    case 'DEADLINE_NEAR':
      return `your time is running out in ${where}`;
    case 'DEADLINE_PASSED':
      return `you have missed the deadline in ${where}`;
    case 'NUDGED':
      return `${who} is waiting for you in ${where}`;
    case 'ATTEMPT_ENDED':
      return `an attempt has ended in ${where}`;
    case 'SEAT_OPEN':
      return `a seat has fallen free in ${where}`;
    case 'TABLE_FULL':
      return `every seat is taken in ${where}`;
    case 'SEATED':
      return `you have a seat now in ${where}`;
    case 'REMOVED':
      return `you have lost your seat in ${where}`;
    case 'TAKE_BACK_ASKED':
      return `your crew is waiting for your answer in ${where}`;
    case 'INVITED':
      return `${who} invites you to carry on ${where} at a new table`;
    case 'CONTEST_CLOSED':
      return `the contest of ${where} has closed`;
  }
}

export function detail(
  { kind, seat, asksForMove, cause }: GameNotice,
  game: Game,
  playerId: string,
): string {
  const { attempt } = game.table;
  const { request } = game.takeBacks;
  if (seat === null) return 'Open your list of games to join or decline.';
  if (kind === 'TAKE_BACK_ASKED') return request ? describeRequest(game, request) : '';
  if (asksForMove) return attempt && !isSealedContest(game) ? prompt(attempt, seat) : '';
  if (cause) return REMOVALS[cause];
  if (kind === 'SEAT_OPEN') return 'Give someone the invite code, so that the game can go on.';
  if (kind === 'TABLE_FULL') return 'Any of you can deal.';
  if (kind === 'SEATED') return '';
  if (kind === 'CONTEST_CLOSED') return 'Its standings are final.';
  if (kind === 'ATTEMPT_ENDED') return attempt?.outcome ? ending(game, attempt.outcome) : '';
  return game.seats[seat] === playerId
    ? 'A move was made for you.'
    : `Your seat is open. ${WAY_BACK}`;
}

function ending(game: Game, outcome: Outcome): string {
  const cause = describeOutcome(outcome);
  if (outcome.reason === 'CALLED_OFF') return cause;

  const result = `It was ${outcome.won ? 'won' : 'lost'}.`;
  return isSealedContest(game) ? result : `${result} ${cause}`;
}

/** Shows the zone as an offset, because a whole chat may read it and its name says where one lives. */
export function localTime(instant: string, timeZone: string | null): string {
  const time = DateTime.fromISO(instant, { zone: zoneOf(timeZone ?? 'UTC'), locale: 'en' });
  const offset = time.offset === 0 ? '' : time.toFormat('ZZ');
  return `${time.toFormat('yyyy-MM-dd HH:mm')} UTC${offset}`;
}
