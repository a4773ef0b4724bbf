import { shuffledTable } from '../support/random-play.ts';
import { begun, dealt, started } from '../support/table.ts';

const hands = ['P9 P5 P1 …', 'P2 B1 …', 'P3 G1 …'];
const voting = () => started({ hands, tasks: 'Y1' });
const passing = () => voting().each('VOTE_DISTRESS', 'RIGHT ANY ANY');
const playing = (fields) => dealt({ hands, tasks: { Y1: 0 }, ...fields });
const swapping = () => begun({ mission: 23, hands, tasks: 'P1 P2 P3 P4 P5' });
const handingOver = () =>
  begun({ mission: 48, hands: Array(5).fill('…'), tasks: 'P1 P2 P3' }).draft();
const offered = () => handingOver().move(0, 'OFFER_TASK P1 3');

describe('the deal', () => {
  test('shows each player their own hand, and a spectator none', () => {
    const table = voting();
    const dealtTo = (hand) => ({
      type: 'CardsDealt',
      commander: 0,
      hand,
      cardCounts: [14, 13, 13],
    });

    expect(table.eventsFor(1)[1]).toEqual(dealtTo(table.seenBy(1).hand));
    expect(table.eventsFor(null)[1]).toEqual(dealtTo(null));
    expect(table.attempt.hand).toBeNull();
  });

  test('says whether it was chosen', () => {
    const shuffled = shuffledTable({ players: 3, mission: 9, seed: 1 });
    const facts = (chosen) => ({ practice: chosen, chosenDeal: chosen });

    expect(voting().eventsFor(null)[0]).toMatchObject({ attemptNumber: 1, ...facts(true) });
    expect(voting().attempt).toMatchObject(facts(true));
    expect(shuffled.eventsFor(null)[0]).toMatchObject(facts(false));
    expect(shuffled.toldTo(null)[0]).toBe('Attempt 1 began: mission 9.');
  });

  test('keeps the lots of mission 12 from everyone', () => {
    const table = begun({ mission: 12, hands, tasks: 'P1 P2 P3 P4' });

    expect(table.eventsFor(0)[3]).toStrictEqual({ type: 'LotsCast' });
    expect(table.toldTo(0)[3]).toBe('The random draw was fixed, in secret.');
  });
});

describe('what the whole table is told', () => {
  const DEALT = 'The cards were dealt, and seat 0 is the commander.';

  test.each([
    [
      'a custom mission',
      voting,
      [
        'Attempt 1 began: a custom mission, for practice.',
        DEALT,
        'The crew drew the task yellow 1.',
        'The draft of the tasks began.',
        'Seat 0 got the task yellow 1.',
        'The vote on the distress signal began.',
      ],
    ],
    [
      'a mission without tasks',
      () => begun({ mission: 46, hands }),
      [
        'Attempt 1 began: mission 46, for practice.',
        DEALT,
        'Seat 1 must win every pink card.',
        'Play began.',
      ],
    ],
    [
      'face-down tasks',
      () => begun({ mission: 24, hands, tasks: 'P1 P2 P3 P4 P5 P6' }),
      [
        'Attempt 1 began: mission 24, for practice.',
        DEALT,
        'The crew drew 6 tasks, face down.',
        'The commander turned up the task pink 1.',
        'The commander put a question to the crew.',
      ],
    ],
    [
      'JARVIS',
      () =>
        begun({
          mission: 9,
          hands: ['…', '…'],
          jarvis: { up: 'P1 P2 P3 P4 P5' },
          rules: { challengeDeck: true },
        }),
      [
        'Attempt 1 began: mission 9, for practice.',
        DEALT,
        'JARVIS (seat 2) turned up pink 1, pink 2, pink 3, pink 4 and pink 5.',
        'Play began.',
      ],
    ],
    [
      'tokens',
      swapping,
      [
        'Attempt 1 began: mission 23, for practice.',
        DEALT,
        'The crew drew the tasks pink 1 (first), pink 2 (second), pink 3 (third), pink 4 (fourth) and pink 5 (fifth).',
        'The commander got the chance to rearrange the tokens.',
      ],
    ],
    [
      'a swap',
      () => swapping().move(0, 'MOVE_TOKEN P1 P3'),
      ['Seat 0 swapped the tokens of pink 1 and pink 3.', 'The draft of the tasks began.'],
    ],
    [
      'a moved token',
      () =>
        begun({ mission: 40, hands, tasks: 'P1 P2 P3 P4 P5 P6 P7 P8' }).move(0, 'MOVE_TOKEN P1 P8'),
      ['Seat 0 moved the token of pink 1 to pink 8.', 'The draft of the tasks began.'],
    ],
    [
      'tokens kept',
      () => swapping().move(0, 'SKIP'),
      ['Seat 0 left the tokens as they were.', 'The draft of the tasks began.'],
    ],
    [
      'the last answer',
      () => begun({ mission: 5, hands }).each('ANSWER', 'GOOD BAD'),
      ['Seat 2 answered "bad".', 'It fell to the commander to name a seat.'],
    ],
    [
      'the decision',
      () => begun({ mission: 20, hands, tasks: 'P1 P2' }).name(2),
      [
        'The commander turned up the tasks pink 1 and pink 2.',
        'Seat 2 was given the tasks pink 1 and pink 2.',
        'Play began.',
      ],
    ],
    [
      'the end of the draft',
      handingOver,
      [
        'Seat 1 took the task pink 2.',
        'Seat 2 got the task pink 3.',
        'The crew got the chance to hand over one task.',
      ],
    ],
    ['an offer', offered, ['Seat 0 offered the task pink 1 to seat 3.']],
    [
      'an accepted offer',
      () => offered().move(3, 'ANSWER YES'),
      ['Seat 3 took over the task pink 1 from seat 0.', 'Play began.'],
    ],
    [
      'a declined offer',
      () => offered().move(3, 'ANSWER NO'),
      ['Seat 3 declined the task pink 1 of seat 0.'],
    ],
    ['no offer', () => handingOver().move(1, 'SKIP'), ['Seat 1 offered no task.']],
    [
      'a vote for left',
      () => voting().move(1, 'VOTE_DISTRESS LEFT'),
      ['Seat 1 voted to pass left.'],
    ],
    [
      'a vote for right',
      () => voting().move(1, 'VOTE_DISTRESS RIGHT'),
      ['Seat 1 voted to pass right.'],
    ],
    [
      'distress',
      passing,
      [
        'Seat 2 voted to go along with the others.',
        'The crew will pass cards to the right.',
        'The crew began to choose cards to pass.',
      ],
    ],
    [
      'no distress',
      () => voting().each('VOTE_DISTRESS', 'LEFT ANY NO'),
      ['Seat 2 voted against passing cards.', 'The crew will pass no cards.', 'Play began.'],
    ],
    ['a hold', () => playing().move(1, 'HOLD'), ['Seat 1 asked the next lead to wait.']],
    [
      'a released hold',
      () => playing().move(1, 'HOLD').move(1, 'SKIP'),
      ['Seat 1 released the lead without communicating.'],
    ],
    [
      'a hint',
      () => playing().move(0, 'COMMUNICATE P9'),
      ['Seat 0 communicated pink 9, their highest pink card.'],
    ],
    ['a concession', () => playing().move(2, 'CONCEDE'), ['Seat 2 agreed to give up.']],
    [
      'tasks done and failed',
      () => playing({ tasks: { P2: 0, P3: 1, P9: 0 } }).play('P9 P2 P3'),
      [
        'Seat 2 played pink 3.',
        'Seat 0 won trick 1 with pink 9.',
        'Seat 0 completed the tasks pink 2 and pink 9.',
        'The crew failed the task pink 3.',
        'Seat 0 won pink 3, the task of seat 1.',
      ],
    ],
    [
      'a failed objective',
      () => begun({ mission: 46, hands }).play('P9 P2 P3'),
      [
        'Seat 2 played pink 3.',
        'Seat 0 won trick 1 with pink 9.',
        'Failed: Seat 1 must win every pink card.',
        'Seat 0 won pink 9, which seat 1 had to win.',
      ],
    ],
    [
      'an achieved objective',
      () => begun({ mission: 9, hands: ['P1 …', 'B1 -P …', 'G1 -P …'] }).play('P1 B1 G1'),
      [
        'Seat 2 played green 1.',
        'Seat 0 won trick 1 with pink 1.',
        'Achieved: Win 1 trick with a 1 that is not a rocket.',
        'The crew completed the mission in trick 1.',
      ],
    ],
  ])('%s', (_, tableFor, sentences) => {
    const table = tableFor();

    for (const viewer of [0, 1, null]) expect(table.toldTo(viewer)).toEqual(sentences);
  });
});

test('the view of an event has its own fields and no other', () => {
  const seen = (table) => table.eventsFor(null)[0];

  expect(seen(playing().move(2, 'CONCEDE'))).toStrictEqual({ type: 'Conceded', seat: 2 });
  expect(seen(playing().play('P9'))).toStrictEqual({ type: 'CardPlayed', seat: 0, card: 'PINK_9' });
});

describe('what only some are told', () => {
  const toEach = (table, index) => [0, 1, 2, null].map((viewer) => table.toldTo(viewer)[index]);

  test('a card chosen for passing', () => {
    const hidden = 'Seat 1 chose a card to pass.';

    expect(toEach(passing().move(1, 'PASS_CARD B1'), 0)).toEqual([
      hidden,
      'Seat 1 chose blue 1 to pass.',
      hidden,
      hidden,
    ]);
  });

  test('the cards that moved', () => {
    const table = passing().each('PASS_CARD', 'P1 B1 G1');

    expect(toEach(table, 1)).toEqual([
      'A card moved from every hand to the right: you gave pink 1 and got blue 1.',
      'A card moved from every hand to the right: you gave blue 1 and got green 1.',
      'A card moved from every hand to the right: you gave green 1 and got pink 1.',
      'A card moved from every hand to the right.',
    ]);
    expect(table.attempt).toMatchObject({ passedCard: null, jarvisPassedCard: null });
  });

  test('the hint in a dead zone', () => {
    const hidden = 'Seat 0 communicated pink 1.';

    expect(toEach(playing({ deadZone: true }).move(0, 'COMMUNICATE P1'), 0)).toEqual([
      'Seat 0 communicated pink 1, their lowest pink card.',
      hidden,
      hidden,
      hidden,
    ]);
  });
});
