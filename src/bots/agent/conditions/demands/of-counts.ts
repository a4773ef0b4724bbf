import type {
  CardCount,
  ConditionOf,
  TrickCount,
  TrickTest,
} from '../../../../engine/conditions/condition.ts';
import { NONE, lowestRank, suitMasksOf } from '../../../play/bits.ts';
import { counterOf, trickMaskOf, tricksToCome } from '../../../play/conditions/counter.ts';
import { type Demand, type DemandSource, KINDS, NO_CARDS, addDemand } from './demand.ts';
import { TrickShape } from './trick-shape.ts';

type Bounded = ConditionOf<'COUNT'>;
type Subject = Omit<Demand, 'kind'>;

/** The largest set that counts as a few cards, such as the four nines. */
const FEW = 4;

/** The demands of a count that must end within bounds. `isOption` means that another would do. */
export function demandsOfCount(
  condition: Bounded,
  isSecret: boolean,
  isOption: boolean,
): DemandSource {
  const { count } = condition;
  const cards = count.of === 'CARDS' ? suitMasksOf(count.cards) : NO_CARDS;
  const subject = { seat: count.seats?.[0] ?? NONE, cards, shape: null, isSecret };

  if (count.of === 'TRICKS') {
    if (count.test) return ofShape(condition, count.test, subject);
    return ofTricks(condition, count, subject, isOption);
  }
  if (count.as === 'LED' || count.as === 'PLAYED_LAST') return ofPlace(count, subject);
  return ofCards(condition, count, subject, isOption);
}

function ofCards(
  { min, max }: Bounded,
  count: CardCount,
  subject: Subject,
  isOption: boolean,
): DemandSource {
  const counter = counterOf(count);
  const tricks = trickMaskOf(count.tricks);
  const isMany = Number(count.cards.length > FEW);
  const trickOnly = { ...subject, cards: NO_CARDS };

  return (board, demands) => {
    const live = counter.toCome(board);
    if (live === 0 || subject.seat === NONE) return;

    const taken = counter.soFar(board);
    const need = min - taken;
    const wait = lowestRank(tricks >> board.tricksDone);
    if (wait > 0) {
      if (need <= 0) return;
      addDemand(demands, KINDS.takeLater + Number(wait > 3), subject);
      addDemand(demands, winLater(wait), trickOnly);
    } else if (isOption) {
      addDemand(demands, KINDS.mayTakeAll + Number(taken > 0), subject);
    } else if (taken >= max) {
      addDemand(demands, KINDS.takeNone + isMany, subject);
    } else if (need >= live) {
      addDemand(demands, KINDS.takeAll + Number(live > 2), subject);
    } else if (taken + live > max) {
      addDemand(demands, KINDS.takeExactly + 2 * isMany + Number(need > 1), subject);
    } else if (need > 0) {
      addDemand(demands, KINDS.takeSome + 2 * isMany + Number(live - need > 1 + isMany), subject);
    }
  };
}

/** Cards that must not be led, or that must be played last. */
function ofPlace(count: CardCount, subject: Subject): DemandSource {
  return (board, demands) => {
    if (board.countLive(subject.cards) === 0) return;

    const isLate = board.terms.trickCount - board.tricksDone <= 3;
    const kind =
      count.as === 'LED'
        ? KINDS.neverLead + Number(subject.seat === NONE)
        : KINDS.playLast + Number(isLate);
    addDemand(demands, kind, subject);
  };
}

function ofTricks(
  { min, max }: Bounded,
  count: TrickCount,
  subject: Subject,
  isOption: boolean,
): DemandSource {
  const counter = counterOf(count);
  const tricks = trickMaskOf(count.tricks);

  return (board, demands) => {
    const toCome = tricksToCome(board, tricks);
    if (toCome === 0) return;

    const won = counter.soFar(board);
    const wait = lowestRank(tricks >> board.tricksDone);
    const kind = isOption
      ? optionalKind(min - won, wait)
      : trickKind(min - won, max - won, toCome, wait);
    if (kind !== NONE) addDemand(demands, kind, subject);
  };
}

/** The seat must win from `need` to `room` of `toCome` tricks, of which the first is `wait` away. */
function trickKind(need: number, room: number, toCome: number, wait: number): number {
  if (wait > 0) {
    if (need > 0) return winLater(wait);
    return room === 0 ? KINDS.loseLater : NONE;
  }
  if (room <= 0) return KINDS.loseNow + Number(toCome > 1) + Number(toCome > 3);
  if (need >= toCome) return KINDS.winNow + Number(toCome > 1);
  if (need > 0) return KINDS.winSome + 2 * (Math.min(need, 3) - 1) + Number(need > 0.35 * toCome);
  return room < toCome ? KINDS.winFew : NONE;
}

function optionalKind(need: number, wait: number): number {
  if (need <= 0) return KINDS.mayLoseLater;
  return wait === 0 ? KINDS.mayWinNow + Math.min(need, 3) - 1 : NONE;
}

function winLater(wait: number): number {
  return KINDS.winLater + Number(wait > 1) + Number(wait > 3);
}

function ofShape({ count, min }: Bounded, test: TrickTest, subject: Subject): DemandSource {
  const counter = counterOf(count);
  const shape = new TrickShape(test);
  const winning = { ...subject, shape, cards: shape.winners ?? shape.counted };
  const supplying = { ...subject, shape, cards: shape.counted };
  const needsBoth = shape.winners !== null && test.sums.length > 0;

  return (board, demands) => {
    if (counter.soFar(board) >= min) return;

    addDemand(demands, KINDS.winShape + shape.family, winning);
    if (needsBoth) addDemand(demands, KINDS.supplyShape + (shape.family >> 1), supplying);
  };
}
