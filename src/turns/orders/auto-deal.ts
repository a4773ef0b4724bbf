import type { Game } from '../../games/game.ts';
import { dealingEvents } from '../../games/start-attempt.ts';
import { isPaused } from '../../games/waiting.ts';
import type { Sources } from '../../platform/sources.ts';
import type { ServerAct } from '../server-act.ts';

/** The table's own standing order. The first attempt is left to a player, who may name a mission. */
export function dueDeal(sources: Sources, game: Game): ServerAct | null {
  const { pace, waiting, table } = game;
  if (!pace.autoDeal || waiting.kind !== 'DEAL' || isPaused(game)) return null;
  if (!table.attempt || table.logbook.nextMission === null) return null;

  const mission = { kind: 'NEXT' } as const;
  return {
    actor: null,
    origin: 'STANDING_ORDER',
    draft: {
      command: { type: 'StartAttempt', seat: null, mission, deal: null, entropy: null },
      events: dealingEvents(sources, game, mission, null),
    },
  };
}
