import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../parts/fields.tsx';
import { Form, type FormValues } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import { openNewGame } from './new-table.ts';
import { TableFields, USUAL_TABLE, offeredOnly } from './table-fields.tsx';

export function NewGame(): JSX.Element {
  const { client } = useSession();
  const [table, setTable] = useState(USUAL_TABLE);

  const create = (values: FormValues): Promise<void> =>
    openNewGame(client, { ...offeredOnly(table), name: values.text('name') || null });

  return (
    <Form action="Create the game" send={create}>
      <TextField label="Name of the game (optional)" name="name" />
      <TableFields table={table} onChange={setTable} />
    </Form>
  );
}
