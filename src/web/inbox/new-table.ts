import type { CreateGameInput, CrewClient } from '../../client/index.ts';
import { once } from '../once.ts';
import type { Option } from '../parts/fields.tsx';
import { LINKS } from '../routes.ts';

export const TABLE_SIZES: readonly Option<number>[] = [
  [2, 'Two, with a dummy hand'],
  [3, 'Three'],
  [4, 'Four'],
  [5, 'Five'],
];

export async function openNewGame(client: CrewClient, input: CreateGameInput): Promise<void> {
  const { game } = await once(input, (idempotencyKey) =>
    client.createGame({ ...input, idempotencyKey }),
  );
  location.assign(LINKS.game(game.id));
}
