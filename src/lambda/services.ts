import { setTimeout as delay } from 'node:timers/promises';
import { Analyses } from '../analyses/analyses.ts';
import { Keyring } from '../audit/signing/keyring.ts';
import { Contests } from '../contests/storage/contests.ts';
import { CrewClaims } from '../contests/storage/crew-claims.ts';
import { EntryRows } from '../contests/storage/entry-rows.ts';
import { Organised } from '../contests/storage/organised.ts';
import { Invitations } from '../games/continuing/invitations.ts';
import { Memberships } from '../games/membership/memberships.ts';
import { OpenGameQuota } from '../games/membership/open-game-quota.ts';
import type { Games } from '../games/services.ts';
import { GAME_MODEL } from '../games/state/model.ts';
import { DocumentRunner } from '../graphql/document-runner.ts';
import { InboxCursors } from '../inbox/cursors.ts';
import { UnindexedGames } from '../inbox/unindexed-games.ts';
import { HintStore } from '../hints/hint-store.ts';
import { Jobs } from '../jobs/jobs.ts';
import { EventLog } from '../log/event-log.ts';
import { LogTable } from '../log/log-table.ts';
import { Channels } from '../notices/channels/channels.ts';
import { Deliveries } from '../notices/deliveries.ts';
import { VapidKeys } from '../notices/web-push/vapid-keys.ts';
import type { Services } from '../operations/context.ts';
import { OrderBook } from '../orders/order-book.ts';
import { BatchingTable } from '../platform/batching-table.ts';
import { once } from '../platform/once.ts';
import type { StateTable } from '../platform/state-table.ts';
import { Accounts } from '../players/accounts.ts';
import { Authenticator } from '../players/authenticator.ts';
import { Identities } from '../players/oidc/identities.ts';
import type { Issuer, IssuerSettings } from '../players/oidc/issuer.ts';
import { Rates } from '../players/rates/rates.ts';
import type { Players } from '../players/services.ts';
import { Codes } from '../players/sign-in/codes.ts';
import { Tokens } from '../players/tokens/tokens.ts';
import { Connections } from '../push/connections.ts';
import { pushInboxChange } from '../push/inbox-push.ts';
import { endSubscriptions } from '../push/revocation.ts';
import type { PushServices } from '../push/services.ts';
import type { Sockets } from '../push/sockets.ts';
import { Subscribers } from '../push/subscribers.ts';
import { pushMessage } from '../push/talk-push.ts';
import { Census } from '../statistics/storage/census.ts';
import { CrewTallies } from '../statistics/storage/crew-tallies.ts';
import { DueMarks } from '../statistics/storage/due-marks.ts';
import { PlayerTallies } from '../statistics/storage/player-tallies.ts';
import { Messages } from '../talk/messages.ts';
import type { Resources } from './resources.ts';

export function createGames(
  resources: Resources,
  table: StateTable = stateTableOf(resources),
): Games {
  const { dynamo, logTable, system } = resources;
  const memberships = new Memberships(table);
  const accounts = new Accounts(table, system);
  const isProgram = async (id: string): Promise<boolean> => (await accounts.player(id)).isProgram;

  return {
    log: new EventLog(GAME_MODEL, new LogTable(dynamo, logTable), table, system, isProgram),
    memberships,
    invitations: new Invitations(table, system),
    quota: new OpenGameQuota(table, memberships, system),
    accounts,
    system,
  };
}

export function createServices(resources: Resources, sockets: Sockets): PushServices {
  const { system, logger } = resources;
  const table = stateTableOf(resources);
  const connections = new Connections(table, system);
  const subscribers = new Subscribers(table, system);
  const push = { connections, subscribers, sockets, logger };

  const games = createGames(resources, table);
  const players = createPlayers(resources, table, games.accounts, (hash) =>
    endSubscriptions(pushServices, hash),
  );
  const keyring = new Keyring(resources.signingSecret, table, system);
  const logTable = new LogTable(resources.dynamo, resources.logTable);

  const services: Services = {
    games,
    players,
    orders: new OrderBook(table),
    messages: new Messages(table),
    jobs: createJobs(resources),
    analyses: new Analyses(table),
    hints: new HintStore(table, system),
    statistics: {
      crews: new CrewTallies(table),
      players: new PlayerTallies(table),
      marks: new DueMarks(table),
      census: new Census(table, resources.dynamo, resources.logTable),
    },
    contests: {
      records: new Contests(table),
      entries: new EntryRows(table),
      claims: new CrewClaims(table),
      organised: new Organised(table),
    },
    inboxCursors: new InboxCursors(table, players.rates, system),
    unindexedGames: new UnindexedGames(table, system),
    channels: new Channels(table),
    deliveries: new Deliveries(table),
    outbound: resources.outbound,
    vapidKeys: new VapidKeys(table, system),
    hasEmail: resources.policy.emailFrom !== null,
    mailer: resources.mailer ?? null,
    pause: resources.pause ?? delay,
    exports: { games, table, tokens: players.tokens, keyring, logTable },
    system,
    logger,
    pushInboxChange: (playerId, gameId) => pushInboxChange(pushServices, [playerId], gameId),
    pushMessage: (message) => pushMessage(pushServices, message),
  };
  const pushServices: PushServices = { ...services, ...push, runner: new DocumentRunner(services) };
  return pushServices;
}

export function createJobs(resources: Resources): Jobs {
  return new Jobs(stateTableOf(resources), resources.queue, resources.system);
}

function createPlayers(
  resources: Resources,
  table: StateTable,
  accounts: Accounts,
  endSubscriptions: Players['endSubscriptions'],
): Players {
  const { policy, system, logger } = resources;
  const tokens = new Tokens(table, system);
  const codes = new Codes(table, system);
  const identities = new Identities(table, accounts, system);
  const issuer = policy.issuer && issuerOf(policy.issuer, resources);

  return {
    accounts,
    tokens,
    identities,
    codes,
    authenticator: new Authenticator(accounts, tokens, codes, identities, issuer),
    rates: new Rates(table, system, logger, policy.limitsRates),
    policy,
    publicUrl: () => policy.publicUrl ?? resources.gatewayUrl(),
    system,
    endSubscriptions,
  };
}

function issuerOf(settings: IssuerSettings, { system, logger }: Resources): Pick<Issuer, 'verify'> {
  const load = once(async () => {
    const { Issuer } = await import('../players/oidc/issuer.ts');
    return new Issuer(settings, system, logger);
  });
  return { verify: async (jwt) => (await load()).verify(jwt) };
}

export function stateTableOf({ dynamo, stateTable }: Resources): StateTable {
  return new BatchingTable(dynamo, stateTable);
}
