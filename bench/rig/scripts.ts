import { seededPicker } from '../../harness/chance.ts';
import { range } from '../../harness/waiting.ts';
import { DECK, inDeckOrder, isRocket, suitOf } from '../../src/engine/pieces/cards.ts';
import { winningPlay } from '../../src/engine/pieces/trick.ts';

const SEATS = range(0, 3);
export const TASK_COUNT = 3;

/** Four hands, three tasks, and forty legal cards of which the last wins the attempt. */
export function scriptsFor(seed, count) {
  const pick = seededPicker(seed);
  const scripts = [];

  for (let tries = 0; scripts.length < count && tries < count * 100; tries++) {
    const hands = dealtHands(pick);
    const leader = hands.findIndex((hand) => hand.includes('ROCKET_4'));
    const tricks = randomTricks(pick, hands, leader);

    const tasks = range(0, TASK_COUNT - 1).map((turn) => lastCardWon(tricks, (leader + turn) % 4));
    if (!tasks.every(Boolean) || !tasks.some(({ trick }) => trick === tricks.at(-1))) continue;

    scripts.push({
      edition: 'PLANET_NINE',
      start: {
        deal: { hands, tasks: tasks.map(({ card }) => card) },
        custom: { taskCount: TASK_COUNT },
      },
      draft: draftOf(tasks),
      hands,
      leader,
      tasks: tasks.map(({ card, owner }) => ({ card, owner })),
      plays: tricks.flatMap(({ plays }) => plays),
    });
  }
  return scripts;
}

function dealtHands(pick) {
  const left = [...DECK];
  const draw = () => left.splice(left.indexOf(pick(left)), 1)[0];
  return SEATS.map(() => inDeckOrder(range(1, 10).map(draw)));
}

function randomTricks(pick, dealt, firstLeader) {
  const hands = dealt.map((hand) => [...hand]);
  const tricks = [];

  for (let leader = firstLeader; tricks.length < 10; leader = tricks.at(-1).winner) {
    const plays = [];
    for (const seat of SEATS.map((offset) => (leader + offset) % 4)) {
      const hand = hands[seat];
      const following = hand.filter((card) => plays[0] && suitOf(card) === suitOf(plays[0].card));
      const card = pick(following.length > 0 ? following : hand);
      hand.splice(hand.indexOf(card), 1);
      plays.push({ seat, card });
    }
    tricks.push({ plays, winner: winningPlay({ plays }).seat });
  }
  return tricks;
}

function lastCardWon(tricks, owner) {
  const trick = tricks.findLast(({ winner }) => winner === owner);
  const card = trick?.plays.find((play) => !isRocket(play.card))?.card;
  return card && { card, owner, trick };
}

/** The moves of the draft. The engine assigns the last task automatically. */
function draftOf(tasks) {
  return tasks.slice(0, -1).map(({ card, owner }) => ({
    seat: owner,
    move: { type: 'TAKE_TASK', card },
  }));
}
