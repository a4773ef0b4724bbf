import { useState } from 'preact/hooks';
import type { Message } from '../../../client/index.ts';
import { useSubscription } from '../../hooks/use-subscription.ts';
import { once } from '../../once.ts';
import { useSession } from '../../session.ts';

const MOST_SHOWN = 50;

export interface Conversation {
  /** The latest ones, oldest first. */
  readonly messages: readonly Message[];
  readonly unreadCount: number;
  readonly send: (text: string) => Promise<void>;
  readonly markRead: (through: Message) => void;
}

export function useTalk(gameId: string): Conversation {
  const { client } = useSession();
  const [messages, setMessages] = useState<readonly Message[]>([]);
  const [unreadCount, setUnreadCount] = useState(0);

  function show(arrived: readonly Message[]): void {
    setMessages((shown) => merged(shown, arrived));
  }

  useSubscription(async (options) => {
    for await (const update of client.talkUpdated({ gameId }, options)) {
      setUnreadCount(update.unreadCount);

      // An update with no message follows each reconnect, when some may have been missed.
      if (update.message) show([update.message]);
      else show((await client.gameMessages({ id: gameId, last: MOST_SHOWN }, options)).nodes);
    }
  });

  return {
    messages,
    unreadCount,
    async send(text) {
      const input = { gameId, text };
      show([
        await once(input, (idempotencyKey) => client.sendMessage({ ...input, idempotencyKey })),
      ]);
    },
    markRead({ id }) {
      client.markMessagesRead({ gameId, through: id }).then(
        (left) => {
          setUnreadCount(left.unreadCount);
        },
        // At worst, some messages are counted as new again.
        () => undefined,
      );
    },
  };
}

/** A message can arrive twice, or out of order. */
function merged(shown: readonly Message[], arrived: readonly Message[]): Message[] {
  const byNumber = new Map([...shown, ...arrived].map((message) => [message.number, message]));
  return [...byNumber.values()].sort((a, b) => a.number - b.number).slice(-MOST_SHOWN);
}
