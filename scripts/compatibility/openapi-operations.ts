import { type JsonSchema, fieldsOf, shapeOf } from './json-schema.ts';
import type { Fields, Shape } from './shape.ts';

type ByName<T> = Readonly<Record<string, T>>;

/** Each element is one way in: the scopes that it needs, by security scheme. */
export type Security = readonly ByName<readonly string[]>[];

/** As much of OpenAPI as our document uses. */
export interface OpenApi {
  readonly security?: Security;
  readonly paths: ByName<ByName<Described>>;
  readonly components: {
    readonly schemas: ByName<JsonSchema>;
    readonly responses: ByName<Message>;
    readonly securitySchemes: ByName<object>;
  };
}

interface Described {
  readonly operationId: string;
  readonly security?: Security;
  readonly parameters?: readonly (Part & { readonly name: string; readonly in: string })[];
  readonly requestBody?: Message & { readonly required?: boolean };
  readonly responses: ByName<Message & { readonly $ref?: string }>;
}

interface Message {
  readonly headers?: ByName<Part>;
  readonly content?: ByName<Part>;
}

interface Part {
  readonly schema: JsonSchema;
  readonly required?: boolean;
}

export interface Operation {
  readonly id: string;
  readonly security: Security;
  readonly request: Shape;
  readonly responses: Shape;
}

/** By names such as `GET /v1/me`. */
export function operationsOf(document: OpenApi): Map<string, Operation> {
  const operations = new Map<string, Operation>();

  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, described] of Object.entries(methods)) {
      const security = described.security ?? document.security ?? [];

      operations.set(`${method.toUpperCase()} ${path}`, {
        id: described.operationId,
        security: security.length > 0 ? security : [{}],
        request: requestOf(described),
        responses: responsesOf(described, document),
      });
    }
  }
  return operations;
}

function requestOf({ parameters = [], requestBody }: Described): Shape {
  const byName = Object.fromEntries(
    parameters.map((one) => [
      `${one.in}.${one.in === 'header' ? one.name.toLowerCase() : one.name}`,
      one,
    ]),
  );
  const body = requestBody && {
    [requestBody.required ? 'body' : 'body?']: { fields: partsOf(requestBody.content) },
  };
  return { fields: { ...partsOf(byName), ...body } };
}

function responsesOf({ responses }: Described, { components }: OpenApi): Shape {
  const fields = fieldsOf(responses, (response) => {
    const shared = components.responses[response.$ref?.split('/').at(-1) ?? ''];
    const { headers = {}, content } = shared ?? response;
    const lowered = Object.entries(headers).map(
      ([name, one]) => [name.toLowerCase(), one] as const,
    );

    return { shape: { fields: partsOf({ ...Object.fromEntries(lowered), ...content }) } };
  });
  return { fields };
}

function partsOf(parts: ByName<Part> = {}): Fields {
  return fieldsOf(parts, ({ schema, required }) => ({
    shape: shapeOf(schema),
    isRequired: required,
  }));
}
