// A small client that knows only the public API: fetch, and the stock graphql-ws client.

import { setTimeout as delay } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const RETRIES = 10;

interface Result<Data> {
  data?: Data | null;
  errors?: readonly { message: string }[];
}

export async function ask<Data>(
  url: string,
  token: string | null,
  query: string,
  variables: object = {},
): Promise<Data> {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify({ query, variables }),
  }).catch(() => {
    throw new Error(`Nothing answers at ${url}.`);
  });
  return dataOf((await response.json()) as Result<Data>);
}

/** `variables` is asked anew for each subscription, so that it can give the newest version seen. */
export async function* subscribe<Data>(
  url: string,
  token: string,
  query: string,
  variables: () => Record<string, unknown>,
): AsyncGenerator<Data> {
  // On AWS the socket has a host of its own.
  const where = await ask<{ subscriptionUrl: string }>(url, null, '{ subscriptionUrl }');

  const client = createClient({
    url: where.subscriptionUrl,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${token}` },
    // The gateway closes a socket that is idle for 10 minutes, and every socket after 2 hours.
    keepAlive: 5 * 60_000,
    connectionAckWaitTimeout: 30_000,
    retryAttempts: RETRIES,
    shouldRetry: () => true,
  });

  try {
    for (let failures = 0; ; failures++) {
      try {
        for await (const result of client.iterate<Data>({ query, variables: variables() })) {
          failures = 0;
          yield dataOf(result);
        }
        return;
      } catch (error) {
        // The stock client reconnects by itself, but takes any error of an operation as final.
        if (!isUnavailable(error) || failures >= RETRIES) throw error;
        await delay(250 * 2 ** failures);
      }
    }
  } finally {
    await client.dispose();
  }
}

function isUnavailable(error: unknown): boolean {
  const [first] = Array.isArray(error) ? (error as { extensions?: { code?: string } }[]) : [];
  return first?.extensions?.code === 'UNAVAILABLE';
}

function dataOf<Data>({ data, errors }: Result<Data>): Data {
  if (errors || !data) throw new Error(errors?.[0]?.message ?? 'The answer holds no data.');
  return data;
}
