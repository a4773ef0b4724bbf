import type { JSX } from 'preact';
import { useKeeper } from '../keeping/use-keeper.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { LINKS } from '../routes.ts';
import { useSession } from '../session.ts';
import { eraseAfter } from './signing-out.tsx';

export function Deletion(): JSX.Element {
  const { client } = useSession();
  const keeper = useKeeper();

  async function deleteAccount(): Promise<void> {
    await client.deleteAccount({ playerId: await keeper.playerId() });
  }

  return (
    <section class="panel">
      <p>Deleting your account cannot be undone, not even with your recovery code.</p>
      <ul>
        <li>Your name, your messages and your notices are erased.</li>
        <li>Your seats fall free. Your crews keep their games, which show a deleted player.</li>
        <li>
          This browser’s key and receipts are erased. You can{' '}
          <a href={LINKS.section('receipts')}>download the receipts</a> first.
        </li>
      </ul>
      <ActionButton
        class="danger"
        act={() => eraseAfter(keeper, deleteAccount)}
        question={{
          title: 'Delete your account?',
          text: 'You will lose all your games, on every device and for good.',
          action: 'Delete it for good',
        }}
      >
        Delete my account
      </ActionButton>
    </section>
  );
}
