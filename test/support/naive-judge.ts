// A second judge of Mission Deep Sea's tasks. It looks only at a finished deal, and shares neither
// code nor data with the engine.

const suit = (card) => card.slice(0, -2);
const value = (card) => Number(card.at(-1));
const isSubmarine = (card) => suit(card) === 'ROCKET';
const COLORS = ['PINK', 'BLUE', 'GREEN', 'YELLOW'];

/** `tricks` are all of a deal's, each as `{ plays, winner }` with the lead first in `plays`. */
export function isDoneAtTheEnd(key, { tricks, owner, captain, prediction }) {
  const seats = tricks[0].plays.map((play) => play.seat);
  const wins = (seat) => tricks.filter((trick) => trick.winner === seat);
  const cardsIn = (trick) => trick.plays.map((play) => play.card);

  const won = wins(owner).map((trick) => ({
    cards: cardsIn(trick),
    own: trick.plays.find((play) => play.seat === owner).card,
  }));

  return JUDGES[key]({
    won,
    taken: won.flatMap((trick) => trick.cards),
    lastCards: cardsIn(tricks.at(-1)),
    // One letter for each trick: W if the owner won it.
    record: tricks.map((trick) => (trick.winner === owner ? 'W' : '-')).join(''),
    leads: tricks.flatMap(({ plays: [lead] }) => (lead.seat === owner ? suit(lead.card) : [])),
    others: seats.filter((seat) => seat !== owner).map((seat) => wins(seat).length),
    captains: wins(captain).length,
    prediction,
  });
}

/** Makes a test of a card. A part is a suit, a whole card's name, or the value of colour cards. */
const of =
  (...parts) =>
  (card) =>
    parts.some((part) =>
      typeof part === 'number'
        ? !isSubmarine(card) && value(card) === part
        : card === part || suit(card) === part,
    );

const count = (cards, ...parts) => cards.filter(of(...parts)).length;

const both = (one, other) => (deal) => one(deal) && other(deal);
const atLeast =
  (amount, ...parts) =>
  ({ taken }) =>
    count(taken, ...parts) >= amount;
const exactly =
  (amount, ...parts) =>
  ({ taken }) =>
    count(taken, ...parts) === amount;
const no = (...parts) => exactly(0, ...parts);
const takes = (...cards) => exactly(cards.length, ...cards);
const more =
  (one, other) =>
  ({ taken }) =>
    count(taken, one) > count(taken, other);
const areLevel = (cards, one, other) =>
  count(cards, one) > 0 && count(cards, one) === count(cards, other);

const aTrick =
  (fits) =>
  ({ won }) =>
    won.some(fits);
const winWith = (part) => aTrick(({ own }) => of(part)(own));
const capture = (prey, part) =>
  aTrick(({ own, cards }) => of(part)(own) && cards.some((card) => card !== own && of(prey)(card)));
const allOf = (...values) => aTrick(({ cards }) => cards.every(of(...values)));
const sum = (fits) =>
  aTrick(({ cards }) => {
    const total = cards.map(value).reduce((a, b) => a + b);
    return !cards.some(isSubmarine) && fits(total, cards.length);
  });

const record = (pattern) => (deal) => pattern.test(deal.record);
const trickCount =
  (amount) =>
  ({ won }) =>
    won.length === amount;
const asPredicted = ({ won, prediction }) => won.length === prediction;
const neverLeads =
  (...suits) =>
  ({ leads }) =>
    !leads.some((led) => suits.includes(led));

const JUDGES = {
  'pink-3': takes('PINK_3'),
  'blue-4': takes('BLUE_4'),
  'green-6': takes('GREEN_6'),
  'yellow-1': takes('YELLOW_1'),
  'submarine-3': takes('ROCKET_3'),
  'pink-1-green-7': takes('PINK_1', 'GREEN_7'),
  'pink-5-yellow-6': takes('PINK_5', 'YELLOW_6'),
  'pink-8-blue-5': takes('PINK_8', 'BLUE_5'),
  'pink-9-yellow-8': takes('PINK_9', 'YELLOW_8'),
  'blue-6-yellow-7': takes('BLUE_6', 'YELLOW_7'),
  'blue-7-yellow-9': takes('BLUE_7', 'YELLOW_9'),
  'blue-8-green-5': takes('BLUE_8', 'GREEN_5'),
  'blue-1-blue-2-blue-3': takes('BLUE_1', 'BLUE_2', 'BLUE_3'),
  'green-3-yellow-4-yellow-5': takes('GREEN_3', 'YELLOW_4', 'YELLOW_5'),
  'all-3s': exactly(4, 3),
  'all-9s': exactly(4, 9),
  'green-2-last': both(record(/W$/), ({ lastCards }) => lastCards.includes('GREEN_2')),
  'at-least-three-5s': atLeast(3, 5),
  'at-least-two-7s': atLeast(2, 7),
  'at-least-three-9s': atLeast(3, 9),
  'at-least-five-pink': atLeast(5, 'PINK'),
  'at-least-seven-yellow': atLeast(7, 'YELLOW'),
  'every-colour': ({ taken }) => COLORS.every((color) => count(taken, color) > 0),
  'exactly-three-6s': exactly(3, 6),
  'exactly-two-9s': exactly(2, 9),
  'exactly-one-pink': exactly(1, 'PINK'),
  'exactly-two-blue': exactly(2, 'BLUE'),
  'exactly-two-green': exactly(2, 'GREEN'),
  'exactly-one-pink-one-green': both(exactly(1, 'PINK'), exactly(1, 'GREEN')),
  'exactly-one-submarine': exactly(1, 'ROCKET'),
  'exactly-two-submarines': exactly(2, 'ROCKET'),
  'exactly-three-submarines': exactly(3, 'ROCKET'),
  'only-submarine-1': both(takes('ROCKET_1'), exactly(1, 'ROCKET')),
  'only-submarine-2': both(takes('ROCKET_2'), exactly(1, 'ROCKET')),
  'no-pink': no('PINK'),
  'no-green': no('GREEN'),
  'no-yellow': no('YELLOW'),
  'no-pink-blue': no('PINK', 'BLUE'),
  'no-green-yellow': no('GREEN', 'YELLOW'),
  'no-submarines': no('ROCKET'),
  'no-1s': no(1),
  'no-5s': no(5),
  'no-9s': no(9),
  'no-1s-2s-3s': no(1, 2, 3),
  'no-8s-9s': no(8, 9),
  'whole-colour': ({ taken }) => COLORS.some((color) => count(taken, color) === 9),
  'more-pink-than-green': more('PINK', 'GREEN'),
  'more-yellow-than-blue': more('YELLOW', 'BLUE'),
  'equal-pink-yellow': ({ taken }) => areLevel(taken, 'PINK', 'YELLOW'),
  'win-with-2': winWith(2),
  'win-with-3': winWith(3),
  'win-with-5': winWith(5),
  'win-with-6': winWith(6),
  'capture-5-with-7': capture(5, 7),
  'capture-6-with-6': capture(6, 6),
  'capture-8-with-4': capture(8, 4),
  'trump-pink-7': capture('PINK_7', 'ROCKET'),
  'trump-green-9': capture('GREEN_9', 'ROCKET'),
  'trick-all-low': allOf(1, 2, 3, 4, 5, 6),
  'trick-all-high': allOf(6, 7, 8, 9),
  'trick-all-odd': allOf(1, 3, 5, 7, 9),
  'trick-all-even': allOf(2, 4, 6, 8),
  'trick-sum-low': sum((total, seats) => total <= { 3: 7, 4: 11, 5: 15 }[seats]),
  'trick-sum-high': sum((total, seats) => total >= { 3: 24, 4: 29, 5: 32 }[seats]),
  'trick-sum-22-23': sum((total) => total === 22 || total === 23),
  'trick-equal-pink-blue': aTrick(({ cards }) => areLevel(cards, 'PINK', 'BLUE')),
  'trick-equal-green-yellow': aTrick(({ cards }) => areLevel(cards, 'GREEN', 'YELLOW')),
  'first-trick': record(/^W/),
  'first-two-tricks': record(/^WW/),
  'first-three-tricks': record(/^WWW/),
  'last-trick': record(/W$/),
  'first-and-last-trick': record(/^W.*W$/),
  'only-first-trick': record(/^W-*$/),
  'only-last-trick': record(/^-*W$/),
  'none-of-first-three': record(/^-{3}/),
  'none-of-first-four': record(/^-{4}/),
  'none-of-first-five': record(/^-{5}/),
  'no-tricks': trickCount(0),
  'exactly-one-trick': trickCount(1),
  'exactly-two-tricks': trickCount(2),
  'exactly-four-tricks': trickCount(4),
  'predict-open': asPredicted,
  'predict-hidden': asPredicted,
  'run-of-two': record(/WW/),
  'run-of-three': record(/WWW/),
  'only-run-of-two': record(/^-*WW-*$/),
  'only-run-of-three': record(/^-*WWW-*$/),
  'no-run': (deal) => !deal.record.includes('WW'),
  'most-tricks': ({ won, others }) => won.length > Math.max(...others),
  'fewest-tricks': ({ won, others }) => won.length < Math.min(...others),
  'majority-of-tricks': (deal) => 2 * deal.won.length > deal.record.length,
  'more-than-captain': ({ won, captains }) => won.length > captains,
  'fewer-than-captain': ({ won, captains }) => won.length < captains,
  'level-with-captain': ({ won, captains }) => won.length === captains,
  'never-lead-pink-green': neverLeads('PINK', 'GREEN'),
  'never-lead-pink-blue-yellow': neverLeads('PINK', 'BLUE', 'YELLOW'),
};

export const JUDGED_KEYS = Object.keys(JUDGES);
