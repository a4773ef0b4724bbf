import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TABLE_SIZES, openNewGame } from '../../inbox/new-table.ts';
import { Select } from '../../parts/fields.tsx';
import { Form } from '../../parts/form.tsx';
import { useSession } from '../../session.ts';

export function CarryOn({
  gameId,
  players: before,
}: {
  gameId: string;
  players: number;
}): JSX.Element {
  const { client } = useSession();
  const [players, setPlayers] = useState(before);

  return (
    <Form
      action="Create the new table"
      send={() => openNewGame(client, { continueFrom: gameId, players })}
    >
      <p>
        The new game starts with this logbook and these settings. If you have a seat here, the other
        people are invited. This game stays as it is.
      </p>
      <Select label="Players" options={TABLE_SIZES} value={players} onChange={setPlayers} />
    </Form>
  );
}
