import {
  type Message,
  MessageType,
  type SubscribeMessage,
  parseMessage,
  stringifyMessage,
} from 'graphql-ws';
import { ApiError } from '../platform/api-error.ts';
import { parseAuthorization, requireCaller } from '../players/tokens.ts';
import type { Arrival } from './connections.ts';
import { completeMessage, errorMessage, fits, nextMessage, resultTooLarge } from './messages.ts';
import type { PushServices } from './push-services.ts';
import { SocketGone } from './sockets.ts';
import { subscribe } from './subscribe.ts';

// The server's side of graphql-ws. Where the protocol says to close the socket with a code, this
// sends an `error` message: the gateway can only close with 1000, which says nothing of the cause
// and makes the stock client reconnect in a tight loop.

const MAX_ID_LENGTH = 255;

/** Stands in for the id in an error about a message that had none. */
const NO_ID = 'unknown';

export interface Incoming extends Arrival {
  readonly text: string;
  readonly subscriptionUrl: string;
}

/** Never throws: the gateway would answer with a frame that ends all the client's subscriptions. */
export async function receive(services: PushServices, incoming: Incoming): Promise<void> {
  const { connections, sockets, logger } = services;
  const { connectionId } = incoming;

  try {
    await answer(services, incoming);
  } catch (error) {
    // The client was left without an answer. Closing makes it start again, where waiting would not.
    const isGone = error instanceof SocketGone;
    if (!isGone) logger.error('A socket message could not be answered.', error);

    const ending = isGone ? connections.forget(connectionId) : sockets.hangUp(connectionId);
    await ending.catch((cause: unknown) => {
      logger.error('A socket could not be cleaned up.', cause);
    });
  }
}

async function answer(services: PushServices, incoming: Incoming): Promise<void> {
  const { connections, sockets, operations, logger } = services;
  const post = (text: string): Promise<void> => sockets.post(incoming.connectionId, text);
  const refuse = (id: string, error: unknown): Promise<void> =>
    post(errorMessage(id, operations.present(error)));

  const message = parse(incoming.text);
  if (message instanceof ApiError) return refuse(idIn(incoming.text), message);

  switch (message.type) {
    case MessageType.ConnectionInit:
      // Stored before the ack, since the next message may go to another instance. The token is
      // judged with each operation, where a refusal can be told to the client.
      await connections.open(incoming.connectionId, parseAuthorization(authorizationIn(message)));
      return post(stringifyMessage({ type: MessageType.ConnectionAck }));

    case MessageType.Ping:
      return post(stringifyMessage({ type: MessageType.Pong, payload: message.payload }));

    case MessageType.Pong:
      return;

    case MessageType.Subscribe:
      return start(services, incoming, message).catch((error: unknown) => {
        if (error instanceof SocketGone) throw error;
        return refuse(message.id, error);
      });

    case MessageType.Complete:
      // The client has stopped listening, so a failure here costs it nothing.
      return connections.completed(incoming, message.id).catch((error: unknown) => {
        logger.error('A subscription could not be ended.', error);
      });

    default:
      return refuse(NO_ID, malformed(`Only a server sends "${message.type}".`));
  }
}

async function start(
  services: PushServices,
  incoming: Incoming,
  { id, payload }: SubscribeMessage,
): Promise<void> {
  const { connections, tokens, operations, sockets } = services;
  const { connectionId, subscriptionUrl } = incoming;

  const credential = await connections.credentialOf(connectionId);
  if (!credential) {
    throw new ApiError('UNAUTHENTICATED', 'Send connection_init, and wait for connection_ack.');
  }
  const caller = await tokens.authenticate(credential);
  const operation = operations.prepare(payload);

  if (operation.kind === 'subscription') {
    const request = { operationId: id, operation, credential, caller: requireCaller(caller) };
    return subscribe(services, incoming, request);
  }

  const result = nextMessage(id, await operations.run(operation, caller, subscriptionUrl));
  if (!fits(result)) throw resultTooLarge(operation);
  await sockets.post(connectionId, result);
  await sockets.post(connectionId, completeMessage(id));
}

function parse(text: string): Message | ApiError {
  try {
    const message = parseMessage(text);
    if (!('id' in message) || isUsableId(message.id)) return message;
    return malformed(`An id is text of ${MAX_ID_LENGTH} characters at most.`);
  } catch (error) {
    return malformed(`This is no graphql-ws message: ${(error as Error).message}`);
  }
}

function idIn(text: string): string {
  try {
    const { id } = JSON.parse(text) as { id?: unknown };
    return isUsableId(id) ? id : NO_ID;
  } catch {
    return NO_ID;
  }
}

function isUsableId(id: unknown): id is string {
  return typeof id === 'string' && id !== '' && id.length <= MAX_ID_LENGTH;
}

function authorizationIn({ payload }: { payload?: Record<string, unknown> | null }): unknown {
  return Object.entries(payload ?? {}).find(([key]) => key.toLowerCase() === 'authorization')?.[1];
}

function malformed(message: string): ApiError {
  return new ApiError('BAD_USER_INPUT', message, 'BAD_REQUEST');
}
