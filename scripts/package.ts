// Bundles each function and has osls write the stack to .serverless/. It needs no network and no
// AWS account. Arguments go on to osls: npm run package -- --stage prod --region eu-west-1

import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { parsePolicy } from '../src/lambda/policy.ts';

const FUNCTIONS = ['api', 'socket', 'push', 'projector', 'worker', 'sweep'];

// serverless.yml copies these settings into the stack, where a wrong one would stop every function.
try {
  parsePolicy(process.env);
} catch (error) {
  console.error((error as Error).message);
  process.exit(2);
}

await build({
  entryPoints: FUNCTIONS.map((name) => `src/lambda/${name}.ts`),
  outdir: 'dist/lambda',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // The ES modules of graphql and the SDK can be tree-shaken, and their CommonJS cannot.
  mainFields: ['module', 'main'],
  minify: true,
  keepNames: true,
  // Dependencies written in CommonJS still `require` Node's own modules.
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

const osls = createRequire(import.meta.url).resolve('osls/bin/serverless.js');
const { status } = spawnSync(process.execPath, [osls, 'package', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, AWS_EC2_METADATA_DISABLED: 'true' },
});
process.exitCode = status ?? 1;
