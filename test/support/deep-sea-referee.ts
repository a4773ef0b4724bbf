// A second reading of when Mission Deep Sea's goals are decided. It takes the deck's data from the
// engine, and none of its code. It goes by mission numbers, and counts everything afresh each time.

import { taskCard } from '../../src/engine/deep-sea/tasks/deck.ts';
import { winningPlay } from './referee.ts';

const suit = (card) => card.slice(0, -2);
const value = (card) => Number(card.at(-1));
const isSubmarine = (card) => suit(card) === 'ROCKET';
const COLORS = ['PINK', 'BLUE', 'GREEN', 'YELLOW'];

/** The status of each task and then of any objective, after the latest complete trick. */
export function seaStatuses({ mission, tricks: played, tasks, commander, dealt }) {
  const tricks = played.map(({ plays }) => ({
    lead: plays[0],
    cards: plays.map((play) => play.card),
    ...winningPlay(plays),
  }));
  const fallen = tricks.flatMap((trick) => trick.cards);
  const lastTrick = Math.floor(40 / dealt.length);
  const toCome = lastTrick - tricks.length;

  const game = {
    tricks,
    lastTrick,
    toCome,
    commander,
    seats: dealt.map((_, seat) => seat),
    // The card that is left over at the end can no longer be played.
    unplayed: toCome === 0 ? [] : dealt.flat().filter((card) => !fallen.includes(card)),
    winsOf: (seat) => tricks.filter((trick) => trick.seat === seat),
  };
  const goals = [
    ...tasks.map((task) => taskGoal(task, game)),
    ...(OBJECTIVES[mission.number] ? [OBJECTIVES[mission.number](game)] : []),
  ];

  return goals.map(({ met, broken }) => {
    if (met) return 'DONE';
    return broken || toCome === 0 ? 'FAILED' : 'OPEN';
  });
}

/** 'WON', 'LOST' or 'OPEN', after the latest complete trick. */
export function seaVerdict(attempt) {
  const statuses = seaStatuses(attempt);
  if (statuses.includes('FAILED')) return 'LOST';
  return statuses.includes('OPEN') ? 'OPEN' : 'WON';
}

const isIn =
  ({ cards = [], suits = [], values = [] }) =>
  (card) =>
    cards.includes(card) ||
    suits.includes(suit(card)) ||
    (!isSubmarine(card) && values.includes(value(card)));

const countIn = (cards, set) => cards.filter(isIn(set)).length;
const colored = (color) => ({ suits: [color] });

function taskGoal({ id, owner, prediction }, game) {
  const won = game.winsOf(owner);
  const taken = won.flatMap((trick) => trick.cards);
  const record = game.tricks.map((trick) => (trick.seat === owner ? 'W' : '-')).join('');
  const task = taskCard(id);

  return KINDS[task.kind](task, {
    ...game,
    owner,
    prediction,
    won,
    record,
    streak: /W*$/.exec(record)[0].length,
    has: (set) => countIn(taken, set),
    left: (set) => countIn(game.unplayed, set),
  });
}

const KINDS = {
  WIN_CARDS(task, { has, left, tricks, lastTrick }) {
    const fellEarly = tricks.slice(0, lastTrick - 1).some(({ cards }) => cards.some(isIn(task)));
    const broken = has(task) + left(task) < task.cards.length || (task.inLastTrick && fellEarly);
    return { met: !broken && has(task) === task.cards.length, broken };
  },

  CARD_COUNT: ({ groups }, { has, left }) => ({
    met: groups.every(
      ({ min, max = 40, ...set }) => has(set) >= min && has(set) + left(set) <= max,
    ),
    broken: groups.some(
      ({ min, max = 40, ...set }) => has(set) > max || has(set) + left(set) < min,
    ),
  }),

  WHOLE_COLOR: (_, { has, left }) => ({
    met: COLORS.map(colored).some((set) => has(set) === 9),
    broken: COLORS.map(colored).every((set) => has(set) + left(set) < 9),
  }),

  COMPARE_COLORS({ colors, relation }, { has, left }) {
    const [a, b] = colors.map((color) => has(colored(color)));
    const [mostA, mostB] = colors.map((color) => has(colored(color)) + left(colored(color)));

    if (relation === 'MORE') return { met: a > mostB, broken: mostA <= b };
    return {
      met: a > 0 && [b, mostA, mostB].every((count) => count === a),
      broken: mostA < Math.max(b, 1) || mostB < Math.max(a, 1),
    };
  },

  WIN_WITH({ winner, captured }, { won, unplayed }) {
    const fits = (card, cards) =>
      isIn(winner)(card) &&
      (!captured || cards.some((other) => other !== card && isIn(captured)(other)));
    return {
      met: won.some(({ card, cards }) => fits(card, cards)),
      broken: !unplayed.some((card) => fits(card, unplayed)),
    };
  },

  TRICK_VALUES: (task, { won, left, seats }) => ({
    met: won.some(({ cards }) => cards.every(isIn(task))),
    broken: left(task) < seats.length,
  }),

  TRICK_SUM: ({ above, below }, { won, seats }) => ({
    met: won.some(({ cards }) => {
      const sum = cards.map(value).reduce((a, b) => a + b);
      const [floor = 0, ceiling = 99] = [above, below].map((bounds) => bounds?.[seats.length - 3]);
      return !cards.some(isSubmarine) && sum > floor && sum < ceiling;
    }),
  }),

  TRICK_COLORS: ({ colors }, { won, left }) => ({
    met: won.some(({ cards }) => {
      const [a, b] = colors.map((color) => countIn(cards, colored(color)));
      return a > 0 && a === b;
    }),
    broken: colors.some((color) => left(colored(color)) === 0),
  }),

  WHICH_TRICKS({ win = [], avoid = [], only }, { record, lastTrick }) {
    const wanted = Array(lastTrick).fill(only ? '-' : '?');
    for (const number of avoid) wanted[number - 1] = '-';
    for (const number of win) wanted[(number === 'LAST' ? lastTrick : number) - 1] = 'W';

    return {
      met: wanted.every((mark, index) => mark === '?' || mark === record[index]),
      broken: [...record].some((mark, index) => ![mark, '?'].includes(wanted[index])),
    };
  },

  TRICK_COUNT(task, { won, toCome, prediction }) {
    const target = task.count ?? prediction;
    const isOutOfReach = won.length > target || won.length + toCome < target;
    return {
      met: toCome === 0 && won.length === target,
      broken: isOutOfReach && task.prediction !== 'HIDDEN',
    };
  },

  RUN({ length, only }, { record, streak, won, toCome }) {
    const hasRun = record.includes('W'.repeat(length));
    if (!only) return { met: hasRun, broken: streak + toCome < length };

    const isCutShort = streak === 0 && won.length > 0 && won.length < length;
    return {
      met: toCome === 0 && won.length === length && hasRun,
      broken: won.length > length || won.length + toCome < length || isCutShort,
    };
  },

  NO_RUN: (_, { streak, toCome }) => ({ met: toCome === 0 && streak < 2, broken: streak === 2 }),

  COMPARE_TRICKS({ relation, than }, { won, winsOf, seats, owner, commander, tricks, toCome }) {
    const rivals = {
      COMMANDER: [winsOf(commander).length],
      EACH_OTHER: seats.filter((seat) => seat !== owner).map((seat) => winsOf(seat).length),
      ALL_OTHERS: [tricks.length - won.length],
    }[than];
    const leads = rivals.map((count) => (won.length - count) * (relation === 'FEWER' ? -1 : 1));
    const lead = Math.min(...leads);

    if (relation !== 'EQUAL') return { met: lead > toCome, broken: lead + toCome <= 0 };
    return { met: toCome === 0 && lead === 0, broken: Math.abs(lead) > toCome };
  },

  NEVER_LEAD(task, { tricks, owner, left }) {
    const broken = tricks.some(({ lead }) => lead.seat === owner && isIn(task)(lead.card));
    return { met: !broken && left(task) === 0, broken };
  },
};

const balanced =
  (wanted) =>
  ({ seats, winsOf, unplayed }) => {
    const set = { values: [wanted] };
    const counts = seats.map((seat) =>
      countIn(
        winsOf(seat).flatMap(({ cards }) => cards),
        set,
      ),
    );
    const broken = Math.max(...counts) - Math.min(...counts) > 1;
    return { met: !broken && countIn(unplayed, set) === 0, broken };
  };

function noPinkOrSubmarineLed({ tricks, unplayed }) {
  const isForbidden = isIn({ suits: ['PINK', 'ROCKET'] });
  const broken = tricks.some(({ lead }) => isForbidden(lead.card));
  return { met: !broken && !unplayed.some(isForbidden), broken };
}

function firstWinnerAhead({ tricks, seats, winsOf, toCome }) {
  const first = tricks[0].seat;
  const others = seats.filter((seat) => seat !== first).map((seat) => winsOf(seat).length);
  const lead = winsOf(first).length - Math.max(...others);
  return { met: lead > toCome, broken: lead <= 0 };
}

const yellowFiveLast = ({ tricks, toCome, unplayed }) => ({
  met: toCome === 0 && tricks.at(-1).cards.at(-1) === 'YELLOW_5',
  broken: !unplayed.includes('YELLOW_5'),
});

const OBJECTIVES = {
  8: balanced(9),
  12: noPinkOrSubmarineLed,
  21: balanced(1),
  23: firstWinnerAhead,
  27: yellowFiveLast,
};
