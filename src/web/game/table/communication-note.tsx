import type { JSX } from 'preact';
import type { Attempt } from '../../../client/index.ts';
import { COMMUNICATION, counted } from '../wording.ts';

/** What the mission's description cannot say: the terrain that was drawn, and what is left. */
export function CommunicationNote({ attempt }: { attempt: Attempt }): JSX.Element | null {
  const { mission, communication, communicationsLeft } = attempt;
  const isDrawn = mission.communication === 'UNFAMILIAR';
  if (!isDrawn && communicationsLeft === null) return null;

  return (
    <p class="communication-note">
      {isDrawn && `This time: ${COMMUNICATION[communication]}. `}
      {communicationsLeft !== null &&
        `The crew has ${counted(communicationsLeft, 'communication')} left.`}
    </p>
  );
}
