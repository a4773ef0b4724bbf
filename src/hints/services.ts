import type { Games } from '../games/services.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Logger } from '../platform/logger.ts';
import type { HintStore } from './hint-store.ts';

/** The dependencies of hints. */
export interface HintServices {
  readonly games: Games;
  readonly hints: HintStore;
  readonly jobs: Jobs;
  readonly logger: Logger;
}
