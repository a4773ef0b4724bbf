import type { JSX } from 'preact';
import type { Player } from '../../../client/index.ts';
import { useSaving } from '../../hooks/use-saving.ts';
import { ActionButton } from '../../parts/action-button.tsx';
import { Saves, Switch } from '../../parts/fields.tsx';
import { LINKS } from '../../routes.ts';
import { useSession } from '../../session.ts';
import { useControls } from '../controls.ts';
import { isHost } from '../seats.ts';
import { Filling } from './filling.tsx';
import { Member } from './member.tsx';
import { ShareLink } from './share-link.tsx';
import { NEW_LINKS } from './removals.ts';

/** Who plays, waits and watches, and the links that let others in. */
export function Crew(): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();

  return (
    <>
      <ul class="rows" aria-label="Players">
        {game.seats.map((seat) => (
          <Member key={seat.index} seat={seat} />
        ))}
      </ul>
      <Visitors heading="Waiting for a seat" players={game.waitingList} />
      <Filling />
      {isHost(game) && (
        <p class="buttons">
          <ActionButton
            act={() => client.renewInviteCode({ gameId: game.id }).then(show)}
            question={{
              title: 'Make a new invite link?',
              text: 'The present link will stop working.',
              action: 'Replace the link',
            }}
          >
            Make a new link
          </ActionButton>
        </p>
      )}
      {isHost(game) && !game.contest && <AllowWatching />}
      {game.spectatorCode && (
        <ShareLink label="Link for watching" hash={LINKS.watch(game.spectatorCode)} />
      )}
      <Visitors heading="Watching" players={game.spectators} />
    </>
  );
}

function AllowWatching(): JSX.Element {
  const { client } = useSession();
  const { game, show } = useControls();
  const { shown, isSaving, change } = useSaving(
    { allowed: game.allowsSpectators },
    ({ allowed = false }) => client.allowSpectators({ gameId: game.id, allowed }).then(show),
  );

  return (
    <Saves isSaving={isSaving}>
      <Switch
        label="Let others watch. They see no hands."
        isOn={shown.allowed}
        onChange={(allowed) => {
          change({ allowed });
        }}
      />
    </Saves>
  );
}

function Visitors({
  heading,
  players,
}: {
  heading: string;
  players: readonly Player[];
}): JSX.Element | null {
  const { client } = useSession();
  const { game, show } = useControls();
  if (players.length === 0) return null;

  return (
    <>
      <h3>{heading}</h3>
      <ul class="rows" aria-label={heading}>
        {players.map(({ id, name }) => (
          <li key={id} class="row">
            <bdi class="grow">{name}</bdi>
            {isHost(game) && (
              <ActionButton
                label={`Send away: ${name}`}
                act={() => client.removePlayer({ gameId: game.id, playerId: id }).then(show)}
                question={{
                  title: `Send ${name} away?`,
                  text: NEW_LINKS,
                  action: 'Send them away',
                }}
              >
                Send away
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
