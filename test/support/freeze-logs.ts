// Plays each scenario that has no frozen log yet, and stores what it wrote:
//   node --import tsx test/support/freeze-logs.ts
// The exports of some scenarios are frozen too.
// A frozen log stands for games that people have stored. Never edit or replace one.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillHands } from '../../harness/cards.ts';
import { seededPicker } from '../../harness/chance.ts';
import { Player } from '../../harness/player.ts';
import { World } from '../../harness/world.ts';
import { MISSIONS } from '../../src/engine/deep-sea/missions/catalog.ts';
import { Contest, lose, substitute } from './contests.ts';
import { deepSeaCrew } from './deep-sea-crew.ts';
import {
  HANDS,
  concede,
  keepSecrets,
  playUntil,
  startClock,
  startWithRepairAndRedeal,
} from './deep-sea-games.ts';
import { exportOf, receiptOf } from './exports.ts';
import { FROZEN_EXPORTS_FOLDER, FROZEN_FOLDER, FROZEN_NAMES } from './frozen-logs.ts';
import { everyKindSigned } from './signed-games.ts';
import { callOff, continued, gameWithTakeBacks } from './take-back-games.ts';

async function steps(crew, count) {
  const pick = seededPicker(count);
  for (let made = 0; made < count; made++) {
    await crew.step(pick, { idempotencyKey: `move-${await crew.version()}` });
  }
}

async function entropyOf(crew, value) {
  return { commitment: (await crew.game()).nextDealCommitment, value };
}

const SCENARIOS = {
  async 'format-1-three-seats-campaign'(handlers) {
    const crew = await handlers.crew(3);
    const entropy = await entropyOf(crew, 'größe "🚀"\n');
    await crew.players[2].mutate('contributeEntropy', { gameId: crew.id, entropy });
    await crew.start({ entropy: await entropyOf(crew, 'tea') });

    for (let seed = 1; !(await crew.playOut(seed)).game.attempt.outcome.won; seed++) {
      await crew.start();
    }
    await crew.start();
    await steps(crew, 9);
    return crew;
  },

  async 'format-1-four-seats-chosen-deal'(handlers) {
    const crew = await handlers.crew(4, { distressSignal: false });
    await crew.start({ mission: 19 });
    for (const seat of [3, 2, 1, 0]) await crew.move(seat, 'CONCEDE');

    const hands = ['G9 …', 'G1 B4 -B …', 'G2 …', 'G3 …'];
    await crew.deal(hands, 'P1 G2', { tokens: ['FIRST'], deadZone: true });
    await crew.move(0, 'TAKE_TASK G2');
    await crew.move(1, 'COMMUNICATE B4');
    for (const [seat, card] of ['G9', 'G1', 'G2', 'G3'].entries()) {
      await crew.move(seat, `PLAY_CARD ${card}`);
    }
    return crew;
  },

  async 'format-1-five-seats-mid-pass'(handlers) {
    const crew = await handlers.crew(5);
    await crew.start({ mission: 6 });
    const pick = seededPicker(5);
    while ((await crew.game()).attempt.phase !== 'DISTRESS_PASS') await crew.step(pick);
    await steps(crew, 2);
    return crew;
  },

  async 'format-1-jarvis-special-missions'(handlers) {
    const crew = await handlers.crew(2, { challengeDeck: true, skipInDraft: true });
    for (const [seed, mission] of [12, 12, 12, 23, 24, 46, 50].entries()) {
      await crew.start({ mission });
      await crew.playOut(seed + 1);
    }
    await crew.start({ mission: 12 });
    await steps(crew, 3);
    return crew;
  },

  async 'format-1-five-seats-changing-crew'(handlers) {
    const crew = await handlers.crew(5);
    const { game } = await crew.act(0, 'allowSpectators', { allowed: true });
    const newcomer = await Player.register(handlers.transport, 'Newcomer');
    await newcomer.mutate('spectateGame', { spectatorCode: game.spectatorCode });
    await crew.act(0, 'renameGame', { name: 'Renamed' });
    await crew.start({ mission: 27 });
    await crew.playOut();

    await crew.start({ mission: 36 });
    for (const seat of [1, 2, 3, 4])
      await crew.act(seat, 'removePlayer', { playerId: crew.players[0].id });
    await newcomer.mutate('joinGame', { inviteCode: (await crew.game(1)).inviteCode });
    crew.players[0] = newcomer;
    await crew.act(2, 'removePlayer', { playerId: crew.players[3].id });
    await steps(crew, 6);
    return crew;
  },

  async 'format-1-orders-and-deadlines'(world) {
    const crew = await world.crew(3);
    await crew.act(0, 'setPace', {
      pace: { turnMinutes: 60, onExpiry: 'MAKE_MOVE', autoDeal: true },
    });
    await crew.act(1, 'setStandingOrders', { playForcedCards: true, distressVote: 'NO' });
    await crew.start();
    await world.live(6 * 60);
    for (const seat of [0, 1, 2]) await crew.move(seat, 'CONCEDE');
    await world.drain();

    await crew.move(0, 'VOTE_DISTRESS NO');
    await crew.act(0, 'nudgePlayer', { seat: 2 });
    await crew.act(0, 'setPace', { pace: { onExpiry: 'OPEN_SEAT', autoDeal: false } });
    await world.live(60);
    await crew.players[2].mutate('joinGame', { inviteCode: (await crew.game()).inviteCode });
    await world.drain();
    return crew;
  },

  async 'format-1-hints'(world) {
    const crew = await world.crew(3, { distressSignal: false });
    await crew.deal(['G9 G1 …', 'G2 -G …', 'G3 -G …'], 'G2');
    for (const [seat, card] of ['G9', 'G2', 'G3'].entries()) {
      await crew.act(seat, 'askForHint');
      await crew.move(seat, `PLAY_CARD ${card}`);
    }
    return crew;
  },

  async 'format-1-bots'(world) {
    const crew = await world.crew(3);
    const { inviteCode } = await crew.game();
    await crew.start({ mission: 2 });
    for (const seat of [1, 2]) {
      await crew.act(seat, 'leaveGame');
      await crew.act(0, 'addBot');
    }
    const pick = seededPicker(2);
    for (let moves = 0; moves < 3; moves++) {
      await world.drain();
      await crew.step(pick);
    }
    await world.drain();
    if (!(await crew.game()).attempt.outcome) await crew.move(0, 'CONCEDE');
    await world.drain();

    await crew.start({ mission: 3 });
    await world.drain();
    await crew.players[1].mutate('joinGame', { inviteCode });
    await crew.act(0, 'removePlayer', { playerId: 'bot_2' });
    await crew.players[2].mutate('joinGame', { inviteCode });
    await world.drain();
    return crew;
  },

  async 'format-1-waiting-list'(world) {
    const crew = await world.crew(3);
    const { inviteCode } = await crew.game();
    for (const seat of [1, 2]) {
      await crew.act(seat, 'leaveGame');
      await crew.act(0, 'addBot');
    }
    await crew.start({ mission: 10 });
    const join = (seat) => crew.players[seat].mutate('joinGame', { inviteCode });
    await join(2);
    await crew.act(2, 'leaveGame');
    for (const seat of [1, 2]) await join(seat);
    await crew.move(0, 'CONCEDE');
    await world.drain();
    return crew;
  },

  async 'format-1-deep-sea-kept-tasks-and-secrets'(world) {
    const crew = await deepSeaCrew(world);
    await startWithRepairAndRedeal(world, crew, MISSIONS[23]);
    await crew.playOut();
    await crew.start({ keepTasks: true });
    await crew.playOut();

    await crew.start({ mission: 1, deal: { hands: HANDS, taskKeys: ['first-trick'] } });
    await playUntil(crew, 'TRICKS');
    for (const [seat, card] of ['G9', 'G1', 'G2'].entries()) {
      await crew.move(seat, `PLAY_CARD ${card}`);
    }

    const taskKeys = ['predict-open', 'all-9s', 'all-3s'];
    await crew.start({ mission: 20, deal: { hands: HANDS, taskKeys } });
    await crew.playOut();
    await keepSecrets(crew, 4);
    return crew;
  },

  async 'format-1-deep-sea-tonoja'(world) {
    const crew = await deepSeaCrew(world, 2, { distressSignal: true });
    const hands = fillHands(['R4 …', 'R3 …', 'R2 …'], [13, 13, 14]);
    await crew.start({ custom: { difficulty: 4 }, deal: { hands, taskKeys: ['predict-hidden'] } });
    for (const seat of [0, 1]) await crew.move(seat, 'SKIP');
    await crew.playOut();

    for (const [seed, mission] of [6, 8, 10, 12, 23, 27, 32].entries()) {
      await crew.start({ mission });
      await crew.playOut(seed + 1);
    }
    await crew.start({ mission: 33 });
    await steps(crew, 3);
    return crew;
  },

  async 'format-1-deep-sea-clock'(world) {
    const crew = await deepSeaCrew(world, 5, { realTime: true });
    await startClock(world, crew);
    await world.pass(2);

    for (const mission of [19, 25, 26]) {
      await crew.start({ mission });
      await crew.playOut(mission);
    }
    await startClock(world, crew);
    return crew;
  },

  async 'format-1-take-backs'(world) {
    return (await gameWithTakeBacks(world, 'PLANET_NINE')).crew;
  },

  async 'format-1-deep-sea-take-backs'(world) {
    return (await gameWithTakeBacks(world, 'DEEP_SEA')).crew;
  },

  async 'format-1-signed'(world) {
    const { crew, receiptsOf } = await everyKindSigned(world);
    const receipts = await Promise.all([0, 1, 2].map(receiptsOf));
    return Object.assign(crew, { receipts: receipts.flat() });
  },

  async 'format-1-continued'(world) {
    const earlier = await world.crew(3, { distressSignal: false });
    await earlier.start();
    for (let seed = 1; !(await earlier.playOut(seed)).game.attempt.outcome.won; seed++) {
      await earlier.start();
    }
    await earlier.start();
    await callOff(earlier);

    const crew = await continued(
      earlier,
      [...earlier.players, await world.register('Newcomer')],
      {},
    );
    await crew.act(0, 'setPace', { pace: { allowsTakeBacks: false } });
    await crew.start();
    await playUntil(crew, 'DISTRESS_VOTE');
    await crew.move(0, 'VOTE_DISTRESS RIGHT');
    for (const seat of crew.players.keys()) await crew.move(seat, 'VOTE_DISTRESS LEFT');
    for (let choices = 0; choices < 2; choices++)
      await crew.move(0, (await crew.turn(0)).legalMoves[0]);
    await concede(crew);
    return Object.assign(crew, { earlier });
  },

  async 'format-1-contest'(world) {
    const contest = await Contest.organise(world, { missions: [4, 3], attemptLimit: 5 });
    const crew = await contest.enter(2);
    await crew.start({ entropy: await entropyOf(crew, 'ignored') });
    await substitute(crew, 2, await world.register('Newcomer'));
    await crew.playOut();
    await crew.start();
    return crew;
  },
};

const EXPORTED = [
  'format-1-deep-sea-kept-tasks-and-secrets',
  'format-1-deep-sea-clock',
  'format-1-continued',
  'format-1-signed',
];

/**
 * Stores the game's export, a receipt for its last entry, the key that signed them, and the export
 * of any game that it continues.
 */
async function freezeExport(name, handlers, crew) {
  const [player] = crew.players;
  const lines = await exportOf(player, crew.id);
  const receipts = crew.receipts ?? [await receiptOf(player, crew.id, await crew.version())];
  const keys = await handlers.fetch('https://crew.example/.well-known/crew-keys.json');

  const path = join(FROZEN_EXPORTS_FOLDER, name);
  writeFileSync(`${path}.jsonl`, `${lines.join('\n')}\n`);
  writeFileSync(`${path}-keys.json`, await keys.text());
  writeFileSync(
    `${path}-receipts.jsonl`,
    receipts.map((each) => `${JSON.stringify(each)}\n`).join(''),
  );
  if (!crew.earlier) return;

  const earlier = await exportOf(player, crew.earlier.id);
  writeFileSync(`${path}-earlier.jsonl`, `${earlier.join('\n')}\n`);
}

for (const [name, play] of Object.entries(SCENARIOS)) {
  if (FROZEN_NAMES.includes(name)) continue;

  const handlers = await new World().start(name);
  const crew = await play(handlers);
  const frozen = {
    gameId: crew.id,
    players: crew.players.map(({ id, token }) => ({ id, token })),
    rows: await handlers.tables.rows(),
    entries: await handlers.tables.entries(crew.id),
    views: await Promise.all(crew.players.map((_, seat) => crew.game(seat))),
  };
  if (EXPORTED.includes(name)) await freezeExport(name, handlers, crew);
  await handlers.stop();

  const lists = Object.entries(frozen).map(([key, value]) =>
    Array.isArray(value)
      ? `"${key}": [\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`
      : `"${key}": ${JSON.stringify(value)}`,
  );
  writeFileSync(join(FROZEN_FOLDER, `${name}.json`), `{\n${lists.join(',\n')}\n}\n`);
  console.log(`Froze ${name}: ${frozen.entries.length} entries.`);
}

async function freezeContest(path) {
  const world = await new World().start('contest');
  const contest = await Contest.organise(world, { edition: 'DEEP_SEA', missions: [5, 2] });
  for (const entry of [1, 3]) {
    const crew = await contest.enter(entry);
    await lose(crew);
    await crew.start();
    if (entry === 1) await crew.playOut();
  }
  await contest.close();

  const keys = await world.fetch('https://crew.example/.well-known/crew-keys.json');
  writeFileSync(`${path}.jsonl`, `${(await contest.export()).join('\n')}\n`);
  writeFileSync(`${path}-keys.json`, await keys.text());
  await world.stop();
}

const FROZEN_CONTEST = join(FROZEN_FOLDER, '../contests/format-1');
if (!existsSync(`${FROZEN_CONTEST}.jsonl`)) await freezeContest(FROZEN_CONTEST);
