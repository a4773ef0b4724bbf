import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  buildClientSchema,
  getIntrospectionQuery,
  isEnumType,
  isIntrospectionType,
  isSpecifiedScalarType,
  parse,
  printSchema,
  validate,
} from 'graphql';
import { DECK } from '../../src/engine/cards.ts';
import { MOVE_REASONS, SETUP_REASONS, STATE_REASONS } from '../../src/engine/refusal.ts';
import { ERROR_CODES } from '../../src/platform/api-error.ts';
import { SCHEMA } from '../support/documents.ts';
import { ROOT } from '../support/folders.ts';
import { useService } from '../support/service.ts';

const service = useService();
const page = readFileSync(join(ROOT, 'docs/api.md'), 'utf8');

test('every type, field, argument and enum value has a description', () => {
  const types = Object.values(SCHEMA.getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
  );
  const members = types.flatMap((type) =>
    isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {}),
  );
  const all = [...types, ...members, ...members.flatMap((member) => member.args ?? [])];

  expect(all.filter((part) => !part.description).map((part) => part.name)).toEqual([]);
});

test('a field name has the same type on every event', () => {
  const fields = SCHEMA.getPossibleTypes(SCHEMA.getType('GameEvent')).flatMap((type) =>
    Object.values(type.getFields()),
  );
  const typeOf = new Map(fields.map((field) => [field.name, String(field.type)]));

  expect(fields.filter((field) => String(field.type) !== typeOf.get(field.name))).toEqual([]);
});

test('the cards of the schema are the deck of the engine', () => {
  expect(
    SCHEMA.getType('Card')
      .getValues()
      .map((value) => value.name),
  ).toEqual(DECK);
});

test('introspection needs no token, and gives schema.graphql', async () => {
  const introspection = await service.anybody.ask(
    getIntrospectionQuery({ schemaDescription: true }),
  );

  expect(printSchema(buildClientSchema(introspection))).toBe(printSchema(SCHEMA));
});

test('the operations of the API page fit the schema', () => {
  const [, operations] = /```graphql\n([^`]+)```/.exec(page);

  expect(validate(SCHEMA, parse(operations))).toEqual([]);
});

test('the API page explains every error code, and every reason of the engine', () => {
  const names = [...ERROR_CODES, ...MOVE_REASONS, ...STATE_REASONS, ...SETUP_REASONS];

  expect(names.filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
});
