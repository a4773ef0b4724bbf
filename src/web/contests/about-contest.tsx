import type { JSX } from 'preact';
import type { Contest } from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { houseRulesOf } from '../game/settings/house-rules.ts';
import { paceInWords } from '../game/settings/pace.tsx';
import { counted, listed } from '../game/wording.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { When } from '../parts/when.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';

export function AboutContest({ contest }: { contest: Contest }): JSX.Element {
  const { edition, players, missions, attemptLimit, organiser, pace, rules } = contest;
  const houseRules = houseRulesOf(edition, players).filter(
    ({ name }) => name !== 'distressSignal' && rules[name],
  );

  return (
    <>
      <p>
        Crews of {players} play the same deals of {WORDS[edition].title}, at{' '}
        {missions.length === 1 ? 'mission' : 'missions'} {listed(missions.map(String))}.{' '}
        {attemptLimit && `A crew has ${counted(attemptLimit, 'attempt')} at each.`}{' '}
        {pace.turnMinutes !== null && paceInWords(pace)}{' '}
        {!rules.distressSignal && 'There is no distress signal.'}{' '}
        {houseRules.map(({ label }) => `${label}. `)}
      </p>
      <p>
        Organised by <bdi>{organiser.name}</bdi>. <Closing contest={contest} />
      </p>
    </>
  );
}

export function Closing({ contest: { closedAt, closesAt } }: { contest: Contest }): JSX.Element {
  const closing = closedAt === closesAt ? 'It closed on' : 'The organiser closed it on';

  return (
    <>
      {closedAt ? closing : 'Unless the organiser closes it earlier, it is open until'}{' '}
      <When time={closedAt ?? closesAt} hasYear />.
    </>
  );
}

/** Says in which contest a game is, with a link to its standings. */
export function InContest({ contestId }: { contestId: string }): JSX.Element {
  const { client } = useSession();
  const [contest] = useLoaded(() => client.contest({ id: contestId }));

  return (
    <>
      This crew plays in the contest{' '}
      <a href={LINKS.contest(contestId)}>
        <bdi>{contest?.name ?? '…'}</bdi>
      </a>
      .
    </>
  );
}
