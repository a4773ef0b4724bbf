import { join } from 'node:path';
import { Crew } from '../../harness/crew.ts';
import { everything } from '../../harness/documents.ts';
import { Player } from '../../harness/player.ts';
import { World } from '../../harness/world.ts';
import { openBackup } from '../../src/backup/read-file.ts';
import { restoreBackup } from '../../src/backup/restore-backup.ts';
import { takeBackup } from '../../src/backup/take-backup.ts';
import { writeBackup } from '../../src/backup/write-file.ts';
import { createServices } from '../../src/lambda/services.ts';
import { LOG_TABLE, STATE_TABLE } from '../../src/local/tables.ts';
import { collect } from '../../src/platform/dynamo.ts';
import { deliveriesOf, inbox, ordersOf } from './slow-crew.ts';

const nothing = async () => undefined;
let files = 0;

/** Gives a function that starts worlds, each with chance of its own, and stops them after the test. */
export function useWorlds(Kind = World) {
  const worlds = [];
  afterEach(() => Promise.all(worlds.splice(0).map((world) => world.stop())));

  return async () => {
    const world = await new Kind().start(`world ${worlds.length}`);
    worlds.push(world);
    return world;
  };
}

export async function backUp(world) {
  const path = join(world.dataDir, `${++files}.jsonl`);
  const report = await takeBackup(world.resources('backup'), path, world.system.now(), nothing);
  return { path, ...report };
}

/** What the command works with, but on the world's clock, and with its writes in the world's stream. */
export function operatorOf(world) {
  const resources = { ...world.resources('restore'), queue: { send: nothing } };
  return { resources, services: createServices(resources, { post: nothing, hangUp: nothing }) };
}

export async function restoreTo(world, { path }, progress = nothing) {
  const { resources, services } = operatorOf(world);
  return restoreBackup(resources, services, await openBackup(path), progress);
}

/** A backup with other content, and a digest that fits it. */
export async function rewritten({ path }, change) {
  const parts = await collect((await openBackup(path)).parts());
  const copy = `${path}.${++files}`;
  await writeBackup(copy, new Date(0), parts.map(change));
  return { path: copy };
}

export const isRestoreWrite = ({ name, command }) =>
  name === 'restore' && !['Query', 'GetItem'].includes(command);

/** The same people with the same tokens, calling another service. */
export function crewIn(world, crew) {
  const players = crew.players.map(({ token, id }) => new Player(world.transport, token, id));
  return new Crew(players, crew.id);
}

/** All that the API tells each player about themselves and the game. */
export function answersTo(crew) {
  return Promise.all(
    crew.players.map(async (player, seat) => {
      const webhooks = await player.ask(`{ result: webhooks ${everything('Webhook')} }`);
      return {
        me: await player.me(),
        game: await crew.game(seat),
        history: await player.history(crew.id),
        inbox: await inbox(player),
        orders: await ordersOf(crew, seat),
        webhooks,
        deliveries: await Promise.all(webhooks.map((webhook) => deliveriesOf(player, webhook))),
      };
    }),
  );
}

export async function storedLog(world, gameId) {
  const entries = await world.tables.entries(gameId);
  return entries.map((entry) => ({ ...entry, restored: undefined }));
}

export async function wipe(world, ...gameIds) {
  for (const gameId of gameIds) await world.tables.cutLog(gameId, 0);
  await world.tables.deleteRows('');
}

export const TABLE_OPTIONS = ['--table', LOG_TABLE, '--state-table', STATE_TABLE];
