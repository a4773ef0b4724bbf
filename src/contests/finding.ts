import { ApiError } from '../platform/api-error.ts';
import type { Caller } from '../players/caller.ts';
import { checkUnlimited } from '../players/game-limit.ts';
import { findContestId } from './ids.ts';
import type { ContestServices } from './services.ts';
import type { Contest } from './storage/contests.ts';

export const MAX_CONTESTS_LISTED = 50;

/** Takes the contest's id, or text that holds it. */
export async function findContest(services: ContestServices, pasted: string): Promise<Contest> {
  const contestId = findContestId(pasted);
  const contest = contestId && (await services.contests.records.find(contestId));
  if (!contest) throw new ApiError('NOT_FOUND', 'No contest has that id.');
  return contest;
}

export async function findOwnContest(
  services: ContestServices,
  caller: Caller,
  contestId: string,
  act: string,
): Promise<Contest> {
  checkUnlimited(caller, act);
  const contest = await findContest(services, contestId);
  if (contest.organiserId === caller.playerId) return contest;
  throw new ApiError('FORBIDDEN', `Only its organiser can ${act}.`, 'NOT_ORGANISER');
}

export async function findOwnContests(
  { contests: { organised, records } }: ContestServices,
  caller: Caller,
): Promise<Contest[]> {
  checkUnlimited(caller, 'list contests');

  const listings = (await organised.of(caller.playerId)).slice(0, MAX_CONTESTS_LISTED);
  const contests = await Promise.all(listings.map(({ contestId }) => records.find(contestId)));
  return contests.filter((contest) => contest !== null);
}
