import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Game, type Move, withNames } from '../../client/index.ts';
import { WORDS, WordsContext } from '../editions.ts';
import { useKeeper } from '../keeping/use-keeper.ts';
import { SessionContext, useSession } from '../session.ts';
import { NewAttempt } from '../teaching/new-attempt.tsx';
import { Bar } from './bar.tsx';
import { ControlsContext } from './controls.ts';
import { Lobby } from './crew/lobby.tsx';
import { Gone } from './gone.tsx';
import { Journal, Latest } from './history/journal.tsx';
import { usePlans } from './plans/use-plans.ts';
import { GameSheet, type SheetName } from './sheets.tsx';
import { Strip } from './strip.tsx';
import { Table } from './table/table.tsx';
import { type Followed, useGame } from './use-game.ts';

export function GamePage({ gameId }: { gameId: string }): JSX.Element {
  const followed = useGame(gameId);

  if (followed.isGone) return <Gone gameId={gameId} />;
  if (!followed.game) return <p class="narrow">Opening the game…</p>;
  return <OpenGame game={followed.game} followed={followed} />;
}

function OpenGame({ game, followed }: { game: Game; followed: Followed }): JSX.Element {
  const session = useSession();
  const keeper = useKeeper();
  const plans = usePlans(game);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const { entries, show } = followed;

  async function make(move: Move): Promise<void> {
    await keeper.beforeSigning(game);
    // The whole move, so that what is signed is what the player saw.
    show(await session.client.makeMove({ gameId: game.id, move }));
  }

  // An error's message says "seat 2", and only this page knows who that is.
  const showError = (error: unknown): void => {
    session.showError(error, (text) => withNames(text, game));
  };

  return (
    <SessionContext.Provider value={{ ...session, showError }}>
      <WordsContext.Provider value={WORDS[game.edition]}>
        <ControlsContext.Provider value={{ game, show, make, plans }}>
          <div class="game" data-version={game.version}>
            <Bar open={setSheet} />
            <div class="sky play" data-edition={game.edition}>
              <Strip followed={followed} open={setSheet} />
              {game.attempt ? (
                <Table
                  key={game.attempt.number}
                  attempt={game.attempt}
                  entries={entries}
                  clock={followed.clock}
                  open={setSheet}
                />
              ) : (
                <Lobby />
              )}
            </div>
            <aside class="panel" aria-label="What happened">
              <h2>What happened</h2>
              <Journal entries={entries} lastLook={followed.lastLook} />
            </aside>
            <Latest entries={entries} />
            {sheet && <GameSheet name={sheet} followed={followed} open={setSheet} />}
            <NewAttempt followed={followed} isHeldBack={sheet !== null} />
          </div>
        </ControlsContext.Provider>
      </WordsContext.Provider>
    </SessionContext.Provider>
  );
}
