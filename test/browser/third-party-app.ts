// A stranger's web app, which the tests bundle and serve from an origin of its own.

import { createClient } from '../../src/client/index.ts';
import * as engine from '../../src/engine/index.ts';

const MAX_MOVES = 100;

export async function register(url, name) {
  const { token } = await createClient({ url, retries: 0 }).register({ name });
  return token;
}

/** Three players each follow the game, and move when an update says that it is their turn. */
export async function playOnline(url) {
  const crew = [];
  for (const name of ['Ana', 'Ben', 'Cleo']) {
    crew.push(createClient({ url, token: await register(url, name) }));
  }
  const [host, ...guests] = crew;

  const { game } = await host.createGame({ players: 3, rules: { distressSignal: false } });
  for (const guest of guests) await guest.joinGame({ inviteCode: game.inviteCode });
  await host.startAttempt({ gameId: game.id });

  return Promise.all(crew.map((client) => follow(client, game.id)));
}

async function follow(client, gameId) {
  const versions = [];

  for await (const { entries, game } of client.gameUpdated({ gameId, afterVersion: 0 })) {
    versions.push(...entries.map(({ version }) => version));

    const { outcome } = game.attempt;
    if (outcome) return { versions, lastVersion: game.version, outcome };
    if (game.waitingFor.includes(game.mySeat)) {
      await client.makeMove({ gameId, move: game.legalMoves[0] });
    }
  }
}

/** Gives what a page is allowed to read of a REST answer. */
export async function rest(url, method, headers = {}, body = undefined) {
  const response = await fetch(url, {
    method,
    headers: { ...headers, ...(body && { 'content-type': 'application/json' }) },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  return {
    status: response.status,
    etag: response.headers.get('etag'),
    body: text && JSON.parse(text),
  };
}

export function playOffline(seed) {
  const empty = engine.newTable({ players: 3, rules: { distressSignal: false } });
  let { table } = engine.decide(empty, { type: 'StartAttempt', random: engine.seededRandom(seed) });

  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const { attempt, waitingFor } = engine.view(table, null);
    if (attempt.outcome) return attempt;

    const [seat] = waitingFor;
    const [move] = engine.legalMoves(table, seat);
    ({ table } = engine.decide(table, { type: 'MakeMove', seat, move }));
  }
  throw new Error('The attempt does not end.');
}
