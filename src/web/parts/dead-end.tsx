import type { ComponentChildren, JSX } from 'preact';
import { LINKS } from '../routes.ts';
import { Title } from './title.tsx';

/** A page that explains why a link leads nowhere, and offers the way back. */
export function DeadEnd({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="narrow">
      <section class="panel">
        <Title text={title} />
        {children}
      </section>
      <p class="buttons">
        <a class="button" href={LINKS.inbox}>
          Go to the start page
        </a>
      </p>
    </div>
  );
}
