import {
  NONE,
  ROCKETS,
  SUITS,
  cardAt,
  countOf,
  highestRank,
  isIn,
  lowestRank,
  rankAt,
  suitAt,
} from '../../../play/bits.ts';
import type { Board } from '../../../play/board.ts';
import { type Knowledge, hintOf } from '../../knowledge.ts';
import type { Demand } from '../demands/demand.ts';
import { WIDE } from './layout.ts';
import type { Menu } from './menu.ts';

/**
 * Describes what a seat may communicate, and returns the card of each option. The first option is
 * to wait, and its card is NONE. Reads only that seat's hand.
 */
export function describeShowing(
  menu: Menu,
  board: Board,
  knowledge: Knowledge,
  demands: readonly Demand[],
  seat: number,
): number[] {
  const cards = [NONE];
  menu.wide.add(WIDE.wait + Number(knowledge.isShared) * 6 + Math.min(board.tricksDone, 5));
  menu.endOption();

  for (let suit = 0; suit < ROCKETS; suit++) {
    const held = board.held(seat, suit);
    if (held === 0) continue;

    const ends = (1 << highestRank(held)) | (1 << lowestRank(held));
    for (let left = ends & ~knowledge.known[seat * SUITS + suit]!; left !== 0; left &= left - 1) {
      const card = cardAt(suit, lowestRank(left));
      cards.push(card);
      addShown(menu, board, demands, seat, card);
    }
  }
  return cards;
}

function addShown(
  menu: Menu,
  board: Board,
  demands: readonly Demand[],
  seat: number,
  card: number,
): void {
  const { wide } = menu;
  const suit = suitAt(card);
  const held = board.held(seat, suit);
  const hint = hintOf(held, card) - 1;
  const length = Math.min(countOf(held), 4) - 1;

  wide.add(WIDE.shownRank + hint * 9 + rankAt(card));
  wide.add(WIDE.shownLength + (hint * 4 + length) * 2 + Number(board.tricksDone === 0));
  for (const demand of demands) {
    if (demand.isSecret && demand.seat !== seat) continue;

    const whose = demand.kind * 2 + Number(demand.seat === seat);
    const bearing = isIn(demand.cards, card)
      ? 2
      : Number((demand.cards[suit]! & board.live[suit]!) !== 0);
    wide.add(WIDE.shownFor + ((whose * 3 + hint) * 3 + bearing) * 2 + Number(rankAt(card) > 4));
  }
  menu.endOption();
}
