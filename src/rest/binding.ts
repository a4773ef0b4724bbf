import { GraphQLInt, type GraphQLObjectType, type GraphQLSchema, getNamedType } from 'graphql';
import { z } from 'zod';
import { FILE_ROUTES, ROUTES, type RestRoute } from './routes.ts';
import { Target } from './target.ts';
import { type Argument, type Validators, closedObject } from './validators.ts';

/** A route, with the validator for each part of its request and the shape of its result. */
export interface Binding {
  readonly route: RestRoute;
  readonly target: Target;
  /** The argument that each `{name}` of the path fills. */
  readonly pathArguments: Readonly<Record<string, string>>;
  readonly path: z.ZodObject;
  readonly query: z.ZodObject;
  /** Null if the route takes none. */
  readonly body: z.ZodType | null;
  /** For a body that holds only the route's `orBody`. */
  readonly otherBody: z.ZodType | null;
  readonly takesKey: boolean;
  readonly takesVersion: boolean;
  readonly result: z.ZodType;
}

const CURSOR = z.string().optional().describe('The `nextCursor` of the page before.');
const NEXT_CURSOR = z.string().describe('Where the next page starts, now or once there is one.');

export function bindRoutes(schema: GraphQLSchema, validators: Validators): Binding[] {
  return [...ROUTES, ...FILE_ROUTES].map((route) =>
    bind(route, new Target(schema, route), validators),
  );
}

function bind(route: RestRoute, target: Target, validators: Validators): Binding {
  const unplaced = new Map(target.arguments.map((argument) => [argument.name, argument]));
  const take = (name: string | undefined): Argument | undefined => {
    const argument = unplaced.get(name ?? '');
    unplaced.delete(name ?? '');
    return argument;
  };

  const inPath = [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => {
    const argument = take(name) ?? (name === 'id' ? take('gameId') : undefined);
    if (!argument) throw new Error(`${route.field} has no argument for {${name}}.`);
    return [name, argument] as const;
  });
  const takesKey = take('idempotencyKey') !== undefined;
  const takesVersion = take('expectedVersion') !== undefined;
  // A file holds every page, so it takes no cursor.
  if (route.isFile) take('after');
  const isOfOneGame = !route.path.includes('{contestId}');
  const wholeBody = take(route.body);
  const alternative = unplaced.get(route.orBody ?? '');

  const others = validators.arguments([...unplaced.values()]);
  const inQuery = wholeBody !== undefined || route.method === 'GET' || route.method === 'DELETE';
  const fieldsBody = (): z.ZodType | null =>
    inQuery || unplaced.size === 0 || !target.inputType
      ? null
      : validators.name(
          target.inputType.name,
          closedObject(others).describe(target.inputType.description ?? ''),
        );

  return {
    route,
    target,
    pathArguments: Object.fromEntries(inPath.map(([name, argument]) => [name, argument.name])),
    path: closedObject(
      Object.fromEntries(inPath.map(([name, arg]) => [name, validators.argument(arg)])),
    ),
    query: closedObject({
      ...(route.paging && { cursor: CURSOR }),
      ...(route.isFile && isOfOneGame && { omitThrough: omitThroughOf(validators) }),
      ...(inQuery && others),
    }),
    body: wholeBody ? validators.of(wholeBody.type) : fieldsBody(),
    otherBody: alternative
      ? closedObject({
          [alternative.name]: validators
            .of(alternative.type)
            .describe(alternative.description ?? ''),
        })
      : null,
    takesKey,
    takesVersion,
    result: resultOf(route, target, validators),
  };
}

function omitThroughOf(validators: Validators): z.ZodType {
  return validators
    .of(GraphQLInt)
    .optional()
    .describe(
      'Leaves out the entries up to this version, for a client that has their lines from an earlier export. The file verifies only once those are put back after the header.',
    );
}

function resultOf(
  { paging, isFile }: RestRoute,
  { field, isWrapped }: Target,
  validators: Validators,
): z.ZodType {
  if (isFile) return z.string();
  if (isWrapped) return z.object({ [field.name]: validators.of(field.type) });
  if (!paging) return validators.of(field.type);

  const page = getNamedType(field.type) as GraphQLObjectType;
  return validators.name(page.name, validators.result(page, { nextCursor: NEXT_CURSOR }));
}
