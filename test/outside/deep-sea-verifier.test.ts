import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../harness/folders.ts';
import { World } from '../../harness/world.ts';
import {
  FORGERIES,
  LATER_RELEASES,
  RUNNING,
  forge,
  gameToForge,
  stamping,
} from '../support/deep-sea-forgeries.ts';
import { deepSeaCrew } from '../support/deep-sea-crew.ts';
import { concede } from '../support/deep-sea-games.ts';
import { exportOf } from '../support/exports.ts';
import { VERIFIER, pinsFor, python, verified } from './python.ts';

const world = new World();
let game;

beforeAll(async () => {
  game = await gameToForge(await world.start());
});
afterAll(() => world.stop());

test('the Python verifier accepts a game with a repair, a redeal, kept tasks and clocks', () => {
  const { forged } = forge(game, stamping(RUNNING, 'CardPlayed', -1));

  for (const lines of [game.lines, forged]) {
    expect(verified(lines)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/edition: Mission Deep Sea[^]*chosen: 2\n.*still sealed: 1/),
    });
  }
});

test('it follows tasks that are kept for practice, and after other missions', async () => {
  const crew = await deepSeaCrew(world, 2);
  for (const input of [
    { mission: 5 },
    { custom: { difficulty: 9 } },
    { custom: { difficulty: 9 }, keepTasks: true },
    { mission: 32, keepTasks: true },
    { mission: 21 },
    { mission: 5, keepTasks: true },
  ]) {
    await crew.start(input);
    await concede(crew);
  }

  expect(verified(await exportOf(crew.players[0], crew.id))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('deals without entropy: 6'),
  });
});

test.each(FORGERIES)('it refuses %s, though signed anew', (_what, change, _cause, cause) => {
  const { forged, version } = forge(game, change);

  expect(verified(forged)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`after version ${version - 1}: .*${cause}`),
  });
});

test.each(LATER_RELEASES)('it cannot read %s, unless the file is altered', (_, change, word) => {
  const { forged } = forge(game, change);

  expect(verified(forged)).toMatchObject({ status: 2, stderr: expect.stringContaining(word) });
  expect(verified(forged.toSpliced(-2, 1)).status).toBe(1);
});

test('a copy in another folder needs --tasks, but only for Mission Deep Sea', () => {
  const copy = join(world.dataDir, 'verify.py');
  copyFileSync(VERIFIER, copy);
  const run = (...args) => python(game.lines.join('\n'), args, {}, ['-I', copy]);
  const frozen = (name) => join(ROOT, 'test/fixtures/exports', name);
  const args = ['-', ...pinsFor(game.lines)];

  expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--tasks') });
  expect(run(...args, '--tasks', frozen('format-1-keys.json')).status).toBe(2);
  expect(run(...args, '--tasks', join(ROOT, 'docs/deep-sea-tasks.json')).status).toBe(0);
  expect(run(frozen('format-1.jsonl'), '--key', frozen('format-1-keys.json')).status).toBe(0);
});
