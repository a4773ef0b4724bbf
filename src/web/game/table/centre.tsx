import type { JSX } from 'preact';
import type { Attempt } from '../../../client/index.ts';
import { classes } from '../../parts/classes.ts';
import { DISTRESS } from '../../teaching/meanings.ts';
import { useControls } from '../controls.ts';
import { Pool } from './pool.tsx';
import { TrickRow } from './trick.tsx';
import type { Choosing } from './use-choosing.ts';
import { useLingering } from './use-lingering.ts';

/** What lies in the middle of the table: the tasks that have no owner, and later the trick. */
export function Centre({
  attempt,
  choosing,
}: {
  attempt: Attempt;
  choosing: Choosing;
}): JSX.Element {
  const { game } = useControls();
  const { currentTrick, tricks, trickCount, reveal, timeUpAt } = attempt;
  const unowned = attempt.tasks.filter(({ owner }) => owner === null);
  const last = tricks.at(-1);

  // A bot leads at once, which would sweep a trick away before anyone had seen who won it.
  const isLingering = useLingering(tricks.length) && !choosing.chosen && !timeUpAt;
  const open = currentTrick ?? reveal?.unfinishedTrick;
  const shown = last && (isLingering || !open?.plays.length) ? last : open;

  return (
    <div
      class={classes('centre', shown === last && Boolean(open?.plays.length) && 'behind')}
      role="group"
      aria-label="The middle of the table"
      aria-busy={isLingering}
      tabIndex={0}
    >
      {unowned.length > 0 && <Pool attempt={attempt} tasks={unowned} choosing={choosing} />}
      {attempt.phase === 'DISTRESS_VOTE' && <p class="aside">{DISTRESS}</p>}
      {last && shown !== last && <TrickRow game={game} trick={last} size="small" />}
      {shown && (
        <TrickRow
          key={shown.number}
          game={game}
          trick={shown}
          of={trickCount}
          tasks={attempt.tasks}
        />
      )}
    </div>
  );
}
