// Keeps an account in one crew of a contest. No write spans two games, so before each join the
// account's one claim is pointed at the crew. It can be pointed at another only if the log of the
// first shows that the account has left with no deal seen, and that no join can still land there.

import type { GameCheckpoint } from '../games/state/domain.ts';
import { seatOf } from '../games/state/game.ts';
import { ApiError } from '../platform/api-error.ts';
import { MINUTE } from '../platform/time.ts';
import { gameIdOfEntry } from './in-game/terms.ts';
import type { ContestServices } from './services.ts';
import type { CrewClaim } from './storage/crew-claims.ts';

/** Longer than a request can run, so a write that has not landed by then never will. */
export const REQUEST_LIFETIME = MINUTE;

/** The standings name them all, so one crew must not be able to make those long. */
export const MAX_MEMBERS = 20;

/** Each retry means that another request of the same account came first. */
const MAX_ROUNDS = 10;

export interface Joining {
  readonly contestId: string;
  readonly entry: number;
  readonly playerId: string;
  /** The join must be appended right after this version, or not at all. */
  readonly afterVersion: number;
}

/** Call it before each try to seat a player. It does nothing outside a contest. */
export async function admitToCrew(
  services: ContestServices,
  { state: { contest }, version }: GameCheckpoint,
  playerId: string,
): Promise<void> {
  if (!contest) return;

  const { terms, entry, members } = contest;
  if (!members[playerId] && Object.keys(members).length >= MAX_MEMBERS) {
    const message = `${MAX_MEMBERS} people have had a seat in this crew, and a contest allows no more.`;
    throw new ApiError('WRONG_STATE', message, 'CONTEST_FORBIDS');
  }
  await claimCrew(services, { contestId: terms.contestId, entry, playerId, afterVersion: version });
}

export async function claimCrew(services: ContestServices, joining: Joining): Promise<void> {
  const { contestId, entry, playerId } = joining;
  const { claims } = services.contests;
  const { system } = services.games;

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = await claims.of(contestId, playerId);
    if (before && before.entry !== entry) await checkReleased(services, joining, before);

    const earlier = before?.entry === entry ? before.afterVersion : 0;
    const claim = {
      entry,
      afterVersion: Math.max(joining.afterVersion, earlier),
      claimedAt: system.now().getTime(),
      stamp: system.randomHex(8),
    };
    if (await claims.replace(contestId, playerId, before, claim)) return;
  }
  throw new ApiError('UNAVAILABLE', 'You are joining several crews at once. Try again.');
}

async function checkReleased(
  { games }: ContestServices,
  { contestId, playerId }: Joining,
  { entry, afterVersion, claimedAt }: CrewClaim,
): Promise<void> {
  const head = await games.log.reader.head(gameIdOfEntry(contestId, entry));

  if (head?.state.contest?.members[playerId]) {
    throw inAnotherCrew(`You belong to crew ${entry} of this contest, and can join no other.`);
  }
  if (head && seatOf(head.state, playerId) !== null) {
    throw inAnotherCrew(`You have a seat in crew ${entry} of this contest. Leave that game first.`);
  }

  const isRecent = games.system.now().getTime() < claimedAt + REQUEST_LIFETIME;
  if (isRecent && (head?.version ?? 0) <= afterVersion) {
    throw inAnotherCrew(`You were just joining crew ${entry} of this contest. Wait for a minute.`);
  }
}

function inAnotherCrew(message: string): ApiError {
  return new ApiError('WRONG_STATE', message, 'IN_ANOTHER_CREW');
}
