import type { ConditionOf, Count } from '../../../../engine/conditions/condition.ts';
import { suitMasksOf } from '../../../play/bits.ts';
import { counterOf } from '../../../play/conditions/counter.ts';
import { type Demand, type DemandSource, KINDS, NO_CARDS, addDemand } from './demand.ts';

type Comparison = ConditionOf<'COMPARE'>;

const SPARE_LEVELS = 4;

/** A comparison asks one side to gain, and the other side not to. `owner` has the task, if any. */
export function demandsOfComparison(
  condition: Comparison,
  owner: number | null,
  isSecret: boolean,
): DemandSource {
  const { count, other, margin } = condition;
  const [own, rival] = [counterOf(count), counterOf(other)];
  const [gaining, yielding] = [subjectsOf(count, isSecret), subjectsOf(other, isSecret)];
  const first = kindOf(condition, owner);
  const deadline = count.tricks?.at(-1);

  return (board, demands) => {
    // A goal that must hold after every trick has a comparison for each. Only the next one matters.
    if (deadline !== undefined && deadline !== board.tricksDone + 1) return;

    const spare = own.soFar(board) - rival.soFar(board) - margin;
    if (deadline === undefined && spare >= rival.toCome(board)) return;

    const kind = first + Math.max(0, Math.min(spare + 2, SPARE_LEVELS - 1));
    for (const subject of gaining) addDemand(demands, kind, subject);
    for (const subject of yielding) addDemand(demands, kind + SPARE_LEVELS, subject);
  };
}

function subjectsOf(count: Count, isSecret: boolean): Omit<Demand, 'kind'>[] {
  const cards = count.of === 'CARDS' ? suitMasksOf(count.cards) : NO_CARDS;
  return (count.seats ?? []).map((seat) => ({ seat, cards, shape: null, isSecret }));
}

function kindOf({ count, other, margin }: Comparison, owner: number | null): number {
  if (count.of === 'CARDS') {
    if (margin === 0) return KINDS.levelCards;
    return margin > 0 ? KINDS.moreCards : KINDS.shareCards;
  }
  if (margin <= 0) return KINDS.levelTricks;
  return other.seats?.[0] === owner ? KINDS.fewerTricks : KINDS.moreTricks;
}
