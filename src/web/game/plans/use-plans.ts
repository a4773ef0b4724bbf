import { useEffect, useState } from 'preact/hooks';
import type { Game, SetStandingOrdersInput, StandingOrders } from '../../../client/index.ts';
import { hasCode } from '../../error-messages.ts';
import { useHeld } from '../../hooks/use-held.ts';
import { useKeeper } from '../../keeping/use-keeper.ts';
import { useSession } from '../../session.ts';

export type PlanChanges = Omit<SetStandingOrdersInput, 'gameId'>;

/** The player's standing orders, which the page calls plans. */
export interface Plans {
  /** Null until they have been read, and for someone who has no seat. */
  readonly orders: StandingOrders | null;
  readonly set: (changes: PlanChanges) => Promise<unknown>;
}

export function usePlans(game: Game): Plans {
  const { client } = useSession();
  const keeper = useKeeper();
  const { id: gameId, mySeat, pace, step } = game;

  const [outdatedBy, setOutdatedBy] = useState(0);
  const [orders, changing] = useHeld(
    async () => (mySeat === null ? null : client.standingOrders({ gameId }).catch(nullIfSeatLost)),
    [mySeat, pace.allowsForcedPlay, outdatedBy],
  );

  // Any move can use up an order that names a card, or make it lapse. Other orders just stay.
  useEffect(() => {
    if (orders && namesCards(orders) && orders.version < game.version) setOutdatedBy(game.version);
  }, [orders, game.version]);

  async function set(changes: PlanChanges): Promise<unknown> {
    await keeper.beforeSigning(game);
    // Without the step, a card that is meant for this trick could be set for the next.
    const expectedStep = changes.preselection || changes.nextTrick ? step : undefined;
    return changing(client.setStandingOrders({ gameId, expectedStep, ...changes }));
  }
  return { orders, set };
}

function namesCards({ preselection, nextTrick, communication, lapsed }: StandingOrders): boolean {
  return (preselection ?? nextTrick ?? communication) !== null || lapsed.length > 0;
}

/** The game's subscription tells the player about that. */
function nullIfSeatLost(error: unknown): null {
  if (hasCode(error, 'NOT_FOUND', 'FORBIDDEN')) return null;
  throw error;
}
