import type { JSX } from 'preact';
import type { CrewClient, MoveHint } from '../../../client/index.ts';
import { Obstacle } from '../../error-messages.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { Icon } from '../../parts/icon.tsx';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import type { Choosing } from './use-choosing.ts';

/** A hint takes about a second, and longer behind the moves of the account's other bots. */
const WAITS_MS = [300, 300, 400, 500, 1000, 1000, 2000, 3000, 5000, 7000];

const TOO_SLOW = 'The bot is still thinking. Ask again in a moment.';
const FAILED = 'The bot has no hint for this move.';

/** Chooses the bot's move for the player, who still has to confirm it. */
export function HintTool({ choosing }: { choosing: Choosing }): JSX.Element | null {
  const { client } = useSession();
  const { game, show } = useControls();
  if (!game.canAskForHint) return null;

  async function ask(): Promise<void> {
    show(await client.askForHint({ gameId: game.id, expectedStep: game.step }));
    const hint = await awaitHint(client, game.id);
    // The table has changed meanwhile, so the hint is no longer wanted.
    if (!hint) return;

    const { status, move, reason, winPercent } = hint;
    if (!move) throw new Obstacle(status === 'PENDING' ? TOO_SLOW : FAILED);
    choosing.suggest(move, `${reason} ${chanceInWords(winPercent ?? 0)}`);
  }

  return (
    <ActionButton class="tool" act={ask}>
      <Icon name="bulb" /> Hint
    </ActionButton>
  );
}

async function awaitHint(client: CrewClient, gameId: string): Promise<MoveHint | null> {
  let hint = null;
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    hint = await client.moveHint({ gameId });
    if (hint?.status !== 'PENDING') break;
  }
  return hint;
}

/** The estimate is rough, so it is rounded, and never promises a result. */
function chanceInWords(winPercent: number): string {
  const percent = Math.round(winPercent / 5) * 5;
  const amount = percent === 100 ? 'over 95' : percent === 0 ? 'under 5' : `about ${percent}`;
  return `Chance to win: ${amount}%.`;
}
