import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type {
  Assignment,
  CommunicationMode,
  CustomMissionInput,
  Edition,
  OrderToken,
} from '../../../client/index.ts';
import { type Option, Select, Switch } from '../../parts/fields.tsx';
import { Form } from '../../parts/form.tsx';
import { COMMUNICATION, capitalized } from '../wording.ts';

interface CustomProps {
  readonly deal: (custom: CustomMissionInput) => Promise<void>;
}

const NUMBERS: readonly OrderToken[] = ['FIRST', 'SECOND', 'THIRD', 'FOURTH', 'FIFTH'];
const ARROWS: readonly OrderToken[] = ['ARROW_1', 'ARROW_2', 'ARROW_3', 'ARROW_4'];

const ORDERS: readonly (readonly [text: string, tokens: readonly OrderToken[]])[] = [
  ['In any order', []],
  ['One must come first', ['FIRST']],
  ...[2, 3, 4, 5].map(
    (count) => [`The first ${count} are fixed`, NUMBERS.slice(0, count)] as const,
  ),
  ...[2, 3, 4].map((count) => [`${count} must keep their order`, ARROWS.slice(0, count)] as const),
];

export function CustomMission({ edition, deal }: CustomProps & { edition: Edition }): JSX.Element {
  return (
    <>
      <p>It is practice, and leaves the logbook alone.</p>
      {edition === 'DEEP_SEA' ? <DeepSea deal={deal} /> : <PlanetNine deal={deal} />}
    </>
  );
}

function PlanetNine({ deal }: CustomProps): JSX.Element {
  const [taskCount, setTaskCount] = useState(4);
  const [order, setOrder] = useState(0);
  const [hasLast, setHasLast] = useState(false);
  const [assignment, setAssignment] = useState<Assignment>('DRAFT');
  const [deadZone, setDeadZone] = useState(false);
  const [disruption, setDisruption] = useState<number | null>(null);
  const tokens = [...(ORDERS[order]?.[1] ?? []), ...(hasLast ? ['LAST' as const] : [])];

  return (
    <Form
      action="Deal my mission"
      send={() => deal({ taskCount, tokens, assignment, deadZone, disruption })}
    >
      <Select label="Tasks" options={upTo(20)} value={taskCount} onChange={setTaskCount} />
      <Select
        label="Their order"
        options={ORDERS.map(([text], index) => [index, text])}
        value={order}
        onChange={setOrder}
      />
      <Switch label="One task must come last" isOn={hasLast} onChange={setHasLast} />
      <Select<Assignment>
        label="Who gets them"
        options={[
          ['DRAFT', 'Each takes one in turn'],
          ['COMMANDER_DECISION', 'The commander picks one player for all'],
          ['COMMANDER_DISTRIBUTION', 'The commander shares them out'],
        ]}
        value={assignment}
        onChange={setAssignment}
      />
      <Select<number | null>
        label="Communication begins"
        options={[
          [null, 'At once'],
          ...[2, 3, 4, 5].map((trick): Option<number> => [trick, `Before trick ${trick}`]),
        ]}
        value={disruption}
        onChange={setDisruption}
      />
      <Switch label="Cards are shown without their hint" isOn={deadZone} onChange={setDeadZone} />
    </Form>
  );
}

function DeepSea({ deal }: CustomProps): JSX.Element {
  const [difficulty, setDifficulty] = useState(8);
  const [assignment, setAssignment] = useState<Assignment>('DRAFT');
  const [communication, setCommunication] = useState<CommunicationMode>('NORMAL');
  const modes = Object.entries(COMMUNICATION) as [CommunicationMode, string][];

  return (
    <Form action="Deal my mission" send={() => deal({ difficulty, assignment, communication })}>
      <Select label="Difficulty" options={upTo(35)} value={difficulty} onChange={setDifficulty} />
      <Select<Assignment>
        label="Who gets the tasks"
        options={[
          ['DRAFT', 'Each takes one in turn'],
          ['FREE', 'The captain gives them out'],
        ]}
        value={assignment}
        onChange={setAssignment}
      />
      <Select
        label="Communication"
        options={modes.map(([mode, text]) => [mode, capitalized(text)])}
        value={communication}
        onChange={setCommunication}
      />
    </Form>
  );
}

function upTo(most: number): Option<number>[] {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}
