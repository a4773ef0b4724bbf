// Which methods the SDK has: one for each root field, and one for each deeper field with arguments.

import {
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLInputObjectType,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNullableType,
  isInputObjectType,
  isObjectType,
} from 'graphql';
import type { Field } from './codegen-selections.ts';

/** The SDK's methods for documents of one's own. `then` would make a client pass for a promise. */
const RESERVED = ['receipts', 'request', 'subscribe', 'then'];

export interface Method {
  readonly name: string;
  readonly kind: 'query' | 'mutation' | 'subscription';
  /** From the root field down to the one whose value the method gives. */
  readonly path: readonly Field[];
  readonly field: Field;
  /** The type of the argument `input`, whose fields the caller gives with no wrapper. */
  readonly input: GraphQLInputObjectType | null;
  /** Every other argument along the path. */
  readonly args: readonly GraphQLArgument[];
}

export function methodsOf(schema: GraphQLSchema): Method[] {
  const queries = fieldsOf(schema.getQueryType()).flatMap((root) => [[root], ...below([root])]);

  const methods = [
    ...queries.map((path) => methodAt('query', path)),
    ...fieldsOf(schema.getMutationType()).map((root) => methodAt('mutation', [root])),
    ...fieldsOf(schema.getSubscriptionType()).map((root) => methodAt('subscription', [root])),
  ];
  checkDistinct('methods', [...RESERVED, ...methods.map(({ name }) => name)]);
  return methods;
}

export function parametersOf({ input, args }: Method): (GraphQLArgument | GraphQLInputField)[] {
  return [...Object.values(input?.getFields() ?? {}), ...args];
}

/** The paths to fields with arguments. None leads through a list, or through one type twice. */
function below(path: readonly Field[]): Field[][] {
  const types = path.map(({ type }) => getNullableType(type));
  const last = types.pop();
  if (!isObjectType(last) || types.includes(last)) return [];

  return fieldsOf(last).flatMap((field) =>
    field.args.length > 0 ? [[...path, field]] : below([...path, field]),
  );
}

function methodAt(kind: Method['kind'], path: readonly Field[]): Method {
  const name = path.map((field, depth) => (depth ? capitalized(field.name) : field.name)).join('');
  const all = path.flatMap((field) => field.args);
  const wrapper = getNullableType(all.find((arg) => arg.name === 'input')?.type);
  const input = isInputObjectType(wrapper) ? wrapper : null;
  const args = all.filter((arg) => !input || arg.name !== 'input');

  const method = { name, kind, path, field: path.at(-1) as Field, input, args };
  const names = parametersOf(method).map((parameter) => parameter.name);
  checkDistinct(`arguments of ${name}`, names);
  return method;
}

function fieldsOf(type: GraphQLNamedType | null | undefined): Field[] {
  return isObjectType(type) ? Object.values(type.getFields()) : [];
}

function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function checkDistinct(what: string, names: readonly string[]): void {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new Error(`The SDK would have two ${what} named ${twice}. Rename the new one.`);
}
