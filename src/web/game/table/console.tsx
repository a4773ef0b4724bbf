import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Attempt } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { NoticeTool } from '../../notices/notice-offer.tsx';
import { ActionButton } from '../../parts/action-button.tsx';
import { classes } from '../../parts/classes.ts';
import { Icon } from '../../parts/icon.tsx';
import { When } from '../../parts/when.tsx';
import { tipFor } from '../../teaching/tips.ts';
import { useControls } from '../controls.ts';
import { Nudge } from '../crew/nudge.tsx';
import { Lapses } from '../plans/lapses.tsx';
import type { Opens } from '../sheets.tsx';
import { isMyTurn, waitsForPeople } from '../seats.ts';
import { Playable } from './choice.tsx';
import { HintTool } from './hint.tsx';
import { Options } from './options.tsx';
import type { Choosing } from './use-choosing.ts';

interface ConsoleProps {
  readonly attempt: Attempt;
  readonly choosing: Choosing;
}

/** What is asked of the player, their hand, and the button that makes a move. */
export function Console({ attempt, choosing, open }: ConsoleProps & Opens): JSX.Element {
  const { game } = useControls();
  const { chosen, isCommunicating, toggleCommunicating } = choosing;

  return (
    <section
      class={classes('console', isMyTurn(game) && 'due')}
      aria-label="Your move"
      aria-busy={choosing.isBusy}
    >
      <Lapses />
      <Concession />
      <Prompt attempt={attempt} choosing={choosing} />
      <Options attempt={attempt} choosing={choosing} />
      {attempt.hand && (
        <>
          <ul class="hand" aria-label="Your hand">
            {attempt.hand.map((card) => (
              <li key={card}>
                <Playable choosing={choosing} card={card} />
              </li>
            ))}
          </ul>
          <div class="actions">
            {toggleCommunicating && (
              <button class="tool" aria-pressed={isCommunicating} onClick={toggleCommunicating}>
                <Icon name="radio" /> Communicate
              </button>
            )}
            <button
              class="tool"
              aria-haspopup="dialog"
              onClick={() => {
                open('plans');
              }}
            >
              <Icon name="plan" /> Plan
            </button>
            <HintTool choosing={choosing} />
            {waitsForPeople(game) && !chosen && <NoticeTool />}
            {chosen || isMyTurn(game) ? (
              <button class="confirm primary" aria-disabled={!chosen} onClick={choosing.confirm}>
                {chosen?.action ?? 'Choose, then confirm'}
              </button>
            ) : (
              <Nudge />
            )}
          </div>
        </>
      )}
    </section>
  );
}

function Prompt({ attempt, choosing }: ConsoleProps): JSX.Element {
  const { game, plans } = useControls();
  const words = useWords();
  const prompt = useRef<HTMLParagraphElement>(null);
  const deadline = game.waiting?.deadline;

  // A move can remove the button that made it. Keyboard users would then start again at the top.
  useEffect(() => {
    if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [game.version, choosing.isBusy]);

  return (
    <p class="prompt" ref={prompt} tabIndex={-1} aria-live="polite">
      <b>
        {choosing.isCommunicating && choosing.toggleCommunicating
          ? 'Choose a card to show your crew.'
          : attempt.prompt}
      </b>{' '}
      {deadline && (
        <span class="deadline">
          Until <When time={deadline} />.
        </span>
      )}
      <small>
        {choosing.reason ??
          choosing.chosen?.effect ??
          tipFor({ game, attempt, words, orders: plans.orders }, choosing.isCommunicating)}
      </small>
    </p>
  );
}

function Concession(): JSX.Element | null {
  const { game, make } = useControls();
  const withdrawal = game.legalMoves.find(({ type }) => type === 'WITHDRAW_CONCESSION');
  if (!withdrawal) return null;

  return (
    <div class="strip">
      <p>You have agreed to give up.</p>
      <ActionButton act={() => make(withdrawal)}>{withdrawal.label}</ActionButton>
    </div>
  );
}
