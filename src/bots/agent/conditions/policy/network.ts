import { DEEP, WIDE } from './layout.ts';
import { type Menu, UNITS } from './menu.ts';

/** The weights are those of the hidden layer, then those of its outputs, then the wide ones. */
export const OUTPUT = DEEP.size * UNITS;
export const FIRST_WIDE = OUTPUT + UNITS;
export const WEIGHT_COUNT = FIRST_WIDE + WIDE.size;

/**
 * Rates options without any search. A rating is the output of one hidden layer, plus one weight for
 * each wide feature. Wide features are cheap, so there can be one for each combination of facts.
 */
export class ConditionNetwork {
  private readonly zeros = new Float32Array(UNITS);
  private readonly shared = new Float32Array(UNITS);

  constructor(readonly weights: Float32Array) {}

  /** Fills in the menu's ratings. */
  rate(menu: Menu): void {
    const { weights, shared } = this;
    const { deep, wide, sums } = menu;
    const isDeep = menu.shared.length > 0;
    if (isDeep) this.sumRows(this.zeros, menu.shared.items, 0, menu.shared.length, shared, 0);

    for (let option = 0; option < menu.count; option++) {
      let rating = 0;
      for (let at = wide.starts[option]!; at < wide.starts[option + 1]!; at++) {
        rating += weights[FIRST_WIDE + wide.items[at]!]!;
      }
      if (isDeep) {
        const first = option * UNITS;
        this.sumRows(
          shared,
          deep.items,
          deep.starts[option]!,
          deep.starts[option + 1]!,
          sums,
          first,
        );
        for (let unit = 0; unit < UNITS; unit++) {
          const sum = sums[first + unit]!;
          // The same as max(sum, 0), without a branch that the processor cannot predict.
          rating += 0.5 * (sum + Math.abs(sum)) * weights[OUTPUT + unit]!;
        }
      }
      menu.ratings[option] = rating;
    }
  }

  /** Writes `base` plus the weights of some rows into `sums`, from index `first` on. */
  private sumRows(
    base: Float32Array,
    rows: Int32Array,
    from: number,
    to: number,
    sums: Float32Array,
    first: number,
  ): void {
    const { weights } = this;

    // Four units at a time, so that their sums stay in registers.
    for (let unit = 0; unit < UNITS; unit += 4) {
      let a = base[unit]!;
      let b = base[unit + 1]!;
      let c = base[unit + 2]!;
      let d = base[unit + 3]!;
      for (let index = from; index < to; index++) {
        const at = rows[index]! * UNITS + unit;
        a += weights[at]!;
        b += weights[at + 1]!;
        c += weights[at + 2]!;
        d += weights[at + 3]!;
      }
      sums[first + unit] = a;
      sums[first + unit + 1] = b;
      sums[first + unit + 2] = c;
      sums[first + unit + 3] = d;
    }
  }
}
