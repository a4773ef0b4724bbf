import { awaitedHolders } from '../communication.ts';
import { refusal } from '../refusal.ts';
import type { MoveOf, MoveRule } from './move.ts';

export const skip: MoveRule<MoveOf<'SKIP'>> = {
  phases: 'ANY',
  candidates: () => [{ type: 'SKIP' }],
  label: () => 'Release the lead without communicating',

  judge(attempt, seat) {
    if (awaitedHolders(attempt).includes(seat)) return [{ type: 'HoldReleased', seat }];
    return refusal('NOTHING_TO_SKIP', 'No optional step is waiting for you.');
  },
};
