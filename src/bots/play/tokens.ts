import { type Task, cardOfTask } from '../../engine/tasks/task.ts';
import { ARROW_TOKENS, NUMBER_TOKENS, rankIn } from '../../engine/tasks/tokens.ts';
import { NONE, numberOf } from './bits.ts';
import type { Position } from './position.ts';

/** The order tokens of an attempt's tasks. */
export class Tokens {
  /** The task cards with number tokens, in token order. `arrowed` holds those with arrow tokens. */
  private readonly numbered: number[];
  private readonly arrowed: number[];
  readonly last: number;
  private readonly cards: number[];

  constructor(tasks: readonly Task[]) {
    const inOrder = (series: typeof NUMBER_TOKENS | typeof ARROW_TOKENS): number[] =>
      tasks
        .filter(({ token }) => rankIn(series, token) > 0)
        .sort((a, b) => rankIn(series, a.token) - rankIn(series, b.token))
        .map((task) => numberOf(cardOfTask(task)));
    const last = tasks.find(({ token }) => token === 'LAST');

    this.numbered = inOrder(NUMBER_TOKENS);
    this.arrowed = inOrder(ARROW_TOKENS);
    this.last = last ? numberOf(cardOfTask(last)) : NONE;
    this.cards = tasks.map((task) => numberOf(cardOfTask(task)));
  }

  has(card: number): boolean {
    return card === this.last || this.numbered.includes(card) || this.arrowed.includes(card);
  }

  /**
   * The tokens as [earlier, later] pairs of cards. `later` may not be won in a trick before
   * `earlier`.
   */
  orderings(): (readonly [number, number])[] {
    const { numbered, arrowed, last, cards } = this;
    const chain = (series: number[]): (readonly [number, number])[] =>
      series.slice(1).map((card, place) => [series[place]!, card]);
    const unnumbered = numbered.length > 0 ? cards.filter((card) => !numbered.includes(card)) : [];
    const beforeLast = last === NONE ? [] : cards.filter((card) => card !== last);

    return [
      ...chain(numbered),
      ...chain(arrowed),
      ...unnumbered.map((card) => [numbered.at(-1)!, card] as const),
      ...beforeLast.map((card) => [card, last] as const),
    ];
  }

  /** True if the tasks completed so far respect every order token. */
  hold(board: Position): boolean {
    const { numbered, arrowed, last } = this;
    const done = this.cards.length - board.openCount;

    for (let place = 0; place < numbered.length; place++) {
      if (board.isLive(numbered[place]!) === place < done) return false;
    }
    for (let place = 1; place < arrowed.length; place++) {
      if (board.isLive(arrowed[place - 1]!) && !board.isLive(arrowed[place]!)) return false;
    }
    return last === NONE || board.isLive(last) || board.openCount === 0;
  }

  /** The number of open tasks that must be completed before this one, or in the same trick. */
  waitsFor(board: Position, card: number): number {
    if (card === this.last) return board.openCount - 1;

    let count = 0;
    for (const other of this.numbered) {
      if (other === card) return count;
      if (board.isLive(other)) count += 1;
    }
    for (const other of this.arrowed.includes(card) ? this.arrowed : []) {
      if (other === card) break;
      if (board.isLive(other)) count += 1;
    }
    return count;
  }
}
