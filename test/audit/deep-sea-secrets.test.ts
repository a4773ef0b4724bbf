import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fillHands, handSizes } from '../../harness/cards.ts';
import { Crew } from '../../harness/crew.ts';
import { World } from '../../harness/world.ts';
import { replay } from '../../src/cli/replay.ts';
import { useWorlds } from '../support/backups.ts';
import { deepSeaCrew } from '../support/deep-sea-crew.ts';
import { awaitPrediction, concede, keepSecrets, playUntil } from '../support/deep-sea-games.ts';
import { exportOf, receiptOf, resigned, signersOf, verdictOn } from '../support/exports.ts';
import { runCommand } from '../support/run-command.ts';

const newWorld = useWorlds();

async function replayed(world, lines, ...args) {
  const file = join(world.dataDir, 'game.jsonl');
  writeFileSync(file, lines.join('\n'));

  const { status, stdout } = await runCommand(replay, [
    file,
    '--key',
    ...signersOf(lines),
    ...args,
  ]);
  expect(status).toBe(0);
  return stdout;
}

const openedIn = (lines) =>
  lines.flatMap((line) => JSON.parse(line).openings ?? []).map(({ value }) => value);

describe('while an attempt runs', () => {
  /** Everything that each player can fetch or print, with every digest and signature blanked. */
  async function shown(prediction, hands) {
    const world = await new World().start('twins');
    try {
      const crew = await deepSeaCrew(world);
      await keepSecrets(crew, prediction, hands);
      const version = await crew.version();

      const texts = [];
      for (const [seat, player] of crew.players.entries()) {
        const lines = await exportOf(player, crew.id);
        const asSeat = ['--seat', String(seat)];
        texts.push(...lines);
        for (const each of [version - 1, version])
          texts.push(JSON.stringify(await receiptOf(player, crew.id, each)));
        for (const args of [[], ['--csv'], asSeat, [...asSeat, '--csv']])
          texts.push(await replayed(world, lines, ...args));
      }
      return texts.join('\n').replaceAll(/[0-9a-f]{64}/g, 'DIGEST');
    } finally {
      await world.stop();
    }
  }

  test('exports, receipts and replays are the same whatever the prediction and the hint', async () => {
    const moreGreen = fillHands(['R4 G9 …', 'R3 G1 G5 …', 'R2 R1 G2 …'], handSizes(3));

    const one = await shown(3);

    expect(await shown(12, moreGreen)).toBe(one);
    expect(one).toContain('Seat 0 predicted a number of tricks, in secret.');
    expect(one).toContain('Seat 1 communicated green 1.');
    expect(one).toContain(',PREDICT,,,,,,predict-hidden,,');
  });

  test('a prediction made at a deadline is sealed too', async () => {
    const world = await newWorld();
    const crew = await deepSeaCrew(world);
    await crew.act(0, 'setPace', { pace: { turnMinutes: 60, onExpiry: 'MAKE_MOVE' } });
    await awaitPrediction(crew);
    await world.live(61);

    const lines = await exportOf(crew.players[1], crew.id);
    const { body, openings } = JSON.parse(lines.find((line) => line.includes('"Predicted"')));

    expect([body.origin, openings]).toEqual(['DEADLINE', []]);
    expect(JSON.stringify(body).match(/"prediction":.{9}/g)).toEqual([
      '"prediction":{"sealed"',
      '"prediction":{"sealed"',
    ]);
  });

  test('crew replay tells the rest of an attempt in which an event is malformed', async () => {
    const world = await newWorld();
    const crew = await deepSeaCrew(world);
    await keepSecrets(crew, 3);
    const forged = resigned(await exportOf(crew.players[0], crew.id), 'secret', (entries) => {
      entries[3].body.events.find(({ taskKeys }) => taskKeys).taskKeys = ['no-such-task'];
    });

    expect(await replayed(world, forged)).toMatch(
      /Entry 4 holds an event that cannot be read[^]*communicated green 1/,
    );
  });
});

test('the secrets open when the attempt ends, but not for a player who left before', async () => {
  const world = await newWorld();
  const crew = await deepSeaCrew(world);
  await crew.start({ mission: 1 });
  await concede(crew);
  const [staying, leaving] = [
    (await crew.act(0, 'createExportCode')).exportCode,
    (await crew.act(2, 'createExportCode')).exportCode,
  ];
  await keepSecrets(crew, 12);
  await crew.act(2, 'leaveGame');

  async function secretsFor(player, gameIdOrCode) {
    const lines = await exportOf(player, gameIdOrCode);
    expect((await verdictOn(lines)).status).toBe('SOUND');
    return openedIn(lines).filter((value) => value === 12 || value === 'ONLY');
  }
  const secrets = async () => ({
    player: await secretsFor(crew.players[0], crew.id),
    code: await secretsFor(world.anybody, staying),
    leaver: await secretsFor(crew.players[2], crew.id),
    leaversCode: await secretsFor(world.anybody, leaving),
  });

  expect(await secrets()).toEqual({ player: [], code: [], leaver: [], leaversCode: [] });

  for (const seat of [0, 1]) await crew.move(seat, 'CONCEDE');
  const all = [12, 12, 'ONLY'];
  expect(await secrets()).toEqual({ player: all, code: all, leaver: [], leaversCode: [] });
});

describe('crew replay of an attempt that has ended', () => {
  test('shows the secrets, but with --seat only to the seat that kept them', async () => {
    const world = await newWorld();
    const crew = await deepSeaCrew(world);
    await keepSecrets(crew, 12);
    await concede(crew);
    const lines = await exportOf(crew.players[0], crew.id);

    async function secretsAs(...args) {
      const text = await replayed(world, lines, ...args);
      const rows = await replayed(world, lines, '--csv', ...args);
      return [
        text.includes('predicted 12 tricks'),
        rows.includes('predict-hidden,12,'),
        text.includes('their only green card'),
      ];
    }

    expect(await secretsAs()).toEqual([true, true, true]);
    expect(await secretsAs('--seat', '0')).toEqual([true, true, false]);
    expect(await secretsAs('--seat', '1')).toEqual([false, false, true]);
    expect(await secretsAs('--seat', '2')).toEqual([false, false, false]);
  });

  test("uses the edition's words, and leaves the players' names alone", async () => {
    const world = await newWorld();
    const players = [await world.register('Commander Rocket'), await world.register('JARVIS')];
    const crew = await Crew.seat(
      players,
      { distressSignal: false, rocketsAnyTime: true },
      { edition: 'DEEP_SEA' },
    );
    const hands = fillHands(['R4 R1 …', 'R3 …', 'R2 …'], [13, 13, 14]);
    await crew.start({ custom: { difficulty: 4 }, deal: { hands, taskKeys: ['predict-hidden'] } });
    for (const seat of [0, 1]) await crew.move(seat, 'SKIP');
    await playUntil(crew, 'PREDICTION');
    await crew.move(0, { type: 'PREDICT', taskKey: 'predict-hidden', prediction: 5 });
    await crew.move(0, 'PLAY_CARD R4');
    await concede(crew);
    const lines = await exportOf(players[0], crew.id);

    const text = await replayed(world, lines);
    const rows = await replayed(world, lines, '--csv');

    expect(text).toContain('A game of Mission Deep Sea for 2 players was created.');
    expect(text).toContain('Seat 0, Commander Rocket, captain: ');
    expect(text).toMatch(/Seat 1, JARVIS: .*submarine 3\n {2}Seat 2, Tonoja: submarine 2/);
    expect(text).toContain('Seat 2 predicted 5 tricks, in secret.');
    expect(text).toContain('Seat 0, Commander Rocket: submarine 4');
    expect(text.replaceAll(/Commander Rocket|Seat 1, JARVIS|JARVIS took/g, '')).not.toMatch(
      /rocket|commander|jarvis/i,
    );
    expect(rows).toContain('"Commander Rocket",PLAYER,PLAY_CARD,ROCKET_4,,,,,,,"submarine 4"');
    expect(rows).toMatch(/,PREDICT,,,,,,predict-hidden,5,"[A-Z].+"/);
  });
});
