import type { Games } from '../games/services.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Logger } from '../platform/logger.ts';
import type { Players } from '../players/services.ts';
import type { Contests } from './storage/contests.ts';
import type { CrewClaims } from './storage/crew-claims.ts';
import type { EntryRows } from './storage/entry-rows.ts';
import type { Organised } from './storage/organised.ts';

export interface ContestServices {
  readonly games: Games;
  readonly players: Players;
  readonly jobs: Jobs;
  readonly logger: Logger;
  readonly contests: {
    readonly records: Contests;
    readonly entries: EntryRows;
    readonly claims: CrewClaims;
    readonly organised: Organised;
  };
}
