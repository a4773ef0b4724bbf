import { hasCode } from './error-messages.ts';

const unanswered = new Map<string, string>();

/**
 * Gives a request the same idempotency key until the service has answered it. The SDK's own key
 * covers only its retries, and not a player who presses the button again after a lost reply.
 */
export async function once<Result>(
  request: object,
  send: (idempotencyKey: string) => Promise<Result>,
): Promise<Result> {
  const name = JSON.stringify(request);
  const key = unanswered.get(name) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unanswered.set(name, key);

  try {
    const result = await send(key);
    unanswered.delete(name);
    return result;
  } catch (error) {
    // Neither of these says what became of an earlier try.
    if (!hasCode(error, 'UNAVAILABLE', 'RATE_LIMITED')) unanswered.delete(name);
    throw error;
  }
}
