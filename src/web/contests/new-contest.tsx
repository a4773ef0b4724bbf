import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Edition } from '../../client/index.ts';
import { Obstacle } from '../error-messages.ts';
import { useLoaded } from '../hooks/use-loaded.ts';
import { TableFields, USUAL_TABLE, offeredOnly } from '../inbox/table-fields.tsx';
import { once } from '../once.ts';
import { type Option, Select, TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';

const asOption = (count: number): Option<number> => [count, String(count)];

const CREW_COUNTS = [
  ...Array.from({ length: 19 }, (_, index) => index + 2),
  25,
  30,
  40,
  50,
  100,
  200,
].map(asOption);

const ATTEMPT_LIMITS: readonly Option<number | null>[] = [
  ...[1, 2, 3, 5, 10].map(asOption),
  [null, 'No limit'],
];

const CONTEST_TABLE = { ...USUAL_TABLE, pace: { ...USUAL_TABLE.pace, allowsTakeBacks: false } };

export function NewContest(): JSX.Element {
  const { client } = useSession();
  const [table, setTable] = useState(CONTEST_TABLE);
  const [missions, setMissions] = useState<readonly number[]>([]);
  const [entries, setEntries] = useState(4);
  const [attemptLimit, setAttemptLimit] = useState<number | null>(3);

  async function create(values: FormValues): Promise<void> {
    if (missions.length === 0) throw new Obstacle('Choose at least one mission.');

    const closing = values.text('closesAt');
    const closesAt = closing ? new Date(closing).toISOString() : null;
    const name = values.text('name');
    const input = { ...offeredOnly(table), name, missions, entries, attemptLimit, closesAt };

    const { contest } = await once(input, (idempotencyKey) =>
      client.createContest({ ...input, idempotencyKey }),
    );
    location.assign(LINKS.contest(contest.id));
  }

  return (
    <Form action="Create the contest" send={create}>
      <p>
        Several crews play the same deals. You get a link for each crew, and need not play yourself.
      </p>
      <TextField label="Name of the contest" name="name" isRequired />
      <TableFields table={table} onChange={setTable} isContest />
      <MissionChoice edition={table.edition} chosen={missions} onChange={setMissions} />
      <div class="row roomy">
        <Select label="Crews" options={CREW_COUNTS} value={entries} onChange={setEntries} />
        <Select
          label="Attempts at each mission"
          options={ATTEMPT_LIMITS}
          value={attemptLimit}
          onChange={setAttemptLimit}
        />
      </div>
      <TextField
        label="Closing time (in a year, if you leave it empty)"
        name="closesAt"
        kind="time"
      />
    </Form>
  );
}

interface MissionChoiceProps {
  readonly edition: Edition;
  readonly chosen: readonly number[];
  readonly onChange: (missions: number[]) => void;
}

function MissionChoice({ edition, chosen, onChange }: MissionChoiceProps): JSX.Element {
  const { client } = useSession();
  const [missions] = useLoaded(() => client.missions({ edition }), [edition]);
  const [tapped, setTapped] = useState<number | null>(null);
  const described = missions?.find(({ number }) => number === tapped);

  function toggle(mission: number): void {
    const others = chosen.filter((each) => each !== mission);
    onChange(chosen.includes(mission) ? others : [...others, mission].sort((a, b) => a - b));
    setTapped(mission);
  }

  return (
    <>
      <h3>Missions</h3>
      <div class="missions" role="group" aria-label="Missions">
        {missions
          ?.flatMap(({ number }) => number ?? [])
          .map((number) => (
            <button
              key={number}
              type="button"
              aria-label={`Mission ${number}`}
              aria-pressed={chosen.includes(number)}
              data-repeats
              onClick={() => {
                toggle(number);
              }}
            >
              {number}
            </button>
          ))}
      </div>
      <p role="status">{described && `Mission ${tapped}: ${described.description}`}</p>
    </>
  );
}
