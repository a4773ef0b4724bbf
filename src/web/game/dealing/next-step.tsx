import type { JSX } from 'preact';
import type {
  CustomMissionInput,
  Game,
  Mission,
  StartAttemptInput,
} from '../../../client/index.ts';
import { ContestDealing, StandingsLink } from '../../contests/contest-dealing.tsx';
import { ActionButton } from '../../parts/action-button.tsx';
import { SheetButton } from '../../parts/sheet.tsx';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { Filling } from '../crew/filling.tsx';
import { CarryOn } from '../logbook/carry-on.tsx';
import { playerCount } from '../seats.ts';
import { keysToKeep } from './kept-tasks.tsx';
import { MissionPicker } from './mission-picker.tsx';

type Deal = Omit<StartAttemptInput, 'gameId'>;

/** What a player can do while no attempt is running. */
export function NextStep(): JSX.Element {
  const { game } = useControls();

  if (!game.waiting) {
    return (
      <p class="row">
        <span class="grow">
          {game.contest?.isSealed === false ? 'The contest has closed.' : 'This game is closed.'}
        </span>
        {game.contest && <StandingsLink contest={game.contest} />}
        {game.mySeat !== null && !game.contest && (
          <SheetButton title="Carry on at a new table">
            <CarryOn gameId={game.id} players={playerCount(game)} />
          </SheetButton>
        )}
      </p>
    );
  }
  if (game.mySeat === null) return <p>{game.waiting.summary}</p>;
  if (game.status === 'LOBBY') return <Filling />;
  return game.contest ? <ContestDealing contest={game.contest} /> : <Dealing />;
}

function Dealing(): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const [action, suggested] = suggestionFor(game);
  const deal = (input: Deal): Promise<void> =>
    client.startAttempt({ gameId: game.id, ...input }).then(show);

  return (
    <p class="buttons">
      <ActionButton class="primary" act={() => deal(suggested)}>
        {action}
      </ActionButton>
      {game.attempt?.tasksCanBeKept &&
        suggested.mission &&
        keysToKeep(game, suggested.mission).length > 0 && (
          <ActionButton act={() => deal({ ...suggested, keepTasks: true })}>
            With the same tasks
          </ActionButton>
        )}
      <SheetButton title="Choose a mission" face="Other missions">
        <MissionPicker game={game} first={suggested.mission ?? 1} deal={deal} />
      </SheetButton>
    </p>
  );
}

function suggestionFor({ attempt, logbook }: Game): [action: string, deal: Deal] {
  const isLost =
    attempt?.outcome && !attempt.outcome.won && attempt.outcome.reason !== 'CALLED_OFF';
  if (isLost) {
    const { number } = attempt.mission;
    return ['Try again', number ? { mission: number } : { custom: customFrom(attempt.mission) }];
  }

  const mission = logbook.nextMission ?? 1;
  return [`Deal mission ${mission}`, { mission }];
}

function customFrom(mission: Mission): CustomMissionInput {
  const { difficulty, communication, taskCount, tokens, deadZone, disruption } = mission;
  const assignment = mission.assignment ?? 'DRAFT';

  if (mission.edition === 'DEEP_SEA') return { difficulty, communication, assignment };
  return { taskCount, tokens, deadZone, disruption, assignment };
}
