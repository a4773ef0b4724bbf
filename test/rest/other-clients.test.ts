import { execFile } from 'node:child_process';
import { copyFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, removeFolder, temporaryFolder } from '../support/folders.ts';
import { useService } from '../support/service.ts';

const service = useService();

async function run(command, args, cwd = ROOT) {
  const env = { PATH: process.env.PATH, CREW_URL: new URL(service.url).origin };
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

/** What a client prints last must be how the stored attempt really ended, after cards were played. */
async function expectWholeAttempt(output) {
  const [, id, summary] = /^Game (\S+): (.+)\n$/m.exec(output);
  const events = (await service.tables.entries(id)).flatMap(({ body }) => JSON.parse(body).events);
  const types = events.map(({ type }) => type);

  expect(types).toContain('TrickWon');
  expect(types).not.toContain('Conceded');
  expect(types.at(-1)).toBe('AttemptEnded');
  expect(summary).toMatch(/^[A-Z].+\.$/);
}

test('the Python example plays a whole attempt', async () => {
  await expectWholeAttempt(await run('python3', ['-I', 'examples/play.py']));
});

test('the curl example plays a whole attempt', async () => {
  await expectWholeAttempt(await run('bash', ['examples/play.sh']));
});

test('a client that oazapfts generates from /openapi.json compiles, and plays a whole attempt', async () => {
  const folder = temporaryFolder();
  const tool = (name, ...args) => run(join(ROOT, 'node_modules/.bin', name), args, folder);
  try {
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
    copyFileSync(join(ROOT, 'test/rest/generated-client-player.ts'), join(folder, 'player.ts'));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const document = await fetch(new URL('/openapi.json', service.url));
    writeFileSync(join(folder, 'openapi.json'), await document.text());

    await tool('oazapfts', 'openapi.json', 'api.ts', '--optimistic');
    await tool(
      'tsc',
      'player.ts',
      '--strict',
      '--skipLibCheck',
      '--types',
      'node',
      '--module',
      'nodenext',
    );

    await expectWholeAttempt(await run(process.execPath, ['player.js'], folder));
  } finally {
    removeFolder(folder);
  }
});
