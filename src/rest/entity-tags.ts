import { ApiError, badInput } from '../platform/api-error.ts';
import { sha256 } from '../platform/hashing.ts';

/** The digest makes it change with a renamed player too, and the version is what `If-Match` reads. */
export function entityTag(json: string, version: number | undefined): string {
  const digest = sha256(json).slice(0, 16);
  return version === undefined ? `"${digest}"` : `"${version}-${digest}"`;
}

/** For `If-None-Match`. */
export function namesTag(header: string, tag: string): boolean {
  return tagsIn(header).some((named) => named === '*' || `"${named}"` === tag);
}

/** A poller's first request at a new cursor carries the tag of the page before, and needs no 200. */
export function namesVersion(header: string, version: number | undefined): boolean {
  return tagsIn(header).some((named) => named.startsWith(`${version}-`));
}

/** For `If-Match`, which may also give a bare version. Undefined if it asks for none. */
export function versionIn(header: string | undefined): number | undefined {
  const tags = tagsIn(header ?? '');
  if (tags.length === 0 || tags.includes('*')) return undefined;

  const versions = new Set(tags.flatMap((tag) => /^\d{1,9}(?=$|-)/.exec(tag) ?? []).map(Number));
  if (versions.size > 1) throw badInput('If-Match must name one version of the game, not several.');
  if (versions.size === 1) return [...versions][0];

  const message = "If-Match holds neither an ETag of a game nor a game's version.";
  throw new ApiError('VERSION_CONFLICT', message, 'OTHER_VERSION');
}

/** Proxies that compress make a tag weak, and a shell eats its quotes. */
function tagsIn(header: string): string[] {
  return header
    .split(',')
    .map((tag) => tag.trim().replace(/^W\//, '').replaceAll('"', ''))
    .filter((tag) => tag !== '');
}
