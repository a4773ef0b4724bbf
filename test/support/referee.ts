// A second reading of the rules, which shares no code with the engine. It goes by mission numbers,
// and looks at all the tricks afresh each time.

const suit = (card) => card.slice(0, -2);
const value = (card) => Number(card.at(-1));
const isRocket = (card) => suit(card) === 'ROCKET';
const isColor = (wanted) => (card) => !isRocket(card) && value(card) === wanted;

/** 'WON', 'LOST' or 'OPEN', after the latest of the attempt's complete tricks. */
export function refereeVerdict({ mission, tricks: played, tasks, roles, commander, dealt }) {
  const tricks = played.map(({ plays }) => ({
    cards: plays.map((play) => play.card),
    ...winningPlay(plays),
  }));
  const fallen = tricks.flatMap((trick) => trick.cards);
  const lastTrick = Math.min(...dealt.map((hand) => hand.length));

  const game = {
    tricks,
    tasks,
    fallen,
    commander,
    lastTrick,
    dealt,
    isOver: tricks.length === lastTrick,
    unplayed: dealt.flat().filter((card) => !fallen.includes(card)),
    named: (role) => roles.indexOf(role),
  };
  const goals = [taskGoal(game), ...(SPECIALS[mission.number] ?? []).map((goal) => goal(game))];

  if (goals.some((goal) => goal.broken)) return 'LOST';
  if (goals.every((goal) => goal.met)) return 'WON';
  return game.isOver ? 'LOST' : 'OPEN';
}

export function winningPlay(plays) {
  const rockets = plays.filter(({ card }) => isRocket(card));
  const following = plays.filter(({ card }) => suit(card) === suit(plays[0].card));
  const contenders = rockets.length > 0 ? rockets : following;
  return contenders.toSorted((a, b) => value(b.card) - value(a.card))[0];
}

function taskGoal({ tasks, tricks, fallen }) {
  const done = tasks.filter((task) => fallen.includes(task.id));
  const winnerOf = ({ id }) => tricks.find((trick) => trick.cards.includes(id)).seat;
  const isDone = (token) => done.some((task) => task.token === token);

  const keepsToken = ({ token }) => {
    const place = ['FIRST', 'SECOND', 'THIRD', 'FOURTH', 'FIFTH'].indexOf(token) + 1;
    if (place > 0) return isDone(token) === done.length >= place;
    if (token === null || token === 'ARROW_1' || !isDone(token)) return true;
    return token === 'LAST' ? done.length === tasks.length : isDone(`ARROW_${value(token) - 1}`);
  };

  return {
    broken: done.some((task) => winnerOf(task) !== task.owner) || !tasks.every(keepsToken),
    met: done.length === tasks.length,
  };
}

const onesWin =
  (count) =>
  ({ tricks, unplayed }) => {
    const wins = tricks.filter(({ card }) => isColor(1)(card)).length;
    return { broken: wins + unplayed.filter(isColor(1)).length < count, met: wins >= count };
  };

const noNineWins = ({ tricks, unplayed, isOver }) => ({
  broken: tricks.some(({ card }) => isColor(9)(card)),
  met: isOver || !unplayed.some(isColor(9)),
});

const rocketsWin = ({ tricks, unplayed }) => ({
  broken: tricks.some(({ cards }) => cards.filter(isRocket).length > 1),
  met: !unplayed.some(isRocket),
});

const rocketsRise = ({ fallen, dealt }) => {
  const rising = dealt.flat().filter(isRocket).sort();
  return {
    broken: fallen.filter(isRocket).some((card, index) => card !== rising[index]),
    met: true,
  };
};

const balanced = ({ tricks, dealt, isOver }) => {
  const counts = dealt.map((_, seat) => tricks.filter((trick) => trick.seat === seat).length);
  return { broken: Math.max(...counts) - Math.min(...counts) > 1, met: isOver };
};

const commanderOpensAndCloses = ({ tricks, commander, isOver }) => ({
  broken: tricks[0].seat !== commander || (isOver && tricks.at(-1).seat !== commander),
  met: isOver,
});

const winsOnly =
  (role, numbersOf) =>
  ({ tricks, named, lastTrick, isOver }) => ({
    broken: tricks.some(
      ({ seat }, index) => (seat === named(role)) !== numbersOf(lastTrick).includes(index + 1),
    ),
    met: isOver,
  });

const noRocket =
  (role) =>
  ({ tricks, named }) => ({
    broken: tricks.some(({ seat, card }) => seat === named(role) && isRocket(card)),
    met: true,
  });

const winsOnce = ({ tricks, named, isOver }) => {
  const wins = tricks.filter(({ seat }) => seat === named('WINS_ONE_TRICK')).length;
  return { broken: wins > 1, met: isOver && wins === 1 };
};

const allPink = ({ tricks, dealt, unplayed }) => {
  const isPink = (card) => suit(card) === 'PINK';
  const collector = (dealt.findIndex((hand) => hand.includes('PINK_9')) + 1) % dealt.length;
  return {
    broken: tricks.some(({ seat, cards }) => seat !== collector && cards.some(isPink)),
    met: !unplayed.some(isPink),
  };
};

const lastTaskLast = ({ tasks, fallen, isOver }) => ({
  broken: !isOver && tasks.some(({ token, id }) => token === 'LAST' && fallen.includes(id)),
  met: true,
});

const SPECIALS = {
  5: [winsOnly('WINS_NO_TRICK', () => [])],
  9: [onesWin(1)],
  13: [rocketsWin],
  16: [noNineWins],
  17: [noNineWins],
  26: [onesWin(2)],
  29: [balanced],
  33: [winsOnce, noRocket('WINS_ONE_TRICK')],
  34: [balanced, commanderOpensAndCloses],
  41: [winsOnly('WINS_FIRST_AND_LAST', (last) => [1, last]), noRocket('WINS_FIRST_AND_LAST')],
  44: [rocketsWin, rocketsRise],
  46: [allPink],
  48: [lastTaskLast],
  50: [
    winsOnly('WINS_FIRST_FOUR', () => [1, 2, 3, 4]),
    winsOnly('WINS_LAST_TRICK', (last) => [last]),
  ],
};
