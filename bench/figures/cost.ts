import { socketEvent, streamEvent } from '../../harness/aws-events.ts';
import { recordingLogger } from '../../harness/logger.ts';
import { range } from '../../harness/waiting.ts';
import { apiHandler } from '../../src/lambda/handlers/api-handler.ts';
import { projectorHandler } from '../../src/lambda/handlers/projector-handler.ts';
import { parsePolicy } from '../../src/lambda/policy.ts';
import { billOf } from '../rig/bill.ts';
import { deepSeaScriptsFor } from '../rig/deep-sea-scripts.ts';
import { rounded } from '../rig/figure.ts';
import { Meter } from '../rig/meter.ts';
import { scriptsFor } from '../rig/scripts.ts';
import { sum } from '../rig/statistics.ts';
import { SELECTIONS, dealScript, newCrew, subscribeMessages } from '../rig/table.ts';

/** Longer than the token and account caches live, so every move misses them. */
const SECONDS_A_MOVE = 10;

const ATTEMPTS = 3;

/** Stands in for the id that Lambda gives, so that log lines have their real length. */
const INVOCATION = { awsRequestId: '00000000-0000-4000-8000-000000000000' };

export async function cost({ world }, { cpuMs }) {
  const usual = {
    scripts: scriptsFor('cost', ATTEMPTS),
    selection: SELECTIONS.table,
    isSpread: false,
    seconds: SECONDS_A_MOVE,
  };
  const warm = await count(world, { ...usual, seconds: 0 });
  const callsIn = (counts) => counts.databaseCalls + counts.socketCalls;

  function dollars(name, counts, atMost) {
    // The CPU time was measured with warm caches, so it is scaled by the number of calls.
    const cpu = (sum(Object.values(cpuMs)) * callsIn(counts)) / callsIn(warm);
    const bill = billOf(counts, cpu, SECONDS_A_MOVE);
    const items = Object.entries(bill).map(([item, amount]) => `${item} ${amount.toFixed(2)}`);
    const used = Object.entries(counts).map(([kind, amount]) => `${kind} ${rounded(amount)}`);

    const detail = `dollars: ${items.join(', ')}\n  For each move: ${used.join(', ')}`;
    return { name, value: sum(Object.values(bill)), detail, atMost };
  }

  const counts = await count(world, usual);
  const spread = await count(world, { ...usual, isSpread: true });
  const everything = await count(world, { ...usual, selection: SELECTIONS.everything });
  const deepSea = await count(world, { ...usual, scripts: deepSeaScriptsFor('cost', ATTEMPTS) });
  return [
    {
      name: 'Database calls for a card played 10 s after the last, with four subscribers',
      value: counts.databaseCalls,
      detail: `calls, and ${rounded(warm.databaseCalls)} with no pause`,
      atMost: 9,
    },
    dollars('AWS cost of a million such moves', counts, 12),
    dollars('The same where no instance ever sees a game twice', spread, 14),
    dollars('The same, selecting every field', everything, 14),
    {
      name: 'Database calls in Mission Deep Sea',
      value: deepSea.databaseCalls,
      detail: 'calls',
      atMost: 9,
    },
    dollars('AWS cost of a million moves in Mission Deep Sea', deepSea, 12),
  ];
}

async function count(world, { scripts, selection, isSpread, seconds }) {
  const meter = new Meter();
  const crew = await newCrew(world, scripts[0].edition);
  for (const player of crew.players) {
    const { id } = world.newSocket();
    for (const message of subscribeMessages(crew, player, selection)) {
      await world.socket(socketEvent('MESSAGE', id, message));
    }
  }

  let functions = meteredFunctions(world, meter);
  let moves = 0;
  let followed = 0;
  for (const script of scripts) {
    const cards = await dealScript(crew, script, selection);
    const setUp = streamEvent([crew.id, range(followed + 1, cards[0].version - 1)]);
    await world.projector(setUp);

    for (const { event, version } of cards) {
      world.system.advance(seconds);
      if (isSpread) functions = meteredFunctions(world, meter);
      await functions.move(event, streamEvent([crew.id, [version]]));
    }
    moves += cards.length;
    followed = cards.at(-1).version;
  }
  return Object.fromEntries(
    Object.entries(meter.counts).map(([name, total]) => [name, total / moves]),
  );
}

function meteredFunctions(world, meter) {
  const logger = recordingLogger();
  const resourcesFor = (name) => {
    const resources = { ...world.resources(name), policy: parsePolicy({}), logger };
    meter.watch(resources.dynamo);
    return resources;
  };
  const sockets = {
    async post(_, message) {
      meter.add('bytesOut', Buffer.byteLength(message));
      // The delay makes concurrent posts overlap, as they do over a network.
      await meter.waitFor('socket', () => new Promise((resolve) => setTimeout(resolve, 5)));
    },
  };

  const api = apiHandler(resourcesFor('api'), sockets, () => 'wss://socket.example');
  const projector = projectorHandler(resourcesFor('projector'), sockets);

  return {
    async move(event, record) {
      const { headers, body } = await meter.invoke(() => api(event));
      meter.add('bytesOut', Buffer.byteLength(JSON.stringify(headers) + body));
      await meter.invoke(() => projector(record, INVOCATION));

      if (logger.lines.length > 0 || body.includes('"errors"'))
        throw new Error(logger.lines[0] ?? body);
      meter.add('logBytes', logger.infos.splice(0).join('\n').length);
    },
  };
}
