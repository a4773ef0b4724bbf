import { ApiError, RateLimited } from '../../platform/api-error.ts';
import type { Logger } from '../../platform/logger.ts';
import { networkOf } from '../../platform/network.ts';
import type { StateTable } from '../../platform/state-table.ts';
import type { System } from '../../platform/system.ts';
import type { Caller } from '../caller.ts';
import { Leases } from './leases.ts';
import { type Rate, RateCounter } from './rate-counter.ts';

export const RATES = {
  token: {
    name: 'TOKEN',
    limit: 1200,
    seconds: 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'A token may make',
    unit: 'requests a minute',
  },
  address: {
    name: 'ADDRESS',
    limit: 1200,
    seconds: 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'Without a token, an address may make',
    unit: 'requests a minute',
  },
  registration: {
    name: 'REGISTRATION',
    limit: 100,
    seconds: 60 * 60,
    reason: 'TOO_MANY_REGISTRATIONS',
    subject: 'An address may register',
    unit: 'players an hour',
  },
  wrongCode: {
    name: 'WRONG_CODE',
    limit: 50,
    seconds: 10 * 60,
    reason: 'TOO_MANY_WRONG_CODES',
    subject: 'Without a token, an address may send',
    unit: 'wrong codes in 10 minutes',
  },
  accountWrongCode: {
    name: 'ACCOUNT_WRONG_CODE',
    limit: 50,
    seconds: 10 * 60,
    reason: 'TOO_MANY_WRONG_CODES',
    subject: 'An account may send',
    unit: 'wrong codes in 10 minutes',
  },
  analysis: {
    name: 'ANALYSIS',
    limit: 20,
    seconds: 10 * 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'A player may start',
    unit: 'analyses in 10 minutes',
  },
  message: {
    name: 'MESSAGE',
    limit: 30,
    seconds: 60,
    reason: 'TOO_MANY_MESSAGES',
    subject: 'A player may send',
    unit: 'messages a minute',
  },
  dailyMessage: {
    name: 'DAILY_MESSAGE',
    limit: 1000,
    seconds: 24 * 60 * 60,
    reason: 'TOO_MANY_MESSAGES',
    subject: 'A player may send',
    unit: 'messages a day',
  },
  continuation: {
    name: 'CONTINUATION',
    limit: 50,
    seconds: 24 * 60 * 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'A player may carry on',
    unit: 'logbooks a day',
  },
  contest: {
    name: 'CONTEST',
    limit: 20,
    seconds: 24 * 60 * 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'A player may create',
    unit: 'contests a day',
  },
  inboxCursor: {
    name: 'WALK',
    limit: 1000,
    seconds: 10 * 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'A player may store',
    unit: 'cursors of a long inbox in 10 minutes',
  },
  channelTest: {
    name: 'CHANNEL_TEST',
    limit: 30,
    seconds: 10 * 60,
    reason: 'TOO_MANY_REQUESTS',
    subject: 'A player may send',
    unit: 'test notices in 10 minutes',
  },
  accountConfirmation: {
    name: 'ACCOUNT_CONFIRMATION',
    limit: 5,
    seconds: 24 * 60 * 60,
    reason: 'TOO_MANY_CONFIRMATIONS',
    subject: 'An account may ask for',
    unit: 'confirmation mails a day',
  },
  networkConfirmation: {
    name: 'NETWORK_CONFIRMATION',
    limit: 20,
    seconds: 60 * 60,
    reason: 'TOO_MANY_CONFIRMATIONS',
    subject: 'An IP address may ask for',
    unit: 'confirmation mails an hour',
  },
  inboxConfirmation: {
    name: 'INBOX_CONFIRMATION',
    limit: 3,
    seconds: 24 * 60 * 60,
    reason: 'TOO_MANY_CONFIRMATIONS',
    subject: 'An email address is sent at most',
    unit: 'confirmation mails a day',
  },
} satisfies Record<string, Rate>;

/**
 * Enforces the rate limits of tokens, accounts and IP addresses. Each method throws if its limit is
 * exceeded.
 */
export class Rates {
  private readonly leases = new Leases();

  constructor(
    private readonly table: StateTable,
    private readonly system: System,
    private readonly logger: Logger,
    private readonly isOn: boolean,
  ) {}

  /** All of a player's JWTs share one limit, because a player can get any number of them. */
  countRequest({ playerId, proof }: Caller): Promise<void> {
    return this.lease(RATES.token, proof.kind === 'TOKEN' ? proof.tokenHash : playerId);
  }

  /** Counts a request that reaches DynamoDB without a token against its IP address. */
  countAnonymous(address: string): Promise<void> {
    return this.lease(RATES.address, networkOf(address));
  }

  /** Counts an inbox page whose cursor has to be stored in a row. */
  countInboxCursor(playerId: string): Promise<void> {
    return this.lease(RATES.inboxCursor, playerId);
  }

  countAnalysis({ playerId }: Caller): Promise<void> {
    return this.count(RATES.analysis, playerId);
  }

  async countMessage({ playerId }: Caller): Promise<void> {
    await this.count(RATES.message, playerId);
    await this.count(RATES.dailyMessage, playerId);
  }

  countContinuation({ playerId }: Caller): Promise<void> {
    return this.count(RATES.continuation, playerId);
  }

  countContest({ playerId }: Caller): Promise<void> {
    return this.count(RATES.contest, playerId);
  }

  /** A test keeps a request open while it waits for the result. */
  countChannelTest({ playerId }: Caller): Promise<void> {
    return this.count(RATES.channelTest, playerId);
  }

  /**
   * The limits of an account and an inbox protect strangers, so they cannot be turned off. The inbox
   * comes last, so that a caller who is over their own limit cannot use up another's.
   */
  async countConfirmation(playerId: string, inbox: string, address: string): Promise<void> {
    await this.countAlways(RATES.accountConfirmation, playerId);
    await this.count(RATES.networkConfirmation, networkOf(address));
    await this.countAlways(RATES.inboxConfirmation, inbox);
  }

  /** Runs a registration, and counts it only if it succeeds. */
  async registering<Result>(address: string, register: () => Promise<Result>): Promise<Result> {
    await this.countAnonymous(address);
    const isMade = (refusal: ApiError | null): boolean => refusal === null;
    return this.countUpFront(RATES.registration, networkOf(address), register, isMade);
  }

  /**
   * Runs a request that checks a code, and counts it only if it fails with NOT_FOUND. A signed-in
   * caller's tries count against the account and not the address, because a chat bot sends for many
   * accounts from one address.
   */
  async tryingCode<Result>(
    caller: Caller | null,
    address: string,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    const isWrong = (refusal: ApiError | null): boolean => refusal?.code === 'NOT_FOUND';
    if (caller) return this.countUpFront(RATES.accountWrongCode, caller.playerId, attempt, isWrong);

    await this.countAnonymous(address);
    return this.countUpFront(RATES.wrongCode, networkOf(address), attempt, isWrong);
  }

  /** Writes to the counter each time, for a limit that is too low to lease in blocks. */
  private async count(rate: Rate, holder: string): Promise<void> {
    if (this.isOn) await this.countAlways(rate, holder);
  }

  private async countAlways(rate: Rate, holder: string): Promise<void> {
    const counter = new RateCounter(this.table, this.system, rate, holder);
    if ((await counter.add(1)) > rate.limit) throw counter.refusal();
  }

  private async lease(rate: Rate, holder: string): Promise<void> {
    if (!this.isOn) return;
    try {
      await this.leases.take(new RateCounter(this.table, this.system, rate, holder));
    } catch (error) {
      if (error instanceof RateLimited) throw error;
      // Fails open: a broken counter must not block moves.
      this.logger.error('A request could not be counted.', error);
    }
  }

  /**
   * Counts a try before running it, and refunds it if it should not count. So concurrent tries
   * cannot exceed the limit.
   */
  private async countUpFront<Result>(
    rate: Rate,
    holder: string,
    work: () => Promise<Result>,
    counts: (refusal: ApiError | null) => boolean,
  ): Promise<Result> {
    if (!this.isOn) return work();

    const tries = new RateCounter(this.table, this.system, rate, holder);
    const settled = new RateCounter(this.table, this.system, rate, `${holder} settled`);

    const total = await tries.add(1);
    let isCounted = false;
    try {
      // Running tries may yet be refunded. If only they exceed the limit, the caller is told to
      // retry shortly.
      if (total > rate.limit)
        throw (await settled.add(0)) < rate.limit ? tries.busy() : tries.refusal();
      const result = await work();
      isCounted = counts(null);
      return result;
    } catch (error) {
      isCounted = error instanceof ApiError && counts(error);
      throw error;
    } finally {
      await (isCounted ? settled.add(1) : tries.add(-1)).catch((error: unknown) => {
        this.logger.error('A count could not be settled.', error);
      });
    }
  }
}
