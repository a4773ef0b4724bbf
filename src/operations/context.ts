import type { AnalysisServices } from '../analyses/services.ts';
import type { Exports } from '../audit/exporting/exports.ts';
import type { ContestServices } from '../contests/services.ts';
import type { HintServices } from '../hints/services.ts';
import type { InboxServices } from '../inbox/services.ts';
import type { NoticeServices } from '../notices/services.ts';
import type { OrderServices } from '../orders/services.ts';
import type { Caller } from '../players/caller.ts';
import type { StatisticsServices } from '../statistics/services.ts';
import type { MessageView } from '../talk/message-view.ts';
import type { TalkServices } from '../talk/services.ts';

/** The services that operations can use. */
export interface Services
  extends
    AnalysisServices,
    ContestServices,
    HintServices,
    InboxServices,
    NoticeServices,
    OrderServices,
    StatisticsServices,
    TalkServices {
  readonly exports: Exports;
  /**
   * Pushes a change to a player's inbox subscriptions. It is injected because a push runs the
   * subscribers' GraphQL documents, which puts push/ in a layer above this one.
   */
  readonly pushInboxChange: (playerId: string, gameId: string) => Promise<void>;
  /** Pushes a new message to its crew. It is injected for the same reason. */
  readonly pushMessage: (message: MessageView) => Promise<void>;
}

/** What the gateway knows of a request. */
export interface RequestOrigin {
  readonly address: string;
  readonly subscriptionUrl: string;
}

export interface Context extends Services, RequestOrigin {
  /** Null if no token was sent. */
  readonly caller: Caller | null;
}

/**
 * A context is made for each request and push, so it inherits the services instead of copying them.
 */
export function contextOf(
  services: Services,
  caller: Caller | null,
  { address, subscriptionUrl }: RequestOrigin,
): Context {
  return Object.assign(Object.create(services) as Services, { caller, address, subscriptionUrl });
}

/** Counts a request against its caller's rate, whichever API it came by. */
export async function countRequest(
  { players, logger }: Services,
  caller: Caller | null,
): Promise<void> {
  if (!caller) return;
  logger.note({ playerId: caller.playerId });
  await players.rates.countRequest(caller);
}
