// The features that all options of a play or a communication share.

import {
  NONE,
  ROCKETS,
  above,
  bitOf,
  cardAt,
  countOf,
  highestRank,
  lowestRank,
  suitAt,
} from '../../../play/bits.ts';
import { DUTY_COUNT, SHAPE_COUNT } from '../../../play/conditions/hints.ts';
import type { Menu } from '../network/menu.ts';
import { type Outlook, PLAYED, UNKNOWN } from './outlook.ts';

export function addPosition(menu: Menu, outlook: Outlook): void {
  const { terms } = outlook.board;

  addTable(menu, outlook);
  addHand(menu, outlook);
  if (terms.taskCount > 0) addTasks(menu, outlook);

  const goals = menu.group(SHAPE_COUNT);
  for (let left = terms.hints.shapes; left !== 0; left &= left - 1)
    menu.activate(goals + lowestRank(left));
  if (terms.taskCount === 0) addDuties(menu, outlook);
}

/** Where a card is: with the viewer, unknown, with `owner`, or with another seat. */
export function placeOf(outlook: Outlook, card: number, owner: number): number {
  const holder = outlook.holderOf(card);
  if (holder === outlook.seat) return 0;
  return holder === UNKNOWN ? 1 : holder === owner ? 2 : 3;
}

function addTable(menu: Menu, { board, knowledge, seat, toComeCount }: Outlook): void {
  const { seats, trickCount } = board.terms;
  const part = seat === knowledge.openSeat ? 2 : Number(seat === knowledge.commander);

  menu.oneOf(6, knowledge.openSeat === NONE ? seats - 3 : 3 + part);
  menu.oneOf(5, toComeCount);
  menu.level(13, trickCount - board.tricksDone);
  menu.flag(board.tricksDone === 0);

  let speakers = 0;
  for (let other = 0; other < seats; other++)
    speakers += Number(other !== seat && knowledge.mayShow(other, board.tricksDone));
  menu.level(3, speakers);
  menu.flag(knowledge.mayShow(seat, board.tricksDone));
}

/** For each suit: its length, whether the viewer can win a trick in it, and whether it can lose one. */
function addHand(menu: Menu, { own, unseen }: Outlook): void {
  const colors = menu.group(4 * 3 * 3);

  for (let suit = 0; suit < ROCKETS; suit++) {
    const held = own[suit]!;
    if (held === 0) {
      menu.activate(colors + Number(unseen[suit] === 0));
      continue;
    }
    const higher = Math.min(countOf(unseen[suit]! >> highestRank(held)), 2);
    const lower = Math.min(countOf(unseen[suit]! & ((held & -held) - 1)), 2);
    menu.activate(colors + Math.min(countOf(held), 3) * 9 + higher * 3 + lower);
  }

  const rockets = own[ROCKETS]!;
  menu.oneOf(25, countOf(rockets) * 5 + countOf(unseen[ROCKETS]!));
  menu.flag(rockets > unseen[ROCKETS]!);
  menu.flag(rockets !== 0 && (unseen[ROCKETS]! & ((rockets & -rockets) - 1)) === 0);
}

function addTasks(menu: Menu, outlook: Outlook): void {
  const { board, seat, tasks, ready, relations, open, blocked } = outlook;
  const { owners, seats, trickCount } = board.terms;

  menu.oneOf(15, Math.min(tasks[seat]!, 4) * 3 + Math.min(ready[seat]!, 2));
  menu.level(7, trickCount - board.tricksDone - board.openCount + 2);
  menu.flag(board.openCount === 1);

  const crew = menu.group(4 * 3);
  for (let other = 0; other < seats; other++) {
    if (other !== seat && tasks[other]! > 0)
      menu.activate(crew + relations[other]! * 3 + Math.min(ready[other]!, 2));
  }

  const each = menu.group(2 * 2 * 4 * 4);
  for (let suit = 0; suit < ROCKETS; suit++) {
    for (let left = open[suit]!; left !== 0; left &= left - 1) {
      const task = cardAt(suit, lowestRank(left));
      const owner = owners[task]!;
      const kind = Number(owner === seat) * 2 + Number((blocked[suit]! & bitOf(task)) !== 0);
      menu.activate(each + kind * 16 + placeOf(outlook, task, owner) * 4 + gripOn(outlook, task));
    }
  }
}

/** The viewer has no card of the task's suit, only lower ones, one that may win it, or the top one. */
function gripOn({ own, unseen }: Outlook, task: number): number {
  const held = own[suitAt(task)]!;
  if (held === 0) return 0;
  if (above(held, task) === 0 && (held & bitOf(task)) === 0) return 1;
  return held > unseen[suitAt(task)]! ? 3 : 2;
}

function addDuties(menu: Menu, { board, seat, relations, own, unseen }: Outlook): void {
  const { hints, seats } = board.terms;

  menu.oneOf(DUTY_COUNT, hints.dutyOf(board, seat));
  const crew = menu.group(DUTY_COUNT * PLAYED);
  for (let other = 0; other < seats; other++) {
    if (other !== seat)
      menu.activate(crew + hints.dutyOf(board, other) * PLAYED + relations[other]! - 1);
  }

  menu.level(4, hints.countKeyCards(own));
  menu.level(4, hints.countKeyCards(unseen));
  menu.level(3, countOf(board.wonTricks[seat]!));
  menu.level(2, hints.countWinsByKeyCards(board));
}
