import { Menu, UNITS } from '../../../src/bots/agent/conditions/policy/menu.ts';
import {
  ConditionNetwork,
  FIRST_WIDE,
  OUTPUT,
  WEIGHT_COUNT,
} from '../../../src/bots/agent/conditions/policy/network.ts';
import { Adam } from './adam.ts';

/** The weight of the entropy bonus, which keeps the policy exploring other options. */
const ENTROPY_BONUS = 0.008;
const DECAY = 0.004;
/** A wide weight changes a rating less than a row of hidden weights does, so it learns faster. */
const WIDE_PACE = 5;
const SMALLEST_PULL = 0.02;

/**
 * REINFORCE for the condition network. As a policy, it samples options and keeps their menus.
 * `learnFrom` then shifts the network towards the choices of the better playouts.
 */
export class PlayTrainer {
  private menus = [];
  private taken = [];
  private used = 0;
  private shares = new Float32Array(UNITS);
  private sharedShares = new Float32Array(UNITS);

  constructor(private random) {
    const weights = new Float32Array(WEIGHT_COUNT);
    for (let index = 0; index < FIRST_WIDE; index++) weights[index] = (random() - 0.5) * 0.2;
    this.network = new ConditionNetwork(weights);
    this.gradient = new Float32Array(WEIGHT_COUNT);
    const part = (...range) =>
      new Adam(weights.subarray(...range), this.gradient.subarray(...range), 0.02);
    this.deep = part(0, FIRST_WIDE);
    this.wide = part(FIRST_WIDE);
  }

  emptyMenu() {
    return (this.menus[this.used] ??= new Menu()).clear();
  }

  /** Replaces the menu's ratings with probabilities, and samples from them. */
  pick(menu) {
    const { ratings: odds, count } = menu;
    this.network.rate(menu);

    let [best, total] = [-Infinity, 0];
    for (let option = 0; option < count; option++) best = Math.max(best, odds[option]);
    for (let option = 0; option < count; option++)
      total += odds[option] = Math.exp(odds[option] - best) + 1e-9;
    for (let option = 0; option < count; option++) odds[option] /= total;

    let taken = 0;
    for (let left = this.random() - odds[0]; left > 0 && taken < count - 1; left -= odds[taken])
      taken += 1;
    this.taken[this.used++] = taken;
    return taken;
  }

  /** Runs a playout several times, so that the luck of the cards cancels. Returns the share won. */
  learnFrom(playout, times) {
    this.used = 0;
    const runs = Array.from({ length: times }, () => ({
      from: this.used,
      value: playout.run(this),
      to: this.used,
    }));
    const mean = runs.reduce((sum, { value }) => sum + value, 0) / times;

    for (const { from, to, value } of runs) {
      if (Math.abs(value - mean) < SMALLEST_PULL) continue;
      for (let at = from; at < to; at++)
        this.reinforce(this.menus[at], this.taken[at], value - mean);
    }
    return runs.filter(({ value }) => value === 1).length / times;
  }

  step(rate) {
    this.deep.step(rate, DECAY);
    this.wide.step(rate * WIDE_PACE, DECAY);
  }

  private reinforce(menu, taken, advantage) {
    const { ratings: odds, count, shared } = menu;
    let entropy = 0;
    for (let option = 0; option < count; option++) entropy -= odds[option] * Math.log(odds[option]);

    let isPulled = false;
    this.sharedShares.fill(0);
    for (let option = 0; option < count; option++) {
      const spread = -odds[option] * (Math.log(odds[option]) + entropy);
      const pull = advantage * (Number(option === taken) - odds[option]) + ENTROPY_BONUS * spread;
      if (Math.abs(pull) < SMALLEST_PULL / 4) continue;

      this.pull(menu, option, pull);
      isPulled = true;
    }
    if (isPulled) this.addToRows(shared.items, 0, shared.length, this.sharedShares);
  }

  private pull({ shared, deep, wide, sums }, option, amount) {
    const { shares, sharedShares } = this;
    const { gradient } = this;
    const { weights } = this.network;
    for (let at = wide.starts[option]; at < wide.starts[option + 1]; at++)
      gradient[FIRST_WIDE + wide.items[at]] += amount;
    if (shared.length === 0) return;

    for (let unit = 0; unit < UNITS; unit++) {
      const sum = sums[option * UNITS + unit];
      const active = amount * Number(sum > 0);
      gradient[OUTPUT + unit] += active * sum;
      sharedShares[unit] += shares[unit] = active * weights[OUTPUT + unit];
    }
    this.addToRows(deep.items, deep.starts[option], deep.starts[option + 1], shares);
  }

  private addToRows(rows, from, to, shares) {
    const { gradient } = this;
    for (let at = from; at < to; at++) {
      const first = rows[at] * UNITS;
      for (let unit = 0; unit < UNITS; unit++) gradient[first + unit] += shares[unit];
    }
  }
}
