import type { Account } from '../../client/index.ts';
import type { Changing } from '../hooks/use-held.ts';

export interface AccountProps {
  readonly account: Account;
  readonly changing: Changing;
}
