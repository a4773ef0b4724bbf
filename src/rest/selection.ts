import {
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isObjectType,
} from 'graphql';

export type Field = GraphQLField<unknown, unknown>;

/** Tells the kinds of an interface apart, as `__typename` does in GraphQL. */
export const KIND_FIELD = 'type';

/** The fields of a REST result. One that takes arguments has a route of its own. */
export function plainFields(type: GraphQLObjectType): Field[] {
  return Object.values(type.getFields()).filter((field) => field.args.length === 0);
}

export function selectionOf(schema: GraphQLSchema, type: GraphQLOutputType): string {
  const named = getNamedType(type);

  if (isAbstractType(named)) {
    const kinds = schema
      .getPossibleTypes(named)
      .map((kind) => `... on ${kind.name} ${selectionOf(schema, kind)}`);
    return `{ ${KIND_FIELD}: __typename ${kinds.join(' ')} }`;
  }
  if (!isObjectType(named)) return '';

  const fields = plainFields(named).map(({ name, type }) => `${name} ${selectionOf(schema, type)}`);
  return `{ ${fields.join(' ')} }`;
}
