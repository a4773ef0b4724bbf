import type { DepartureCause } from '../../../client/index.ts';

/** For the player who was removed. */
export const REMOVALS: Partial<Record<DepartureCause, string>> = {
  REMOVED_BY_HOST: 'The host removed you from this game. To come back, you need a new invite link.',
  REMOVED_BY_VOTE:
    'The other players voted to remove you. To come back, you need a new invite link.',
  TIMED_OUT:
    'You missed a deadline, so your seat was opened. If it is still free, the invite link gets it back.',
};

/** For those who remove one. */
export const NEW_LINKS =
  'The game’s links will be replaced, so that they cannot come back with the old ones.';
