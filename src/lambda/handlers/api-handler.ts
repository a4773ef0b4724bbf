import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { GraphqlEndpoint, type HttpResponse } from '../../graphql/http.ts';
import { ApiError } from '../../platform/api-error.ts';
import { type Resources, createServices } from '../resources.ts';

export type ApiHandler = (
  event: APIGatewayProxyEventV2,
) => Promise<APIGatewayProxyStructuredResultV2>;

/** Where the WebSocket is, for a client that has reached the service under this host name. */
export type SocketUrl = (domainName: string) => string;

export function apiHandler(resources: Resources, socketUrl: SocketUrl): ApiHandler {
  const graphql = new GraphqlEndpoint(createServices(resources));

  async function route(event: APIGatewayProxyEventV2): Promise<HttpResponse> {
    switch (event.rawPath) {
      case '/graphql':
        return graphql.handle({
          method: event.requestContext.http.method,
          headers: event.headers,
          search: event.rawQueryString,
          body: Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8'),
          subscriptionUrl: socketUrl(event.requestContext.domainName),
        });
      case '/healthz':
        return { status: 200, headers: { 'content-type': 'text/plain' }, body: 'ok\n' };
      default:
        return graphql.refuse(404, new ApiError('NOT_FOUND', 'The API is at /graphql.'));
    }
  }

  return async (event) => {
    const { status, headers, body } = await route(event);
    // An answer may hold a hand or a token, so no cache may keep it.
    const safety = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
    return { statusCode: status, headers: { ...headers, ...safety }, body };
  };
}
