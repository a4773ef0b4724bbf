import type { Hint } from '../engine/attempt/communication.ts';
import type { DistressVote } from '../engine/attempt/distress.ts';
import type { Card, Suit } from '../engine/pieces/cards.ts';
import type { Seat } from '../engine/pieces/seats.ts';
import { collect } from '../platform/dynamo.ts';
import type { RowKey, StateTable } from '../platform/state-table.ts';

/** The card to play if a given suit is led. */
export interface Response {
  readonly led: Suit;
  readonly card: Card;
}

export interface Preselection {
  readonly attempt: number;
  readonly trick: number;
  readonly card: Card | null;
  readonly bySuit: readonly Response[];
  readonly outlastsCommunication: boolean;
  /** The seats that had already communicated when the preselection was set. */
  readonly heard: readonly Seat[];
}

export interface QueuedCommunication {
  readonly attempt: number;
  /** How many communications the player had made when they set it. Absent means none. */
  readonly after?: number;
  readonly card: Card;
  readonly hint: Hint;
}

/**
 * One player's standing orders in one game. A used or lapsed order is not deleted: in-force.ts
 * works out from the game whether it still applies.
 */
export interface Orders {
  readonly playerId: string;
  readonly playForcedCards?: boolean;
  readonly distressVote?: DistressVote | null;
  readonly preselection?: Preselection | null;
  readonly communication?: QueuedCommunication | null;
}

/**
 * Stores standing orders in the State table. They are not in the log, because they name hidden
 * cards and can be cancelled.
 */
export class OrderBook {
  constructor(private readonly table: StateTable) {}

  of(gameId: string): Promise<Orders[]> {
    return collect(this.table.query<RowKey & Orders>(partition(gameId)));
  }

  async get(gameId: string, playerId: string): Promise<Orders> {
    return (await this.table.get<RowKey & Orders>(keyOf(gameId, playerId))) ?? { playerId };
  }

  /** An omitted field is left unchanged. */
  change(gameId: string, changes: Orders): Promise<void> {
    return this.table.upsert(keyOf(gameId, changes.playerId), changes);
  }

  remove(gameId: string, playerId: string): Promise<void> {
    return this.table.delete(keyOf(gameId, playerId));
  }
}

function partition(gameId: string): string {
  return `ORDERS#${gameId}`;
}

function keyOf(gameId: string, playerId: string): RowKey {
  return { pk: partition(gameId), sk: playerId };
}
