import { getNamedType, isObjectType } from 'graphql';
import { seededPicker } from '../../harness/chance.ts';
import { SCHEMA } from '../../harness/documents.ts';
import { Player } from '../../harness/player.ts';
import { testPolicy } from '../../harness/policy.ts';
import { PushReceiver } from '../../harness/push-receiver.ts';
import { SmtpReceiver } from '../../harness/smtp-receiver.ts';
import { Invitations } from '../../src/games/continuing/invitations.ts';
import { STATE_TABLE } from '../../src/local/tables.ts';
import { StateTable } from '../../src/platform/state-table.ts';
import { ROUTES } from '../../src/rest/routes.ts';
import { analysisOf, dealGreens, withBots } from '../support/bot-games.ts';
import { exportOf } from '../support/exports.ts';
import { OAuthApp, playerWith } from '../support/oauth-app.ts';
import { NodeProcess } from '../support/processes.ts';
import { useRest } from '../support/rest.ts';
import { useService } from '../support/service.ts';

const smtp = new SmtpReceiver();
beforeAll(() => smtp.start());
afterAll(() => smtp.stop());

const service = useService(() => ({
  policy: testPolicy({ CREW_EMAIL_FROM: 'crew@crew.example' }),
  smtpUrl: smtp.url,
}));
const rest = useRest(service);

const fieldsOf = (type) => Object.values(type.getFields());

/** Every query and mutation, and every field below a query that takes arguments. */
function graphqlOperations() {
  const below = (prefix, type, inherited) =>
    fieldsOf(type).flatMap((field) => {
      const name = [...prefix, field.name];
      const args = [...inherited, ...field.args];
      const result = getNamedType(field.type);
      const isOwn = prefix.length === 0 || field.args.length > 0;
      const deeper = isObjectType(result) && (prefix.length === 0 || !isOwn);
      return [
        ...(isOwn ? [[name.join('.'), args]] : []),
        ...(deeper ? below(name, result, args) : []),
      ];
    });

  const mutations = fieldsOf(SCHEMA.getMutationType()).map(({ name, args: [input] }) => [
    name,
    input ? fieldsOf(getNamedType(input.type)) : [],
  ]);
  // Several queries give a contest, and its standings need only one route.
  const queries = below([], SCHEMA.getQueryType(), []).filter(
    ([name]) => !name.endsWith('.standings') || name === 'contest.standings',
  );
  return [...queries, ...mutations];
}

/** GraphQL's answer as REST spells it. */
const asRest = (value) => JSON.parse(JSON.stringify(value).replaceAll('"__typename":', '"type":'));

test('the document is valid OpenAPI 3.1', async () => {
  // The validator is an ES module that reads its own files, which jest cannot load.
  const script = `import { Validator } from '@seriousme/openapi-schema-validator';
    const validator = new Validator();
    const verdict = await validator.validate(await (await fetch(process.env.URL)).json());
    validator.resolveRefs();
    console.log(JSON.stringify({ ...verdict, version: validator.version }));`;

  const { stdout } = await new NodeProcess(['--input-type=module', '-e', script], {
    URL: new URL('/openapi.json', service.url).href,
  }).ended;

  expect(JSON.parse(stdout)).toEqual({ valid: true, version: '3.1' });
});

test('every query and mutation has exactly one route', () => {
  expect(ROUTES.map((route) => route.field).sort()).toEqual(
    graphqlOperations()
      .map(([name]) => name)
      .sort(),
  );
});

test.each(graphqlOperations())('the document gives every argument of %s a place', (name, args) => {
  const route = ROUTES.find(({ field }) => field === name);
  const { components, paths } = rest.contract.document;
  const { parameters, requestBody } = paths[route.path][route.method.toLowerCase()];
  const body =
    components.schemas[requestBody?.content['application/json'].schema.$ref.split('/').at(-1)];

  const PLACES = { gameId: 'id', idempotencyKey: 'Idempotency-Key', expectedVersion: 'If-Match' };
  const places = [
    ...parameters.map((parameter) => parameter.name),
    ...(route.body ? [route.body] : Object.keys(body?.properties ?? {})),
  ].filter((place) => !['cursor', 'If-None-Match'].includes(place));

  expect(places.sort()).toEqual(args.map((arg) => PLACES[arg.name] ?? arg.name).sort());
});

test('the document has the defaults, says that no field of a result is left out, and its examples fit', () => {
  const { schemas } = rest.contract.document.components;

  expect(schemas.RulesInput.properties.distressSignal.default).toBe(true);
  expect(schemas.Communication.required).toEqual(['card', 'hint']);
  for (const { path, method, requestBody } of rest.contract.operations) {
    const example = requestBody?.content['application/json'].example;
    const place = ['paths', path, method, 'requestBody', 'content', 'application/json', 'schema'];
    if (example) rest.contract.validate(place, example);
  }
});

test('the check against the document notices a missing field, an extra one and a wrong one', async () => {
  const { body, ...answer } = await rest(await service.register(), 'GET /v1/me');
  const check = (changes) => () =>
    rest.contract.check('GET', new URL('/v1/me', service.url), {
      ...answer,
      body: { ...body, ...changes },
    });

  expect(check({ timeZone: undefined })).toThrow('timeZone');
  expect(check({ secret: 1 })).toThrow('additional');
  expect(check({ name: 7 })).toThrow('name');
});

test('every route gives what GraphQL gives, as the document describes it', async () => {
  const ok = async (...request) => {
    const { status, body } = await rest(...request);
    expect([request[1], status < 300 || body]).toEqual([request[1], true]);
    return body;
  };
  const register = async (name) => {
    const { token, player, recoveryCode } = await ok(null, 'POST /v1/players', { name });
    return Object.assign(new Player(service.transport, token, player.id), { recoveryCode });
  };
  const players = [];
  for (const name of ['North', 'East', 'South', 'West', 'Fifth'])
    players.push(await register(name));
  const [host, second] = players;
  const watcher = await register('Watcher');

  const created = await rest(host, 'POST /v1/games', { players: 5 });
  const at = created.headers.get('location');
  const { id, inviteCode, nextDealCommitment } = created.body.game;
  expect((await ok(host, `POST ${at}/bots`)).game.seats[1].kind).toBe('BOT');
  await ok(host, `POST ${at}/removals`, { playerId: 'bot_1' });
  for (const guest of players.slice(1)) await ok(guest, 'POST /v1/games/join', { inviteCode });
  await ok(host, `PUT ${at}/name`, { name: 'Level' });
  await ok(host, `POST ${at}/invite-code`);
  const { spectatorCode } = (await ok(host, `PUT ${at}/spectating`, { allowed: true })).game;
  await ok(watcher, 'POST /v1/games/spectate', { spectatorCode });
  expect((await ok(watcher, 'GET /v1/me/watched-games')).nodes).toMatchObject([{ id }]);
  await ok(second, `POST ${at}/entropy`, { commitment: nextDealCommitment, value: 'dice' });
  await ok(second, `POST ${at}/removals`, { playerId: players[2].id });

  // Missions with each kind of step: questions, roles, tokens, a draw and the handover.
  const pick = seededPicker('level');
  for (const mission of [5, 12, 23, 36]) {
    let { game } = await ok(host, `POST ${at}/attempts`, { mission });
    while (!game.attempt.outcome) {
      const mover = players[pick(game.waitingFor)];
      const { legalMoves } = await ok(mover, `GET ${at}`);
      const moves = legalMoves.filter(({ type, vote }) => type !== 'CONCEDE' && vote !== 'NO');
      ({ game } = await ok(mover, `POST ${at}/moves`, pick(moves)));
    }
  }
  await ok(host, `POST ${at}/attempts`, { mission: 1 });

  for (const viewer of [host, second, watcher]) {
    const { entries } = await ok(viewer, `GET ${at}/history?first=200`);
    expect(entries).toEqual(asRest((await viewer.history(id)).entries));
    expect(await ok(viewer, `GET ${at}`)).toEqual(await viewer.game(id));
    expect(await ok(viewer, `GET ${at}?atVersion=20`)).toEqual(await viewer.game(id, 20));
  }
  const { attempts } = await ok(host, `GET ${at}/attempts`);
  expect(attempts.map((attempt) => attempt.mission.number)).toEqual([5, 12, 23, 36, 1]);
  expect(await ok(host, `GET ${at}/attempts/2`)).toEqual(attempts[1]);
  await ok(host, `GET ${at}/attempts/2/analysis`);
  await service.runtime.settled();
  expect(await ok(host, `GET ${at}/attempts/2/analysis`)).toEqual(await analysisOf(host, id, 2));
  expect((await rest(host, `GET ${at}/attempts/5/analysis`)).body.detail).toContain('running');
  expect((await ok(second, `POST ${at}/call-off`)).game.takeBackRequest.kind).toBe('CALL_OFF');
  await ok(host, `POST ${at}/take-back/answers`, { agree: false });
  const [{ text }] = await ok(null, 'GET /v1/phrases');
  const said = await ok(second, `POST ${at}/messages`, { text });
  expect(await ok(host, `GET ${at}/messages`)).toMatchObject({ nodes: [said], unreadCount: 1 });
  expect(await ok(host, `POST ${at}/messages/read`)).toMatchObject({ unreadCount: 0 });
  await ok(host, `PUT ${at}/host`, { playerId: second.id });
  await ok(second, `PUT ${at}/host`, { playerId: host.id });
  const [awaited] = (await ok(host, `PATCH ${at}/pace`, { turnMinutes: 60, onExpiry: 'make move' }))
    .game.waitingFor;
  const nudge = [players[(awaited + 1) % 5], `POST ${at}/nudges`, { seat: awaited }];
  await ok(...nudge);
  expect((await rest(...nudge)).headers.get('retry-after')).toBe('21600');
  expect(await ok(host, `PATCH ${at}/orders`, { playForcedCards: true })).toEqual(
    await ok(host, `GET ${at}/orders`),
  );
  await ok(host, `PUT ${at}/seen`, { version: 9 });
  await ok(second, 'PATCH /v1/me/availability', { holiday: { until: '2030-01-02T00:00Z' } });
  expect((await ok(host, 'GET /v1/me/games?first=1')).nodes).toEqual([await host.game(id)]);
  const hook = `/v1/me/webhooks/${(await ok(host, 'POST /v1/me/webhooks', { url: 'https://hooks.example/' })).webhook.id}`;
  const { id: sent } = await ok(host, `POST ${hook}/test`);
  expect(await ok(host, `GET ${hook}/deliveries`)).toMatchObject([{ id: sent }]);
  await ok(host, `DELETE ${hook}`);
  expect(await ok(host, 'GET /v1/me/webhooks')).toEqual([]);

  expect((await ok(null, 'GET /v1/channel-types')).channelTypes).toContain('EMAIL');
  const { subscription } = new PushReceiver().newBrowser(
    (await ok(null, 'GET /v1/vapid-public-key')).vapidPublicKey,
  );
  const channel = `/v1/me/channels/${(await ok(host, 'POST /v1/me/push-subscriptions', subscription)).id}`;
  expect((await ok(host, `PATCH ${channel}`, { kinds: ['NUDGED'] })).kinds).toEqual(['NUDGED']);
  const { id: tested } = await ok(host, `POST ${channel}/test`);
  expect(await ok(host, `GET ${channel}/deliveries`)).toMatchObject([{ id: tested }]);
  await ok(host, `DELETE ${channel}`);
  const email = await ok(host, 'POST /v1/me/email-addresses', { address: 'ana@mail.example' });
  expect(await ok(host, 'GET /v1/me/channels')).toEqual([email]);

  const { inviteCode: code } = await host.game(id);
  const invited = await ok(null, `GET /v1/invitations/${code}`);
  const link = encodeURIComponent(`https://crew.example/#/join/${code}`);
  expect(await ok(null, `GET /v1/invitations/${link}`)).toEqual(invited);
  expect(invited.host.id).toBe(host.id);
  const { exportCode, details } = await ok(host, `POST ${at}/export-codes`);
  expect(await ok(second, `GET ${at}/export-codes`)).toEqual([details]);
  expect((await ok(watcher, `GET ${at}/export`)).lines).toEqual(await exportOf(watcher, id));
  expect((await ok(null, `GET /v1/exports/${exportCode}`)).next).toBeNull();
  await ok(second, `DELETE ${at}/export-codes/${details.id}`);
  expect(await ok(watcher, `GET ${at}/statistics`)).toMatchObject({ gameId: id });
  expect(await ok(host, 'GET /v1/me/statistics')).toMatchObject({ playerId: host.id });
  expect(await ok(watcher, 'GET /v1/me/statistics/games')).toEqual({ gameIds: [], next: null });
  const { publicKey } = await ok(host, `GET ${at}/receipts/1`);
  expect(await ok(null, 'GET /v1/signing-keys')).toMatchObject([{ publicKey }]);

  expect(await ok(watcher, `POST ${at}/leave`)).toMatchObject({ gameId: id });
  await ok(players[4], `POST ${at}/leave`);
  expect(await ok(players[4], `GET ${at}/departure`)).toMatchObject({ cause: 'LEFT' });
  expect((await ok(host, `POST ${at}/close`)).game.status).toBe('CLOSED');

  const next = (await ok(host, 'POST /v1/games', { players: 2, continueFrom: id })).game;
  // This service has no projector, which would write the row.
  const table = new StateTable(service.tables.client, STATE_TABLE);
  await new Invitations(table, service.system).add(second.id, next.id, +service.system.now());
  expect(await ok(second, 'GET /v1/me/invitations')).toMatchObject([{ gameId: next.id }]);
  await ok(second, `DELETE /v1/me/invitations/${next.id}`);
  await ok(second, 'POST /v1/games/join', { inviteCode: next.inviteCode });
  const dealt = (await ok(host, `POST /v1/games/${next.id}/attempts`, { mission: 2 })).game;
  const captain = players[dealt.attempt.commander];
  const [task] = (await captain.game(next.id)).legalMoves;
  await ok(captain, `POST /v1/games/${next.id}/moves`, task);
  const asked = await ok(captain, `POST /v1/games/${next.id}/take-back`);
  expect(asked.game.takeBackRequest.slip.card).toBe(task.card);

  const alone = await withBots(service, 1, 2);
  const [soloist] = alone.players;
  await dealGreens(alone);
  expect((await rest(soloist, `GET /v1/games/${alone.id}/hint`)).status).toBe(404);
  await ok(soloist, `POST /v1/games/${alone.id}/hint`);
  await service.runtime.settled();
  const hint = await ok(soloist, `GET /v1/games/${alone.id}/hint`);
  expect((await alone.game()).legalMoves).toContainEqual(hint.move);

  const cup = await ok(host, 'POST /v1/contests', {
    name: 'Cup',
    players: 2,
    missions: [3],
    entries: 2,
  });
  const atCup = `/v1/contests/${cup.contest.id}`;
  const [entryCode] = cup.entryCodes;
  expect(await ok(host, `GET ${atCup}/entry-codes`)).toEqual(cup);
  expect(await ok(host, 'GET /v1/me/contests')).toEqual([await ok(null, `GET ${atCup}`)]);
  expect(await ok(null, `GET /v1/entry-invitations/${entryCode}`)).toMatchObject({
    status: 'OPEN',
  });
  const entered = await ok(second, 'POST /v1/games', { entryCode });
  expect(await ok(null, `GET ${atCup}/standings`)).toMatchObject([{ gameId: entered.game.id }]);
  expect((await ok(host, `POST ${atCup}/close`)).status).toBe('CLOSED');
  expect((await ok(null, `GET ${atCup}/export`)).lines).toHaveLength(7);

  expect(await ok(null, 'GET /v1/missions')).toHaveLength(50);
  expect((await ok(null, 'GET /v1/missions?edition=deep+sea'))[4]).toMatchObject({ difficulty: 5 });
  expect(await ok(null, 'GET /v1/task-deck?players=3')).toHaveLength(96);
  expect(await ok(null, 'GET /v1/subscription-url')).toEqual(await host.ask('{ subscriptionUrl }'));
  expect(await ok(null, 'GET /v1/sign-in-options')).toEqual({
    registrationOpen: true,
    issuer: null,
    audiences: [],
  });

  await ok(host, 'PATCH /v1/me', { timeZone: 'Asia/Tokyo' });
  expect(await ok(host, 'PATCH /v1/me', { name: 'Host' })).toMatchObject({
    id: host.id,
    name: 'Host',
    timeZone: 'Asia/Tokyo',
  });
  expect(await ok(host, 'PATCH /v1/me', { timeZone: null })).toEqual(await ok(host, 'GET /v1/me'));
  const bot = await ok(host, 'POST /v1/me/tokens', {
    name: 'Bot',
    scopes: ['play'],
    expiresInSeconds: 60,
  });
  expect(await ok(host, 'GET /v1/me/tokens')).toContainEqual(await ok(bot, 'GET /v1/me/token'));
  await ok(host, `DELETE /v1/me/tokens/${bot.details.id}`);
  const app = OAuthApp.at(service);
  const signedIn = playerWith(service, await app.signIn(host));
  const { nodes } = await ok(host, 'GET /v1/me/apps?first=1');
  expect(nodes).toMatchObject([{ name: 'app.example', scopes: ['READ', 'MOVE'], gameIds: null }]);
  await ok(host, `DELETE /v1/me/apps/${nodes[0].id}`);
  expect((await rest(signedIn, 'GET /v1/me')).status).toBe(401);
  const { pairingCode } = await ok(host, 'POST /v1/me/pairing-code');
  expect((await ok(null, 'POST /v1/pairings', { pairingCode })).player.id).toBe(host.id);
  const recovered = await ok(
    null,
    'POST /v1/recoveries',
    await ok(host, 'POST /v1/me/recovery-code'),
  );
  const { recoveryCode } = recovered;
  expect(
    await ok(recovered, 'POST /v1/me/recovery-code/confirmation', { recoveryCode }),
  ).toMatchObject({
    recoveryCodeUnsaved: false,
  });
  expect(await ok(recovered, `DELETE /v1/players/${host.id}`)).toEqual({ playerId: host.id });

  expect([...rest.contract.seen].sort()).toEqual(ROUTES.map((route) => route.operationId).sort());
});

test.each(ROUTES.map((route) => [`${route.method} ${route.path}`, route]))(
  '%s needs the token that the document says',
  async (line, { scope, example }) => {
    const owner = await service.register();
    const send = async (player) =>
      (await rest(player, line.replace(/\{\w+\}/g, '1'), example)).body;

    expect((await send(null)).code === 'UNAUTHENTICATED').toBe(scope !== null);
    if (!scope || line.startsWith('DELETE /v1/me/tokens')) return;
    expect((await send(await owner.withToken(scope))).reason).not.toBe('MISSING_SCOPE');
  },
);
