import type { FormattedExecutionResult } from 'graphql';
import type { Feed } from '../games/feed.ts';
import { MAX_PAGE_SIZE } from '../games/reading.ts';
import { apiErrorOf } from '../graphql/errors.ts';
import type { OperationRequest } from '../graphql/operations.ts';
import { requireCaller } from '../players/caller.ts';
import { fits, nextMessage, resultTooLarge } from './messages.ts';
import type { PushServices } from './push-services.ts';
import type { Subscriber } from './subscribers.ts';

/**
 * Sends a subscriber the entries after a version, through the feed's head, in as many messages as
 * they need. Its token and its seat are checked anew each time.
 */
export async function deliver(
  { players, operations, sockets }: PushServices,
  feed: Feed,
  subscriber: Subscriber,
  after: number,
): Promise<void> {
  const sender = await players.authenticator.authenticate(subscriber.credential);
  const caller = requireCaller(sender, 'READ');
  const access = feed.admit(caller);
  const operation = operations.prepare(JSON.parse(subscriber.request) as OperationRequest);

  async function render(from: number, through: number): Promise<string> {
    const update = await feed.update(access, from, through);
    const skipped = subscriber.skipped && from === subscriber.delivered;
    const result = await operations.render(operation, caller, { ...update, skipped });
    return nextMessage(subscriber.operationId, withoutErrors(result));
  }

  async function send(from: number, through: number): Promise<void> {
    const count = through - from;
    const message = count <= MAX_PAGE_SIZE ? await render(from, through) : null;
    if (message && fits(message)) return sockets.post(subscriber.connectionId, message);
    if (count <= 1) throw resultTooLarge(operation);

    const middle = from + Math.floor(count / 2);
    await send(from, middle);
    await send(middle, through);
  }

  await send(after, feed.version);
}

/** An error can null the whole update, and sending that as if it were one would leave a gap. */
function withoutErrors(result: FormattedExecutionResult): FormattedExecutionResult {
  const error = result.errors?.[0];
  if (error) throw apiErrorOf(error);
  return result;
}
