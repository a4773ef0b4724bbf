import type { Attempt, DecisionKind, Game, StandingOrders } from '../../client/index.ts';
import type { Words } from '../editions.ts';
import { hasCardToCome, suitLed } from '../game/plans/candidates.ts';
import { hasJarvis, isMyTurn } from '../game/seats.ts';
import { listed } from '../game/wording.ts';
import { nameOf, partsOf, suitName } from '../parts/card.tsx';

interface Scene {
  readonly game: Game;
  readonly attempt: Attempt;
  readonly words: Words;
  readonly orders: StandingOrders | null;
}

const TIPS: Partial<Record<DecisionKind, string>> = {
  SWAP_TOKENS: 'A token says when its task must be done.',
  MOVE_TOKEN: 'A token says when its task must be done.',
  ANSWER: 'Everyone sees your answer. Say nothing else about your hand.',
  TAKE_TASK: 'Take one that suits your hand. Tap a task to read it.',
  OFFER_TASK: 'Only one task can change hands.',
  WANT_TASKS: 'Ask for those that suit your hand, and then choose Done.',
  PREDICT: 'You must then win exactly that many tricks.',
  VOTE_DISTRESS: 'It can cost a point. If in doubt, pass no cards.',
  PASS_CARD: 'Only the receiver is told which card you pass.',
  LEAD: 'Play any card. The others must play its colour if they can.',
};

/** The line under the prompt. It helps with the decision, or says what the player has planned. */
export function tipFor(scene: Scene, isCommunicating: boolean): string | undefined {
  const { game, attempt } = scene;
  const kind = attempt.decision?.kind;

  if (game.mySeat === null) return 'You are watching, so you see no hand.';
  if (isCommunicating) return 'It must be your highest, lowest or only card of a colour.';

  const plans = plansOf(scene);
  if (plans.length > 0) return `You will ${listed(plans)}.`;
  if (isMyTurn(game)) return kind && decisionTip(scene, kind);
  if (hasCardToCome(game, attempt)) return 'You can choose your card ahead of your turn.';

  const mayChange = game.legalMoves.some(
    ({ type }) => type === 'VOTE_DISTRESS' || type === 'PASS_CARD',
  );
  return mayChange ? 'You can change your mind until everyone has chosen.' : undefined;
}

function decisionTip(scene: Scene, kind: DecisionKind): string | undefined {
  if (kind === 'FOLLOW') return followingTip(scene);
  if (kind === 'PASS_CARD' && hasJarvis(scene.game))
    return `A card that goes to ${scene.words.jarvis} will lie face up.`;
  return TIPS[kind];
}

function followingTip({ game, attempt, words }: Scene): string | undefined {
  const led = suitLed(attempt);
  if (!led) return undefined;

  const suit = suitName(led, words);
  const canFollow = game.legalMoves.some(
    ({ type, card }) => type === 'PLAY_CARD' && card && partsOf(card).suit === led,
  );
  if (led === 'ROCKET')
    return canFollow ? `The highest ${suit} wins.` : 'Any card will do, and none can win.';
  if (canFollow) return `You must play ${suit}. Only a ${words.rocket} beats the highest.`;
  return `With no ${suit} card, any will do. Only a ${words.rocket} can win.`;
}

function plansOf({ attempt, orders, words }: Scene): string[] {
  const { preselection, nextTrick, communication } = orders ?? {};
  const card =
    preselection?.bySuit.find(({ led }) => led === suitLed(attempt))?.card ?? preselection?.card;

  const plans = [
    preselection && `play ${card ? nameOf(card, words) : 'as planned'} when your turn comes`,
    nextTrick && 'play the next trick as planned',
    communication && `show ${nameOf(communication.card, words)} at the next chance`,
  ];
  return plans.filter((plan) => typeof plan === 'string');
}
