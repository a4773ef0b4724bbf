import type { Flow, NamedShapes, Shape, Terms } from './shape.ts';

/** These say how a request is read, and nothing of a result. */
const OF_INPUTS_ONLY = ['default', 'additionalProperties'];

/** The terms of a shape, with those of each of its alternatives. */
export function termsOf(shape: Shape, named: NamedShapes): Terms {
  if (typeof shape === 'string') {
    const target = shape.startsWith('#') ? named[shape.slice(1)] : undefined;
    return target ? termsOf(target, named) : {};
  }
  if (!('oneOf' in shape)) return {};

  const inner = shape.oneOf.flatMap((one) => Object.entries(termsOf(one, named)));
  return { ...Object.fromEntries(inner), ...shape.terms };
}

export function breaksInTerms(before: Terms, after: Terms, flow: Flow): string[] {
  const keywords = Object.keys({ ...before, ...after });

  return keywords
    .filter((keyword) => !isHarmless(keyword, before[keyword], after[keyword], flow))
    .map((keyword) => {
      const [old, now] = [before, after].map((terms) => textOf(terms[keyword]));
      return ` has another ${keyword}: ${now}, and not ${old}.`;
    });
}

function isHarmless(keyword: string, old: unknown, now: unknown, flow: Flow): boolean {
  if (textOf(old) === textOf(now)) return true;
  if (flow === 'result') return OF_INPUTS_ONLY.includes(keyword) || isLooser(keyword, old, now);
  return keyword === 'default' ? old === undefined : isLooser(keyword, now, old);
}

function isLooser(keyword: string, limit: unknown, than: unknown): boolean {
  if (limit === undefined) return true;
  if (typeof limit !== 'number' || typeof than !== 'number') return false;
  return /max/i.test(keyword) ? limit > than : /min/i.test(keyword) && limit < than;
}

function textOf(value: unknown): string {
  return value === undefined ? 'none' : JSON.stringify(value);
}
