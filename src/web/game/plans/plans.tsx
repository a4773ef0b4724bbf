import type { JSX } from 'preact';
import type { DistressVote, StandingOrders } from '../../../client/index.ts';
import { useSaving } from '../../hooks/use-saving.ts';
import { type Option, Saves, Select, Switch } from '../../parts/fields.tsx';
import { useControls } from '../controls.ts';
import { hasCardToCome } from './candidates.ts';
import { Lapses } from './lapses.tsx';
import { NextTrick, ThisTrick } from './trick-plans.tsx';

const VOTES: readonly Option<DistressVote | null>[] = [
  [null, 'Ask me each time'],
  ['NO', 'No'],
  ['ANY', 'Go along'],
  ['LEFT', 'Pass left'],
  ['RIGHT', 'Pass right'],
];

export function Plans(): JSX.Element | null {
  const { game, plans } = useControls();
  const { attempt } = game;
  const { orders } = plans;
  if (!orders) return null;

  const trick = attempt?.currentTrick;
  return (
    <>
      <p>A plan makes your move for you, so that your crew need not wait. Only you see it.</p>
      <Lapses />
      {trick && hasCardToCome(game, attempt) && (
        <ThisTrick key={trick.number} attempt={attempt} orders={orders} />
      )}
      {trick && trick.number < attempt.trickCount && (
        <NextTrick key={`after ${trick.number}`} attempt={attempt} orders={orders} />
      )}
      {(game.pace.allowsForcedPlay || game.rules.distressSignal) && <Always orders={orders} />}
    </>
  );
}

function Always({
  orders: { playForcedCards, distressVote },
}: {
  orders: StandingOrders;
}): JSX.Element {
  const { game, plans } = useControls();
  const { shown, isSaving, change } = useSaving({ playForcedCards, distressVote }, plans.set);

  return (
    <Saves isSaving={isSaving}>
      <h3>For the whole game</h3>
      {game.pace.allowsForcedPlay && (
        <Switch
          label="Play my card when only one is legal"
          isOn={shown.playForcedCards}
          onChange={(isOn) => {
            change({ playForcedCards: isOn });
          }}
        />
      )}
      {game.rules.distressSignal && (
        <Select
          label="My vote on the distress signal"
          options={VOTES}
          value={shown.distressVote}
          onChange={(vote) => {
            change({ distressVote: vote });
          }}
        />
      )}
    </Saves>
  );
}
