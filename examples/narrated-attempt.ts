// Three players register, form a crew and play mission 1. Each moves when a push says so.

import { randomUUID } from 'node:crypto';
import { ask, subscribe } from './crew-client.ts';
import { type Situation, chooseMove } from './strategy.ts';

const UPDATES = `subscription ($gameId: ID!, $afterVersion: Int) {
  gameUpdated(gameId: $gameId, afterVersion: $afterVersion) {
    entries { version events { summary } }
    game {
      version mySeat waitingFor
      legalMoves { type card vote }
      attempt { tasks { card owner } currentTrick { plays { card } } outcome { won } }
    }
  }
}`;

interface Update {
  entries: { version: number; events: { summary: string }[] }[];
  game: Situation & {
    version: number;
    waitingFor: number[];
    attempt: { outcome: { won: boolean } | null };
  };
}

export async function narrateAttempt(url: string): Promise<void> {
  console.log(`Three players meet at ${url}. This is what seat 0 is told over its WebSocket:\n`);
  const host = await register(url, 'North');
  const guests = [await register(url, 'Восток'), await register(url, '南')];

  const gameId = await formCrew(url, host, guests);
  const [won] = await Promise.all([
    play(url, host, gameId, console.log),
    ...guests.map((token) => play(url, token, gameId, () => undefined)),
  ]);
  console.log(`\nThe attempt was ${won ? 'won' : 'lost'}.`);
}

async function register(url: string, name: string): Promise<string> {
  const { register } = await ask<{ register: { token: string } }>(
    url,
    null,
    'mutation ($name: String!) { register(input: { name: $name }) { token } }',
    { name },
  );
  return register.token;
}

async function formCrew(url: string, host: string, guests: string[]): Promise<string> {
  const { createGame } = await ask<{
    createGame: { game: { id: string; inviteCode: string; nextDealCommitment: string } };
  }>(
    url,
    host,
    'mutation { createGame(input: { players: 3 }) { game { id inviteCode nextDealCommitment } } }',
  );
  const { id, inviteCode, nextDealCommitment } = createGame.game;

  for (const guest of guests) {
    const join = 'mutation ($input: JoinGameInput!) { joinGame(input: $input) { skipped } }';
    await ask(url, guest, join, { input: { inviteCode } });
  }

  const start = 'mutation ($input: StartAttemptInput!) { startAttempt(input: $input) { skipped } }';
  const entropy = { commitment: nextDealCommitment, value: randomUUID() };
  await ask(url, host, start, { input: { gameId: id, entropy } });
  return id;
}

async function play(
  url: string,
  token: string,
  gameId: string,
  say: (line: string) => void,
): Promise<boolean> {
  let seen = 0;
  let moved = 0;

  const updates = subscribe<{ gameUpdated: Update }>(url, token, UPDATES, () => ({
    gameId,
    afterVersion: seen,
  }));

  for await (const data of updates) {
    const { entries, game } = data.gameUpdated;

    // An entry can arrive twice, so versions already seen are dropped.
    if (game.version <= seen) continue;
    for (const { version, events } of entries.filter((entry) => entry.version > seen)) {
      for (const { summary } of events) say(`${String(version).padStart(4)}  ${summary}`);
    }
    seen = game.version;

    if (game.attempt.outcome) return game.attempt.outcome.won;

    // A view from before our own last move may still list us as waited for.
    if (game.waitingFor.includes(game.mySeat) && game.version >= moved) {
      moved = await move(url, token, gameId, game);
    }
  }
  throw new Error('The subscription ended before the attempt did.');
}

/** Gives the version of the move's entry; 0 if the view was a past one, which lists no moves. */
async function move(url: string, token: string, gameId: string, game: Situation): Promise<number> {
  const chosen = chooseMove(game);
  if (!chosen) return 0;

  const { makeMove } = await ask<{ makeMove: { game: { version: number } } }>(
    url,
    token,
    'mutation ($input: MakeMoveInput!) { makeMove(input: $input) { game { version } } }',
    { input: { gameId, move: chosen, idempotencyKey: randomUUID() } },
  );
  return makeMove.game.version;
}
