// Bundles the web table and the verifier to assets/built/, and copies the browser builds that the
// pages load, with their licences, to assets/vendor/. They are served from there, so that an
// installed package needs none of these libraries as a dependency.

import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import {
  FILES_BY_PACKAGE,
  NOTICES,
  ROOT,
  SERVICE_WORKER,
  VERIFIER,
  WEB_TABLE,
} from './asset-sources.ts';

const vendor = join(ROOT, 'assets/vendor');
const require = createRequire(import.meta.url);

rmSync(vendor, { recursive: true, force: true });

for (const [name, files] of Object.entries(FILES_BY_PACKAGE)) {
  const installed = dirname(require.resolve(`${name}/package.json`));

  mkdirSync(join(vendor, name), { recursive: true });
  for (const file of files) copyFileSync(join(installed, file), join(vendor, name, basename(file)));
}
copyFileSync(join(ROOT, NOTICES), join(vendor, NOTICES));

await Promise.all([build(WEB_TABLE), build(SERVICE_WORKER), build(VERIFIER)]);
