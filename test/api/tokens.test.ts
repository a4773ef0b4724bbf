import { SCHEMA, everything } from '../../harness/documents.ts';
import { useHandlers } from '../../harness/handlers.ts';
import { Player, refusalOf } from '../../harness/player.ts';
import { range } from '../../harness/waiting.ts';
import { STATE_TABLE } from '../../src/local/tables.ts';
import { MAX_TOKENS } from '../../src/players/tokens/token-list.ts';
import { CACHE_SECONDS } from '../../src/players/ttl-cache.ts';
import { frozenLog } from '../support/frozen-logs.ts';
import { useService } from '../support/service.ts';

const service = useService();

const list = (player) => player.ask(`{ result: tokens ${everything('Token')} }`);
const current = (player) => player.ask(`{ result: currentToken ${everything('Token')} }`);

describe('scopes', () => {
  const game = { gameId: 'g' };
  const entropy = { commitment: 'c', value: 'v' };

  /** Every mutation, with the scope that it needs and an input that gets as far as the check. */
  const MUTATIONS = {
    register: [null],
    recoverAccount: [null],
    redeemPairingCode: [null],
    createGame: ['PLAY', { players: 3 }],
    createContest: ['PLAY', { name: 'Cup', players: 3, missions: [1], entries: 2 }],
    closeContest: ['PLAY', { contestId: 'c' }],
    joinGame: ['PLAY', { inviteCode: 'x' }],
    spectateGame: ['PLAY', { spectatorCode: 'x' }],
    startAttempt: ['MOVE', game],
    makeMove: ['MOVE', { ...game, move: { type: 'HOLD' } }],
    contributeEntropy: ['MOVE', { ...game, entropy }],
    askTakeBack: ['MOVE', game],
    askCallOff: ['MOVE', game],
    askForHint: ['MOVE', game],
    answerTakeBack: ['MOVE', { ...game, agree: true }],
    sendMessage: ['MOVE', { ...game, text: 'hello' }],
    markMessagesRead: ['MOVE', game],
    declineInvitation: ['PLAY', game],
    handOverHosting: ['PLAY', { ...game, playerId: 'p' }],
    addBot: ['PLAY', game],
    leaveGame: ['PLAY', game],
    removePlayer: ['PLAY', { ...game, playerId: 'p' }],
    renameGame: ['PLAY', game],
    renewInviteCode: ['PLAY', game],
    allowSpectators: ['PLAY', { ...game, allowed: true }],
    closeGame: ['PLAY', game],
    markSeen: ['MOVE', { ...game, version: 1 }],
    setStandingOrders: ['MOVE', game],
    setPace: ['PLAY', { ...game, pace: {} }],
    nudgePlayer: ['MOVE', { ...game, seat: 1 }],
    setAvailability: ['PLAY', {}],
    createWebhook: ['MOVE', { url: 'x' }],
    testWebhook: ['MOVE', { webhookId: 'w' }],
    deleteWebhook: ['MOVE', { webhookId: 'w' }],
    createPushSubscription: ['MOVE', { endpoint: 'x', p256dh: 'x', auth: 'x' }],
    addEmailAddress: ['MANAGE', { address: 'x' }],
    updateChannel: ['MOVE', { channelId: 'c' }],
    testChannel: ['MOVE', { channelId: 'c' }],
    deleteChannel: ['MOVE', { channelId: 'c' }],
    revokeApp: ['MANAGE', { appId: 'x' }],
    createExportCode: ['PLAY', game],
    revokeExportCode: ['PLAY', { ...game, codeId: 'x' }],
    updateAccount: ['MANAGE', { name: 'A' }],
    deleteAccount: ['MANAGE', { playerId: 'p' }],
    createToken: ['MANAGE', { name: 'A', scopes: ['READ'] }],
    revokeToken: ['MANAGE', { tokenId: 't' }],
    renewRecoveryCode: ['MANAGE'],
    confirmRecoveryCode: ['MANAGE', { recoveryCode: 'none' }],
    createPairingCode: ['MANAGE', {}],
  };

  test('a scope is decided for every mutation', () => {
    expect(Object.keys(MUTATIONS).sort()).toEqual(
      Object.keys(SCHEMA.getMutationType().getFields()).sort(),
    );
  });

  test.each(Object.entries(MUTATIONS).filter(([, [scope]]) => scope))(
    '%s needs its scope, and no higher one',
    async (name, [scope, input]) => {
      const owner = await service.register();
      const weaker = await owner.withToken({ MANAGE: 'PLAY', PLAY: 'MOVE' }[scope] ?? 'READ');
      const enough = await owner.withToken(scope);

      expect(await refusalOf(weaker.mutate(name, input))).toEqual({
        code: 'FORBIDDEN',
        reason: 'MISSING_SCOPE',
        message: expect.stringContaining(`the scope ${scope}`),
      });
      expect((await refusalOf(enough.mutate(name, input))).code).not.toBe('FORBIDDEN');
      expect((await refusalOf(service.anybody.mutate(name, input))).code).toBe('UNAUTHENTICATED');
    },
  );

  test('a token that plays a whole attempt cannot list the others', async () => {
    const crew = await service.crew(3);
    crew.players[0] = await crew.players[0].withToken('MOVE');

    await crew.start();

    expect((await crew.playOut()).game.attempt.phase).toBe('ENDED');
    expect(await refusalOf(list(crew.players[0]))).toMatchObject({ reason: 'MISSING_SCOPE' });
  });

  test.each(['READ', 'MOVE'])(
    'a %s token sees the hand and is pushed to, but gets no code',
    async (scope) => {
      const crew = await service.crew(3);
      const reader = await crew.players[0].withToken(scope);
      await crew.act(0, 'allowSpectators', { allowed: true });
      const watcher = service.watch(reader, { gameId: crew.id });
      await watcher.reach(4);

      const { game } = await crew.start();

      const withoutCodes = { ...game, inviteCode: null, spectatorCode: null };
      expect([game.inviteCode, game.spectatorCode]).not.toContain(null);
      expect(await reader.game(crew.id)).toEqual(withoutCodes);
      expect((await watcher.reach(5)).game).toEqual(withoutCodes);
    },
  );

  test('a scope is listed with those that it includes, and none at all is refused', async () => {
    const owner = await service.register();

    expect((await current(await owner.withToken('PLAY'))).scopes).toEqual(['READ', 'MOVE', 'PLAY']);
    expect((await current(owner)).scopes).toEqual(['READ', 'MOVE', 'PLAY', 'MANAGE']);
    expect((await refusalOf(owner.withToken('READ', { scopes: [] }))).message).toMatch(/^scopes/);
  });
});

describe('the list', () => {
  test('names each token, the oldest first, and no id in it works as a token', async () => {
    const owner = await service.register();
    service.system.advance(60);
    const bot = await owner.withToken('PLAY', { name: 'My <bot>', expiresInSeconds: 3600 });

    const tokens = await list(owner);

    expect(tokens).toMatchObject([
      { name: 'First device', expiresAt: null },
      { name: 'My <bot>', id: bot.tokenId, createdAt: service.system.now().toISOString() },
    ]);
    expect(Date.parse(tokens[1].expiresAt) - Date.parse(tokens[1].createdAt)).toBe(3_600_000);
    expect(await current(bot)).toEqual(tokens[1]);
    expect((await refusalOf(new Player(service.transport, bot.tokenId).me())).code).toBe(
      'UNAUTHENTICATED',
    );
  });

  test('has a limit, which expired tokens do not count towards', async () => {
    const owner = await service.register();
    for (const index of range(2, MAX_TOKENS)) {
      await owner.withToken('READ', { expiresInSeconds: index === 2 ? 10 : null });
    }

    expect(await refusalOf(owner.withToken('READ'))).toMatchObject({ reason: 'TOO_MANY_TOKENS' });

    service.system.advance(10);
    await owner.withToken('READ');
    expect(await list(owner)).toHaveLength(MAX_TOKENS);
  });
});

describe('expiry', () => {
  test('ends a token on the second, cached or not, and takes it off the list', async () => {
    const owner = await service.register();
    const brief = await owner.withToken('READ', { expiresInSeconds: 2 });

    service.system.advance(1);
    expect((await brief.me()).id).toBe(owner.id);

    service.system.advance(1);
    expect(await refusalOf(brief.me())).toMatchObject({
      code: 'UNAUTHENTICATED',
      reason: 'TOKEN_EXPIRED',
    });
    expect(await list(owner)).toHaveLength(1);

    await owner.withToken('READ');
    service.system.advance(3600);
    expect((await refusalOf(brief.me())).reason).toBe('TOKEN_EXPIRED');
  });

  test('ends a subscription in place of its next push', async () => {
    const crew = await service.crew(3);
    const brief = await crew.players[0].withToken('READ', { expiresInSeconds: 60 });
    const watcher = service.watch(brief, { gameId: crew.id });
    await watcher.reach(3);
    await service.runtime.settled();

    service.system.advance(60);
    await crew.start();

    expect(await watcher.refusal()).toMatchObject({ reason: 'TOKEN_EXPIRED' });
    expect(watcher.versions).toEqual([]);
  });

  test.each([0, -5])('of %i seconds is refused', async (expiresInSeconds) => {
    const refusal = await refusalOf(
      (await service.register()).withToken('READ', { expiresInSeconds }),
    );

    expect(refusal.message).toMatch(/^expiresInSeconds must be 1 or more/);
  });
});

describe('revoking', () => {
  test("ends the token and its subscriptions with no move made, and spares the player's others", async () => {
    const crew = await service.crew(3);
    const [owner] = crew.players;
    const client = await owner.withToken('PLAY');
    const [ended, alsoEnded, spared] = [client, client, owner].map((player) =>
      service.watch(player, { gameId: crew.id }),
    );
    await Promise.all([ended, alsoEnded, spared].map((watcher) => watcher.reach(3)));

    await owner.mutate('revokeToken', { tokenId: client.tokenId });

    const refusal = { code: 'UNAUTHENTICATED', message: 'The token is not valid.' };
    expect([await ended.refusal(), await alsoEnded.refusal()]).toEqual([refusal, refusal]);
    expect(await refusalOf(client.me())).toEqual(refusal);
    expect(await list(owner)).toHaveLength(1);

    await crew.start();
    await spared.reach(4);
    expect(ended.versions).toEqual([]);
  });

  test('stops a token that the revoked one is just making', async () => {
    const owner = await service.register();
    const stolen = await owner.withToken('MANAGE');
    const held = service.sdk.hold(({ command }) => command === 'PutItem');
    const making = refusalOf(stolen.withToken('MANAGE'));
    await held.reached;

    await owner.mutate('revokeToken', { tokenId: stolen.tokenId });
    held.release();

    expect((await making).code).toBe('UNAUTHENTICATED');
    expect(await list(owner)).toHaveLength(1);
  });

  test('reaches a token whose row names no scopes', async () => {
    const { players, rows } = frozenLog('format-1-three-seats-campaign');
    for (const row of rows) await service.tables.put(STATE_TABLE, row);
    const first = new Player(service.transport, players[0].token);
    const second = await first.withToken('MANAGE');

    const [{ id: tokenId }] = await list(second);
    await second.mutate('revokeToken', { tokenId });

    expect((await refusalOf(first.me())).code).toBe('UNAUTHENTICATED');
  });

  test('is how any token signs out', async () => {
    const reader = await (await service.register()).withToken('READ');

    await reader.mutate('revokeToken', { tokenId: reader.tokenId });

    expect((await refusalOf(reader.me())).code).toBe('UNAUTHENTICATED');
  });

  test("does not reach another player's token", async () => {
    const theirs = await (await service.register()).withToken('READ');
    const stranger = await service.register();

    const refusal = await refusalOf(stranger.mutate('revokeToken', { tokenId: theirs.tokenId }));

    expect(refusal.code).toBe('NOT_FOUND');
    expect((await theirs.me()).id).toBe(theirs.id);
  });
});

describe('an instance that still has a revoked token cached', () => {
  const handlers = useHandlers();

  async function revokedElsewhere(warmUp) {
    const crew = await handlers.crew(3);
    const stolen = await crew.players[0].withToken('MANAGE');
    const thief = new Player(handlers.newInstance(), stolen.token);
    await thief.me();
    const warmed = await warmUp?.(crew, thief);
    await crew.players[0].mutate('revokeToken', { tokenId: stolen.tokenId });
    return { crew, thief, warmed };
  }

  test('lets it manage nothing, and forgets it', async () => {
    const { thief } = await revokedElsewhere();

    expect((await refusalOf(thief.withToken('MANAGE'))).code).toBe('UNAUTHENTICATED');
    expect((await refusalOf(thief.me())).code).toBe('UNAUTHENTICATED');
  });

  test('lets it read for a few seconds at most', async () => {
    const { thief } = await revokedElsewhere();

    handlers.system.advance(CACHE_SECONDS + 1);

    expect((await refusalOf(thief.me())).code).toBe('UNAUTHENTICATED');
  });

  test('starts no subscription for it', async () => {
    const { crew, warmed: socket } = await revokedElsewhere(async (_, thief) => {
      const opened = await handlers.connect(thief);
      await opened.subscribe({}, { query: '{ me { id } }' });
      return opened;
    });
    socket.received.length = 0;

    await socket.subscribe({ gameId: crew.id }, { id: '2' });

    expect(socket.received).toHaveLength(1);
    expect(socket.errors).toMatchObject([{ id: '2', code: 'UNAUTHENTICATED' }]);
    expect(await handlers.tables.rows(`AUDIENCE#${crew.id}`)).toEqual([]);
  });

  test('a socket that cannot be told does not fail the revocation, and gets no more', async () => {
    const { crew, warmed: socket } = await revokedElsewhere(async ({ id }, thief) => {
      const opened = await handlers.connect(thief);
      await opened.subscribe({ gameId: id });
      opened.onPost = () => Promise.reject(new Error('Broken.'));
      return opened;
    });
    socket.onPost = () => undefined;

    await crew.start();
    await handlers.push(crew.id, 4);

    expect(socket.versions).toEqual([]);
  });
});

describe('an instance that has a revoked token cached', () => {
  const cloud = useHandlers();

  test.each([
    ['startAttempt', {}],
    ['closeGame', {}],
    ['leaveGame', {}],
    ['addBot', {}],
    ['renameGame', { name: 'Mine' }],
    ['renewInviteCode', {}],
    ['allowSpectators', { allowed: true }],
    ['setPace', { pace: { turnMinutes: 1 } }],
    ['removePlayer', { playerId: 'p' }],
    ['revokeExportCode', { codeId: 'x' }],
  ])('refuses its %s', async (name, input) => {
    const crew = await cloud.crew(2);
    const [host] = crew.players;
    const client = await host.withToken('PLAY');
    await client.game(crew.id);

    await new Player(cloud.newInstance(), host.token).mutate('revokeToken', {
      tokenId: client.tokenId,
    });

    const refusal = await refusalOf(client.mutate(name, { gameId: crew.id, ...input }));
    expect(refusal.code).toBe('UNAUTHENTICATED');
  });
});
