import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { LOG_TABLE } from '../../src/local/tables.ts';
import { MAX_FAILURES } from '../../src/push/fan-out.ts';
import { Crew } from '../support/crew.ts';
import { ROOT } from '../support/folders.ts';
import { useIssuer } from '../support/issuer.ts';
import { Player } from '../support/player.ts';
import { useService } from '../support/service.ts';
import { until } from '../support/waiting.ts';

// Neither osls nor cfn-lint notices a missing permission, or one too many.

const issuer = useIssuer();
const service = useService(() => ({ policy: issuer.policy({ CREW_OIDC_SCOPE: 'manage' }) }));
const yamlOf = (file) => parse(readFileSync(join(ROOT, file), 'utf8'));
const { functions } = yamlOf('serverless.yml');
const roles = yamlOf('infra/roles.yml').Resources;

/** What Lambda itself uses, to write logs and to read the stream. */
const PLATFORM =
  /^(logs:|sqs:SendMessage|dynamodb:(DescribeStream|GetRecords|GetShardIterator|ListStreams))/;

function grantsOf(name) {
  const statements = roles[functions[name].role].Properties.Policies.flatMap(
    (policy) => policy.PolicyDocument.Statement,
  );

  return statements.flatMap(({ Action, Resource, Condition }) => {
    const target = Resource['Fn::GetAtt']?.[0] ?? Resource['Fn::Sub']?.split('/').at(-2);
    const keys = Condition?.['ForAllValues:StringLike']['dynamodb:LeadingKeys'] ?? ['*'];
    const actions = [Action].flat().filter((action) => !PLATFORM.test(action));
    return actions.flatMap((action) => keys.map((key) => `${action} ${target} ${key}`));
  });
}

function needOf({ command, input }) {
  if (command.endsWith('Connection')) return 'execute-api:ManageConnections @connections *';
  if (input.TableName === LOG_TABLE) return `dynamodb:${command} LogTable *`;

  const pk = (input.Key ?? input.Item)?.pk ?? input.ExpressionAttributeValues[':pk'];
  return `dynamodb:${command} StateTable ${pk.S.split('#')[0]}#*`;
}

async function overNewSocket(body, token) {
  const { client } = service.watch({ token }, {}, { query: '{ __typename }' });
  return (await client.iterate(body).next()).value;
}

async function exerciseAccounts(transport) {
  const owner = await Player.register(transport);
  const guest = new Player(transport, await issuer.sign(service.sources, { sub: owner.id }));
  const { id } = await Crew.seat([owner, guest]);
  await service.watch(owner, { gameId: id }).reach(2);

  const { pairingCode } = await owner.mutate('createPairingCode', {});
  await new Player(transport).mutate('redeemPairingCode', { pairingCode });
  await new Player(transport).mutate('recoverAccount', { recoveryCode: owner.recoveryCode });
  await guest.mutate('deleteAccount', { playerId: (await guest.me()).id });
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
  await service.runtime.settled();

  const isPush = ({ name, command }) => name === 'push' && command === 'PostToConnection';
  service.sdk.intercept(isPush, () => Promise.reject(new Error('Broken.')), MAX_FAILURES);
  await crew.start();
  await until(() => watcher.connections > 1);
  await watcher.reach(8);

  // A socket that the client closes, unlike the one above, is cleaned up by `$disconnect`.
  await service.runtime.settled();
  await service.closeSockets();
  const isSession = (row) => row.sk === 'SESSION';
  await until(async () => !(await service.tables.rows('CONNECTION#')).some(isSession));
  await service.runtime.settled();
}

test('each role grants the calls that its function makes, and no other', async () => {
  await exercise();

  for (const name of Object.keys(functions)) {
    const needs = service.sdk.calls.filter((call) => call.name === name).map(needOf);
    expect([name, new Set(grantsOf(name))]).toEqual([name, new Set(needs)]);
  }
});

test('no role may change or delete what is in the log', () => {
  const grants = Object.keys(functions).flatMap(grantsOf);

  expect(new Set(grants.filter((grant) => grant.includes('LogTable')))).toEqual(
    new Set(['dynamodb:Query LogTable *', 'dynamodb:PutItem LogTable *']),
  );
});
