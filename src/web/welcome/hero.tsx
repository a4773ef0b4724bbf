import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../client/index.ts';
import { CardFace } from '../parts/card.tsx';
import { Title } from '../parts/title.tsx';

const FAN: readonly Card[] = ['PINK_9', 'BLUE_2', 'ROCKET_4', 'GREEN_5', 'YELLOW_7'];

/** The head of a page that a newcomer sees first. */
export function Hero({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="sky hero">
      <div class="fan" aria-hidden="true">
        {FAN.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <Title text={title} />
      {children}
    </div>
  );
}
