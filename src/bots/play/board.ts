import type { Goal } from '../../engine/judging/goals.ts';
import { NONE, bitOf, suitAt } from './bits.ts';
import type { GoalHints } from './conditions/hints.ts';
import type { Draw } from './draw.ts';
import { Position, type TrickTerms } from './position.ts';
import type { Tokens } from './tokens.ts';

export const OPEN = 0;
export const WON = 1;
export const LOST = 2;
export type Standing = typeof OPEN | typeof WON | typeof LOST;

/** Evaluates a condition on a board's completed tricks. */
export type Judge = (board: Position) => Standing;

/** The rules and goals of an attempt, which stay constant during play. */
export interface Terms extends TrickTerms {
  /** For each card, the seat that must win it, or NONE. */
  readonly owners: readonly number[];
  readonly taskCount: number;
  readonly tokens: Tokens | null;
  /** The goals that `owners` cannot express. */
  readonly goals: readonly Goal[];
  readonly judge: Judge;
  readonly hints: GoalHints;
  /** The mission's random draw. Null if there is none, or it has already happened. */
  readonly draw: Draw | null;
}

/**
 * A fast, mutable model of trick play with all hands known. It can play, judge and undo cards.
 * Tests check that it agrees with the engine on every mission.
 */
export class Board extends Position {
  constructor(readonly terms: Terms) {
    super();
  }

  play(card: number): Standing {
    const { turn } = this;
    this.flip(turn, card);
    this.record(turn, card, this.inTrick === 0);

    if (++this.inTrick === this.terms.seats) return this.completeTrick();
    this.turn = turn + 1 === this.terms.seats ? 0 : turn + 1;
    return OPEN;
  }

  undo(): void {
    if (this.inTrick === 0) this.reopenTrick();

    const play = --this.plays;
    this.inTrick -= 1;
    this.turn = this.players[play]!;
    this.flip(this.turn, this.cards[play]!);
  }

  private completeTrick(): Standing {
    const { draw, judge, tokens } = this.terms;
    const openBefore = this.openCount;
    const isMistaken = this.moveTrick(1);
    this.inTrick = 0;
    this.turn = this.bestSeat;
    if (draw?.afterTrick === this.tricksDone) draw.make(this);

    if (isMistaken || (tokens && this.openCount < openBefore && !tokens.hold(this))) return LOST;

    const standing = judge(this);
    if (standing === LOST || (standing === WON && this.openCount === 0)) return standing;
    return this.tricksDone === this.terms.trickCount ? LOST : OPEN;
  }

  private reopenTrick(): void {
    const { draw, seats } = this.terms;
    if (draw?.afterTrick === this.tricksDone) draw.undo(this);
    this.moveTrick(-1);
    this.inTrick = seats;
  }

  /**
   * Collects the last trick (step 1) or undoes that (step -1). True if the wrong seat won a task.
   */
  private moveTrick(step: 1 | -1): boolean {
    const { owners, seats } = this.terms;
    const { bestSeat } = this;
    let isMistaken = false;

    for (let play = this.plays - seats; play < this.plays; play++) {
      const card = this.cards[play]!;
      this.live[suitAt(card)]! ^= bitOf(card);
      this.flipTaken(bestSeat, card);
      if (this.under[card] !== NONE) this.flip(this.players[play]!, this.under[card]!);
      if (owners[card] === NONE) continue;

      this.open[suitAt(card)]! ^= bitOf(card);
      this.openCount -= step;
      if (owners[card] !== bestSeat) isMistaken = true;
    }

    this.wonTricks[bestSeat]! ^= 1 << (this.plays / seats - 1);
    this.tricksDone += step;
    return isMistaken;
  }
}
