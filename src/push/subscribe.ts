import { Feed } from '../games/feed.ts';
import { checkVersion } from '../games/reading.ts';
import type { Operation } from '../graphql/operations.ts';
import type { Caller } from '../players/caller.ts';
import type { Arrival } from './connections.ts';
import { deliver } from './delivery.ts';
import type { PushServices } from './push-services.ts';

/** The stock client resubscribes with its first variables, so a catch-up must have a bound. */
const MAX_CATCH_UP = 200;

export interface SubscribeRequest {
  readonly operationId: string;
  readonly operation: Operation;
  readonly caller: Caller;
}

/**
 * Stores the subscription first and catches up second, so that no entry falls between the two.
 * Until it has caught up, a push starts from the same version as the catch-up does: the client may
 * see an entry twice, but never a new one before the older ones that it asked for.
 */
export async function subscribe(
  services: PushServices,
  arrival: Arrival,
  { operationId, operation, caller }: SubscribeRequest,
): Promise<void> {
  const { games, players, operations, subscribers, connections } = services;

  const { gameId, afterVersion } = await operations.topicOf(operation, caller);
  const feed = await Feed.open(games, gameId);
  feed.admit(caller);

  const asked = afterVersion ?? feed.version;
  checkVersion('afterVersion', asked, 0, feed.version);
  const after = Math.max(asked, feed.version - MAX_CATCH_UP);

  const subscriber = await subscribers.add(arrival, {
    gameId,
    operationId,
    credential: caller.proof,
    request: operation,
    after,
    skipped: after > asked,
  });

  try {
    if (!(await connections.subscribed(arrival, operationId, subscriber))) return;
    // A revocation either finds this subscription stored, or is found here.
    await players.authenticator.confirm(caller);
    await deliver(services, feed, subscriber, after);

    const fresh = await Feed.open(games, gameId);
    if (fresh.version > feed.version) await deliver(services, fresh, subscriber, feed.version);
    await subscribers.caughtUp(subscriber, fresh.version);
  } catch (error) {
    await subscribers.remove(subscriber);
    throw error;
  }
}
