// Every operation of the API. GraphQL's resolvers and costs, REST's routes, the OpenAPI document
// and the SDK's retry rules are all derived from this list. To add an operation, add its field to
// schema.graphql, run `npm run codegen`, and declare it in the file of its feature.

import { ACCOUNTS } from './accounts.ts';
import { APPS } from './apps.ts';
import { AUDIT } from './audit.ts';
import { CONTESTS } from './contests.ts';
import { DEADLINES } from './deadlines.ts';
import type { Declaration, Declarations } from './declaration.ts';
import { GAMES } from './games.ts';
import { HINTS } from './hints.ts';
import { HOSTING } from './hosting.ts';
import { INBOX } from './inbox.ts';
import { MOVES } from './moves.ts';
import { NOTICES } from './notices.ts';
import { ORDERS } from './orders.ts';
import { SERVICE } from './service.ts';
import { STATISTICS } from './statistics.ts';
import { TAKE_BACKS } from './take-backs.ts';
import { TALK } from './talk.ts';
import { TOKENS } from './tokens.ts';

/** This fails to compile while an operation of the schema has no declaration. */
export const DECLARATIONS: Declarations = {
  ...ACCOUNTS,
  ...TOKENS,
  ...APPS,
  ...GAMES,
  ...MOVES,
  ...TAKE_BACKS,
  ...HINTS,
  ...TALK,
  ...HOSTING,
  ...SERVICE,
  ...INBOX,
  ...ORDERS,
  ...DEADLINES,
  ...NOTICES,
  ...AUDIT,
  ...STATISTICS,
  ...CONTESTS,
};

/** In the order in which the OpenAPI document lists them. */
export const OPERATIONS: readonly (readonly [field: string, declaration: Declaration])[] =
  Object.entries(DECLARATIONS);
