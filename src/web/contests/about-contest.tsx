import type { JSX } from 'preact';
import type { Contest } from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { houseRulesOf } from '../game/settings/house-rules.ts';
import { paceInWords } from '../game/settings/pace.tsx';
import { counted, listed } from '../game/wording.ts';
import { When } from '../parts/when.tsx';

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
  return (
    <>
      {closedAt ? 'It closed on' : 'It is open until'} <When time={closedAt ?? closesAt} hasYear />.
    </>
  );
}
