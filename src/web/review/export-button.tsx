import type { JSX } from 'preact';
import { ActionButton } from '../parts/action-button.tsx';
import { saveFile } from '../save-file.ts';
import { useSession } from '../session.ts';
import { fetchExport } from './fetch-export.ts';

export function ExportButton({ gameId }: { gameId: string }): JSX.Element {
  const { client } = useSession();
  return (
    <ActionButton act={() => fetchExport(client, gameId).then(saveFile)}>
      Download the export
    </ActionButton>
  );
}
