export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export const TAGS = {
  Accounts: 'Players, and the ways into an account.',
  Games: 'Forming a crew, and reading a game.',
  Play: 'Deals and moves.',
  Talk: "A crew's messages.",
  Hosting: 'Who is at the table.',
  Pace: 'Standing orders, deadlines and quiet hours.',
  Notices: 'Web Push, email, and webhooks for programs and chats.',
  Audit: 'Signed exports and receipts.',
  Contests: 'Several crews play the same deals.',
  Tokens: 'What a client is given in place of the account.',
  Service: 'Facts that need no token.',
};

/** How to make a cursor for a paged list whose items are numbered in rising order. */
export interface Paging {
  /** The field of the page that holds the items. */
  readonly list: string;
  /** The field of an item that holds its number. */
  readonly counter: string;
  /** The argument that a cursor stands for. */
  readonly after: string;
}

/** How REST serves an operation. Its arguments, result and description come from the schema. */
export interface Route {
  /** GET for a query, and any other for a mutation. */
  readonly method: Method;
  /** Each `{name}` fills the argument of that name, and `{id}` also `gameId`. */
  readonly path: string;
  /** The route's name in the OpenAPI document. The default is the name of the field. */
  readonly operationId?: string;
  readonly summary: string;
  /** Replaces the field's description, where that would mislead a REST user. */
  readonly description?: string;
  readonly tag: keyof typeof TAGS;
  /** The argument that is the whole body. The others then go in the query string. */
  readonly body?: string;
  /** An argument that may be sent in place of `body`, as the body's only field or in the query. */
  readonly orBody?: string;
  readonly example?: object;
  readonly status?: 201;
  /** Error statuses to document, besides those that the scope, path and headers imply. */
  readonly refusals?: readonly number[];
  /** The message of the NOT_FOUND that a null result becomes. */
  readonly whenNull?: string;
  readonly paging?: Paging;
  /** For a paged export: a second route, which joins all the pages into one JSON Lines file. */
  readonly asFile?: Required<Pick<Route, 'path' | 'operationId' | 'summary'>>;
}
