import type { JSX } from 'preact';
import type { ContestEntry } from '../../client/index.ts';
import { useControls } from '../game/controls.ts';
import { counted } from '../game/wording.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { SheetButton } from '../parts/sheet.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';

/** What a contest's crew can do between attempts. */
export function ContestDealing({ contest }: { contest: ContestEntry }): JSX.Element {
  const { game } = useControls();
  const { nextMission } = game.logbook;
  const others = contest.openMissions.filter((mission) => mission !== nextMission);

  return (
    <p class="buttons">
      {nextMission === null ? (
        <span class="grow">Your crew has finished.</span>
      ) : (
        <DealButton contest={contest} mission={nextMission} class="primary" />
      )}
      {others.length > 0 && (
        <SheetButton title="Choose a mission" face="Other missions">
          <div class="menu">
            {others.map((mission) => (
              <DealButton key={mission} contest={contest} mission={mission} />
            ))}
          </div>
        </SheetButton>
      )}
      <StandingsLink contest={contest} />
    </p>
  );
}

export function StandingsLink({ contest }: { contest: ContestEntry }): JSX.Element {
  return (
    <a class="button" href={LINKS.contest(contest.contestId)}>
      Standings
    </a>
  );
}

interface DealButtonProps {
  readonly contest: ContestEntry;
  readonly mission: number;
  readonly class?: string;
}

function DealButton({
  contest: { attemptLimit },
  mission,
  ...props
}: DealButtonProps): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const made = game.logbook.missions.find((record) => record.mission === mission)?.attempts ?? 0;

  return (
    <ActionButton
      {...props}
      act={() => client.startAttempt({ gameId: game.id, mission }).then(show)}
    >
      Deal mission {mission}
      {attemptLimit !== null && made > 0 && `, ${counted(attemptLimit - made, 'attempt')} left`}
    </ActionButton>
  );
}
