import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWords } from '../editions.ts';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import type { GameControls } from './controls.ts';
import { seatName } from './wording.ts';

export function Lobby({ controls: { game, change } }: { controls: GameControls }): JSX.Element {
  const { client } = useSession();
  const { title } = useWords();

  return (
    <section class="panel">
      <h2>Gather the crew for {title}</h2>
      <ul class="berths">
        {game.seats.map(({ index, kind, player }) => (
          <li key={index} class={player || kind === 'JARVIS' ? 'taken' : ''}>
            {player || kind === 'JARVIS' ? seatName(game, index) : 'Free seat'}
            {player?.isProgram && ' (a program)'}
          </li>
        ))}
      </ul>
      {game.inviteCode && <Invite code={game.inviteCode} />}
      {game.mySeat !== null && (
        <button
          onClick={() => {
            change(() => client.addBot({ gameId: game.id }));
          }}
        >
          Add a bot
        </button>
      )}
    </section>
  );
}

export function Invite({ code }: { code: string }): JSX.Element {
  const [news, setNews] = useState('');
  const link = LINKS.invite(code);

  async function copy(): Promise<void> {
    // A page that is served over plain HTTP has no clipboard.
    try {
      await navigator.clipboard.writeText(link);
      setNews('Copied.');
    } catch {
      setNews('Select the link, and copy it by hand.');
    }
  }

  return (
    <div class="row end">
      <label class="field grow">
        Invite link
        <input
          readOnly
          value={link}
          onFocus={({ currentTarget }) => {
            currentTarget.select();
          }}
        />
      </label>
      <button onClick={() => void copy()}>Copy</button>
      <span role="status">{news}</span>
    </div>
  );
}
