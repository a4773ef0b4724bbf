import type { Attempt } from '../../../engine/attempt/attempt.ts';
import { NONE, suitAt } from '../../play/bits.ts';
import { boardOf } from '../../play/board-of.ts';
import { type Board, LOST, OPEN, type Standing, type Terms, WON } from '../../play/board.ts';
import { dueWinner, spoilsTrick } from '../../play/due-winner.ts';
import { Knowledge, hintOf } from '../knowledge.ts';
import { NEAR_MISS } from '../search/search.ts';
import { describeCommunications } from './features/of-communication.ts';
import { describePlays } from './features/of-play.ts';
import { Outlook } from './features/outlook.ts';
import type { Menu, Policy } from './network/menu.ts';

/** It is filled anew for each decision, so one serves all playouts. */
const outlook = new Outlook();

/** Plays a sampled attempt to its end, and can be rerun. Each seat uses only what it could know. */
export class Playout {
  readonly board: Board;
  /** The cards of the menu that was described last. */
  readonly options: number[] = [];
  private readonly knowledge: Knowledge;
  private readonly knowledgeAtStart: Knowledge;
  private readonly start: number;

  constructor(attempt: Attempt, terms?: Terms) {
    this.board = boardOf(attempt, terms);
    this.knowledge = new Knowledge(attempt);
    this.knowledgeAtStart = new Knowledge(attempt);
    this.start = this.board.plays;
  }

  /** Returns 1 for a win, and at most `NEAR_MISS` for a loss. `first` forces the first card. */
  run(policy: Policy, first?: number): number {
    return this.finish(policy, first === undefined ? OPEN : this.play(first));
  }

  /** Like `run`, but the seat first communicates this card, or waits a trick if it is NONE. */
  runShowing(policy: Policy, seat: number, card: number): number {
    this.show(seat, card);
    this.communicateAll(policy, seat);
    return this.finish(policy, this.playNext(policy));
  }

  /**
   * Fills `options` with the legal cards that do not plainly lose, and returns their count. If one
   * of them wins at once, it is the only option.
   */
  listSound(): number {
    const { board, options } = this;
    const playable = board.listPlayable(options);
    const due = dueWinner(board);
    const isLast = board.inTrick === board.terms.seats - 1;

    let count = 0;
    for (let index = 0; index < playable; index++) {
      const card = options[index]!;
      if (spoilsTrick(board, due, card) || board.terms.hints.isHeldBack(board, card)) continue;

      const standing = isLast && playable > 1 ? this.standingAfter(card) : OPEN;
      if (standing === OPEN) options[count++] = card;
      if (standing !== WON) continue;
      options[0] = card;
      return 1;
    }
    return count;
  }

  /** Rates the first `count` of `options`, for the seat to move. */
  describePlays(menu: Menu, count: number): Menu {
    const { board } = this;
    outlook.take(board, this.knowledge, board.turn);
    describePlays(menu, outlook, dueWinner(board), this.options, count);
    return menu;
  }

  /** Fills `options` with NONE, for waiting, and the cards that the seat can show, and rates them. */
  describeCommunications(menu: Menu, seat: number): Menu {
    outlook.take(this.board, this.knowledge, seat);
    describeCommunications(menu, outlook, this.options);
    return menu;
  }

  mayShow(seat: number): boolean {
    return this.knowledge.mayShow(seat, this.board.tricksDone);
  }

  private finish(policy: Policy, first: Standing): number {
    const { board } = this;

    let standing = first;
    while (standing === OPEN) {
      if (board.inTrick === 0) this.communicateAll(policy, NONE);
      standing = this.playNext(policy);
    }

    const value = standing === WON ? 1 : NEAR_MISS * this.progress();
    while (board.plays > this.start) board.undo();
    this.knowledge.resetTo(this.knowledgeAtStart);
    return value;
  }

  private communicateAll(policy: Policy, except: number): void {
    for (let seat = 0; seat < this.board.terms.seats; seat++) {
      if (seat === except || !this.mayShow(seat)) continue;
      const menu = this.describeCommunications(policy.emptyMenu(), seat);
      this.show(seat, this.options[policy.pick(menu)]!);
    }
  }

  private show(seat: number, card: number): void {
    if (card === NONE) return;
    this.knowledge.noteShown(seat, card, hintOf(this.board.held(seat, suitAt(card)), card));
  }

  private playNext(policy: Policy): Standing {
    const count = this.listSound();
    if (count === 0) return LOST;

    const option = count === 1 ? 0 : policy.pick(this.describePlays(policy.emptyMenu(), count));
    return this.play(this.options[option]!);
  }

  private play(card: number): Standing {
    this.knowledge.notePlay(this.board.turn, card, this.board.ledSuit);
    return this.board.play(card);
  }

  /** The last card of a trick decides it, so this follows from public facts alone. */
  private standingAfter(card: number): Standing {
    const standing = this.board.play(card);
    this.board.undo();
    return standing;
  }

  private progress(): number {
    const { terms, openCount, tricksDone } = this.board;
    if (terms.taskCount > 0) return 1 - openCount / terms.taskCount;
    if (!terms.hints.needsKeyCardsToWin) return tricksDone / terms.trickCount;
    return Math.min(terms.hints.countWinsByKeyCards(this.board), 1);
  }
}
