import {
  NONE,
  ROCKETS,
  SUITS,
  cardAt,
  highestRank,
  lowestRank,
  suitAt,
} from '../../../play/bits.ts';
import { hintOf } from '../../knowledge.ts';
import { SHOW } from '../network/blocks.ts';
import type { Menu } from '../network/menu.ts';
import { addCard } from './of-card.ts';
import { familyOf } from './of-play.ts';
import { addPosition } from './of-position.ts';
import type { Outlook } from './outlook.ts';

/** Rates waiting and each card that the viewer can communicate, and lists them in `cards`. */
export function describeCommunications(menu: Menu, outlook: Outlook, cards: number[]): void {
  const { board, knowledge, seat, own, ready } = outlook;
  const { seats, hints } = board.terms;

  menu.open(familyOf(outlook) + SHOW);
  addPosition(menu, outlook);
  menu.oneOf(5, (seat - board.turn + seats) % seats);
  menu.flag(knowledge.hidesHints);
  menu.level(2, ready[board.turn]!);
  menu.oneOf(3, hints.needOf(board, board.turn) + 1);
  menu.endShared();

  cards[0] = NONE;
  menu.flag(true);
  menu.endOption();

  for (let suit = 0; suit < ROCKETS; suit++) {
    const held = own[suit]!;
    if (held === 0) continue;

    addShown(menu, outlook, cards, cardAt(suit, highestRank(held)));
    if ((held & (held - 1)) !== 0) addShown(menu, outlook, cards, cardAt(suit, lowestRank(held)));
  }
}

function addShown(menu: Menu, outlook: Outlook, cards: number[], card: number): void {
  const { board, seat, wanted } = outlook;
  const suit = suitAt(card);
  const owner = board.terms.owners[card]!;
  const whose = owner === NONE ? 0 : owner === seat ? 1 : owner === board.turn ? 2 : 3;

  cards[menu.count] = card;
  menu.flag(false);
  menu.oneOf(4 * 3, whose * 3 + hintOf(outlook.own[suit]!, card) - 1);
  menu.flag(board.turn !== seat && wanted[board.turn * SUITS + suit] !== 0);
  addCard(menu, outlook, card);
  menu.endOption();
}
