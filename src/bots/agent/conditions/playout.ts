import type { Attempt } from '../../../engine/attempt/attempt.ts';
import { NONE, suitAt } from '../../play/bits.ts';
import { boardOf } from '../../play/board-of.ts';
import { type Board, LOST, OPEN, type Standing, WON } from '../../play/board.ts';
import { dueWinner, spoilsTrick } from '../../play/due-winner.ts';
import { Knowledge, hintOf } from '../knowledge.ts';
import { NEAR_MISS } from '../search/search.ts';
import type { Demand } from './demands/demand.ts';
import type { Plan } from './plan.ts';
import type { Menu, Policy } from './policy/menu.ts';
import { PlayFeatures } from './policy/play-features.ts';
import { describeShowing } from './policy/show-features.ts';
import { Sight } from './sight.ts';

/** Plays a sampled attempt to its end, and can be rerun. Each seat uses only what it could know. */
export class ConditionPlayout {
  readonly board: Board;
  private readonly knowledge: Knowledge;
  private readonly knowledgeAtStart: Knowledge;
  private readonly features: PlayFeatures;
  private readonly options: number[] = [];
  private readonly demandsAtStart: readonly Demand[];
  private demands: readonly Demand[];

  constructor(
    attempt: Attempt,
    private readonly plan: Plan,
  ) {
    this.board = boardOf(attempt, plan.terms);
    this.knowledge = new Knowledge(attempt);
    this.knowledgeAtStart = new Knowledge(attempt);
    this.features = new PlayFeatures(new Sight(this.board, this.knowledge));
    this.demands = this.demandsAtStart = this.findDemands();
  }

  /** Returns 1 for a win, and at most `NEAR_MISS` for a loss. `first` forces the first card. */
  run(policy: Policy, first?: number): number {
    const { board } = this;
    const start = board.plays;

    let standing: Standing = first === undefined ? OPEN : this.play(first);
    while (standing === OPEN) {
      if (board.inTrick === 0) this.communicateAll(policy);
      const card = this.cardToPlay(policy);
      standing = card === NONE ? LOST : this.play(card);
    }

    const value = standing === WON ? 1 : NEAR_MISS * this.progress();
    while (board.plays > start) board.undo();
    this.knowledge.resetTo(this.knowledgeAtStart);
    this.demands = this.demandsAtStart;
    return value;
  }

  /** Describes these cards of the seat to move. */
  describe(menu: Menu, cards: readonly number[], count = cards.length): Menu {
    return this.features.describe(menu, this.demands, cards, count);
  }

  /** The card that the seat communicates now, or NONE if it waits. */
  cardToShow(policy: Policy, seat: number): number {
    const menu = policy.emptyMenu();
    const cards = describeShowing(menu, this.board, this.knowledge, this.demands, seat);
    return cards[policy.pick(menu)]!;
  }

  private communicateAll(policy: Policy): void {
    const { board, knowledge } = this;
    for (let seat = 0; seat < board.terms.seats; seat++) {
      const card = knowledge.mayShow(seat, board.tricksDone) ? this.cardToShow(policy, seat) : NONE;
      if (card !== NONE)
        knowledge.noteShown(seat, card, hintOf(board.held(seat, suitAt(card)), card));
    }
  }

  /** Returns NONE if every legal card gives a task's card to the wrong seat. */
  private cardToPlay(policy: Policy): number {
    const { board, options } = this;
    const playable = board.listPlayable(options);
    const due = dueWinner(board);

    let count = 0;
    for (let index = 0; index < playable; index++) {
      if (!spoilsTrick(board, due, options[index]!)) options[count++] = options[index]!;
    }
    if (count === 0) return NONE;
    return options[
      count === 1 ? 0 : policy.pick(this.describe(policy.emptyMenu(), options, count))
    ]!;
  }

  private play(card: number): Standing {
    const { board } = this;
    this.knowledge.notePlay(board.turn, card, board.ledSuit);

    const standing = board.play(card);
    if (standing === OPEN && board.inTrick === 0) this.demands = this.findDemands();
    return standing;
  }

  private findDemands(): Demand[] {
    const demands: Demand[] = [];
    for (const { addDemands } of this.plan.goals) addDemands(this.board, demands);
    return demands;
  }

  /** The mean of the share of goals that are met and the share of tricks that are played. */
  private progress(): number {
    const { board, plan } = this;
    const met = plan.goals.filter(({ judge }) => judge(board) === WON).length;
    return (met / plan.goals.length + board.tricksDone / board.terms.trickCount) / 2;
  }
}
