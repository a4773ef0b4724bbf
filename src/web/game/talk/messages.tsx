import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { When } from '../../parts/when.tsx';
import type { Conversation } from './use-talk.ts';

/** Shows the latest messages, and marks them read while the page is in view. */
export function Messages({ talk }: { talk: Conversation }): JSX.Element {
  const { messages, unreadCount, markRead } = talk;
  const newest = messages.at(-1);
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [newest?.id]);

  useEffect(() => {
    function mark(): void {
      if (newest && unreadCount > 0 && !document.hidden) markRead(newest);
    }

    mark();
    document.addEventListener('visibilitychange', mark);
    return () => {
      document.removeEventListener('visibilitychange', mark);
    };
  }, [newest?.id, unreadCount]);

  return (
    <div class="talk" ref={list} tabIndex={0} role="log" aria-label="Messages">
      {messages.length === 0 && <p>Nobody has said anything yet.</p>}
      {messages.map(({ id, author, text, sentAt }) => (
        <p key={id}>
          <b>{author.name}</b>{' '}
          <small>
            <When time={sentAt} />
          </small>
          <span dir="auto">{text}</span>
        </p>
      ))}
    </div>
  );
}
