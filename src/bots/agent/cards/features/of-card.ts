// The features of a card in the viewer's hand, whether it is to be played or communicated.

import {
  ALL_RANKS,
  NONE,
  ROCKETS,
  SUITS,
  above,
  below,
  bitOf,
  cardAt,
  countOf,
  countUpTo,
  highestRank,
  lowestRank,
  rankAt,
  suitAt,
} from '../../../play/bits.ts';
import { LATER_DUTIES } from '../../../play/conditions/hints.ts';
import type { Menu } from '../network/menu.ts';
import { ROUGH_LEVELS, roughLevelOf } from './levels.ts';
import { placeOf } from './of-position.ts';
import type { Outlook } from './outlook.ts';

export function addCard(menu: Menu, outlook: Outlook, card: number): void {
  const { terms } = outlook.board;
  const suit = suitAt(card);
  const own = outlook.own[suit]!;
  const unseen = outlook.unseen[suit]!;

  menu.oneOf(13, rankAt(card) + (suit === ROCKETS ? 9 : 0));
  menu.oneOf(36, countUpTo(5, above(unseen, card)) * 6 + countUpTo(5, below(unseen, card)));
  menu.oneOf(16, countUpTo(3, above(own, card)) * 4 + countUpTo(3, below(own, card)));
  menu.oneOf(36, (countUpTo(4, own) - 1) * 9 + countOf(unseen));

  // What the viewer would keep of the suit, to win a trick with and to stay under one.
  const kept = own & ~bitOf(card);
  menu.level(4, kept === 0 ? 0 : 1 + countOf(unseen >> highestRank(kept)));
  menu.level(4, kept === 0 ? 0 : 1 + countOf(unseen & ((kept & -kept) - 1)));
  menu.flag((outlook.knowledge.known[outlook.seat * SUITS + suit]! & bitOf(card)) !== 0);
  menu.flag(terms.hints.isKeyCard(card));

  if (terms.taskCount > 0) addTasksOfSuit(menu, outlook, card);
  else addDutiesInSuit(menu, outlook, card);
  addKeyCardsOfSuit(menu, outlook, card);
}

function addTasksOfSuit(menu: Menu, outlook: Outlook, card: number): void {
  const { seat, relations } = outlook;
  const { owners } = outlook.board.terms;
  const suit = suitAt(card);
  const others = outlook.open[suit]! & ~bitOf(card);
  const kept = outlook.own[suit]! & ~bitOf(card);

  const owner = owners[card]!;
  menu.level(
    12,
    owner === NONE ? 0 : 1 + relations[owner]! * 3 + Math.min(outlook.waitOf(card), 2),
  );
  menu.level(5, countOf(others));

  const places = menu.group(4 * 4 * 2 * 2);
  const guards = menu.group(2 * 2 * 3 * 2);
  const catches = menu.group(2 * 2 * 3);
  const strengths = menu.group(2 * 2 * ROUGH_LEVELS * ROUGH_LEVELS);

  for (let left = others; left !== 0; left &= left - 1) {
    const task = cardAt(suit, lowestRank(left));
    const owner = owners[task]!;
    const isHeld = Number((kept & bitOf(task)) !== 0);
    const isBlocked = Number((outlook.blocked[suit]! & bitOf(task)) !== 0);
    const isOver = Number(card > task);
    const place = placeOf(outlook, task, owner);
    menu.activate(places + relations[owner]! * 16 + place * 4 + isOver * 2 + isBlocked);

    // A task in the hand is forced out once the cards that guard it are gone.
    if (isHeld) {
      const spare = Math.min(countOf(kept & ~others), 2);
      const isTop = Number(above(outlook.unseen[suit]!, task) === 0);
      menu.activate(guards + Number(owner === seat) * 12 + isBlocked * 6 + spare * 2 + isTop);
    }

    if (owner === seat) {
      menu.activate(catches + isHeld * 6 + isOver * 3 + Math.min(countOf(above(kept, task)), 2));
    } else {
      const higher = roughLevelOf(1 - outlook.lacks(owner, suit, above(ALL_RANKS, task)));
      const none = roughLevelOf(outlook.lacks(owner, suit, ALL_RANKS));
      menu.activate(strengths + isHeld * 32 + isOver * 16 + higher * ROUGH_LEVELS + none);
    }
  }
}

/** For each seat with a duty in later tricks: can it go over this card, and can it stay under? */
function addDutiesInSuit(menu: Menu, outlook: Outlook, card: number): void {
  const { board, seat } = outlook;
  const { hints, seats } = board.terms;
  const suit = suitAt(card);
  const group = menu.group(LATER_DUTIES * ROUGH_LEVELS * ROUGH_LEVELS);

  for (let other = 0; other < seats; other++) {
    const later = hints.dutyOf(board, other) % LATER_DUTIES;
    if (other === seat || later === 0) continue;

    const noHigher = roughLevelOf(outlook.lacks(other, suit, above(ALL_RANKS, card)));
    const noLower = roughLevelOf(outlook.lacks(other, suit, below(ALL_RANKS, card)));
    menu.activate(group + (later * ROUGH_LEVELS + noHigher) * ROUGH_LEVELS + noLower);
  }
}

function addKeyCardsOfSuit(menu: Menu, outlook: Outlook, card: number): void {
  const { own, unseen, relations } = outlook;
  const suit = suitAt(card);
  const keys = outlook.board.terms.hints.keyCards[suit]! & (own[suit]! | unseen[suit]!);
  const group = menu.group(5 * ROUGH_LEVELS * 2);

  for (let left = keys & ~bitOf(card); left !== 0; left &= left - 1) {
    const key = cardAt(suit, lowestRank(left));
    const holder = outlook.holderOf(key);
    const place = holder === NONE ? 4 : relations[holder]!;
    const isAlone = place === 0 || place === 4 ? 0 : roughLevelOf(outlook.holdsAlone(holder, key));
    menu.activate(group + (place * ROUGH_LEVELS + isAlone) * 2 + Number(card > key));
  }
}
