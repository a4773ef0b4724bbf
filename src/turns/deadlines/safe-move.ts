import { type Card, isRocket, suitOf, valueOf } from '../../engine/cards.ts';
import { decide } from '../../engine/decide.ts';
import { legalMoves } from '../../engine/legal-moves.ts';
import type { Move } from '../../engine/moves/move.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import { seatToPlay, winningPlay } from '../../engine/trick.ts';
import { type AttemptView, viewAttempt } from '../../engine/views/attempt-view.ts';
import { parseMove } from '../../games/move-input.ts';

const NEVER = -Infinity;

/**
 * A move for a player who has missed the deadline. It commits the crew to as little as it can, and
 * goes only by what that player could know. It is a rule of thumb, and no solver.
 */
export function safeMove(table: Table, seat: Seat): Move {
  if (!table.attempt) throw new Error('Only an attempt waits for a move.');
  const seen = viewAttempt(table.attempt, seat);

  const rated = legalMoves(table, seat).map((move) => ({
    move,
    merit: meritOf(seen, move) + (losesAtOnce(table, seat, move) ? -1000 : 0),
  }));
  return parseMove(rated.reduce((best, next) => (next.merit > best.merit ? next : best)).move);
}

/** A trick is judged by the cards on the table, so its last player could work this out too. */
function losesAtOnce(table: Table, seat: Seat, move: Move): boolean {
  if (move.type !== 'PLAY_CARD') return false;
  const decision = decide(table, { type: 'MakeMove', seat, move });
  return !isRefusal(decision) && decision.table.attempt?.outcome?.won === false;
}

function meritOf(seen: AttemptView, move: Move): number {
  const hand = seen.hand ?? [];

  switch (move.type) {
    case 'SKIP':
      return 100;
    case 'VOTE_DISTRESS':
      return move.vote === 'ANY' ? 1 : 0;
    case 'ANSWER':
      return ['NO', 'BAD', 'MIDDLE'].includes(move.answer) ? 1 : 0;
    case 'CHOOSE_SEAT':
      return ['YES', 'GOOD'].includes(seen.crew[move.seat]?.answer ?? '') ? 1 : 0;
    case 'TAKE_TASK':
      return Math.max(0, ...hand.filter((card) => suitOf(card) === suitOf(move.card)).map(valueOf));
    case 'PASS_CARD':
      return ownerOf(seen, move.card) === null ? -Math.abs(valueOf(move.card) - 5) : -10;
    case 'PLAY_CARD':
      return meritOfCard(seen, move.card);
    case 'MOVE_TOKEN':
    case 'OFFER_TASK':
      return 0;
    case 'COMMUNICATE':
    case 'HOLD':
    case 'CONCEDE':
      return NEVER;
  }
}

/** Win a trick that holds our task, stay under whoever else has one in it, and keep tasks out. */
function meritOfCard(seen: AttemptView, card: Card): number {
  const trick = seen.currentTrick;
  if (!trick) return 0;

  const seat = seatToPlay(trick, seen.crew.length);
  const plays = [...trick.plays, { seat, card }];
  const leading = winningPlay({ ...trick, plays }).seat;
  const owners = plays.flatMap((play) => ownerOf(seen, play.card) ?? []);
  const strength = valueOf(card) + (isRocket(card) ? 10 : 0);

  const isLast = plays.length === seen.crew.length;
  const risksTask = !isLast && ownerOf(seen, card) !== null;
  const isOnCourse = owners.every((owner) => owner === leading);
  const mustWin = owners.includes(seat) && !risksTask;

  return (isOnCourse ? 100 : 0) - (risksTask ? 150 : 0) + (mustWin ? strength : -strength);
}

/** Null unless the card is that of an open task. */
function ownerOf({ tasks }: AttemptView, card: Card): Seat | null {
  return tasks.find((task) => task.card === card && task.status === 'OPEN')?.owner ?? null;
}
