// Generates the resolvers' types and the SDK from schema.graphql. The SDK also takes two flags from
// the declarations in src/operations/. It writes docs/errors.md and docs/deep-sea-tasks.json too.
// With --check, it only reports files that are out of date.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { clientCode } from './codegen-client.ts';
import { errorsPage } from './codegen-errors.ts';
import { resolverTypes } from './codegen-resolvers.ts';
import { taskFile } from './codegen-tasks.ts';

const HEADER = '// Generated from schema.graphql by `npm run codegen`. Do not edit.\n';

const source = readFileSync('schema.graphql', 'utf8');

output('src/operations/generated.ts', 'schema.graphql', HEADER + (await resolverTypes(source)));
output('src/client/generated.ts', 'schema.graphql', HEADER + clientCode(source));
output('docs/errors.md', 'src/platform/errors/', errorsPage());
output('docs/deep-sea-tasks.json', 'src/engine/deep-sea/tasks/', taskFile());

function output(path: string, origin: string, text: string): void {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${path} does not match ${origin}. Run \`npm run codegen\`.`);
    process.exitCode = 1;
  }
}
