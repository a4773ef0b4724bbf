// Routes are in the URL fragment, so that an invite code never reaches a server's log.

const SECTIONS = ['notices', 'statistics', 'devices', 'apps', 'receipts', 'deletion'] as const;

export type Section = (typeof SECTIONS)[number];

export type Route = Readonly<
  | { page: 'INBOX' }
  | { page: 'ACCOUNT'; section?: Section }
  | { page: 'JOIN'; inviteCode: string }
  | { page: 'WATCH'; spectatorCode: string }
  | { page: 'ENTER'; entryCode: string }
  | { page: 'CONTEST'; contestId: string }
  | { page: 'GAME'; gameId: string }
  | { page: 'REVIEW'; gameId: string; number: number }
>;

export const LINKS = {
  inbox: '#/',
  account: '#/account',
  section: (section: Section): string => `#/account/${section}`,
  game: (gameId: string): string => `#/game/${gameId}`,
  review: (gameId: string, number: number): string => `#/game/${gameId}/${number}`,
  join: (inviteCode: string): string => `#/join/${inviteCode}`,
  watch: (spectatorCode: string): string => `#/watch/${spectatorCode}`,
  enter: (entryCode: string): string => `#/enter/${entryCode}`,
  contest: (contestId: string): string => `#/contest/${contestId}`,
};

/** A link as it is sent to someone else. */
export function wholeLink(hash: string): string {
  return `${location.origin}${location.pathname}${hash}`;
}

/**
 * Tolerates what chat apps do to links: percent-encoding them, and including the punctuation or
 * words that follow.
 */
export function routeOf(hash: string): Route {
  const address = hash.replace(/%([2-7][0-9a-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  if (/^#\/account\b/.test(address)) {
    const section = SECTIONS.find((name) => address.startsWith(LINKS.section(name)));
    return { page: 'ACCOUNT', section };
  }

  // The service finds the code in whatever follows.
  const [, verb, code] = /^#\/(join|watch|enter|contest)\/(.*\w)/.exec(address) ?? [];
  if (code && verb === 'join') return { page: 'JOIN', inviteCode: code };
  if (code && verb === 'enter') return { page: 'ENTER', entryCode: code };
  if (code && verb === 'contest') return { page: 'CONTEST', contestId: code };
  if (code) return { page: 'WATCH', spectatorCode: code };

  const [, gameId, number] = /^#\/game\/(\w*[a-z\d])(?:\/(\d+))?/i.exec(address) ?? [];
  if (!gameId) return { page: 'INBOX' };
  return number ? { page: 'REVIEW', gameId, number: Number(number) } : { page: 'GAME', gameId };
}
