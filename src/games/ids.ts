import { timingSafeEqual } from 'node:crypto';
import { sha256, shortDigest } from '../platform/hashing.ts';
import type { Sources } from '../platform/sources.ts';
import { withoutBlanks } from '../platform/text.ts';

const GAME_ID = /^g_[0-9a-f]{24}$/;

export function isGameId(text: string): boolean {
  return GAME_ID.test(text);
}

/** A keyed request always gets the same id, so that its repeat finds the game with no index. */
export function newGameId(sources: Sources, playerId: string, key: string | null): string {
  const digits = key === null ? sources.randomHex(12) : shortDigest('game', playerId, key);
  return `g_${digits.slice(0, 24)}`;
}

export function newCodeSecret(sources: Sources): string {
  return sources.randomHex(12);
}

/** An invite code or a spectator code. It holds the game's id, so that joining needs no index. */
export function codeOf(gameId: string, secret: string | null): string | null {
  return secret && `${gameId}_${secret}`;
}

/** Null unless the text has the shape of a code. White space and letter case do not count. */
export function parseCode(text: string): { gameId: string; secret: string } | null {
  const code = withoutBlanks(text).toLowerCase();
  const split = code.lastIndexOf('_');
  const gameId = code.slice(0, split);
  return isGameId(gameId) ? { gameId, secret: code.slice(split + 1) } : null;
}

export function isSameSecret(given: string, actual: string | null): boolean {
  return (
    actual !== null && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(actual)))
  );
}
