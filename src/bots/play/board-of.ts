import type { Attempt } from '../../engine/attempt/attempt.ts';
import { all } from '../../engine/conditions/build.ts';
import { type Goal, goalsOf } from '../../engine/judging/goals.ts';
import { specialOf } from '../../engine/missions/mission.ts';
import { trickCount } from '../../engine/pieces/deck.ts';
import { NONE, bitOf, numberOf, suitAt } from './bits.ts';
import { Board, type Judge, type Terms } from './board.ts';
import { GoalHints } from './conditions/hints.ts';
import { judgeOf } from './conditions/judge.ts';
import { sortGoals } from './conditions/owners.ts';
import { Draw } from './draw.ts';
import { Tokens } from './tokens.ts';

const NO_HINTS = new GoalHints([]);

/**
 * Converts an attempt to a board. Before the TRICKS phase, it omits objectives and unassigned
 * tasks.
 */
export function boardOf(attempt: Attempt, terms = termsOf(attempt)): Board {
  const board = new Board(terms);
  const { leader, plays } = attempt.trick ?? { leader: attempt.commander, plays: [] };

  // Return the current trick's cards to the hands, so that they can be replayed below.
  attempt.hands.forEach((hand, seat) => {
    for (const card of hand) addCard(board, seat, numberOf(card));
  });
  for (const { seat, card } of plays) addCard(board, seat, numberOf(card));
  coverPiles(board, attempt);

  for (const trick of attempt.tricks) board.addPastTrick(trick.plays);
  board.turn = leader;

  for (const { card } of plays) board.play(numberOf(card));
  return board;
}

function addCard(board: Board, seat: number, card: number): void {
  board.flip(seat, card);
  board.live[suitAt(card)]! |= bitOf(card);
  if (board.terms.owners[card] === NONE) return;

  board.open[suitAt(card)]! |= bitOf(card);
  board.openCount += 1;
}

function coverPiles(board: Board, { piles, hands, trick }: Attempt): void {
  const jarvis = hands.length - 1;

  for (const { up, down } of piles) {
    // If the pile has no face-up card, JARVIS has just played that card to the current trick.
    const cover = up ?? trick?.plays.find(({ seat }) => seat === jarvis)?.card;
    if (!down || !cover) continue;
    board.flip(jarvis, numberOf(down));
    board.under[numberOf(cover)] = numberOf(down);
  }
}

/**
 * A caller that has compiled the attempt's goals passes them with their judge. Such terms have no
 * hints, which only the card policy reads.
 */
export function termsOf(
  attempt: Attempt,
  compiled?: { goals: readonly Goal[]; judge: Judge },
): Terms {
  const { mission, setup, tasks } = attempt;
  const { owners, others } = sortGoals(compiled?.goals ?? goalsOf(attempt));

  const draw = attempt.drawn.length === 0 && specialOf(mission, 'DRAW_FROM_NEIGHBOR');
  return {
    seats: attempt.hands.length,
    trickCount: trickCount(setup),
    rocketsAnyTime: setup.rules.rocketsAnyTime,
    owners,
    taskCount: owners.reduce((count, owner) => count + Number(owner !== NONE), 0),
    tokens: mission.tokens.length > 0 ? new Tokens(tasks) : null,
    goals: others,
    judge: compiled?.judge ?? judgeOf(all(others.map(({ condition }) => condition))),
    hints: !compiled && others.length > 0 ? new GoalHints(others) : NO_HINTS,
    draw: draw ? new Draw(draw.afterTrick, attempt) : null,
  };
}
