// Writes the resolver types for schema.graphql. With --check it only says whether they are current.

import { readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as typescriptResolvers from '@graphql-codegen/typescript-resolvers';
import { buildSchema, parse } from 'graphql';

const OUTPUT = 'src/graphql/generated.ts';
const HEADER = '// Generated from schema.graphql by `npm run codegen`. Do not edit.\n';

const PLAYER_EVENT = '../games/views/entry-view.ts#PlayerEventView';

const source = readFileSync('schema.graphql', 'utf8');
const schema = buildSchema(source);

const generated = await codegen({
  filename: OUTPUT,
  schema: parse(source),
  schemaAst: schema,
  documents: [],
  plugins: [{ typescript: {} }, { typescriptResolvers: {} }],
  pluginMap: { typescript, typescriptResolvers },
  config: {
    contextType: './context.ts#Context',
    // What resolvers are given where that is not the type of the schema itself.
    mappers: {
      Game: '../games/views/game-view.ts#GameView',
      GameUpdate: '../games/views/game-view.ts#UpdateView',
      Seat: '../games/views/game-view.ts#SeatView',
      LogEntry: '../games/views/entry-view.ts#EntryView',
      GameEvent: '../games/views/entry-view.ts#GameEventView',
      PlayerJoined: PLAYER_EVENT,
      PlayerLeft: PLAYER_EVENT,
      SpectatorJoined: PLAYER_EVENT,
      SpectatorLeft: PLAYER_EVENT,
    },
    scalars: { DateTime: 'string' },
    avoidOptionals: { defaultValue: true },
    disableDescriptions: true,
    enumsAsTypes: true,
    immutableTypes: true,
    skipTypename: true,
    useTypeImports: true,
  },
});

if (!process.argv.includes('--check')) {
  writeFileSync(OUTPUT, HEADER + generated);
} else if (readFileSync(OUTPUT, 'utf8') !== HEADER + generated) {
  console.error(`${OUTPUT} does not match schema.graphql. Run \`npm run codegen\`.`);
  process.exitCode = 1;
}
