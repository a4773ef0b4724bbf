import type { Attempt } from '../attempt/attempt.ts';
import { type TaskKey, isTaskKey } from '../deep-sea/tasks/deck.ts';
import { specialOf } from '../missions/mission.ts';
import { type Card, inDeckOrder } from '../pieces/cards.ts';
import { type Direction, type Seat, giverTo, neighbor, ofSeat, without } from '../pieces/seats.ts';
import type { Trick } from '../pieces/trick.ts';
import { isCardTask } from '../tasks/task.ts';

export interface Pass {
  readonly seat: Seat;
  readonly toSeat: Seat;
  readonly card: Card;
}

/** The secrets of an attempt, which everyone may see once it has ended. */
export interface Reveal {
  readonly hands: readonly (readonly Card[])[];
  readonly tasks: readonly Card[];
  readonly taskKeys: readonly TaskKey[];
  readonly passes: readonly Pass[];
  readonly draws: readonly Pass[];
  /** Every hand at the start of each trick, indexed by trick and then by seat. */
  readonly handsAtLead: readonly (readonly (readonly Card[])[])[];
  readonly unfinishedTrick: (Trick & { readonly winner: null }) | null;
}

/** Null while the attempt is running. */
export function reveal(attempt: Attempt): Reveal | null {
  if (!attempt.outcome) return null;

  const { passDirection, passes, trick } = attempt;
  const haveMoved = passDirection !== null && passes.every((card) => card !== null);
  const ids = attempt.tasks.map((task) => task.id);
  return {
    hands: attempt.dealt,
    tasks: ids.filter(isCardTask),
    taskKeys: ids.filter(isTaskKey),
    passes: haveMoved ? passesOf(passes, passDirection) : [],
    draws: passesOf(attempt.drawn, 'LEFT'),
    handsAtLead: handsAtLead(attempt),
    unfinishedTrick: trick && trick.plays.length > 0 ? { ...trick, winner: null } : null,
  };
}

/** Rebuilds each trick's hands, working back from the final ones. */
function handsAtLead({ hands, tricks, trick: last, drawn, mission }: Attempt): Card[][][] {
  const begun = last && last.plays.length > 0 ? [...tricks, last] : tricks;
  const drawAfter =
    drawn.length > 0 ? specialOf(mission, 'DRAW_FROM_NEIGHBOR')?.afterTrick : undefined;

  return begun.map(({ number }) => {
    const later = begun.slice(number - 1).flatMap(({ plays }) => plays);
    const isBeforeDraw = number <= (drawAfter ?? 0);

    return hands.map((hand, seat) => {
      const cards = [
        ...hand,
        ...later.filter((play) => play.seat === seat).map(({ card }) => card),
      ];
      if (!isBeforeDraw) return inDeckOrder(cards);
      const received = ofSeat(drawn, giverTo(seat, 'LEFT', hands.length));
      return inDeckOrder([...without(cards, received), ofSeat(drawn, seat)]);
    });
  });
}

function passesOf(cards: readonly Card[], direction: Direction): Pass[] {
  return cards.map((card, seat) => ({
    seat,
    toSeat: neighbor(seat, direction, cards.length),
    card,
  }));
}
