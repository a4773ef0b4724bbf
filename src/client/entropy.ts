import { CrewError, isError, isPassing } from './error.ts';
import type { Game, GameUpdate, SchemaMethods, StartAttemptInput } from './generated.ts';
import type { CallOptions } from './options.ts';
import { randomHex } from './random.ts';
import type { Receipts } from './receipts.ts';
import { remember } from './remember.ts';
import { send } from './retrying.ts';
import type { Settings } from './settings.ts';

const COMMITMENT = 'query($id:ID!){game(id:$id){nextDealCommitment}}';

/** A round is lost only to another player's deal, so more than two are already far-fetched. */
const MAX_ROUNDS = 3;

/** Gives the player's share of randomness to each deal. Every value is drawn for one request. */
export class Entropy {
  /** By commitment. Forgetting one costs one refused request, and no more. */
  private readonly shares = new Map<string, 'OFFERED' | 'GIVEN'>();

  constructor(
    private readonly settings: Settings,
    private readonly methods: SchemaMethods,
    private readonly receipts: Receipts,
  ) {}

  /** Contributes to the next deal of a game that is being followed. Nothing waits for it. */
  follow({ id, mySeat, nextDealCommitment }: Game, signal: AbortSignal): void {
    if (!this.settings.entropy || mySeat === null || nextDealCommitment === null) return;
    if (this.shares.has(nextDealCommitment)) return;

    remember(this.shares, nextDealCommitment, 'OFFERED');
    this.contribute(id, nextDealCommitment, { signal }).catch((error: unknown) => {
      // A refusal stands. After a fault, the next update is another chance.
      const isRefusal = error instanceof CrewError && !isPassing(error);
      if (!isRefusal) this.shares.delete(nextDealCommitment);
    });
  }

  async startAttempt(input: StartAttemptInput, options?: CallOptions): Promise<GameUpdate> {
    if (this.settings.entropy && input.gameId && !input.deal && !input.entropy) {
      if (input.idempotencyKey == null) return this.startWithShare(input, options);
      await this.contributeAhead(input, options);
    }
    return this.methods.startAttempt(input, options);
  }

  /** Every round has the same key, so that at most one of them can deal. */
  private async startWithShare(
    input: StartAttemptInput,
    options?: CallOptions,
  ): Promise<GameUpdate> {
    const keyed = { ...input, idempotencyKey: randomHex() };
    let commitment = await this.openCommitment(input.gameId, options);

    for (let round = 1; commitment !== null; round++) {
      const tried = commitment;
      try {
        return await this.give(tried, (entropy) =>
          this.methods.startAttempt({ ...keyed, entropy }, options),
        );
      } catch (error) {
        if (isError(error, 'ENTROPY_ALREADY_GIVEN')) break;
        if (!isError(error, 'VERSION_CONFLICT') || round === MAX_ROUNDS) throw error;

        // If the commitment still stands, the conflict is with the caller's own expectedVersion.
        commitment = await this.openCommitment(input.gameId, options);
        if (commitment === tried) throw error;
      }
    }
    return this.methods.startAttempt(keyed, options);
  }

  /**
   * A caller with a key of their own may repeat the call, and the request must then be the same.
   * So the share goes in an entry of its own, unless that would upset their expectedVersion.
   */
  private async contributeAhead(input: StartAttemptInput, options?: CallOptions): Promise<void> {
    if (input.expectedVersion != null) return;

    const commitment = await this.openCommitment(input.gameId, options);
    if (commitment === null) return;

    await this.contribute(input.gameId, commitment, options).catch((error: unknown) => {
      // Whatever refuses the share and matters to the deal will refuse the deal too.
      if (!(error instanceof CrewError) || isPassing(error)) throw error;
    });
  }

  private async contribute(
    gameId: string,
    commitment: string,
    options?: CallOptions,
  ): Promise<void> {
    try {
      await this.give(commitment, (entropy) =>
        this.methods.contributeEntropy({ gameId, entropy }, options),
      );
    } catch (error) {
      if (!isError(error, 'ENTROPY_ALREADY_GIVEN')) throw error;
    }
    remember(this.shares, commitment, 'GIVEN');
  }

  /** The commitment of the next deal; null if there is none, or it has this player's share. */
  private async openCommitment(id: string, options?: CallOptions): Promise<string | null> {
    const request = { query: COMMITMENT, variables: { id } };
    const data = await send(this.settings, request, { ...options, repeatable: true });

    const commitment = (data as { game: Game }).game.nextDealCommitment;
    return commitment !== null && this.shares.get(commitment) === 'GIVEN' ? null : commitment;
  }

  /** Draws a value for the commitment, has it sent, and sees to its receipt. */
  private async give(
    commitment: string,
    request: (entropy: { commitment: string; value: string }) => Promise<GameUpdate>,
  ): Promise<GameUpdate> {
    const entropy = { commitment, value: randomHex() };
    this.receipts.noteDrawn(entropy);

    const update = await request(entropy);
    this.receipts.noteAccepted(entropy, update);
    return update;
  }
}
