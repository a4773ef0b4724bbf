import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Mission, StartAttemptInput } from '../../../client/index.ts';
import { useLoaded } from '../../hooks/use-loaded.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { classes } from '../../parts/classes.ts';
import { Switch } from '../../parts/fields.tsx';
import { useSession } from '../../session.ts';
import { COMMUNICATION, minutesAndSeconds } from '../wording.ts';
import { CustomMission } from './custom-mission.tsx';
import { KeptTasks, keysToKeep } from './kept-tasks.tsx';

interface PickerProps {
  readonly game: Game;
  readonly first: number;
  readonly deal: (input: Omit<StartAttemptInput, 'gameId'>) => Promise<void>;
}

export function MissionPicker({ game, first, deal }: PickerProps): JSX.Element {
  const { client } = useSession();
  const [missions] = useLoaded(() => client.missions({ edition: game.edition }));
  const [mission, setMission] = useState(first);
  const [wantsToKeep, setWantsToKeep] = useState(false);

  const chosen = missions?.find(({ number }) => number === mission);
  const keys = keysToKeep(game, mission);
  const keepTasks = wantsToKeep && keys.length > 0;

  return (
    <>
      <div class="missions" role="group" aria-label="Missions">
        {missions?.map(({ number }) => (
          <button
            key={number}
            class={classes(isWon(game, number) && 'won')}
            aria-label={`Mission ${number}${isWon(game, number) ? ', won' : ''}`}
            aria-pressed={number === mission}
            data-repeats
            onClick={() => {
              setMission(number ?? first);
            }}
          >
            {number}
          </button>
        ))}
      </div>
      <div class="described" role="status">
        {chosen && <Description game={game} mission={chosen} />}
      </div>
      {keys.length > 0 && (
        <Switch
          label="Keep the tasks of the lost attempt"
          isOn={wantsToKeep}
          onChange={setWantsToKeep}
        />
      )}
      {keepTasks && <KeptTasks game={game} keys={keys} />}
      <p class="buttons">
        <ActionButton
          class="primary"
          act={() => deal({ mission, ...(keepTasks && { keepTasks }) })}
        >
          Deal
        </ActionButton>
      </p>
      <details>
        <summary>Make a mission of your own</summary>
        <CustomMission edition={game.edition} deal={(custom) => deal({ custom })} />
      </details>
    </>
  );
}

function Description({ game, mission }: { game: Game; mission: Mission }): JSX.Element {
  const { number, description, scored, timed } = mission;

  return (
    <>
      <p>
        <b>Mission {number}.</b> {description} {!scored && 'It adds nothing to the score.'}{' '}
        {isWon(game, number) && 'You have won it, so this would be practice.'}
      </p>
      {game.rules.realTime && timed && (
        <p>
          <b>Your table plays it against the clock instead:</b> {minutesAndSeconds(timed.seconds)}{' '}
          for all the tricks, with difficulty {timed.difficulty} and{' '}
          {COMMUNICATION[timed.communication]}.
        </p>
      )}
    </>
  );
}

function isWon({ logbook }: Game, number: number | null): boolean {
  return logbook.missions.some(({ mission, won }) => won && mission === number);
}
