import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from 'crew-api/client';
import { transformSync } from 'esbuild';
import {
  TypeInfo,
  buildSchema,
  graphql,
  isObjectType,
  parse,
  validate,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import ts from 'typescript';
import { ROOT, removeFolder, temporaryFolder } from '../../harness/folders.ts';
import { clientCode } from '../../scripts/codegen-client.ts';
import { KEYED_FOR_CACHES } from '../../scripts/codegen-selections.ts';
import documents from '../../src/client/generated.ts';
import { methodsFor } from '../../src/client/methods.ts';
import { requestFor } from '../../src/client/operation.ts';
import { parseOptions } from '../../src/client/settings.ts';
import { PARSE_OPTIONS } from '../../src/graphql/schema.ts';
import { NodeProcess } from '../support/processes.ts';

const SOURCE = readFileSync(join(ROOT, 'schema.graphql'), 'utf8');
const UNUSED_URL = 'http://127.0.0.1:0';

const GROWN = `${SOURCE}
  extend type Query { shelf: Shelf  colour(of: Card!): String! }
  extend type Mutation {
    shrug: Boolean!
    wave(gameId: ID!, idempotencyKey: String): Wave!
    bow(input: BowInput!, twice: Boolean! = false): Boolean!
  }
  extend type Subscription { waved: Wave! }
  input BowInput { depth: Int! = 1 }
  type Wave { old: Int @deprecated(reason: "Ends a */ comment.")  item: Item  answers: Wave }
  union Item = Player | Box
  type Box { inner: Item  size: Int! }
  type Shelf { boxes(first: Int! = 2): [Box!]! }
`;

function documentsIn(code) {
  const module = { exports: {} };
  new Function('module', transformSync(code, { loader: 'ts', format: 'cjs' }).code)(module);
  return module.exports.default;
}

test('every query, mutation and subscription of the schema is a method', () => {
  const schema = buildSchema(SOURCE);
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const client = createClient({ url: UNUSED_URL });

  const names = roots.flatMap((root) => Object.keys(root.getFields()));

  expect(names.filter((name) => typeof client[name] !== 'function')).toEqual([]);
  expect(names).toContain('makeMove');
});

test('every field of the schema is selected by some method, but for the keys of caches', () => {
  const schema = buildSchema(SOURCE);
  const info = new TypeInfo(schema);
  const selected = new Set(KEYED_FOR_CACHES.map((type) => `${type}.id`));
  const Field = ({ name }) => void selected.add(`${info.getParentType().name}.${name.value}`);

  for (const operation of Object.values(documents.operations)) {
    visit(parse(requestFor(documents, operation, {}).query), visitWithTypeInfo(info, { Field }));
  }

  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const missing = types.flatMap((type) =>
    Object.keys(type.getFields())
      .map((field) => [type, ...type.getInterfaces()].map(({ name }) => `${name}.${field}`))
      .filter((names) => !type.name.startsWith('__') && !names.some((name) => selected.has(name))),
  );
  expect(missing).toEqual([]);
});

test.each([
  ['as it is', SOURCE, documents],
  ['when it has grown', GROWN, documentsIn(clientCode(GROWN))],
])("every document fits the schema %s, and the server's limits", (_when, source, generated) => {
  const schema = buildSchema(source);

  for (const operation of Object.values(generated.operations)) {
    const request = requestFor(generated, operation, {});
    expect(validate(schema, parse(request.query, PARSE_OPTIONS))).toEqual([]);
    expect(JSON.stringify(request).length).toBeLessThan(16 * 1024);
  }
});

test('operations of new shapes work with no change to the SDK', async () => {
  const rootValue = {
    shrug: true,
    colour: ({ of }) => of.split('_')[0],
    wave: ({ idempotencyKey }) => ({ item: { __typename: 'Box', size: idempotencyKey.length } }),
    bow: ({ input, twice }) => input.depth === 3 && twice,
    shelf: { boxes: ({ first }) => [{ size: first }] },
  };
  async function fetch(_url, { body }) {
    const { query: source, variables: variableValues } = JSON.parse(body);
    const schema = buildSchema(GROWN);
    return Response.json(await graphql({ schema, source, variableValues, rootValue }));
  }
  const settings = parseOptions({ url: UNUSED_URL, fetch });

  const client = methodsFor(settings, documentsIn(clientCode(GROWN)), () => undefined);

  expect(await client.shrug()).toBe(true);
  expect(await client.colour({ of: 'PINK_7' })).toBe('PINK');
  expect(await client.wave({ gameId: 'g' })).toEqual({
    old: null,
    item: { __typename: 'Box', size: 32 },
  });
  expect(await client.bow({ depth: 3, twice: true })).toBe(true);
  expect(await client.shelfBoxes()).toEqual([{ __typename: 'Box', size: 2 }]);
  expect(client.waved()).toHaveProperty([Symbol.asyncIterator]);
});

test.each([
  ['extend type Query { gameHistory: Int }', 'two methods named gameHistory'],
  ['extend type Mutation { request: Int }', 'two methods named request'],
  ['extend type Game { seat(id: ID!): Seat }', 'two arguments of gameSeat named id'],
])('the generator refuses "%s"', (extension, message) => {
  expect(() => clientCode(SOURCE + extension)).toThrow(message);
});

test('the types allow what the schema allows, and no more', () => {
  const usage = `
    import type { CrewClient, GameEvent } from './index.ts';
    import type { SchemaMethods } from './grown.ts';
    declare const client: CrewClient, grown: SchemaMethods, event: GameEvent;

    const game = await client.game({ id: 'g' });
    for (const move of game.legalMoves) await client.makeMove({ gameId: game.id, move });
    await client.createGame({ players: 3, rules: { challengeDeck: true } });
    if (event.__typename === 'TrickWon') event.trickNumber satisfies number;
    (await grown.shrug()) satisfies boolean;
    (await grown.bow({ twice: true })) satisfies boolean;
    for await (const { item } of grown.waved()) if (item?.__typename === 'Box') item.size satisfies number;

    event.trickNumber; // wrong
    game.history; // wrong
    game.attempt.phase; // wrong
    await client.joinGame({}); // wrong
    await client.makeMove({ gameId: 'g', move: { type: 'PLAY_CARD', card: 'PINK_10' } }); // wrong
    await client.me({ signal: AbortSignal.abort() }); // wrong
    (await grown.shelfBoxes()).length; // wrong
    (await grown.wave({ gameId: 'g' })).answers; // wrong
  `;
  const path = join(ROOT, 'src/client/usage.ts');
  const files = { [path]: usage, [join(ROOT, 'src/client/grown.ts')]: clientCode(GROWN) };
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const host = Object.assign(ts.createCompilerHost(options), {
    fileExists: (name) => name in files || ts.sys.fileExists(name),
    readFile: (name) => files[name] ?? ts.sys.readFile(name),
  });

  const program = ts.createProgram([path], options, host);

  const faults = Object.keys(files).flatMap((name) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(name)),
  );
  const lineOf = ({ file, start }) =>
    file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
  expect(faults.map(lineOf)).toEqual(usage.split('\n').filter((line) => line.endsWith('// wrong')));
});

test("the check fails when only the SDK's code is out of date", async () => {
  const folder = temporaryFolder();
  for (const name of ['src/client', 'src/operations'])
    mkdirSync(join(folder, name), { recursive: true });
  for (const name of ['docs', 'node_modules', 'src/operations/generated.ts', 'schema.graphql']) {
    symlinkSync(join(ROOT, name), join(folder, name));
  }
  writeFileSync(join(folder, 'src/client/generated.ts'), '');

  const command = ['--import', 'tsx', join(ROOT, 'scripts/codegen.ts'), '--check'];
  const result = await new NodeProcess(command, {}, folder).ended.finally(() =>
    removeFolder(folder),
  );

  expect(result).toMatchObject({
    status: 1,
    stderr: 'src/client/generated.ts does not match schema.graphql. Run `npm run codegen`.\n',
  });
});
