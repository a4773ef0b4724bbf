import { once } from 'node:events';
import { connect } from 'node:net';
import { CrewError, createClient } from 'crew-api/client';
import { refusalOf } from '../../harness/player.ts';
import { gate, until } from '../../harness/waiting.ts';
import { useService } from '../support/service.ts';
import { answering, losingTheReply, refusing, spiedClient, useClients } from './clients.ts';

const service = useService();
const { clientOf } = useClients(service);

const never = () => new Promise(() => undefined);
const keysOf = (requests) => requests.map(({ variables }) => variables.input.idempotencyKey);

async function dealt() {
  const crew = await service.crew(3);
  await crew.deal(['G9', 'G1', 'G2'], 'G2 G1');
  return { crew, gameId: crew.id, client: clientOf(crew.players[0]) };
}

describe('calls', () => {
  test.each(['', '/', '/graphql', '/graphql/'])('the url may end in "%s"', async (ending) => {
    const client = createClient({ url: service.url.replace('/graphql', ending) });

    expect(await client.missions()).toHaveLength(50);
  });

  test('a base URL keeps its path', async () => {
    const fetch = jest.fn(() => Response.json({ data: { me: null } }));

    await createClient({ url: new URL('/prod', service.url), fetch }).me();

    expect(new URL(fetch.mock.calls[0][0]).pathname).toBe('/prod/graphql');
  });

  test.each([
    [{ url: undefined }, 'url must begin with http:// or https://, but is "undefined".'],
    [{ url: 'localhost:4000' }, 'url must begin with http:// or https://'],
    [{ url: 'http://ana:secret@127.0.0.1' }, 'url must not hold a user name or password.'],
    [{ retries: -1 }, 'retries must be a whole number from 0'],
    [{ timeoutMs: Infinity }, 'timeoutMs must be a whole number from 1'],
  ])('the option %j is refused by name', (options, message) => {
    expect(() => createClient({ url: service.url, ...options })).toThrow(message);
  });

  test('arguments that are misspelt or not named are refused before anything is sent', async () => {
    const client = clientOf(null);

    await expect(client.game({ id: 'x', atversion: 1 })).rejects.toThrow(
      'There is no argument "atversion". This call takes id, atVersion.',
    );
    await expect(client.game('x')).rejects.toThrow('game takes its arguments by name');
    expect(() => client.gameUpdated('x')).toThrow('gameUpdated takes its arguments by name');
    expect(client.requests).toEqual([]);
  });

  test('an element of legalMoves is a move as it is', async () => {
    const { gameId, client } = await dealt();
    const [move] = (await client.game({ id: gameId })).legalMoves;

    const { entries } = await client.makeMove({ gameId, move });

    expect(entries[0].events[0]).toMatchObject({ __typename: 'TaskTaken', card: move.card });
    expect(move.label).toMatch(/^Take/);
  });

  test('fields with arguments have methods of their own', async () => {
    const { gameId: id, client } = await dealt();

    expect(await client.gameHistory({ id, afterVersion: 1, first: 2 })).toMatchObject({
      entries: [{ version: 2 }, { version: 3 }],
      hasMore: true,
    });
    expect(await client.gameAttempts({ id })).toMatchObject({ attempts: [{ number: 1 }] });
    expect(await client.gameAttempts({ id, atVersion: 3 })).toMatchObject({ totalCount: 0 });
    expect(await client.gameAttemptByNumber({ id, number: 1 })).toMatchObject({ commander: 0 });
    expect(await client.gameAttemptByNumber({ id, number: 2 })).toBeNull();
  });

  test("a document of one's own gives its data", async () => {
    const { gameId: id, client } = await dealt();

    const data = await client.request('query ($id: ID!) { game(id: $id) { mySeat } }', { id });

    expect(data).toEqual({ game: { mySeat: 0 } });
  });
});

describe('errors', () => {
  test('a refusal keeps its code, reason and message, and is not sent again', async () => {
    const { crew, gameId } = await dealt();
    const client = clientOf(crew.players[1]);

    const move = client.makeMove({ gameId, move: { type: 'TAKE_TASK', card: 'GREEN_2' } });

    await expect(move).rejects.toBeInstanceOf(CrewError);
    expect(await refusalOf(move)).toMatchObject({
      code: 'ILLEGAL_MOVE',
      reason: 'NOT_YOUR_TURN',
      path: ['makeMove'],
      message: expect.stringMatching(/seat 0/i),
    });
    expect(client.sent('makeMove')).toHaveLength(1);
  });

  test.each([
    [502, '<h1>Bad Gateway</h1>', 'UNAVAILABLE', 'the service is down', 6],
    [429, '{"message":"Too Many Requests"}', 'RATE_LIMITED', 'too many requests', 6],
    [200, '<h1>Log in to our network</h1>', 'UNAVAILABLE', 'other than the service', 6],
    [200, 'null', 'UNAVAILABLE', 'other than the service', 6],
    [404, '{"errors":[null]}', 'BAD_USER_INPUT', 'check that the url', 1],
    [403, '{"message":"Forbidden"}', 'FORBIDDEN', 'a gateway refuses', 1],
    [401, '', 'UNAUTHENTICATED', 'a gateway wants', 1],
  ])('HTTP %i with %s is %s', async (status, body, code, meaning, tries) => {
    const client = clientOf(null);
    client.fault('me', answering(status, body), Infinity);

    expect(await refusalOf(client.me())).toMatchObject({
      code,
      reason: 'NOT_GRAPHQL',
      message: expect.stringMatching(`HTTP ${status} .*${meaning}`),
    });
    expect(client.requests).toHaveLength(tries);
  });

  test("the gateway's own refusal of a large request says so", async () => {
    const request = clientOf(null).register({ name: 'x'.repeat(7_000_000) });

    expect(await refusalOf(request)).toMatchObject({
      code: 'BAD_USER_INPUT',
      message: expect.stringMatching(/HTTP 413 .* too large/),
    });
  });

  test('a request that gets no answer times out', async () => {
    const client = clientOf(null, { timeoutMs: 1, retries: 1 });
    client.fault('me', never, Infinity);

    expect(await refusalOf(client.me())).toMatchObject({ code: 'UNAVAILABLE', reason: 'TIMEOUT' });
    expect(client.requests).toHaveLength(2);
  });

  test.each([
    ['in flight', never],
    ['between tries', answering(503)],
  ])("a request that is aborted %s throws the signal's reason", async (_when, fault) => {
    const client = clientOf(null, { wait: never });
    client.fault('me', fault);
    const controller = new AbortController();

    const request = client.me({}, { signal: controller.signal });
    await until(() => client.requests.length === 1);
    controller.abort(new Error('Never mind.'));

    await expect(request).rejects.toBe(controller.signal.reason);
    await expect(client.me({}, { signal: controller.signal })).rejects.toBe(
      controller.signal.reason,
    );
    expect(client.requests).toHaveLength(1);
  });
});

describe('retries', () => {
  test('a move whose replies are lost is sent again under one key, and lands once', async () => {
    const { crew, gameId, client } = await dealt();
    client.fault('makeMove', losingTheReply, 2);

    const { game } = await client.makeMove({
      gameId,
      move: { type: 'TAKE_TASK', card: 'GREEN_2' },
    });

    const [key] = keysOf(client.sent('makeMove'));
    expect(key).toMatch(/^[0-9a-f]{32}$/);
    expect(keysOf(client.sent('makeMove'))).toEqual([key, key, key]);
    expect([game.version, await crew.version()]).toEqual([5, 5]);
  });

  test("each call has a key of its own, unless it is given the caller's", async () => {
    const client = clientOf(await service.register('Ana'));

    const ids = [];
    for (const idempotencyKey of [undefined, null, 'mine', 'mine']) {
      ids.push((await client.createGame({ players: 3, idempotencyKey })).game.id);
    }

    expect(new Set(ids).size).toBe(3);
    expect(ids[3]).toBe(ids[2]);
  });

  test('joinGame and spectateGame are repeated as they are', async () => {
    const host = clientOf(await service.register('Ana'));
    const { id } = (await host.createGame({ players: 3 })).game;
    const { game } = await host.allowSpectators({ gameId: id, allowed: true });
    const [guest, fan] = [await service.register('Ben'), await service.register('Cleo')].map(
      (player) => clientOf(player),
    );
    guest.fault('joinGame', losingTheReply);
    fan.fault('spectateGame', losingTheReply);

    await guest.joinGame({ inviteCode: game.inviteCode });
    const last = await fan.spectateGame({ spectatorCode: game.spectatorCode });

    expect(last.game).toMatchObject({ version: 4, spectators: [{ name: 'Cleo' }] });
  });

  test.each([
    ['a lost reply', losingTheReply],
    ["a gateway's 502", answering(502)],
    ['UNAVAILABLE', refusing('UNAVAILABLE')],
  ])('a mutation without a key is not repeated after %s', async (_fault, fault) => {
    const client = clientOf(null);
    client.fault('register', fault);

    await expect(client.register({ name: 'Ana' })).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(client.requests).toHaveLength(1);
  });

  test('it is repeated after a 429, which says that nothing was done', async () => {
    const client = clientOf(null);
    client.fault('register', answering(429));

    expect(await client.register({ name: 'Ana' })).toMatchObject({ player: { name: 'Ana' } });
  });

  test('it is repeated when no connection was made at all', async () => {
    // The near end of a connection holds a port on which nothing listens.
    const holder = connect(new URL(service.url).port, '127.0.0.1');
    await once(holder, 'connect');
    const url = `http://127.0.0.1:${holder.localPort}/graphql`;
    const client = spiedClient(url, { retries: 2 });

    const refusal = await refusalOf(client.register({ name: 'Ana' }));
    holder.destroy();

    expect(refusal).toMatchObject({
      reason: 'UNREACHABLE',
      message: `Nothing answers at ${url} (ECONNREFUSED).`,
    });
    expect(client.requests).toHaveLength(3);
  });

  test("a document of one's own is repeated if it is a query, or is said to be safe", async () => {
    const client = clientOf(await service.register('Ana'));
    const create = `# A comment.
      mutation { createGame(input: { players: 3, idempotencyKey: "a" }) { game { version } } }`;
    client.fault('me', losingTheReply);
    client.fault('createGame', losingTheReply, 2);

    expect(await client.request('{ me { name } }')).toEqual({ me: { name: 'Ana' } });
    await expect(client.request(create)).rejects.toMatchObject({ reason: 'CONNECTION_LOST' });
    expect(await client.request(create, {}, { repeatable: true })).toEqual({
      createGame: { game: { version: 1 } },
    });
  });

  test('NOT_FOUND for a repeated leaveGame means that the player has left', async () => {
    const { gameId, client } = await dealt();
    client.fault('leaveGame', losingTheReply);

    expect(await client.leaveGame({ gameId })).toEqual({ gameId, version: null, cause: 'LEFT' });
    await expect(client.leaveGame({ gameId })).rejects.toMatchObject({ code: 'NOT_FOUND' });

    client.fault('leaveGame', answering(429));
    await expect(client.leaveGame({ gameId })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('a log that cannot be read is not asked for again', async () => {
    const client = clientOf(null);
    client.fault('game', refusing('UNAVAILABLE', 'LOG_UNREADABLE'));

    await expect(client.game({ id: 'x' })).rejects.toMatchObject({ reason: 'LOG_UNREADABLE' });
  });

  test.each([
    [0, [125, 250, 500, 1000, 2000, 4000, 5000, 5000]],
    [0.999999, [250, 500, 1000, 2000, 4000, 8000, 10_000, 10_000]],
  ])('the waits double up to a limit, with a jitter of %d', async (chance, waits) => {
    const random = jest.spyOn(Math, 'random').mockReturnValue(chance);
    const client = clientOf(null, { retries: 8 });
    client.fault('me', answering(503), Infinity);

    await refusalOf(client.me()).finally(() => random.mockRestore());

    expect(client.waits).toEqual(waits);
  });

  test('Retry-After is honoured, and one of over a minute is left to the caller', async () => {
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2030-01-01T00:00:00Z'));
    const client = clientOf(null);
    for (const after of ['7', 'Tue, 01 Jan 2030 00:00:30 GMT', '3600']) {
      client.fault('me', answering(429, '', { 'retry-after': after }));
    }

    const refusal = await refusalOf(client.me()).finally(() => now.mockRestore());

    expect(client.waits.map((ms) => Math.floor(ms / 1000))).toEqual([7, 30]);
    expect(refusal).toMatchObject({ code: 'RATE_LIMITED', retryAfterMs: 3_600_000 });
  });
});

describe('tokens', () => {
  test('a pasted token may carry spaces, and a garbled one is not quoted', async () => {
    const { token } = await service.register('Ana');

    expect(await clientOf({ token: ` ${token}\r\n` }).me()).toMatchObject({ name: 'Ana' });
    expect(await refusalOf(clientOf({ token: `“${token}”` }).me())).toMatchObject({
      code: 'UNAUTHENTICATED',
      message: 'The token holds characters that no token has.',
    });
  });

  test('a function is asked once more, and told why, when its token has expired', async () => {
    const ana = await service.register('Ana');
    const token = jest.fn(async ({ expired }) => (expired ? ana.token : 'stale'));
    const client = clientOf({ token });
    client.fault('me', refusing('UNAUTHENTICATED', 'TOKEN_EXPIRED'));

    expect(await client.me()).toMatchObject({ name: 'Ana' });

    client.fault('me', refusing('UNAUTHENTICATED', 'TOKEN_EXPIRED'), Infinity);
    await expect(client.me()).rejects.toMatchObject({ reason: 'TOKEN_EXPIRED' });
    expect(token).toHaveBeenCalledTimes(4);
  });

  test('a function that fails is named as the cause, and one that hangs can be aborted', async () => {
    const failing = clientOf({ token: () => Promise.reject(new Error('The issuer is down.')) });
    expect(await refusalOf(failing.me())).toMatchObject({
      reason: 'TOKEN_FUNCTION_FAILED',
      message: 'The token function failed: The issuer is down.',
    });

    const asked = gate();
    const controller = new AbortController();
    const request = clientOf({ token: () => asked.open() ?? never() }).me(
      {},
      { signal: controller.signal },
    );
    await asked.opened;
    controller.abort();
    await expect(request).rejects.toBe(controller.signal.reason);
  });
});
