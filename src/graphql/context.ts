import type { Games } from '../games/model.ts';
import type { Logger } from '../platform/logger.ts';
import type { Accounts } from '../players/accounts.ts';
import type { Caller, Tokens } from '../players/tokens.ts';

export interface Services {
  readonly games: Games;
  readonly accounts: Accounts;
  readonly tokens: Tokens;
  readonly logger: Logger;
}

export interface Context extends Services {
  /** Null if no token was sent. */
  readonly caller: Caller | null;
  readonly subscriptionUrl: string;
}
