import type { Condition } from '../../../engine/conditions/condition.ts';
import { numberOf } from '../bits.ts';
import { type Judge, LOST, OPEN, type Standing, WON } from '../board.ts';
import type { Position } from '../position.ts';
import { counterOf } from './counter.ts';

/** Compiles a condition to a fast equivalent of the engine's `progressOf`, for use in playouts. */
export function judgeOf(condition: Condition): Judge {
  switch (condition.kind) {
    case 'COUNT': {
      const { min, max } = condition;
      const counter = counterOf(condition.count);

      return (board) => {
        const low = counter.soFar(board);
        const high = low + counter.toCome(board);
        if (low > max || high < min) return LOST;
        return low >= min && high <= max ? WON : OPEN;
      };
    }
    case 'COMPARE': {
      const own = counterOf(condition.count);
      const other = counterOf(condition.other);

      return (board) => {
        const spare = own.soFar(board) - other.soFar(board) - condition.margin;
        if (spare + own.toCome(board) < 0) return LOST;
        return spare >= other.toCome(board) ? WON : OPEN;
      };
    }
    case 'ORDER':
      return orderJudge(condition.cards.map(numberOf));
    case 'ALL':
      return allOf(condition.parts.map(judgeOf));
    case 'ANY':
      return combined(condition.parts.map(judgeOf), WON, LOST);
    case 'AT_END': {
      const judge = judgeOf(condition.part);
      return (board) => (isOver(board) ? judge(board) : OPEN);
    }
  }
}

export function allOf(judges: readonly Judge[]): Judge {
  return combined(judges, LOST, WON);
}

/**
 * Combines judges. The result is `ifOne` if any returns it, `ifAll` if all do, and otherwise OPEN.
 */
function combined(judges: readonly Judge[], ifOne: Standing, ifAll: Standing): Judge {
  return (board) => {
    let result = ifAll;
    for (const judge of judges) {
      const standing = judge(board);
      if (standing === ifOne) return ifOne;
      if (standing === OPEN) result = OPEN;
    }
    return result;
  };
}

function orderJudge(order: readonly number[]): Judge {
  return (board) => {
    let played = 0;
    for (let play = 0; play < board.plays - board.inTrick; play++) {
      const card = board.cards[play]!;
      if (card === order[played]) played += 1;
      else if (order.includes(card)) return LOST;
    }
    return played === order.length || isOver(board) ? WON : OPEN;
  };
}

function isOver(board: Position): boolean {
  return board.tricksDone === board.terms.trickCount;
}
