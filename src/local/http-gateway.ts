import { randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { ApiHandler } from '../lambda/handlers/api-handler.ts';
import type { Background } from './background.ts';
import { readBody } from './listening.ts';

/** Lambda's limit, for an event and for a result. */
const MAX_PAYLOAD_BYTES = 6 * 1024 * 1024;

/** Stands in for an HTTP API with a Lambda proxy integration, payload format 2.0. */
export function httpGateway(handler: ApiHandler, background: Background): RequestListener {
  return (request, response) => {
    background.run(() =>
      forward(handler, request, response).catch((error: unknown) => {
        gatewayError(response, 500, 'Internal Server Error');
        // A client that hangs up in mid-request is no fault of ours.
        if (request.complete) throw error;
      }),
    );
  };
}

async function forward(
  handler: ApiHandler,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const payload = await readBody(request, MAX_PAYLOAD_BYTES);
  if (!payload) {
    gatewayError(response, 413, 'Request Entity Too Large');
    return;
  }

  const result = await handler(eventOf(request, payload));
  const { statusCode = 200, headers = {}, body = '', isBase64Encoded } = result;
  if (Buffer.byteLength(body) > MAX_PAYLOAD_BYTES) throw new Error('The result is over 6 MB.');

  for (const [name, value] of Object.entries(headers)) response.setHeader(name, String(value));
  response.statusCode = statusCode;
  response.end(body, isBase64Encoded ? 'base64' : 'utf8');
}

export function gatewayError(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ message }));
}

export function domainNameOf({ headers, socket }: IncomingMessage): string {
  return headers.host ?? `${socket.localAddress}:${socket.localPort}`;
}

function eventOf(request: IncomingMessage, payload: Buffer): APIGatewayProxyEventV2 {
  const [path = '/', ...query] = (request.url ?? '/').split('?');
  const headers = Object.entries(request.headersDistinct).map(
    ([name, values]) => [name, values?.join(',')] as const,
  );
  const now = new Date();

  return {
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString: query.join('?'),
    headers: Object.fromEntries(headers),
    requestContext: {
      accountId: 'local',
      apiId: 'local',
      domainName: domainNameOf(request),
      domainPrefix: 'local',
      http: {
        method: request.method ?? 'GET',
        path,
        protocol: `HTTP/${request.httpVersion}`,
        sourceIp: request.socket.remoteAddress ?? '',
        userAgent: request.headers['user-agent'] ?? '',
      },
      requestId: randomUUID(),
      routeKey: '$default',
      stage: '$default',
      time: now.toUTCString(),
      timeEpoch: now.getTime(),
    },
    body: payload.length > 0 ? payload.toString('base64') : undefined,
    isBase64Encoded: payload.length > 0,
  };
}
