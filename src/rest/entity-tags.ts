import { ApiError, badInput } from '../platform/api-error.ts';
import { sha256, shortDigest } from '../platform/hashing.ts';
import { tagsIn } from '../platform/http.ts';

export interface GameAt {
  readonly id: string;
  readonly version: number;
}

/** It starts with what `If-Match` reads, and ends with a digest, which a renamed player changes too. */
export function entityTag(json: string, game: GameAt | undefined): string {
  return `"${game ? prefixOf(game) : ''}${sha256(json).slice(0, 16)}"`;
}

/** A poller's first request at a new cursor carries the tag of the page before, and needs no 200. */
export function namesVersion(header: string | undefined, game: GameAt): boolean {
  return tagsIn(header).some((named) => named.startsWith(prefixOf(game)));
}

/** For `If-Match`, which may also give a bare version. Undefined if it asks for none. */
export function versionIn(header: string | undefined, gameId: unknown): number | undefined {
  const tags = tagsIn(header);
  if (header === undefined || tags.includes('*')) return undefined;
  if (tags.length === 0) throw badInput('If-Match is empty.');

  const versions = new Set(
    tags.flatMap((tag) => {
      const version = Number(/^\d{1,9}/.exec(tag)?.[0]);
      const isOurs =
        tag === String(version) || tag.startsWith(prefixOf({ id: String(gameId), version }));
      return isOurs && version >= 0 ? [version] : [];
    }),
  );
  if (versions.size > 1) throw badInput('If-Match must name one version of the game, not several.');
  if (versions.size === 1) return [...versions][0];

  const message = 'If-Match holds neither an ETag of this game nor a version.';
  throw new ApiError('VERSION_CONFLICT', message, 'OTHER_VERSION');
}

function prefixOf({ id, version }: GameAt): string {
  return `${version}-${shortDigest(id).slice(0, 6)}-`;
}
