import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { Crew } from '../../harness/crew.ts';
import { ROOT } from '../../harness/folders.ts';
import { Player } from '../../harness/player.ts';
import { PushReceiver } from '../../harness/push-receiver.ts';
import { SmtpReceiver } from '../../harness/smtp-receiver.ts';
import { until } from '../../harness/waiting.ts';
import { LOG_TABLE, STATE_TABLE } from '../../src/local/tables.ts';
import { MAX_FAILURES } from '../../src/push/stragglers.ts';
import { keyOf } from '../../src/statistics/storage/keys.ts';
import { analysisOf } from '../support/bot-games.ts';
import { Contest } from '../support/contests.ts';
import { exportOf } from '../support/exports.ts';
import { useIssuer } from '../support/issuer.ts';
import { OAuthApp, playerWith } from '../support/oauth-app.ts';
import { useService } from '../support/service.ts';
import { addWebhook, deliveriesOf, inbox as pageOf, order } from '../support/slow-crew.ts';

// Neither osls nor cfn-lint notices a missing permission, or one too many.

const smtp = new SmtpReceiver();
beforeAll(() => smtp.start());
afterAll(() => smtp.stop());

const issuer = useIssuer();
const service = useService(() => ({
  policy: issuer.policy({
    CREW_OIDC_SCOPE: 'manage',
    CREW_RATE_LIMIT: 'on',
    CREW_EMAIL_FROM: 'crew@crew.example',
  }),
  smtpUrl: smtp.url,
  withoutProjector: false,
}));
const yamlOf = (file) => parse(readFileSync(join(ROOT, file), 'utf8'));
const { functions } = yamlOf('serverless.yml');
const roles = yamlOf('infra/roles.yml').Resources;

/** What Lambda itself uses, to write logs and to read the stream. */
const PLATFORM =
  /^(logs:|sqs:(ReceiveMessage|DeleteMessage|GetQueueAttributes)|dynamodb:(DescribeStream|GetRecords|GetShardIterator|ListStreams))/;

function grantsOf(name) {
  const statements = roles[functions[name].role].Properties.Policies.flatMap(
    (policy) => policy.PolicyDocument.Statement,
  );

  return statements.flatMap(({ Action, Resource, Condition }) => {
    const [first] = [Resource].flat();
    const target = first['Fn::GetAtt']?.[0] ?? first.Ref ?? first['Fn::Sub']?.split('/').at(-2);
    const keys = Condition?.['ForAllValues:StringLike']['dynamodb:LeadingKeys'] ?? ['*'];
    if (target === 'StreamFailureQueue') return [];
    const actions = [Action].flat().filter((action) => !PLATFORM.test(action));
    return actions.flatMap((action) => keys.map((key) => `${action} ${target} ${key}`));
  });
}

/** Rows that are asked for at the same moment share a call, so either action may read any of them. */
const GETS = ['GetItem', 'BatchGetItem'];

/** CloudFormation changes a role before its function, so the previous code must still work. */
const DURING_AN_UPGRADE = {
  name: 'projector',
  command: 'GetItem',
  input: { Key: { pk: { S: 'AUDIENCE#player' } } },
};

function needsOfCall({ command, input }) {
  if (command.endsWith('Connection')) return 'execute-api:ManageConnections @connections *';
  if (command === 'SendMessageBatch') return 'sqs:SendMessage JobQueue *';
  if (command === 'GetSecretValue') return 'secretsmanager:GetSecretValue SigningSecret *';
  if (input.TableName === LOG_TABLE) return `dynamodb:${command} LogTable *`;

  const keys = input.RequestItems?.[STATE_TABLE].Keys ?? [input.Key ?? input.Item];
  return keys.flatMap((key) => {
    const [kind] = (key?.pk ?? input.ExpressionAttributeValues[':pk']).S.split('#');
    const actions = GETS.includes(command) ? GETS : [command];
    return actions.map((action) => `dynamodb:${action} StateTable ${kind}#*`);
  });
}

async function overNewSocket(body, token) {
  const { client } = service.watch({ token }, {}, { query: '{ __typename }' });
  return (await client.iterate(body).next()).value;
}

async function exerciseApp(owner, transport) {
  const app = OAuthApp.at(service);
  const tokens = await app.refresh(await app.signIn(owner));
  await playerWith({ transport }, tokens).me();
  await app.revoke(tokens.refresh_token);
}

async function exerciseAccounts(transport) {
  const owner = await Player.register(transport);
  const guest = new Player(transport, await issuer.sign(service.system, { sub: owner.id }));
  const { id } = await Crew.seat([owner, guest]);
  await service.watch(owner, { gameId: id }).reach(2);

  await exerciseApp(owner, transport);

  const { pairingCode } = await owner.mutate('createPairingCode', {});
  await new Player(transport).mutate('redeemPairingCode', { pairingCode });
  const { recoveryCode } = owner;
  const { token } = await new Player(transport).mutate('recoverAccount', { recoveryCode });
  const recovered = new Player(transport, token);
  await recovered.me();
  await service.watch(recovered, { gameId: id }).reach(2);
  for (const player of [guest, recovered]) {
    await player.mutate('deleteAccount', { playerId: (await player.me()).id });
    await service.runtime.settled();
  }
}

async function exerciseTurns(transport) {
  const crew = await Crew.form(transport, 3, { distressSignal: false });
  const [host, owner] = crew.players;
  const client = await owner.withToken('PLAY');
  const [{ id: webhookId }] = [await addWebhook(owner), await addWebhook(client)];
  await owner.mutate('revokeToken', { tokenId: client.tokenId });
  await crew.act(0, 'setPace', { pace: { turnMinutes: 60, autoDeal: true } });
  await crew.deal(['G9 …', 'G1 -G …', 'G2 …'], 'Y9');
  await crew.move(0, 'PLAY_CARD G9');
  await service.runtime.settled();
  service.network.reply = () => ({ status: 500 });
  await owner.mutate('testWebhook', { webhookId });
  await deliveriesOf(owner, { id: webhookId });

  // Each function that pushes an inbox meets a socket that it has to close.
  const causes = {
    [transport === overNewSocket ? 'socket' : 'api']: () => crew.act(1, 'markSeen', { version: 1 }),
    projector: () => crew.act(0, 'nudgePlayer', { seat: 1 }),
    worker: () => owner.mutate('setAvailability', { holiday: null }),
  };
  for (const [name, cause] of Object.entries(causes)) {
    const inbox = service.watch(owner, {}, { query: 'subscription { inboxUpdated { gameId } }' });
    await until(() => inbox.updates.length > 0);
    await service.runtime.settled();
    const isPush = (call) => call.name === name && String(call.input.Data).includes('inboxUpdated');
    const broken = () => Promise.reject(new Error('Broken.'));
    service.sdk.intercept(isPush, broken);
    // The projector leaves the socket to the worker.
    if (name === 'projector') service.sdk.intercept((call) => isPush({ ...call, name }), broken);
    await cause();
    await until(() => inbox.connections > 1);
    await inbox.client.dispose();
  }

  service.system.advance(50 * 60);
  await service.runtime.sweep();
  await service.runtime.settled();
  await crew.act((await crew.game()).waitingFor[0], 'askForHint');
  await service.runtime.settled();
  await order(crew, 1, { playForcedCards: true });
  for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
  await service.runtime.settled();
  await analysisOf(host, crew.id);
  await crew.act(2, 'leaveGame');
  await crew.act(0, 'addBot');
  await service.runtime.settled();
  const { exportCode, details } = await crew.act(0, 'createExportCode');
  await exportOf(host, exportCode);
  await host.ask('{ signingKeys { since } }');
  await crew.act(0, 'revokeExportCode', { codeId: details.id });
  await host.mutate('leaveGame', { gameId: crew.id });
  await service.runtime.settled();
}

async function exerciseChannels(transport) {
  // So that this function makes the VAPID key.
  await service.tables.deleteRows('KEY#VAPID');
  const player = await Player.register(transport);

  const { channel } = await new PushReceiver().subscribe(player);
  service.network.reply = () => ({ status: 410 });
  await player.mutate('testChannel', { channelId: channel.id });

  await player.mutate('addEmailAddress', { address: `${player.id}@mail.example` });
  await service.runtime.settled();
  const { confirmUrl, unsubscribeUrl } = smtp.mails.at(-1);
  for (const url of [confirmUrl, unsubscribeUrl]) await fetch(url, { method: 'POST' });
}

async function exerciseTalk(transport) {
  const crew = await Crew.form(transport, 2, {}, { pace: { turnMinutes: 60 } });
  const [host, guest] = crew.players;
  const query = 'subscription { inboxUpdated { game { messages { unreadCount } } } }';
  const inbox = service.watch(guest, {}, { query });
  await until(() => inbox.updates.length > 0);

  await crew.act(0, 'sendMessage', { text: 'hello' });
  await crew.act(1, 'markMessagesRead');
  await host.mutate('createGame', { players: 2, continueFrom: crew.id });
  await crew.start();
  await service.runtime.settled();
  await guest.ask('{ invitations { gameId } }');
  await guest.mutate('setAvailability', { holiday: null });
  await service.runtime.settled();
  await host.mutate('deleteAccount', { playerId: host.id });
  await service.runtime.settled();
  await inbox.client.dispose();
}

async function exerciseStatistics(transport) {
  const crew = await Crew.form(transport, 2);
  const [host] = crew.players;
  await crew.growTo(3);
  await service.runtime.settled();

  // A mark that the count has not cleared, as a repeated stream record can leave one.
  const key = keyOf(host.id, `DUE#${crew.id}`);
  await service.tables.put(STATE_TABLE, { ...key, gameId: crew.id, version: 1 });
  await host.ask(`{ myStatistics { games } gameStatistics(gameId: "${crew.id}") { games } }`);
  await service.runtime.settled();
}

async function exerciseContests(transport) {
  const world = {
    register: (name) => Player.register(transport, name),
    anybody: new Player(transport),
  };
  const closesAt = new Date(+service.system.now() + 1000).toISOString();
  const [byHand, byClock] = [
    await Contest.organise(world),
    await Contest.organise(world, { closesAt }),
  ];
  for (const contest of [byHand, byClock]) await (await contest.enter(1)).start();
  await service.runtime.settled();

  await byHand.close();
  await byHand.export();
  service.system.advance(1);
  await service.runtime.sweep();
  await service.runtime.settled();
  await byClock.organiser.mutate('deleteAccount', { playerId: byClock.organiser.id });
  await service.runtime.settled();
}

async function exerciseLongInbox(transport) {
  const player = await Player.register(service.transport);
  for (let count = 0; count < 51; count++) await player.mutate('createGame', { players: 2 });

  const reader = new Player(transport, player.token);
  let after = null;
  for (const first of [50, 1, 1])
    after = (await pageOf(reader, { first, after })).pageInfo.endCursor;
}

/** Takes each function down every path on which it calls AWS. */
async function exercise() {
  const crew = await service.crew(3);
  const watcher = service.watch(crew.players[0], { gameId: crew.id }, { lazy: false });
  await watcher.reach(3);
  await watcher.reach(await crew.growTo(7));

  const overSocket = async (body) => (await watcher.client.iterate(body).next()).value;
  await new Player(overSocket).mutate('createGame', { players: 3 });
  await exerciseAccounts(service.transport);
  await exerciseAccounts(overNewSocket);
  await exerciseTurns(service.transport);
  await exerciseTurns(overNewSocket);
  await exerciseChannels(service.transport);
  await exerciseChannels(overNewSocket);
  await exerciseTalk(service.transport);
  await exerciseTalk(overNewSocket);
  await exerciseStatistics(service.transport);
  await exerciseContests(service.transport);
  await exerciseStatistics(overNewSocket);
  await exerciseContests(overNewSocket);
  await exerciseLongInbox(service.transport);
  await exerciseLongInbox(overNewSocket);
  await service.runtime.settled();

  const isPush = ({ command }) => command === 'PostToConnection';
  service.sdk.intercept(isPush, () => Promise.reject(new Error('Broken.')), MAX_FAILURES);
  await crew.start();
  await until(() => watcher.connections > 1);
  await watcher.reach(8);

  const gone = Object.assign(new Error('Gone.'), { $metadata: { httpStatusCode: 410 } });
  await service.runtime.settled();
  service.sdk.intercept(isPush, () => Promise.reject(gone));
  await crew.move(0, 'HOLD');
  await service.runtime.settled();
  await service.watch(crew.players[0], { gameId: crew.id }).reach(9);

  // A socket that the client closes, unlike those above, is cleaned up by `$disconnect`.
  await service.runtime.settled();
  await service.closeSockets();
  const isSession = (row) => row.sk === 'SESSION';
  await until(async () => !(await service.tables.rows('CONNECTION#')).some(isSession));
  await service.runtime.settled();
}

test('each role grants the calls that its function makes, and no other', async () => {
  await exercise();

  const each = (list) =>
    Object.keys(functions).map((name) => [name, [...new Set(list(name))].sort()]);
  const needsOf = (name) =>
    [...service.sdk.calls, DURING_AN_UPGRADE]
      .filter((call) => call.name === name)
      .flatMap(needsOfCall);
  expect(each(grantsOf)).toEqual(each(needsOf));
});

test('no role may change or delete what is in the log', () => {
  const grants = Object.keys(functions).flatMap(grantsOf);

  expect(new Set(grants.filter((grant) => grant.includes('LogTable')))).toEqual(
    new Set([
      'dynamodb:Query LogTable *',
      'dynamodb:Scan LogTable *',
      'dynamodb:PutItem LogTable *',
    ]),
  );
});

test('only the worker may read a private VAPID key', () => {
  const reads = (name) => grantsOf(name).some((grant) => /(GetItem|Query) .* VAPID#/.test(grant));

  expect(Object.keys(functions).filter(reads)).toEqual(['worker']);
});

test('only so many workers run at once', () => {
  expect(functions.worker.events.map(({ sqs }) => sqs.maximumConcurrency)).toEqual([5, 20, 10, 5]);
});

test('the worker may read, and send to, every queue that feeds it', () => {
  const queues = functions.worker.events.map(({ sqs }) => sqs.arn);
  const statements = roles.WorkerRole.Properties.Policies[0].PolicyDocument.Statement;

  const onQueues = statements.filter(({ Action }) => String(Action).startsWith('sqs:'));
  expect(onQueues.map(({ Resource }) => Resource)).toEqual([queues, queues]);
});
