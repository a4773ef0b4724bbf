import type { JSX } from 'preact';
import type { GameUpdate } from '../../client/index.ts';
import { Obstacle, nullIfNotFound } from '../error-messages.ts';
import { useSession } from '../session.ts';
import { Hero } from '../welcome/hero.tsx';
import { Entering, type Entry } from './entering.tsx';

export function WatchPage({
  spectatorCode,
  ...entry
}: Entry & { spectatorCode: string }): JSX.Element {
  const { client } = useSession();

  async function watch(): Promise<GameUpdate> {
    const update = await client.spectateGame({ spectatorCode }).catch(nullIfNotFound);
    if (!update) throw new Obstacle('This link no longer works. Ask a player for a new one.');
    return update;
  }

  return (
    <div class="narrow">
      <Hero title="A crew invites you to watch">
        <p>You will see the table, but nobody’s hand. The players will see your name.</p>
      </Hero>
      <Entering action="Watch the game" enter={watch} {...entry} />
    </div>
  );
}
