import type { AccountRecord } from './accounts.ts';
import type { Caller } from './caller.ts';
import type { Players } from './players.ts';
import { endTokens } from './token-list.ts';

/**
 * Removes all that is stored about a player outside the logs. The caller's token works until no
 * text of theirs is left, so that an erasure that was cut short can be asked for again.
 */
export async function eraseAccount(
  players: Players,
  { playerId, proof }: Caller,
  account: AccountRecord,
): Promise<void> {
  const { accounts, tokens, codes, identities } = players;
  const own = proof.kind === 'TOKEN' ? { playerId, tokenHash: proof.tokenHash } : null;

  const listed = await tokens.list(playerId);
  const others = listed.filter(({ tokenHash }) => tokenHash !== own?.tokenHash);
  await Promise.all([
    endTokens(players, others),
    own && tokens.unlist(own),
    codes.remove(account.recoveryHash),
    codes.remove(account.pairing?.codeHash),
  ]);

  await accounts.remove(playerId);
  if (account.identity) await identities.release(account.identity, playerId);

  // Another look, for a token that was being made meanwhile.
  await endTokens(players, [...(await tokens.list(playerId)), ...(own ? [own] : [])]);
}
