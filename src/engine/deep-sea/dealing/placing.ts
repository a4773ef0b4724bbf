// Searches for a way to give bundles of tasks to seats. This is graph colouring with a limit on
// each colour, and a plain backtracking search takes seconds on some draws of twenty tasks.

import { without } from '../../pieces/seats.ts';
import { type Bundle, linkedGroups } from './bundles.ts';

/** What a seat has been given so far. */
export interface Share {
  readonly isCaptain: boolean;
  readonly bundles: readonly Bundle[];
  /** How many more tasks it may take. */
  readonly room: number;
}

export function canPlace(bundles: readonly Bundle[], shares: readonly Share[]): boolean {
  // A group of rivals that fails alone is found without trying every place for the other groups.
  const groups = linkedGroups(bundles, (one, other) => one.rivals.has(other));
  return groups.every((group) => search(group, shares)) && search(bundles, shares);
}

export function fits(bundle: Bundle, { isCaptain, bundles, room }: Share): boolean {
  if (bundle.keys.length > room || (isCaptain && bundle.hasCaptainTask)) return false;
  return !bundles.some((other) => bundle.rivals.has(other));
}

export function withBundle(shares: readonly Share[], share: Share, bundle: Bundle): Share[] {
  const { isCaptain, bundles, room } = share;
  const grown = { isCaptain, bundles: [...bundles, bundle], room: room - bundle.keys.length };
  return shares.map((each) => (each === share ? grown : each));
}

/** A bundle that is still to be placed, and the seats that could take it now. */
interface Option {
  readonly bundle: Bundle;
  readonly takers: readonly Share[];
  readonly rivalCount: number;
}

/** `tried` names the positions that the search has met, which it need not search again. */
function search(
  bundles: readonly Bundle[],
  shares: readonly Share[],
  tried = new Set<string>(),
): boolean {
  const options = bundles.map((bundle) => ({
    bundle,
    takers: shares.filter((share) => fits(bundle, share)),
    rivalCount: bundles.filter((other) => bundle.rivals.has(other)).length,
  }));
  const [next] = [...options].sort(hardestFirst);
  if (!next) return true;

  const name = nameOf(options, shares);
  if (tried.has(name) || lacksRoom(options, shares)) return false;
  tried.add(name);

  const rest = without(bundles, next.bundle);
  return next.takers.some((share) => search(rest, withBundle(shares, share, next.bundle), tried));
}

function hardestFirst(one: Option, other: Option): number {
  return one.takers.length - other.takers.length || other.rivalCount - one.rivalCount;
}

/** True if some set of seats has too little room for the bundles that no other seat can take. */
function lacksRoom(options: readonly Option[], shares: readonly Share[]): boolean {
  return subsetsOf(shares).some((some) => {
    const confined = options.filter(({ takers }) => takers.every((share) => some.includes(share)));
    const needed = confined.reduce((sum, { bundle }) => sum + bundle.keys.length, 0);
    return needed > some.reduce((sum, { room }) => sum + room, 0);
  });
}

function subsetsOf([first, ...others]: readonly Share[]): Share[][] {
  if (!first) return [[]];
  return subsetsOf(others).flatMap((subset) => [subset, [first, ...subset]]);
}

/** Equal for two positions that leave the same problem, even if their seats are swapped. */
function nameOf(options: readonly Option[], shares: readonly Share[]): string {
  const seats = shares.map((share) => {
    const takes = options.map(({ takers }) => Number(takers.includes(share)));
    return `${share.room}:${takes.join('')}`;
  });
  return [...options.map(({ bundle }) => bundle.keys[0]), ...seats.sort()].join();
}
