// The verifier's checks of a contest's game, beyond those that every game gets.

import { DEFAULT_EDITION } from '../../engine/rulesets/edition.ts';
import type { GameEvent } from '../../games/events/all-events.ts';
import type { GameDomain } from '../../games/state/domain.ts';
import type { Game } from '../../games/state/game.ts';
import { type Body, LogFault } from '../../log/entry.ts';
import { commitmentTo } from '../../log/fair-seed.ts';
import { canonicalJson } from '../../platform/hashing.ts';
import { nextDealAt } from './dealing.ts';
import type { ContestEvent } from './events.ts';
import { contestRefusal, isPastClosing, paceRefusal } from './rules.ts';
import type { InContest } from './state.ts';
import { HEX_32_BYTES, areTerms } from './terms-schema.ts';
import { dealSeedOf, gameIdOfEntry } from './terms.ts';

type Entry = Body<GameDomain>;
type Dealt = Extract<ContestEvent, { type: 'ContestDealt' }>;

/** Pass it each entry of one game, in order. It throws a LogFault for the first that fails. */
export class ContestJudge {
  /** The usual checks hold each deal to its own seed. The contest's seed comes only at the end. */
  private readonly deals: { readonly entry: Entry; readonly dealt: Dealt }[] = [];

  check(before: Game | null, entry: Entry): void {
    if (!before) checkEntering(entry);
    else if (before.contest) this.checkInContest(before, before.contest, entry);
    else checkOutside(entry);
  }

  private checkInContest(before: Game, contest: InContest, entry: Entry): void {
    const { command, origin, events } = entry;

    const refusal = contestRefusal(before, command, Date.parse(entry.at));
    if (refusal) throw new LogFault(entry, `breaks the rules of its contest (${refusal.reason})`);
    if (command.type === 'MakeMove' && origin === 'DEADLINE')
      throw new LogFault(entry, 'makes a move at a deadline, which a contest forbids');

    if (command.type === 'StartAttempt') this.deals.push({ entry, dealt: dealtIn(contest, entry) });
    if (command.type === 'CloseContest' && events.at(-1)?.type !== 'ContestClosed')
      throw new LogFault(entry, 'does not close the game with its contest');
    if (command.type === 'OpenContestSeed') this.checkSeed(seedIn(before, contest, entry));
  }

  private checkSeed(seed: string): void {
    for (const { entry, dealt } of this.deals) {
      if (dealt.dealSeed === dealSeedOf(seed, dealt)) continue;
      const deal = `attempt ${dealt.number} at mission ${dealt.mission}`;
      throw new LogFault(entry, `holds another deal than the contest's seed gives for ${deal}`);
    }
  }
}

function checkOutside(entry: Entry): void {
  const { command, events } = entry;
  const isOfContest =
    command.type === 'CloseContest' ||
    command.type === 'OpenContestSeed' ||
    (command.type === 'StartAttempt' && events.some(({ type }) => type === 'ContestDealt'));
  if (isOfContest) throw new LogFault(entry, 'belongs to a contest, and its game to none');
}

function checkEntering(entry: Entry): void {
  const { command, events, gameId } = entry;
  const [entered, another] = events.filter((event) => event.type === 'ContestEntered');
  if (!entered || command.type !== 'CreateGame') return;

  const { terms, entry: number } = entered;
  const isEntry = areTerms(terms) && Number.isInteger(number) && number >= 1;
  if (!isEntry || number > terms.entries || gameId !== gameIdOfEntry(terms.contestId, number))
    throw new LogFault(entry, 'is no entry of the contest that it names');

  const { players, rules, edition = DEFAULT_EDITION, pace, continueFrom } = command;
  const keepsTerms =
    canonicalJson([players, rules, edition]) ===
      canonicalJson([terms.players, terms.rules, terms.edition]) &&
    pace !== undefined &&
    paceRefusal(terms, pace) === null &&
    !isPastClosing(terms, Date.parse(entry.at));
  if (!keepsTerms || continueFrom || another || events[1] !== entered)
    throw new LogFault(entry, "creates a game that its contest's terms do not allow");
}

/** Entropy must come before the deal's seed, which then discards it. */
function dealtIn(contest: InContest, entry: Entry): Dealt {
  const { events } = entry;
  const first = events.findIndex(({ type }) => type !== 'EntropyContributed');
  const [dealt, started, ...rest] = events.slice(first);
  const reseeds = ({ type }: GameEvent): boolean =>
    type === 'ContestDealt' || type === 'EntropyContributed';

  const isNextDeal =
    dealt?.type === 'ContestDealt' &&
    started?.type === 'AttemptStarted' &&
    !rest.some(reseeds) &&
    started.rulesVersion === contest.terms.rulesVersion &&
    started.mission.number === dealt.mission &&
    dealt.number === nextDealAt(contest, dealt.mission).number;
  if (!isNextDeal)
    throw new LogFault(entry, "does not hold the contest's next deal at its mission");
  return dealt;
}

function seedIn({ isClosed }: Game, { terms, openedSeed }: InContest, entry: Entry): string {
  const [opened, another] = entry.events;
  if (!isClosed || openedSeed !== null || opened?.type !== 'ContestSeedOpened' || another)
    throw new LogFault(entry, "opens the contest's seed out of turn");

  const { seed } = opened;
  if (HEX_32_BYTES.safeParse(seed).success && commitmentTo(seed) === terms.commitment) return seed;
  throw new LogFault(entry, "opens a seed that does not match the contest's commitment");
}
