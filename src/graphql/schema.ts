import { readFileSync } from 'node:fs';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLSchema, ParseOptions } from 'graphql';
import { accountResolvers } from './account-resolvers.ts';
import { auditResolvers } from './audit-resolvers.ts';
import { gameResolvers } from './game-resolvers.ts';
import { turnResolvers } from './turn-resolvers.ts';

/** Far above any real document: the introspection query has under 200 tokens. */
export const PARSE_OPTIONS: ParseOptions = { maxLexicalTokens: 3000 };

// A bundle lies at dist/lambda/ in its package, so the same path finds the file there.
const SCHEMA_FILE = new URL('../../schema.graphql', import.meta.url);

let schema: GraphQLSchema | undefined;

export function loadSchema(): GraphQLSchema {
  return (schema ??= makeExecutableSchema({
    typeDefs: readFileSync(SCHEMA_FILE, 'utf8'),
    resolvers: [accountResolvers, gameResolvers, turnResolvers, auditResolvers],
  }));
}
