import type { Claims } from './claims.ts';
import type { Subject } from './subject.ts';

/** Says whether anybody could have chosen the cards. */
export function claimDeals(subject: Subject, { proved, unproved }: Claims): void {
  const { deals, keptTasks, contest } = subject.intact.findings;
  const say = (list: string[], numbers: readonly number[], words: (it: string) => string): void => {
    const covered = subject.among(numbers);
    if (covered.length > 0) list.push(words(subject.called(covered)));
  };

  say(
    proved,
    deals.vouched,
    (it) =>
      `Nobody chose the cards of ${it}, not even the service. The receipts show that a player's device helped to shuffle.`,
  );
  say(
    unproved,
    deals.unvouchedEntropy,
    (it) =>
      `That nobody chose the cards of ${it}. The record says that players' devices helped to shuffle, and it takes their receipts to confirm that.`,
  );
  say(
    unproved,
    deals.noEntropy,
    (it) =>
      `That nobody chose the cards of ${it}. No player's device helped to shuffle, so the service could have.`,
  );
  if (contest) {
    say(contest.openedSeed === null ? unproved : proved, deals.noEntropy, (it) =>
      contest.openedSeed === null
        ? `That every crew of the contest gets the same cards as in ${it}. Check again once it has closed.`
        : `The cards of ${it} follow from the contest's seed, which was fixed before the crew entered.`,
    );
  }
  say(
    unproved,
    deals.chosen,
    (it) => `A fair deal in ${it}. A player chose the cards, for practice.`,
  );
  say(
    unproved,
    keptTasks,
    (it) =>
      `A fair draw of tasks in ${it}. They were kept, so they are only as fair as the deal that drew them.`,
  );
}
