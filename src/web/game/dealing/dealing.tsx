import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Mission, TimedMission } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { useFocusIfLost } from '../../hooks/use-focus-if-lost.ts';
import { useLoaded } from '../../hooks/use-loaded.ts';
import { Checkbox, type Option, Select } from '../../parts/fields.tsx';
import { useSession } from '../../session.ts';
import type { GameControls } from '../controls.ts';
import { COMMUNICATION, minutesAndSeconds } from '../wording.ts';
import { KeptTasks, keysToKeep } from './kept-tasks.tsx';

export function Dealing({
  controls: { game, change },
}: {
  controls: GameControls;
}): JSX.Element | null {
  const { client } = useSession();
  const { title } = useWords();
  const [missions] = useLoaded(() => client.missions({ edition: game.edition }));
  const [mission, setMission] = useState(suggestedMission(game));
  const [wantsToKeep, setWantsToKeep] = useState(false);
  const panel = useFocusIfLost<HTMLElement>();
  if (game.mySeat === null) return null;

  const options = (missions ?? []).map((each) => optionFor(game, each));
  const chosen = missions?.find(({ number }) => number === mission);
  const keys = keysToKeep(game, mission);
  const keepTasks = wantsToKeep && keys.length > 0;

  return (
    <section class="panel" ref={panel} tabIndex={-1} aria-label="The next deal">
      <div class="row end">
        <Select
          key={options.length}
          label={`Next attempt in ${title}`}
          name="mission"
          options={options}
          start={mission}
          onChange={(value) => {
            setMission(Number(value));
          }}
        />
        <button
          class="primary"
          onClick={() => {
            change(() =>
              client.startAttempt({ gameId: game.id, mission, ...(keepTasks && { keepTasks }) }),
            );
          }}
        >
          Deal
        </button>
      </div>
      <p>{chosen?.description}</p>
      {game.rules.realTime && chosen?.timed && <TimedForm timed={chosen.timed} />}
      {keys.length > 0 && (
        <Checkbox
          label="Keep the tasks of the lost attempt"
          name="keepTasks"
          start={wantsToKeep}
          onChange={setWantsToKeep}
        />
      )}
      {keepTasks && <KeptTasks game={game} keys={keys} />}
    </section>
  );
}

/** Stays at a lost mission whose tasks can be kept, so that the crew sees that choice. */
function suggestedMission({ attempt, logbook }: Game): number {
  const lost = attempt?.tasksCanBeKept ? attempt.mission.number : null;
  return lost ?? logbook.nextMission ?? 1;
}

function optionFor({ logbook, rules }: Game, { number, scored, timed }: Mission): Option {
  const parts = [
    `Mission ${number}`,
    rules.realTime && timed && 'timed',
    !scored && 'unscored',
    logbook.missions.some(({ mission, won }) => mission === number && won) && 'won',
  ];
  return [number ?? 0, parts.filter((part) => typeof part === 'string').join(', ')];
}

function TimedForm({ timed }: { timed: TimedMission }): JSX.Element {
  return (
    <p>
      <b>Your table plays it against the clock instead:</b> {minutesAndSeconds(timed.seconds)} for
      all the tricks, with difficulty {timed.difficulty} and {COMMUNICATION[timed.communication]}.
    </p>
  );
}
