// The SDK's TypeScript types, which hold exactly what its documents select.

import {
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  isScalarType,
} from 'graphql';
import { type Method, parametersOf } from './codegen-methods.ts';
import { type Selections, isMember, membersOf } from './codegen-selections.ts';

const SCALARS: Record<string, string> = {
  ID: 'string',
  String: 'string',
  DateTime: 'string',
  Int: 'number',
  Float: 'number',
  Boolean: 'boolean',
};

/** Root fields that are null only beside an error, which the SDK throws. */
const NEVER_NULL = ['game'];

type Parameter = GraphQLArgument | GraphQLInputField;

interface Described {
  readonly description?: string | null;
  readonly deprecationReason?: string | null;
}

export function namedTypes(schema: GraphQLSchema, selections: Selections): string[] {
  return Object.values(schema.getTypeMap()).flatMap((type) => {
    const code = type.name.startsWith('__') ? null : declaration(schema, selections, type);
    return code ? [documented(type, `export ${code}`)] : [];
  });
}

export function methodsInterface(methods: readonly Method[]): string {
  const members = methods.map((method) => documented(method.field, signature(method)));
  const description = 'One method for each query, mutation and subscription of the schema.';
  return documented({ description }, `export interface SchemaMethods ${block(members)}`);
}

function declaration(
  schema: GraphQLSchema,
  selections: Selections,
  type: GraphQLNamedType,
): string | null {
  if (isEnumType(type)) {
    const values = type.getValues().map((value) => documented(value, `| '${value.name}'`));
    return `type ${type.name} =\n${indented(values)};`;
  }
  if (isInputObjectType(type)) {
    return `interface ${type.name} ${block(Object.values(type.getFields()).map(parameter))}`;
  }
  if (isAbstractType(type) && selections.has(type)) {
    const members = membersOf(schema, type).map(({ name }) => `| ${name}`);
    return `type ${type.name} =\n${indented(members)};`;
  }
  if (!isObjectType(type) || !selections.has(type)) return null;

  const name = isMember(schema, type) ? [`readonly __typename: '${type.name}';`] : [];
  const fields = (selections.get(type) ?? []).map((field) =>
    documented(field, `readonly ${field.name}: ${typeOf(field.type)};`),
  );
  return `interface ${type.name} ${block([...name, ...fields])}`;
}

function signature(method: Method): string {
  const { name, kind, path, field, input, args } = method;

  // A method without arguments keeps their place, since the schema may give it some.
  const parts = [input?.name, args.length > 0 && block(args.map(parameter))].filter(Boolean);
  const mark = parametersOf(method).every(isOptional) ? '?' : '';
  const first = `${input ? 'input' : 'args'}${mark}: ${parts.join(' & ') || 'Record<string, never>'}`;

  const isCertain = path.every(
    (step, depth) => isNonNullType(step.type) || (depth === 0 && NEVER_NULL.includes(step.name)),
  );
  const result = presentTypeOf(field.type) + (isCertain ? '' : ' | null');

  return kind === 'subscription'
    ? `${name}(${first}, options?: SubscriptionOptions): AsyncIterableIterator<${result}>;`
    : `${name}(${first}, options?: CallOptions): Promise<${result}>;`;
}

function parameter(field: Parameter): string {
  const mark = isOptional(field) ? '?' : '';
  return documented(field, `readonly ${field.name}${mark}: ${typeOf(field.type)};`);
}

function isOptional({ type, defaultValue }: Parameter): boolean {
  return !isNonNullType(type) || defaultValue !== undefined;
}

function typeOf(type: GraphQLType): string {
  return presentTypeOf(type) + (isNonNullType(type) ? '' : ' | null');
}

function presentTypeOf(wrapped: GraphQLType): string {
  const type = getNullableType(wrapped);
  if (!isListType(type)) return isScalarType(type) ? (SCALARS[type.name] ?? 'unknown') : type.name;

  const item = typeOf(type.ofType);
  return item.includes(' ') ? `readonly (${item})[]` : `readonly ${item}[]`;
}

function documented({ description, deprecationReason }: Described, code: string): string {
  const text = [description, deprecationReason && `@deprecated ${deprecationReason}`];
  const lines = text.filter(Boolean).join('\n').replaceAll('*/', '*\\/').split('\n');

  if (lines.length === 1) return lines[0] ? `/** ${lines[0]} */\n${code}` : code;
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */', code].join('\n');
}

export function block(members: readonly string[]): string {
  return `{\n${indented(members)}\n}`;
}

function indented(members: readonly string[]): string {
  return members.join('\n').replace(/^/gm, '  ');
}
