import { shortDigest } from '../../platform/hashing.ts';
import type { RowKey, StateTable } from '../../platform/state-table.ts';
import { contestPartition } from './contests.ts';

/** The crew that an account last set out to join. Only that crew's log says whether it did. */
export interface CrewClaim {
  readonly entry: number;
  /** The game's version that the join was to follow, or 0 if it was to create the game. */
  readonly afterVersion: number;
  readonly claimedAt: number;
  /** Random, and new with each write. */
  readonly stamp: string;
}

export class CrewClaims {
  constructor(private readonly table: StateTable) {}

  of(contestId: string, playerId: string): Promise<CrewClaim | null> {
    return this.table.get<RowKey & CrewClaim>(keyOf(contestId, playerId));
  }

  /** False if the stored claim is no longer `before`. */
  replace(
    contestId: string,
    playerId: string,
    before: CrewClaim | null,
    claim: CrewClaim,
  ): Promise<boolean> {
    return this.table.putIf({ ...keyOf(contestId, playerId), ...claim }, { stamp: before?.stamp });
  }
}

/** The key holds only a hash of the player's id, so deleting an account can leave the row. */
function keyOf(contestId: string, playerId: string): RowKey {
  return { pk: contestPartition(contestId), sk: `CLAIM#${shortDigest(contestId, playerId)}` };
}
