import { type ApolloServer, HeaderMap } from '@apollo/server';
import type { GraphQLFormattedError } from 'graphql';
import { ApiError } from '../platform/api-error.ts';
import type { HttpRequest, HttpResponse } from '../platform/http.ts';
import { createApollo } from './apollo.ts';
import type { Context, Services } from './context.ts';
import { BAD_REQUEST, malformed, presentError } from './errors.ts';
import { decodeBody, parseJson } from './json-body.ts';

const JSON_TYPE = /^application\/json\s*(;|$)/i;

/** GraphQL over HTTP, for any transport that can hand over a whole request. */
export class GraphqlEndpoint {
  private readonly apollo: ApolloServer<Context>;

  constructor(private readonly services: Services) {
    this.apollo = createApollo(services.logger);
  }

  async handle(request: HttpRequest): Promise<HttpResponse> {
    const { method, search, subscriptionUrl } = request;

    const body = method === 'POST' ? parseBody(request) : undefined;
    if (body instanceof ApiError) return this.refuse(400, body);

    const headers = new HeaderMap();
    for (const [name, value] of Object.entries(request.headers)) headers.set(name, value ?? '');

    const response = await this.apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, headers, search, body },
      context: async () => {
        const { authenticator } = this.services.players;
        const caller = await authenticator.callerOf(request.headers.authorization);
        return { ...this.services, caller, subscriptionUrl };
      },
    });
    if (response.body.kind !== 'complete') throw new Error('GraphQL 16 never streams a result.');

    const text = response.body.string;
    const status = statusOf(response.status ?? 200, response.headers.get('content-type'), text);
    return {
      status,
      headers: {
        ...Object.fromEntries(response.headers),
        ...(status === 401 && { 'www-authenticate': 'Bearer' }),
      },
      body: text,
    };
  }

  /** An answer in the shape of a GraphQL error, for a request that never got as far as GraphQL. */
  private refuse(status: number, error: unknown): HttpResponse {
    return {
      status,
      headers: { 'content-type': 'application/json; charset=utf-8' },
      body: JSON.stringify({ errors: [presentError(error, this.services.logger)] }),
    };
  }
}

function parseBody({ headers, body }: HttpRequest): unknown {
  if (!JSON_TYPE.test(headers['content-type'] ?? '')) {
    return malformed('A POST needs the header "Content-Type: application/json".');
  }

  try {
    return parseJson(decodeBody(body));
  } catch (error) {
    return error;
  }
}

/**
 * Under application/json a well-formed request gets 200, whatever became of it. Only a client that
 * accepts application/graphql-response+json is told of a failure by the status.
 */
function statusOf(apolloStatus: number, contentType: string | undefined, body: string): number {
  if (apolloStatus === 200) return 200;

  const { errors } = JSON.parse(body) as { errors?: GraphQLFormattedError[] };
  const { code, reason } = errors?.[0]?.extensions ?? {};

  if (reason === BAD_REQUEST) return apolloStatus;
  if (JSON_TYPE.test(contentType ?? '')) return 200;
  if (code === 'UNAUTHENTICATED') return 401;
  return code === 'UNAVAILABLE' ? 503 : 400;
}
