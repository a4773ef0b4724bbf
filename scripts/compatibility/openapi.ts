import { isDeepStrictEqual } from 'node:util';
import { openApiDocument } from '../../src/rest/openapi.ts';
import { Comparison, under } from './comparison.ts';
import type { Contract } from './contract.ts';
import { shapeOf } from './json-schema.ts';
import { type OpenApi, type Operation, type Security, operationsOf } from './openapi-operations.ts';
import type { NamedShapes } from './shape.ts';

const EXPLANATIONS = ['description', 'summary', 'title', 'example', 'examples', 'deprecated'];

/** Under these, a key is a name that we chose, such as that of the field `summary`. */
const LISTS_OF_NAMES = ['properties', 'schemas', 'mapping'];

export const openApiContract: Contract = {
  file: 'openapi.json',
  current: () => bareDocument(openApiDocument()),

  breaks(beforeText, afterText) {
    const before = JSON.parse(beforeText) as OpenApi;
    const after = JSON.parse(afterText) as OpenApi;
    const comparison = new Comparison(namedIn(before), namedIn(after));
    const operations = operationsOf(after);

    const inOperations = [...operationsOf(before)].flatMap(([name, old]) => {
      const now = operations.get(name);
      return under(name, now ? breaksInOperation(old, now, comparison) : [' is gone.']);
    });
    return [...inOperations, ...breaksInComponents(before, after)];
  },
};

/** The document less all that only explains it. */
export function bareDocument(document: object): string {
  const contract = { ...document, info: undefined, tags: undefined };
  return `${JSON.stringify(withoutExplanations(contract, false), null, 2)}\n`;
}

function withoutExplanations(value: unknown, holdsNames: boolean): unknown {
  if (Array.isArray(value)) return value.map((one) => withoutExplanations(one, false));
  if (typeof value !== 'object' || value === null) return value;

  const kept = Object.entries(value).filter(([key]) => holdsNames || !EXPLANATIONS.includes(key));
  return Object.fromEntries(
    kept.map(([key, one]) => [
      key,
      withoutExplanations(one, !holdsNames && LISTS_OF_NAMES.includes(key)),
    ]),
  );
}

function namedIn({ components }: OpenApi): NamedShapes {
  return Object.fromEntries(
    Object.entries(components.schemas).map(([name, schema]) => [name, shapeOf(schema)]),
  );
}

function breaksInOperation(old: Operation, now: Operation, comparison: Comparison): string[] {
  return [
    ...(old.id === now.id ? [] : [` is no longer named ${old.id}.`]),
    ...breaksInSecurity(old.security, now.security),
    ...under(' request', comparison.breaks(old.request, now.request, 'input')),
    ...under(' response', comparison.breaks(old.responses, now.responses, 'result')),
  ];
}

function breaksInSecurity(before: Security, after: Security): string[] {
  const needsOf = (way: Security[number]): string[] =>
    Object.entries(way).flatMap(([scheme, scopes]) => [scheme, ...scopes]);

  return before
    .map(needsOf)
    .filter((held) => !after.some((way) => needsOf(way).every((need) => held.includes(need))))
    .map((held) => ` can no longer be called with ${held.join(' ') || 'no credentials'}.`);
}

/** A generated client names its types after the schemas, so even a new name is a break. */
function breaksInComponents({ components: old }: OpenApi, { components: now }: OpenApi): string[] {
  const schemas = Object.keys(old.schemas).filter((name) => !(name in now.schemas));
  const schemes = Object.keys(old.securitySchemes).filter(
    (name) => !isDeepStrictEqual(old.securitySchemes[name], now.securitySchemes[name]),
  );

  return [
    ...schemas.map((name) => `The schema ${name} is gone.`),
    ...schemes.map((name) => `The security scheme ${name} has changed.`),
  ];
}
