import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Edition, Pace, Rules } from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { houseRulesOf } from '../game/settings/house-rules.ts';
import { CustomFields, DeadlineFields } from '../game/settings/pace.tsx';
import { type Option, Select, Switch, TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { TABLE_SIZES, openNewGame } from './new-table.ts';

const EDITIONS: readonly Option<Edition>[] = [
  ['PLANET_NINE', `${WORDS.PLANET_NINE.title}: each task is a card to win`],
  ['DEEP_SEA', `${WORDS.DEEP_SEA.title}: tasks of many kinds`],
];

const FIRST_PACE: Pace = {
  turnMinutes: null,
  onExpiry: 'REMIND',
  allowsForcedPlay: true,
  autoDeal: false,
  allowsTakeBacks: true,
  allowsFreeTalk: false,
};

export function NewGame(): JSX.Element {
  const { client } = useSession();
  const [edition, setEdition] = useState<Edition>('PLANET_NINE');
  const [players, setPlayers] = useState(4);
  const [pace, setPace] = useState(FIRST_PACE);
  const [chosen, setChosen] = useState<Partial<Rules>>({ distressSignal: true });

  const choices = houseRulesOf(edition, players);
  const changePace = (changes: Partial<Pace>): void => {
    setPace({ ...pace, ...changes });
  };

  function create(values: FormValues): Promise<void> {
    const rules = Object.fromEntries(choices.map(({ name }) => [name, chosen[name] ?? false]));
    return openNewGame(client, {
      edition,
      players,
      name: values.text('name') || null,
      rules,
      pace,
    });
  }

  return (
    <Form action="Create the game" send={create}>
      <TextField label="Name of the game (optional)" name="name" />
      <Select label="Edition" options={EDITIONS} value={edition} onChange={setEdition} />
      <Select label="Players" options={TABLE_SIZES} value={players} onChange={setPlayers} />
      <DeadlineFields pace={pace} onChange={changePace} />
      <details>
        <summary>More choices</summary>
        <CustomFields pace={pace} onChange={changePace} />
        <h3>Rules, which cannot be changed later</h3>
        {choices.map(({ name, label }) => (
          <Switch
            key={name}
            label={label}
            isOn={chosen[name] ?? false}
            onChange={(isOn) => {
              setChosen({ ...chosen, [name]: isOn });
            }}
          />
        ))}
      </details>
    </Form>
  );
}
