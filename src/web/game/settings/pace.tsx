import type { JSX } from 'preact';
import { type Expiry, type Pace, durationOf } from '../../../client/index.ts';
import { type Option, Select, Switch } from '../../parts/fields.tsx';
import { capitalized } from '../wording.ts';

const TURN_MINUTES = [null, 2, 60, 720, 1440, 4320];

const EXPIRIES: readonly Option<Expiry>[] = [
  ['REMIND', 'Remind the player'],
  ['MAKE_MOVE', 'Let a bot make the move'],
  ['OPEN_SEAT', 'Open the seat'],
];

const AT_EXPIRY: Readonly<Record<Expiry, string>> = {
  REMIND: 'you are reminded',
  MAKE_MOVE: 'a bot moves for you',
  OPEN_SEAT: 'you lose your seat',
};

export const CUSTOMS = [
  ['allowsForcedPlay', 'Players may have their only legal card played for them'],
  ['autoDeal', 'Deal the next attempt at once'],
  ['allowsTakeBacks', 'The crew may agree to take back a move, or call off an attempt'],
  ['allowsFreeTalk', 'Allow free talk during an attempt'],
] as const;

type Custom = (typeof CUSTOMS)[number];

/** Those that a contest's organiser can choose. */
export const CONTEST_CUSTOMS = CUSTOMS.filter(([name]) => name !== 'allowsTakeBacks');

/** The one that a contest leaves to each crew. */
export const CREWS_CUSTOMS = CUSTOMS.filter(([name]) => name === 'autoDeal');

interface PaceProps {
  readonly pace: Pace;
  readonly onChange: (changes: Partial<Pace>) => void;
}

export function paceInWords({ turnMinutes, onExpiry }: Pace): string {
  if (turnMinutes === null) return 'Turns have no deadline.';
  return `A turn may take ${durationOf(turnMinutes)}, and then ${AT_EXPIRY[onExpiry]}.`;
}

export function DeadlineFields({
  pace,
  onChange,
  isContest,
}: PaceProps & { isContest: boolean }): JSX.Element {
  const turns = [...new Set([...TURN_MINUTES, pace.turnMinutes])].map(
    (minutes): Option<number | null> => [
      minutes,
      minutes ? capitalized(durationOf(minutes)) : 'No deadline',
    ],
  );

  return (
    <div class="row roomy">
      <Select
        label="Time for a turn"
        options={turns}
        value={pace.turnMinutes}
        onChange={(turnMinutes) => {
          onChange({ turnMinutes });
        }}
      />
      {pace.turnMinutes !== null && (
        <Select
          label="When it runs out"
          options={EXPIRIES.filter(([expiry]) => !isContest || expiry !== 'MAKE_MOVE')}
          value={pace.onExpiry}
          onChange={(onExpiry) => {
            onChange({ onExpiry });
          }}
        />
      )}
    </div>
  );
}

export function CustomFields({
  customs,
  pace,
  onChange,
}: PaceProps & { customs: readonly Custom[] }): JSX.Element {
  return (
    <>
      {customs.map(([name, label]) => (
        <Switch
          key={name}
          label={label}
          isOn={pace[name]}
          onChange={(isOn) => {
            onChange({ [name]: isOn });
          }}
        />
      ))}
    </>
  );
}
