// npm run bench:bots:baseline -- COMMIT. Plays every trial with the bots of an earlier commit, and
// records which they won. The benchmark prints that beside its own figures.

import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { chooseMove } from '../../src/bots/agent/choose.ts';
import { TRIALS, play } from './trials.ts';

const FILE = 'bench/bots/baseline.json';
const FOLDER = 'dist/bench/baseline';

const commit = process.argv[2];
if (!commit) {
  console.error('Name the commit whose bots are the baseline.');
  process.exit(2);
}

const bots = await botsOf(commit);
const think = (_, { table, events, observation, chooser }) =>
  (chooser === chooseMove ? bots.chooseMove : bots.chooseCommunication)(
    bots.observationOf(table, events, observation.seat),
    bots.EFFORTS.FULL,
  );

const wins = {};
for (const [name, trials] of Object.entries(TRIALS)) {
  wins[name] = trials.map((trial) => Number(play(trial, think).table.attempt.outcome.won)).join('');
  console.log(`${name}: ${wins[name].replaceAll('0', '').length} of ${trials.length} won`);
}
writeFileSync(FILE, `${JSON.stringify({ commit, wins }, null, 2)}\n`);

function botsOf(commit) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('git', ['archive', `--output=${FOLDER}/source.tar`, commit, 'src']);
  execFileSync('tar', ['xf', 'source.tar'], { cwd: FOLDER });

  const outfile = resolve(FOLDER, 'bots.mjs');
  const contents = "export * from './choose.ts'; export * from './observation.ts';";
  const stdin = { contents, resolveDir: `${FOLDER}/src/bots/agent` };
  buildSync({ stdin, outfile, bundle: true, format: 'esm' });
  return import(pathToFileURL(outfile).href);
}
