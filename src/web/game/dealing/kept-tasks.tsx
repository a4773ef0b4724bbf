import type { JSX } from 'preact';
import type { Game } from '../../../client/index.ts';
import { useLoaded } from '../../hooks/use-loaded.ts';
import { useSession } from '../../session.ts';
import { ConditionFace } from '../tasks/condition.tsx';

/**
 * The tasks that the next attempt at a mission may keep. A mission that is already won is practice,
 * which keeps only the tasks of the attempt just before it.
 */
export function keysToKeep({ logbook, attempt }: Game, mission: number): readonly string[] {
  const record = logbook.missions.find((each) => each.mission === mission);
  if (!record?.won) return record?.lostTaskKeys ?? [];

  const isRetry = attempt?.tasksCanBeKept && attempt.mission.number === mission;
  return isRetry ? attempt.tasks.flatMap(({ key }) => key ?? []) : [];
}

export function KeptTasks({ game, keys }: { game: Game; keys: readonly string[] }): JSX.Element {
  const { client } = useSession();
  const [deck] = useLoaded(() => client.taskDeck({ players: game.seats.length }));
  const tasks = keys.flatMap((key) => deck?.find((task) => task.key === key) ?? []);

  return (
    <ul class="tasks in-full" aria-label="The tasks to keep">
      {tasks.map(({ key, ...face }) => (
        <li key={key} class="condition">
          <ConditionFace {...face} />
        </li>
      ))}
    </ul>
  );
}
