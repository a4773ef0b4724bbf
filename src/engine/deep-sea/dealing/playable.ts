import type { Assignment } from '../../missions/mission.ts';
import { allSeats, ofSeat, without } from '../../pieces/seats.ts';
import { clashApart, clashTogether } from '../tasks/clashes.ts';
import type { TaskKey } from '../tasks/deck.ts';
import { hardestForCaptain, isCaptainTask } from '../tasks/facts.ts';
import { bundlesOf } from './bundles.ts';
import { type Share, canPlace, fits, withBundle } from './placing.ts';

/** Seats are counted from the captain in this file. */
const CAPTAIN = 0;

/** True if the tasks can be assigned so that no listed pair of them clashes. */
export function isPlayable(
  keys: readonly TaskKey[],
  assignment: Assignment | null,
  seatCount: number,
): boolean {
  const bundles = bundlesOf(keys);
  if (bundles.some((bundle) => bundle.rivals.has(bundle))) return false;

  const shares = roomOf(assignment, keys.length, seatCount).map((room, seat): Share => ({
    isCaptain: seat === CAPTAIN,
    bundles: [],
    room,
  }));
  if (shares.every(({ room }) => room === 0)) return keys.length === 0;

  // Any other task can fill whatever room is left.
  const awkward = bundles.filter((bundle) => bundle.keys.some((key) => mayClash(key, keys)));
  if (assignment !== 'DRAFT_HARDEST_FIRST') return canPlace(awkward, shares);

  const hardest = hardestForCaptain(keys, seatCount);
  const captain = ofSeat(shares, CAPTAIN);
  return bundles
    .filter((bundle) => bundle.keys.some((key) => hardest.includes(key)) && fits(bundle, captain))
    .some((first) => canPlace(without(awkward, first), withBundle(shares, captain, first)));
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
