// Decides whether the tasks can be assigned so that no listed pair of them clashes. Seats are
// counted from the captain here, who is 0.

import type { Assignment } from '../../missions/mission.ts';
import { allSeats } from '../../pieces/seats.ts';
import { clashApart, clashTogether } from '../tasks/clashes.ts';
import type { TaskKey } from '../tasks/deck.ts';
import { hardestForCaptain, isCaptainTask } from '../tasks/facts.ts';

const CAPTAIN = 0;

/** Tasks that must all go to one seat. */
type Bundle = readonly TaskKey[];

/** What a seat has been given, and how many tasks it may have in all. */
interface Share {
  readonly tasks: readonly TaskKey[];
  readonly room: number;
}

export function isPlayable(
  keys: readonly TaskKey[],
  assignment: Assignment | null,
  seatCount: number,
): boolean {
  const shares = roomOf(assignment, keys.length, seatCount).map((room) => ({ tasks: [], room }));
  const bundles = bundlesOf(keys);
  if (bundles.some((bundle) => clash(bundle, bundle))) return false;

  // Any other task can fill whatever room is left.
  const awkward = bundles.filter((bundle) => bundle.some((key) => mayClash(key, keys)));
  if (assignment !== 'DRAFT_HARDEST_FIRST') return canPlace(awkward, shares);

  const hardest = hardestForCaptain(keys, seatCount);
  return bundles
    .filter((bundle) => bundle.some((key) => hardest.includes(key)))
    .some(
      (first) => fits(first, shares, CAPTAIN) && canPlaceAfter(first, CAPTAIN, awkward, shares),
    );
}

/** True for a captain task, and for one that forms a listed pair with another of `keys`. */
export function mayClash(key: TaskKey, keys: readonly TaskKey[]): boolean {
  return (
    isCaptainTask(key) || keys.some((other) => clashApart(key, other) || clashTogether(key, other))
  );
}

/** The most tasks that each seat can end up with. */
function roomOf(assignment: Assignment | null, taskCount: number, seatCount: number): number[] {
  const drafting = (seats: number): number[] =>
    allSeats(seats).map((place) => Math.max(1, Math.ceil((taskCount - place) / seats)));

  switch (assignment) {
    case 'DRAFT':
    case 'DRAFT_HARDEST_FIRST':
      return drafting(seatCount);
    case 'DRAFT_WITHOUT_COMMANDER':
      return [0, ...drafting(seatCount - 1)];
    case 'FREE':
      return allSeats(seatCount).map(() => taskCount);
    case 'TWO_VOLUNTEERS':
      return [0, taskCount - 1, taskCount - 1];
    default:
      return [0, taskCount];
  }
}

function bundlesOf(keys: readonly TaskKey[]): Bundle[] {
  let bundles: Bundle[] = [];
  for (const key of keys) {
    const joined = bundles.filter((bundle) => bundle.some((other) => clashApart(key, other)));
    bundles = [...bundles.filter((bundle) => !joined.includes(bundle)), [...joined.flat(), key]];
  }
  return bundles;
}

/** A backtracking search. It places the bundle with the fewest seats first, so it fails early. */
function canPlace(bundles: readonly Bundle[], shares: readonly Share[]): boolean {
  const options = bundles.map((bundle) => ({
    bundle,
    seats: allSeats(shares.length).filter((seat) => fits(bundle, shares, seat)),
  }));
  const [next] = options.sort(
    (a, b) => a.seats.length - b.seats.length || b.bundle.length - a.bundle.length,
  );

  return !next || next.seats.some((seat) => canPlaceAfter(next.bundle, seat, bundles, shares));
}

function canPlaceAfter(
  placed: Bundle,
  seat: number,
  bundles: readonly Bundle[],
  shares: readonly Share[],
): boolean {
  return canPlace(
    bundles.filter((bundle) => bundle !== placed),
    shares.map((share, each) =>
      each === seat ? { ...share, tasks: [...share.tasks, ...placed] } : share,
    ),
  );
}

function fits(bundle: Bundle, shares: readonly Share[], seat: number): boolean {
  const share = shares[seat];
  if (!share || share.tasks.length + bundle.length > share.room) return false;
  return !(seat === CAPTAIN && bundle.some(isCaptainTask)) && !clash(bundle, share.tasks);
}

function clash(some: readonly TaskKey[], others: readonly TaskKey[]): boolean {
  return some.some((key) => others.some((other) => clashTogether(key, other)));
}
