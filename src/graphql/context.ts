import type { Exports } from '../audit/exporting/exports.ts';
import type { Games } from '../games/model.ts';
import type { Logger } from '../platform/logger.ts';
import type { Caller } from '../players/caller.ts';
import type { Players } from '../players/players.ts';
import type { Turns } from '../turns/turns.ts';

export interface Services {
  readonly games: Games;
  readonly players: Players;
  readonly turns: Turns;
  readonly exports: Exports;
  readonly logger: Logger;
}

export interface Context extends Services {
  /** Null if no token was sent. */
  readonly caller: Caller | null;
  readonly subscriptionUrl: string;
}
