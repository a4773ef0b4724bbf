import { badInput } from '../platform/api-error.ts';
import { parseText } from '../platform/text.ts';

const MAX_LENGTH = 64;

export function parseTimeZone(typed: string): string {
  const name = parseText('timeZone', typed.trim(), MAX_LENGTH);
  const known = knownAs(name);
  if (known === null) {
    throw badInput(`timeZone "${name}" is not an IANA name, such as Europe/Berlin.`);
  }
  // Intl mends the letter case, but also turns Asia/Kolkata into its older name.
  return known.toLowerCase() === name.toLowerCase() ? known : name;
}

function knownAs(name: string): string | null {
  // Newer versions of Node also accept offsets such as +01:00, which know no daylight saving.
  if (!/^[a-z]/i.test(name)) return null;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}
