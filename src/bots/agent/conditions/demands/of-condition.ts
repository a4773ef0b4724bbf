import type { Condition } from '../../../../engine/conditions/condition.ts';
import type { Goal } from '../../../../engine/judging/goals.ts';
import { OPEN, WON } from '../../../play/board.ts';
import { judgeOf } from '../../../play/conditions/judge.ts';
import type { DemandSource } from './demand.ts';
import { demandsOfComparison } from './of-comparisons.ts';
import { demandsOfCount } from './of-counts.ts';

interface Setting {
  readonly owner: number | null;
  readonly isSecret: boolean;
  /** True inside one of several alternatives that are all still open. */
  readonly isOption: boolean;
}

const NO_DEMANDS: DemandSource = () => undefined;

/** Compiles a goal to its demands. One that is judged only at the end is its owner's secret. */
export function demandsOf({ seat, condition }: Goal): DemandSource {
  return sourceOf(condition, {
    owner: seat,
    isSecret: condition.kind === 'AT_END',
    isOption: false,
  });
}

function sourceOf(condition: Condition, setting: Setting): DemandSource {
  switch (condition.kind) {
    case 'COUNT':
      return demandsOfCount(condition, setting.isSecret, setting.isOption);
    case 'COMPARE':
      return setting.isOption
        ? NO_DEMANDS
        : demandsOfComparison(condition, setting.owner, setting.isSecret);
    case 'ORDER':
      return NO_DEMANDS;
    case 'ALL': {
      const sources = condition.parts.map((part) => sourceOf(part, setting));
      return (board, demands) => {
        for (const source of sources) source(board, demands);
      };
    }
    case 'ANY':
      return ofAlternatives(
        condition.parts.filter(({ kind }) => kind !== 'AT_END'),
        setting,
      );
    case 'AT_END':
      return sourceOf(condition.part, setting);
  }
}

/**
 * The last open alternative makes its demands in full. While there are several, each set of cards
 * is an option, but of other alternatives only the first is, because runs of tricks come in order.
 */
function ofAlternatives(parts: readonly Condition[], setting: Setting): DemandSource {
  const areCards = parts.every((part) => part.kind === 'COUNT' && part.count.of === 'CARDS');
  const alternatives = parts.map((part) => ({
    judge: judgeOf(part),
    asOnly: sourceOf(part, setting),
    asOption: sourceOf(part, { ...setting, isOption: true }),
  }));

  return (board, demands) => {
    const open = [];
    for (const alternative of alternatives) {
      const standing = alternative.judge(board);
      if (standing === WON) return;
      if (standing === OPEN) open.push(alternative);
      if (open.length > 1 && !areCards) break;
    }

    if (open.length === 1) open[0]!.asOnly(board, demands);
    else for (const { asOption } of areCards ? open : open.slice(0, 1)) asOption(board, demands);
  };
}
