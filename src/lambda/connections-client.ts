import {
  ApiGatewayManagementApiClient,
  type ApiGatewayManagementApiClientConfig,
} from '@aws-sdk/client-apigatewaymanagementapi';

/** The client for the gateway's `@connections` endpoint. */
export function createConnectionsClient(
  config: ApiGatewayManagementApiClientConfig,
): ApiGatewayManagementApiClient {
  return new ApiGatewayManagementApiClient({
    // Short, since the next batch of the stream waits for the slowest socket of this one.
    requestHandler: { connectionTimeout: 2000, requestTimeout: 2000, throwOnRequestTimeout: true },
    maxAttempts: 2,
    cacheMiddleware: true,
    ...config,
  });
}
