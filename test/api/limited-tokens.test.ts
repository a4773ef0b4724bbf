import { Crew } from '../../harness/crew.ts';
import { SCHEMA } from '../../harness/documents.ts';
import { refusalOf } from '../../harness/player.ts';
import { range } from '../../harness/waiting.ts';
import { useWorld } from '../../harness/world.ts';
import { STATE_TABLE } from '../../src/local/tables.ts';
import { addWebhook, inbox } from '../support/slow-crew.ts';

const world = useWorld();

/** The owner hosts two games with the same crew, and the token reaches the first. */
async function twoGames(scope = 'PLAY') {
  const players = await Promise.all(range(1, 3).map(() => world.register()));
  const [own, other] = [await Crew.seat(players), await Crew.seat(players)];
  const limited = await players[0].withToken(scope, { gameIds: [own.id] });
  await world.drain();
  return { owner: players[0], own, other, limited };
}

const QUERIES = {
  game: (id) => `game(id: "${id}") { id }`,
  departure: (id) => `departure(gameId: "${id}") { cause }`,
  standingOrders: (id) => `standingOrders(gameId: "${id}") { version }`,
  attemptAnalysis: (id) => `attemptAnalysis(gameId: "${id}", number: 1) { status }`,
  moveHint: (id) => `moveHint(gameId: "${id}") { status }`,
  gameStatistics: (id) => `gameStatistics(gameId: "${id}") { games }`,
  gameExport: (id) => `gameExport(gameId: "${id}") { next }`,
  exportCodes: (id) => `exportCodes(gameId: "${id}") { id }`,
  receipt: (id) => `receipt(gameId: "${id}", version: 1) { body }`,
};

const MUTATIONS = {
  startAttempt: {},
  makeMove: { move: { type: 'HOLD' } },
  contributeEntropy: { entropy: { value: '0'.repeat(64), commitment: '0'.repeat(64) } },
  askTakeBack: {},
  askCallOff: {},
  askForHint: {},
  answerTakeBack: { agree: true },
  sendMessage: { text: 'hello' },
  markMessagesRead: {},
  declineInvitation: {},
  handOverHosting: { playerId: 'p' },
  addBot: {},
  leaveGame: {},
  removePlayer: { playerId: 'p' },
  renameGame: { name: 'Other' },
  renewInviteCode: {},
  allowSpectators: { allowed: true },
  closeGame: {},
  markSeen: { version: 1 },
  setStandingOrders: { playForcedCards: true },
  setPace: { pace: { autoDeal: true } },
  nudgePlayer: { seat: 1 },
  createExportCode: {},
  revokeExportCode: { codeId: 'x' },
};

test('the lists above hold every operation that takes a game', () => {
  const named = (type, has) =>
    Object.values(type.getFields())
      .filter(has)
      .map(({ name }) => name);
  const queries = named(
    SCHEMA.getQueryType(),
    ({ name, args }) =>
      name !== 'contest' && args.some((argument) => ['id', 'gameId'].includes(argument.name)),
  );
  const mutations = named(
    SCHEMA.getMutationType(),
    ({ args: [input] }) => input?.type.ofType?.getFields().gameId,
  );

  expect(Object.keys(QUERIES).sort()).toEqual(queries.sort());
  expect(Object.keys(MUTATIONS).sort()).toEqual(mutations.sort());
});

test('every operation answers for another game as it does for one that does not exist', async () => {
  const { own, other, limited } = await twoGames();
  await Promise.all([own.start(), other.start()]);
  const nowhere = `g_${'0'.repeat(24)}`;
  const before = await world.tables.entries(other.id);

  const requests = [
    ...Object.values(QUERIES).map((query) => (id) => limited.ask(`{ ${query(id)} }`)),
    ...Object.entries(MUTATIONS).map(
      ([name, input]) =>
        (gameId) =>
          limited.mutate(name, { gameId, ...input }),
    ),
  ];
  for (const request of requests) {
    const refusal = await refusalOf(request(other.id));
    expect(refusal).toEqual({ ...(await refusalOf(request(nowhere))), code: 'NOT_FOUND' });
  }

  const readable = Object.values(QUERIES).filter((query) => query !== QUERIES.departure);
  for (const query of readable) await limited.ask(`{ ${query(own.id)} }`);
  expect(await world.tables.entries(other.id)).toEqual(before);
});

test('its inbox lists and counts only its games', async () => {
  const { owner, own, limited } = await twoGames('READ');

  expect(await inbox(limited)).toMatchObject({ totalCount: 1, ids: [own.id] });
  expect((await inbox(owner)).totalCount).toBe(2);
});

test('its subscriptions and webhooks hear only of its games', async () => {
  const { own, other, limited } = await twoGames('MOVE');
  await addWebhook(limited);
  const socket = await world.connect(limited);
  await socket.subscribe({}, { id: 'inbox', query: 'subscription { inboxUpdated { gameId } }' });
  await socket.subscribe({ gameId: other.id }, { id: 'other' });

  for (const crew of [other, own]) await crew.act(2, 'leaveGame');
  await world.drain();

  const heard = JSON.stringify([socket.received, world.network.posts]);
  expect(socket.errors).toMatchObject([{ id: 'other', code: 'NOT_FOUND' }]);
  expect(heard).not.toContain(other.id);
  expect(JSON.stringify(socket.received)).toContain(own.id);
  expect(JSON.stringify(world.network.posts)).toContain(own.id);
});

test('it cannot do what reaches beyond its games', async () => {
  const { other, limited } = await twoGames();
  const { inviteCode, spectatorCode } = (await other.act(0, 'allowSpectators', { allowed: true }))
    .game;

  for (const [name, input] of [
    ['createGame', { players: 3 }],
    ['createGame', { entryCode: 'x' }],
    ['createContest', { name: 'Cup', players: 3, missions: [1], entries: 2 }],
    ['closeContest', { contestId: 'c' }],
    ['joinGame', { inviteCode }],
    ['spectateGame', { spectatorCode }],
    ['setAvailability', { holiday: null }],
  ]) {
    expect(await refusalOf(limited.mutate(name, input))).toMatchObject({
      code: 'FORBIDDEN',
      reason: 'LIMITED_TO_GAMES',
    });
  }
});

test('gameIds takes links and repeats, and the token shows its games', async () => {
  const { owner, own } = await twoGames();
  const gameIds = [`https://crew.example/#/games/${own.id}`, ` ${own.id.toUpperCase()}\n`];

  const token = await owner.withToken('MOVE', { gameIds });

  const shown = '{ result: currentToken { gameIds } }';
  expect(await token.ask(shown)).toEqual({ gameIds: [own.id] });
  expect(await owner.ask(shown)).toEqual({ gameIds: null });
});

test('a bad list makes no token', async () => {
  const { owner, own } = await twoGames();
  const foreign = await world.crew(2);
  const refusal = (scope, gameIds) => refusalOf(owner.withToken(scope, { gameIds }));

  expect((await refusal('MOVE', [])).message).toMatch(/1 to 50 games, not 0/);
  expect((await refusal('MOVE', Array(51).fill(own.id))).message).toMatch(/not 51/);
  expect((await refusal('MOVE', [own.id, foreign.id])).message).toMatch(/^gameIds\[1\] is not/);
  expect((await refusal('MANAGE', [own.id])).message).toMatch(/MANAGE/);
  expect(await owner.ask('{ result: tokens { id } }')).toHaveLength(2);
});

test('a PLAY token that was stored without MOVE has it', async () => {
  const crew = await world.crew(3);
  const token = await crew.players[0].withToken('PLAY');
  for (const row of await world.tables.rows()) {
    if (!row.scopes) continue;
    const scopes = row.scopes.filter((scope) => scope !== 'MOVE');
    await world.tables.put(STATE_TABLE, { ...row, scopes });
  }

  await token.mutate('startAttempt', { gameId: crew.id });

  const { scopes } = await token.ask('{ result: currentToken { scopes } }');
  expect(scopes).toEqual(['READ', 'MOVE', 'PLAY']);
});
