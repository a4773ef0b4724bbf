import type { JSX } from 'preact';
import { nullIfNotFound } from '../error-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { DeadEnd } from '../parts/dead-end.tsx';
import { Panel } from '../parts/panel.tsx';
import { ExportButton } from '../review/export-button.tsx';
import { useSession } from '../session.ts';
import { REMOVALS } from './crew/removals.ts';
import { CarryOn } from './logbook/carry-on.tsx';

/** Says why a game can no longer be opened. */
export function Gone({ gameId }: { gameId: string }): JSX.Element | null {
  const { client } = useSession();
  const [loaded] = useLoaded(async () => ({
    departure: await client.departure({ gameId }).catch(nullIfNotFound),
  }));
  if (!loaded) return null;

  if (!loaded.departure) {
    return (
      <DeadEnd title="You are not in this game">
        <p>
          Only its players and spectators can open it, so ask one of them for an invite link. If you
          were watching or waiting for a seat, the host has sent you away.
        </p>
      </DeadEnd>
    );
  }
  return (
    <DeadEnd title="You no longer have a seat here">
      <p>{REMOVALS[loaded.departure.cause] ?? 'You left this game.'}</p>
      <p>You can still save its record up to that moment.</p>
      <p class="buttons">
        <ExportButton gameId={gameId} />
      </p>
      <Panel title="Carry its logbook on at a table of your own">
        <CarryOn gameId={gameId} players={4} />
      </Panel>
    </DeadEnd>
  );
}
