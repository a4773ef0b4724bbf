// What a take-back does to standing orders. They must not undo the request, or repeat the slip.

import type { Card } from '../engine/pieces/cards.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import type { Game } from '../games/state/game.ts';
import { turnOf } from '../games/state/waiting.ts';
import type { Orders, PositionalOrder } from './order-book.ts';

/** Marks an order with the take-backs so far, so that the next one cancels it. */
export function untilTakeBack<Order extends PositionalOrder>(
  { takeBacks }: Game,
  order: Order,
): Order {
  return { ...order, takeBacks: takeBacks.done.length };
}

export function survivesTakeBacks({ takeBacks }: Game, order: PositionalOrder): boolean {
  return (order.takeBacks ?? 0) === takeBacks.done.length;
}

/** Leaves out the cards that were chosen for a position that a take-back has undone. */
export function survivingOrders(game: Game, orders: Orders): Orders {
  function surviving<Order extends PositionalOrder>(order: Order | null | undefined): Order | null {
    return order && survivesTakeBacks(game, order) ? order : null;
  }

  return {
    ...orders,
    preselection: surviving(orders.preselection),
    aheadOfOddTrick: surviving(orders.aheadOfOddTrick),
    aheadOfEvenTrick: surviving(orders.aheadOfEvenTrick),
    communication: surviving(orders.communication),
  };
}

/**
 * The asker's next move would cancel their request, so their orders wait for the answer. They wait
 * only until the turn's reminder, or a silent crew could make the asker miss the deadline.
 */
export function awaitsAnswer(game: Game, seat: Seat): boolean {
  return game.takeBacks.request?.seat === seat && !turnOf(game, seat)?.remindedAt;
}

export function wasTakenBack({ takeBacks, table }: Game, card: Card): boolean {
  const trick = table.attempt?.trick?.number;
  return takeBacks.done.some(({ slip }) => slip.card === card && slip.trick === trick);
}
