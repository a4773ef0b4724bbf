// Writes lib/. npm runs this before it packs, and when it installs from git.
//
// The package ships lib/bots/, lib/client/ and lib/engine/ as tsc compiles them, and the command as
// a bundle in lib/bin/. Only the benchmarks use the rest of lib/.

import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bundleCommand } from './bundle.ts';

// tsc leaves the output of a source file that has since been deleted.
rmSync('lib', { recursive: true, force: true });

// npm installs the `dependencies` anyway, so the bundle leaves them out. They are what the SDK
// imports, and dynalite, whose LevelDB is a native addon and cannot be bundled.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  dependencies: Record<string, string>;
};
await bundleCommand(Object.keys(dependencies));

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const { status } = spawnSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
