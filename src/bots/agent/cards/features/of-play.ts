// The features of playing a card: who would then hold the trick, and what the seats after it can do.

import {
  ALL_RANKS,
  NONE,
  ROCKETS,
  SUITS,
  above,
  beats,
  bitOf,
  cardAt,
  countOf,
  lowestRank,
  suitAt,
} from '../../../play/bits.ts';
import { DUTY_COUNT } from '../../../play/conditions/hints.ts';
import { DISCARD, FOLLOW, LEAD, TASKS, WINNING_CARDS, WINNING_SEATS } from '../network/blocks.ts';
import type { Menu } from '../network/menu.ts';
import { CHANCE_LEVELS, ROUGH_LEVELS, levelOf, roughLevelOf } from './levels.ts';
import { addCard } from './of-card.ts';
import { addPosition } from './of-position.ts';
import { LAST, LATER, type Outlook } from './outlook.ts';

/** The trick as it would lie after the card. `due` is the seat that must then win it, or NONE. */
interface After {
  readonly led: number;
  readonly best: number;
  readonly winner: number;
  readonly due: number;
}

/** Rates the first `count` of `cards`. `due` is the seat whose task is in the trick, or NONE. */
export function describePlays(
  menu: Menu,
  outlook: Outlook,
  due: number,
  cards: readonly number[],
  count: number,
): void {
  const { board, relations } = outlook;
  const { inTrick, ledSuit, terms } = board;
  const action = inTrick === 0 ? LEAD : outlook.own[ledSuit] !== 0 ? FOLLOW : DISCARD;

  menu.open(familyOf(outlook) + action);
  addPosition(menu, outlook);
  menu.level(4, due < 0 ? 0 : 1 + relations[due]!);
  menu.flag(inTrick > 0 && suitAt(board.bestCard) === ROCKETS);
  menu.endShared();

  for (let index = 0; index < count; index++) {
    const card = cards[index]!;
    const takesLead = inTrick === 0 || beats(card, board.bestCard);
    const after = {
      led: inTrick === 0 ? suitAt(card) : ledSuit,
      best: takesLead ? card : board.bestCard,
      winner: takesLead ? outlook.seat : board.bestSeat,
      due: due < 0 ? terms.owners[card]! : due,
    };

    addCard(menu, outlook, card);
    addContest(menu, outlook, after);
    if (terms.taskCount > 0) addTasksAtStake(menu, outlook, after);
    else addDutiesAtStake(menu, outlook, after);
    menu.endOption();
  }
}

export function familyOf({ board: { terms } }: Outlook): number {
  if (terms.taskCount > 0) return TASKS;
  return terms.hints.hasQuotas ? WINNING_SEATS : WINNING_CARDS;
}

/** How likely the card that holds the trick is to keep it. */
function addContest(menu: Menu, outlook: Outlook, { led, best, winner, due }: After): void {
  const { toCome, toComeCount } = outlook;
  let [noneMust, noneCan, noneVoid, allVoid] = [1, 1, 1, 1];

  for (let index = 0; index < toComeCount; index++) {
    const seat = toCome[index]!;
    const isVoid = outlook.lacks(seat, led, ALL_RANKS);
    noneVoid *= 1 - isVoid;
    allVoid *= isVoid;
    if (seat === due) continue;
    noneMust *= 1 - outlook.mustBeat(seat, led, best);
    noneCan *= 1 - outlook.canBeat(seat, led, best);
  }

  const isOwn = Number(winner === outlook.seat);
  const stake = due === NONE ? isOwn : due === winner ? 2 : 3;
  menu.flag(isOwn === 1);
  menu.oneOf(4 * CHANCE_LEVELS, stake * CHANCE_LEVELS + levelOf(noneMust));
  menu.oneOf(4 * ROUGH_LEVELS, stake * ROUGH_LEVELS + roughLevelOf(noneCan));
  menu.level(CHANCE_LEVELS, stake === 3 ? 1 + levelOf(outlook.canBeat(due, led, best)) : 0);
  menu.level(CHANCE_LEVELS, toComeCount > 0 ? 1 + levelOf(1 - noneVoid) : 0);
  menu.level(CHANCE_LEVELS, toComeCount > 0 ? levelOf(allVoid) : 0);
  menu.flag(outlook.board.terms.hints.isKeyCard(best));
}

function addTasksAtStake(menu: Menu, outlook: Outlook, after: After): void {
  const { toCome, toComeCount, tasks, ready } = outlook;
  const { led, best, winner, due } = after;
  const taker = due === NONE ? winner : due;
  const needOf = (seat: number): number => (ready[seat]! > 0 ? 2 : Number(tasks[seat]! > 0));
  menu.oneOf(6, Number(winner === outlook.seat) * 3 + needOf(winner));

  // A seat that cannot follow may throw in a task of the seat that takes the trick.
  let [toLead, toThrow] = [0, 0];
  for (let index = 0; index < toComeCount; index++) {
    const seat = toCome[index]!;
    if (ready[seat]! > 0) toLead = Math.max(toLead, outlook.canBeat(seat, led, best));
    if (seat === taker || ready[taker] === 0) continue;
    toThrow += outlook.lacks(seat, led, ALL_RANKS) * holdsTaskOf(outlook, seat, taker, led);
  }
  menu.level(CHANCE_LEVELS, due === NONE ? levelOf(toLead) : 0);
  menu.level(CHANCE_LEVELS, levelOf(toThrow));

  if (toComeCount > 0) addTasksToCome(menu, outlook, after);
}

function holdsTaskOf(outlook: Outlook, seat: number, owner: number, led: number): number {
  let lacksAll = 1;
  for (let suit = 0; suit < ROCKETS; suit++) {
    const wanted = outlook.wanted[owner * SUITS + suit]!;
    if (suit !== led && wanted !== 0) lacksAll *= outlook.lacks(seat, suit, wanted);
  }
  return 1 - lacksAll;
}

/** For each task of the suit led that a later seat may add: can it, must it, and who would win it? */
function addTasksToCome(menu: Menu, outlook: Outlook, { led, best, winner, due }: After): void {
  const { toCome, toComeCount, relations } = outlook;
  const chances = menu.group(5 * 2 * ROUGH_LEVELS);
  const forcings = menu.group(5 * 2 * CHANCE_LEVELS);
  const rescues = menu.group(2 * ROUGH_LEVELS * ROUGH_LEVELS);

  for (let left = outlook.open[led]! & outlook.unseen[led]!; left !== 0; left &= left - 1) {
    const task = cardAt(led, lowestRank(left));
    const owner = outlook.board.terms.owners[task]!;
    let [can, must] = [0, 0];
    for (let index = 0; index < toComeCount; index++) {
      can += 1 - outlook.lacks(toCome[index]!, led, bitOf(task));
      must += outlook.holdsAlone(toCome[index]!, task);
    }
    if (can === 0) continue;

    const isBlocked = (outlook.blocked[led]! & bitOf(task)) !== 0 || (due >= 0 && due !== owner);
    const isWaiting = relations[owner] === LATER || relations[owner] === LAST;
    const fate = isBlocked ? 0 : isWaiting ? relations[owner]! : owner === winner ? 3 : 4;
    const kind = fate * 2 + Number(beats(task, best));
    menu.activate(chances + kind * ROUGH_LEVELS + roughLevelOf(can));
    menu.activate(forcings + kind * CHANCE_LEVELS + levelOf(must));
    if (!isWaiting || isBlocked) continue;

    const overBest = roughLevelOf(outlook.canBeat(owner, led, best));
    const withTask = roughLevelOf(1 - outlook.lacks(owner, led, bitOf(task)));
    const isTop = Number(countOf(above(outlook.unseen[led]!, task)) === 0);
    menu.activate(rescues + (isTop * ROUGH_LEVELS + overBest) * ROUGH_LEVELS + withTask);
  }
}

function addDutiesAtStake(menu: Menu, outlook: Outlook, { led, best, winner }: After): void {
  const { board, toCome, toComeCount } = outlook;
  const { hints } = board.terms;
  const own = Number(winner === outlook.seat);
  menu.oneOf(2 * DUTY_COUNT, own * DUTY_COUNT + hints.dutyOf(board, winner));

  const cans = menu.group(3 * 2 * CHANCE_LEVELS);
  const musts = menu.group(3 * CHANCE_LEVELS);
  const voids = menu.group(DUTY_COUNT * ROUGH_LEVELS);
  const isUnwanted = Number(hints.needOf(board, winner) < 0);

  for (let index = 0; index < toComeCount; index++) {
    const seat = toCome[index]!;
    const need = hints.needOf(board, seat) + 1;
    const can = levelOf(outlook.canBeat(seat, led, best));
    const none = roughLevelOf(outlook.lacks(seat, led, ALL_RANKS));
    menu.activate(cans + (need * 2 + isUnwanted) * CHANCE_LEVELS + can);
    menu.activate(musts + need * CHANCE_LEVELS + levelOf(outlook.mustBeat(seat, led, best)));
    menu.activate(voids + hints.dutyOf(board, seat) * ROUGH_LEVELS + none);
  }
}
