import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../harness/folders.ts';
import { signersOf } from '../support/exports.ts';

export const VERIFIER = join(ROOT, 'examples/verify.py');
export const SCRIPT = ['-I', VERIFIER];

/** It sees only `env`, so no home folder. */
export function python(input, args = ['-'], env = {}, script = SCRIPT) {
  const options = { input, encoding: 'utf8', env: { PATH: process.env.PATH, ...env } };
  return spawnSync('python3', [...script, ...args], { ...options, timeout: 60_000 });
}

export const pinsFor = (lines) => signersOf(lines).flatMap((key) => ['--key', key]);

export const verified = (lines) => python(`${lines.join('\n')}\n`, ['-', ...pinsFor(lines)]);
