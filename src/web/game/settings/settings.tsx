import type { JSX } from 'preact';
import { useWords } from '../../editions.ts';
import { useSaving } from '../../hooks/use-saving.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { Saves } from '../../parts/fields.tsx';
import { TextSetting } from '../../parts/text-setting.tsx';
import { useSession } from '../../session.ts';
import { MINUTES_A_DAY } from '../../time.ts';
import { useControls } from '../controls.ts';
import { isHost, playerCount } from '../seats.ts';
import { houseRulesOf } from './house-rules.ts';
import { Leaving } from './leaving.tsx';
import { CREWS_CUSTOMS, CUSTOMS, CustomFields, DeadlineFields, paceInWords } from './pace.tsx';

export function Settings(): JSX.Element {
  const { game } = useControls();
  const { title } = useWords();
  const rules = houseRulesOf(game.edition, playerCount(game)).filter(
    ({ name }) => game.rules[name],
  );

  return (
    <>
      {isHost(game) ? <HostsSettings /> : <GuestsSettings />}
      <h3>Rules of {title}</h3>
      <ul>
        {rules.map(({ name, label }) => (
          <li key={name}>{label}</li>
        ))}
        {!game.rules.distressSignal && <li>No distress signal</li>}
      </ul>
      <Leaving />
    </>
  );
}

function HostsSettings(): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const gameId = game.id;
  const { shown, isSaving, change } = useSaving(game.pace, (pace) =>
    client.setPace({ gameId, pace }).then(show),
  );

  return (
    <>
      <TextSetting
        label="Name of the game"
        held={game.name ?? ''}
        save={(name) => client.renameGame({ gameId, name: name || null }).then(show)}
      />
      <Saves isSaving={isSaving}>
        {game.contest?.hasFixedDeadline ? (
          <p>{paceInWords(shown)} The contest has set that.</p>
        ) : (
          <DeadlineFields pace={shown} onChange={change} isContest={game.contest !== null} />
        )}
        <CustomFields
          customs={game.contest ? CREWS_CUSTOMS : CUSTOMS}
          pace={shown}
          onChange={change}
        />
      </Saves>
    </>
  );
}

function GuestsSettings(): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const rescue = {
    turnMinutes: MINUTES_A_DAY,
    onExpiry: game.contest ? 'OPEN_SEAT' : 'MAKE_MOVE',
  } as const;
  const remedy = game.contest ? 'open the seat of' : 'have a bot move for';

  return (
    <>
      <p>{game.status === 'CLOSED' ? 'This game is closed.' : 'Only the host can change these.'}</p>
      <ul>
        <li>{paceInWords(game.pace)}</li>
        {CUSTOMS.map(([name, label]) => game.pace[name] && <li key={name}>{label}.</li>)}
      </ul>
      {game.canSetDeadlineForHost && (
        <div class="panel note">
          <p>The host has been away for a week. You can {remedy} anyone who takes over a day.</p>
          <ActionButton act={() => client.setPace({ gameId: game.id, pace: rescue }).then(show)}>
            Set that deadline
          </ActionButton>
        </div>
      )}
    </>
  );
}
