import { clashApart, clashTogether } from '../tasks/clashes.ts';
import type { TaskKey } from '../tasks/deck.ts';
import { isCaptainTask } from '../tasks/facts.ts';

/** Tasks that must all go to one seat. Most bundles are a single task. */
export interface Bundle {
  readonly keys: readonly TaskKey[];
  readonly hasCaptainTask: boolean;
  /** The bundles that cannot go to the same seat. It includes this one if its own tasks clash. */
  readonly rivals: ReadonlySet<Bundle>;
}

export function bundlesOf(keys: readonly TaskKey[]): Bundle[] {
  const bundles = linkedGroups(keys, clashApart).map((group) => ({
    keys: group,
    hasCaptainTask: group.some(isCaptainTask),
    rivals: new Set<Bundle>(),
  }));

  for (const bundle of bundles) {
    for (const other of bundles) if (clash(bundle.keys, other.keys)) bundle.rivals.add(other);
  }
  return bundles;
}

/** Splits the items into groups, so that two items which are linked are always in the same one. */
export function linkedGroups<Item>(
  items: readonly Item[],
  areLinked: (one: Item, other: Item) => boolean,
): Item[][] {
  let groups: Item[][] = [];
  for (const item of items) {
    const joined = groups.filter((group) => group.some((other) => areLinked(item, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), item]];
  }
  return groups;
}

function clash(some: readonly TaskKey[], others: readonly TaskKey[]): boolean {
  return some.some((key) => others.some((other) => clashTogether(key, other)));
}
