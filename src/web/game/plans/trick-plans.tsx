import type { JSX } from 'preact';
import type { Attempt, Card, StandingOrders, Suit, SuitResponse } from '../../../client/index.ts';
import { useWords } from '../../editions.ts';
import { useSaving } from '../../hooks/use-saving.ts';
import { nameOf, suitName } from '../../parts/card.tsx';
import { type Option, Saves, Select, Switch } from '../../parts/fields.tsx';
import { Panel } from '../../parts/panel.tsx';
import { useControls } from '../controls.ts';
import { candidatesFor, hasCardToCome, mayPlayOwnCard, suitLed } from './candidates.ts';

const SUITS: readonly Suit[] = ['PINK', 'BLUE', 'GREEN', 'YELLOW', 'ROCKET'];

interface PlanProps {
  readonly attempt: Attempt;
  readonly orders: StandingOrders;
}

interface Plan {
  readonly card: Card | null;
  readonly bySuit: readonly SuitResponse[];
  readonly outlastsCommunication: boolean;
}

const NO_PLAN: Plan = { card: null, bySuit: [], outlastsCommunication: false };

export function ThisTrick({ attempt, orders }: PlanProps): JSX.Element | null {
  const { game, plans } = useControls();
  const { card, bySuit, outlastsCommunication } = orders.preselection ?? NO_PLAN;
  const { shown, isSaving, change } = useSaving(
    { plan: { card, bySuit, outlastsCommunication } },
    ({ plan }) => plans.set({ preselection: plan && !isEmpty(plan) ? plan : null }),
  );
  if (mayPlayOwnCard(game, attempt)) return null;

  const led = suitLed(attempt);
  const set = (changes: Partial<Plan>): void => {
    change({ plan: { ...shown.plan, ...changes } });
  };
  const planned = shown.plan.bySuit.find((reply) => reply.led === led)?.card ?? shown.plan.card;

  return (
    <Saves isSaving={isSaving}>
      <h3>This trick</h3>
      <CardSelect
        label="When my turn comes, play"
        cards={candidatesFor(game, led)}
        value={planned}
        onChange={(chosen) => {
          set({ card: chosen, ...(led && { bySuit: [] }) });
        }}
      />
      {!led && attempt.currentTrick?.leader !== game.mySeat && (
        <BySuit title="Or go by the suit that is led" spent={0} plan={shown.plan} set={set} />
      )}
      <Outlasting plan={shown.plan} set={set} />
    </Saves>
  );
}

export function NextTrick({ attempt, orders }: PlanProps): JSX.Element {
  const { game, plans } = useControls();
  const { bySuit, outlastsCommunication } = orders.nextTrick ?? NO_PLAN;
  const lead = orders.nextTrick?.lead ?? null;
  const { shown, isSaving, change } = useSaving(
    { plan: { card: lead, bySuit, outlastsCommunication } },
    ({ plan = NO_PLAN }) => {
      const { card, ...terms } = plan;
      return plans.set({ nextTrick: isEmpty(plan) ? null : { lead: card, ...terms } });
    },
  );
  const set = (changes: Partial<Plan>): void => {
    change({ plan: { ...shown.plan, ...changes } });
  };

  return (
    <Saves isSaving={isSaving}>
      <h3>The next trick</h3>
      <CardSelect
        label="If I win this trick, lead"
        cards={attempt.hand ?? []}
        value={shown.plan.card}
        onChange={(card) => {
          set({ card });
        }}
      />
      <BySuit
        title="If someone else leads"
        spent={hasCardToCome(game, attempt) ? 1 : 0}
        plan={shown.plan}
        set={set}
      />
      <Outlasting plan={shown.plan} set={set} />
    </Saves>
  );
}

interface PartProps {
  readonly plan: Plan;
  readonly set: (changes: Partial<Plan>) => void;
}

function BySuit({
  title,
  spent,
  plan,
  set,
}: PartProps & { title: string; spent: number }): JSX.Element {
  const { game } = useControls();
  const words = useWords();

  function answer(led: Suit, card: Card | null): void {
    const others = plan.bySuit.filter((reply) => reply.led !== led);
    set({ bySuit: card ? [...others, { led, card }] : others });
  }

  return (
    <Panel title={title} isOpen={plan.bySuit.length > 0}>
      <div class="pairs">
        {SUITS.filter((led) => led !== 'GREEN' || !game.rules.challengeDeck).map((led) => (
          <CardSelect
            key={led}
            label={`To ${suitName(led, words)}, play`}
            cards={candidatesFor(game, led, spent)}
            value={plan.bySuit.find((reply) => reply.led === led)?.card ?? null}
            onChange={(card) => {
              answer(led, card);
            }}
          />
        ))}
      </div>
    </Panel>
  );
}

function Outlasting({ plan, set }: PartProps): JSX.Element | null {
  if (isEmpty(plan)) return null;
  return (
    <Switch
      label="Keep this even if a crewmate communicates"
      isOn={plan.outlastsCommunication}
      onChange={(outlastsCommunication) => {
        set({ outlastsCommunication });
      }}
    />
  );
}

interface CardSelectProps {
  readonly label: string;
  readonly cards: readonly Card[];
  readonly value: Card | null;
  readonly onChange: (card: Card | null) => void;
}

function CardSelect({ cards, ...props }: CardSelectProps): JSX.Element {
  const words = useWords();
  const options = [...new Set([null, ...cards, props.value])].map((card): Option<Card | null> => [
    card,
    card ? nameOf(card, words) : 'No plan',
  ]);
  return <Select options={options} {...props} />;
}

function isEmpty({ card, bySuit }: Plan): boolean {
  return card === null && bySuit.length === 0;
}
