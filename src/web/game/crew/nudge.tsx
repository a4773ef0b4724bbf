import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton } from '../../parts/action-button.tsx';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { isMyTurn, isSeated } from '../seats.ts';
import { seatName } from '../wording.ts';

/** Nudges the first of the people for whom the player waits, and then offers the next. */
export function Nudge(): JSX.Element | null {
  const { client } = useSession();
  const { game, show } = useControls();
  const [nudged, setNudged] = useState<readonly number[]>([]);

  const seat = game.seats.find(
    ({ index, kind, player }) =>
      kind === 'HUMAN' && player && game.waitingFor.includes(index) && !nudged.includes(index),
  )?.index;
  if (seat === undefined || !isSeated(game) || isMyTurn(game)) return null;

  async function nudge(index: number): Promise<void> {
    show(await client.nudgePlayer({ gameId: game.id, seat: index }));
    setNudged([...nudged, index]);
  }

  return (
    <ActionButton class="confirm quiet" act={() => nudge(seat)}>
      Nudge {seatName(game, seat)}
    </ActionButton>
  );
}
