import type { Fields, Shape } from './shape.ts';

export interface JsonSchema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: JsonSchema | boolean;
}

/** The keywords that a shape expresses. Any other is kept as one of its terms. */
const STRUCTURAL =
  /^(\$ref|type|const|enum|anyOf|oneOf|discriminator|items|properties|required|additionalProperties)$/;

export function shapeOf(schema: JsonSchema): Shape {
  const terms = Object.fromEntries(Object.entries(schema).filter(([key]) => !STRUCTURAL.test(key)));
  if (schema.additionalProperties === false) terms.additionalProperties = false;

  // What lies behind such a reference could change unseen.
  if (JSON.stringify(terms).includes('"$ref"')) {
    throw new Error(`The compatibility check cannot read ${Object.keys(terms).join(', ')} yet.`);
  }

  const oneOf = alternativesOf(schema);
  const [only] = oneOf;
  if (Object.keys(terms).length > 0) return { oneOf, terms };
  return only !== undefined && oneOf.length === 1 ? only : { oneOf };
}

export function fieldsOf<T>(
  parts: Readonly<Record<string, T>>,
  read: (part: T, name: string) => { shape: Shape; isRequired?: boolean },
): Fields {
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => {
      const { shape, isRequired } = read(part, name);
      return [isRequired ? name : `${name}?`, shape];
    }),
  );
}

function alternativesOf(schema: JsonSchema): Shape[] {
  if (schema.$ref) return [schema.$ref.replace('#/components/schemas/', '#')];

  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value));

  const members = schema.anyOf ?? schema.oneOf;
  if (members) return members.map(shapeOf);

  return [schema.type ?? 'unknown'].flat().map((type) => {
    if (type === 'array') return { listOf: shapeOf(schema.items ?? {}) };
    return type === 'object' ? objectOf(schema) : type;
  });
}

function objectOf({ properties = {}, required = [], additionalProperties }: JsonSchema): Shape {
  const fields = fieldsOf(properties, (property, name) => ({
    shape: shapeOf(property),
    isRequired: required.includes(name),
  }));

  if (typeof additionalProperties !== 'object') return { fields };
  return { fields, others: shapeOf(additionalProperties) };
}
