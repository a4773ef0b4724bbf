import type { InvitationStatus } from '../../client/index.ts';

/** Why an invite link leads to no seat. */
export const DEAD_LINKS: Partial<Record<InvitationStatus, { title: string; advice: string }>> = {
  FULL: {
    title: 'Every seat is taken',
    advice: 'If one of them is yours, the game is on your start page.',
  },
  CLOSED: { title: 'This game has been closed', advice: 'Nobody can join it any more.' },
  REPLACED: { title: 'This link has been replaced', advice: 'Ask the host for the new one.' },
};
