import type { JSX } from 'preact';
import type { Edition, Pace, Rules } from '../../client/index.ts';
import { WORDS } from '../editions.ts';
import { houseRulesOf } from '../game/settings/house-rules.ts';
import { CONTEST_CUSTOMS, CUSTOMS, CustomFields, DeadlineFields } from '../game/settings/pace.tsx';
import { type Option, Select, Switch } from '../parts/fields.tsx';
import { TABLE_SIZES } from './new-table.ts';

const EDITIONS: readonly Option<Edition>[] = [
  ['PLANET_NINE', `${WORDS.PLANET_NINE.title}: each task is a card to win`],
  ['DEEP_SEA', `${WORDS.DEEP_SEA.title}: tasks of many kinds`],
];

/** What a new game and a new contest both begin with. */
export interface TableChoices {
  readonly edition: Edition;
  readonly players: number;
  readonly pace: Pace;
  readonly rules: Partial<Rules>;
}

export const USUAL_TABLE: TableChoices = {
  edition: 'PLANET_NINE',
  players: 4,
  pace: {
    turnMinutes: null,
    onExpiry: 'REMIND',
    allowsForcedPlay: true,
    autoDeal: false,
    allowsTakeBacks: true,
    allowsFreeTalk: false,
  },
  rules: { distressSignal: true },
};

/** Drops the rules that were switched on for another edition or size. */
export function offeredOnly(table: TableChoices): TableChoices {
  const offered = houseRulesOf(table.edition, table.players);
  const rules = Object.fromEntries(offered.map(({ name }) => [name, table.rules[name] ?? false]));
  return { ...table, rules };
}

interface TableFieldsProps {
  readonly table: TableChoices;
  readonly onChange: (table: TableChoices) => void;
  readonly isContest?: boolean;
}

export function TableFields({ table, onChange, isContest = false }: TableFieldsProps): JSX.Element {
  const { edition, players, pace, rules } = table;
  const change = (changes: Partial<TableChoices>): void => {
    onChange({ ...table, ...changes });
  };
  const changePace = (changes: Partial<Pace>): void => {
    change({ pace: { ...pace, ...changes } });
  };

  return (
    <>
      <Select
        label="Edition"
        options={EDITIONS}
        value={edition}
        onChange={(edition) => {
          change({ edition });
        }}
      />
      <Select
        label={isContest ? 'Players in each crew' : 'Players'}
        options={TABLE_SIZES}
        value={players}
        onChange={(players) => {
          change({ players });
        }}
      />
      <DeadlineFields pace={pace} onChange={changePace} isContest={isContest} />
      <details>
        <summary>More choices</summary>
        <CustomFields
          customs={isContest ? CONTEST_CUSTOMS : CUSTOMS}
          pace={pace}
          onChange={changePace}
        />
        <h3>Rules, which cannot be changed later</h3>
        {houseRulesOf(edition, players).map(({ name, label }) => (
          <Switch
            key={name}
            label={label}
            isOn={rules[name] ?? false}
            onChange={(isOn) => {
              change({ rules: { ...rules, [name]: isOn } });
            }}
          />
        ))}
      </details>
    </>
  );
}
