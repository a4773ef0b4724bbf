import type {
  CallOptions,
  RecoveryOptions,
  RequestOptions,
  SubscriptionOptions,
} from './call-options.ts';
import { Entropy } from './entropy.ts';
import { type ErrorCode, isError } from './error.ts';
import { GameFeed } from './game-feed.ts';
import documents, {
  type Departure,
  type GameUpdate,
  type MakeMoveInput,
  type SchemaMethods,
} from './generated.ts';
import { iterate } from './iterator.ts';
import { methodsFor } from './methods.ts';
import { checkArguments } from './operation.ts';
import type { ClientOptions, KeptReceipt } from './options.ts';
import { Receipts } from './receipts.ts';
import { type SendOptions, send } from './retrying.ts';
import { type Settings, parseOptions } from './settings.ts';
import { Sights } from './signing/sights.ts';
import { Signer } from './signing/signer.ts';
import { subscribe } from './subscription.ts';

type LeaveGameInput = Parameters<SchemaMethods['leaveGame']>[0];

type Left = Omit<Departure, 'version'> & { readonly version: number | null };

export interface CrewClient extends Omit<
  SchemaMethods,
  'leaveGame' | 'gameUpdated' | 'recoverAccount' | 'renewRecoveryCode'
> {
  /**
   * Returns a new token and a new recovery code. The old code stops working once the token is used.
   */
  recoverAccount(
    input: Parameters<SchemaMethods['recoverAccount']>[0],
    options?: RecoveryOptions,
  ): ReturnType<SchemaMethods['recoverAccount']>;
  /** Replaces the recovery code. */
  renewRecoveryCode(
    args?: Parameters<SchemaMethods['renewRecoveryCode']>[0],
    options?: RecoveryOptions,
  ): ReturnType<SchemaMethods['renewRecoveryCode']>;
  /**
   * Frees the caller's seat, or stops them watching. `version` is null if the first reply was lost
   * and a retry found that the caller had already left.
   */
  leaveGame(input: LeaveGameInput, options?: CallOptions): Promise<Left>;
  /**
   * Yields the game immediately and after every change, with each entry after `afterVersion`
   * exactly once and in order. It reconnects automatically, and closes its socket when the loop
   * exits.
   */
  gameUpdated(
    args: Parameters<SchemaMethods['gameUpdated']>[0],
    options?: SubscriptionOptions,
  ): AsyncIterableIterator<GameUpdate>;
  /** Waits for pending receipt requests, then returns the kept receipts, up to the last 1,000. */
  receipts(): Promise<KeptReceipt[]>;
  /** The key that this client signs with, as reports show it. Null if it does not sign. */
  devicePublicKey(): Promise<string | null>;
  /** Sends a custom query or mutation unchanged, and returns its `data`. */
  request<Data = unknown>(
    document: string,
    variables?: Record<string, unknown>,
    options?: RequestOptions,
  ): Promise<Data>;
  /**
   * Yields the `data` of each result of a custom subscription, which restarts after a reconnect.
   */
  subscribe<Data = unknown>(
    document: string,
    variables?: Record<string, unknown>,
    options?: SubscriptionOptions,
  ): AsyncIterableIterator<Data>;
}

/**
 * Creates a client for one player, or an anonymous one. Its only work between calls is fetching
 * receipts.
 */
export function createClient(options: ClientOptions): CrewClient {
  checkArguments('createClient', options);
  const settings = parseOptions(options);
  const feeds = new Set<GameFeed>();
  const sights = new Sights(settings);

  const methods = methodsFor(settings, documents, (result, kind) => {
    sights.noteResult(result);
    const { game, entries = [] } = Object(result) as Partial<GameUpdate>;
    if (!game || kind !== 'mutation') return;

    for (const feed of feeds) feed.noteWritten(game);
    receipts.noteSeen(game.id, entries);
  }) as SchemaMethods;
  const receipts = new Receipts(settings, methods);
  const entropy = new Entropy(settings, methods, receipts);
  const signer = new Signer(settings, methods, sights, receipts);

  return {
    ...methods,

    leaveGame: (input, options) =>
      deleting<Left>(
        (counting) => methods.leaveGame(input, counting),
        options,
        'NOT_FOUND',
        () => ({ gameId: input.gameId, version: null, cause: 'LEFT' }),
      ),

    revokeToken: (input, options) =>
      deleting(
        (counting) => methods.revokeToken(input, counting),
        options,
        'NOT_FOUND',
        () => ({ tokenId: input.tokenId }),
      ),

    revokeExportCode: (input, options) =>
      deleting(
        (counting) => methods.revokeExportCode(input, counting),
        options,
        'NOT_FOUND',
        () => ({ codeId: input.codeId }),
      ),

    deleteAccount: (input, options) =>
      deleting(
        (counting) => methods.deleteAccount(input, counting),
        options,
        'UNAUTHENTICATED',
        () => ({ playerId: input.playerId }),
      ),

    async recoverAccount(input, options = {}) {
      const recovered = await methods.recoverAccount(input, options);
      await showAndConfirm(
        { ...settings, token: recovered.token },
        recovered.recoveryCode,
        options,
      );
      return recovered;
    },

    async renewRecoveryCode(args, options = {}) {
      const renewed = await methods.renewRecoveryCode(args, options);
      await showAndConfirm(settings, renewed.recoveryCode, options);
      return renewed;
    },

    async makeMove(input, options) {
      checkArguments('makeMove', input);
      return signer.makeMove(withPlainMove(input), options);
    },

    async setStandingOrders(input, options) {
      checkArguments('setStandingOrders', input);
      return signer.setOrders(input, options);
    },

    async startAttempt(input, options) {
      checkArguments('startAttempt', input);
      return entropy.startAttempt(input, options);
    },

    gameUpdated(args, options = {}) {
      checkArguments('gameUpdated', args);
      const feed = new GameFeed(
        { settings, methods, entropy, receipts, sights, feeds },
        args,
        options,
      );
      return iterate(feed, options.signal);
    },

    receipts: () => receipts.all(),

    devicePublicKey: () => signer.publicKey(),

    request<Data>(query: string, variables = {}, options: RequestOptions = {}) {
      // A document without the word `mutation` cannot hold one, so it is safe to retry.
      const repeatable = options.repeatable ?? !/\bmutation\b/.test(query);
      return send(settings, { query, variables }, { ...options, repeatable }) as Promise<Data>;
    },

    subscribe<Data>(query: string, variables = {}, options = {}) {
      return subscribe(settings, { query, variables }, (data) => data as Data, options);
    },
  };
}

/**
 * Never throws, because the caller must get the new token and code. On failure the code stays
 * unconfirmed.
 */
async function showAndConfirm(
  settings: Settings,
  recoveryCode: string | null,
  { showRecoveryCode, signal }: RecoveryOptions,
): Promise<void> {
  if (!showRecoveryCode || recoveryCode === null) return;

  const methods = methodsFor(settings, documents, () => undefined) as SchemaMethods;
  try {
    await showRecoveryCode(recoveryCode);
    await methods.confirmRecoveryCode({ recoveryCode }, { signal });
  } catch {
    // `Account.recoveryCodeUnsaved` stays true, so the app can ask again on the next visit.
  }
}

/**
 * Wraps a call that deletes something. If a retry fails with `code`, an earlier try must have
 * succeeded, so this returns `assumed()`.
 */
async function deleting<Result>(
  call: (options: SendOptions) => Promise<Result>,
  options: CallOptions | undefined,
  code: ErrorCode,
  assumed: () => Result,
): Promise<Result> {
  let uncertainTries = 0;

  try {
    return await call({ ...options, onUncertainTry: () => (uncertainTries += 1) });
  } catch (error) {
    if (uncertainTries === 0 || !isError(error, code) || error.reason !== undefined) throw error;
    return assumed();
  }
}

/**
 * An element of `legalMoves` keeps its `id`, so the service refuses it once it is stale. This drops
 * what need not be sent, and the `__typename` that a GraphQL cache adds and no input may have.
 */
function withPlainMove(input: MakeMoveInput): MakeMoveInput {
  if (typeof input.move !== 'object' || input.move === null) return input;

  // JSON leaves out what is undefined.
  const move = { ...input.move, label: undefined, __typename: undefined };
  return { ...input, move };
}
