import {
  type Alternative,
  alternatives,
  areAlike,
  areSiblings,
  covers,
  nameOf,
  tagOf,
} from './alternatives.ts';
import type {
  Fields,
  Flow,
  Library,
  List,
  NamedShapes,
  Shape,
  Signature,
  Structure,
} from './shape.ts';
import { breaksInTerms, termsOf } from './terms.ts';

/** What a result may stop being without anybody's noticing. */
const ABSENT: readonly Alternative[] = ['null', 'undefined', 'void', 'unknown', 'any'];

/**
 * Finds what breaks between two versions of a shape. Assignability would not do: it misses a
 * removed option, and objects to the new enum values and events that clients must tolerate.
 *
 * Each finding begins with the path to it, such as `.rules.deck is gone.`
 */
export class Comparison {
  private readonly namedBefore: NamedShapes;
  private readonly namedAfter: NamedShapes;
  private readonly findings = new Map<string, string[]>();
  private readonly reached = new Set<string>();

  constructor(namedBefore: NamedShapes, namedAfter: NamedShapes) {
    this.namedBefore = namedBefore;
    this.namedAfter = namedAfter;
  }

  /** The ways in which the comparisons so far have met this named shape. */
  flowsOf(shape: Shape): Flow[] {
    const flows: Flow[] = ['input', 'result'];
    return flows.filter((flow) => this.reached.has(JSON.stringify([shape, flow])));
  }

  breaks(before: Shape, after: Shape, flow: Flow): string[] {
    const key = JSON.stringify([before, after, flow]);
    let found = this.findings.get(key);

    if (!found) {
      // A shape may hold itself. Whatever breaks there is found by this very call.
      this.findings.set(key, []);
      found = [
        ...this.inAlternatives(before, after, flow),
        ...breaksInTerms(termsOf(before, this.namedBefore), termsOf(after, this.namedAfter), flow),
      ];
      this.findings.set(key, found);
    }
    return found;
  }

  private inAlternatives(before: Shape, after: Shape, flow: Flow): string[] {
    const olds = alternatives(before, this.namedBefore, (name) =>
      this.reached.add(JSON.stringify([name, flow])),
    );
    const news = alternatives(after, this.namedAfter);

    const lost = olds.flatMap((old) => this.lossOf(old, news, flow));
    if (flow === 'input') return lost;

    const isKnown = (now: Alternative): boolean =>
      olds.some((old) => covers(old, now) || areSiblings(old, now) || this.fits(old, now, news));
    const surprises = news.filter((now) => !isKnown(now));
    return [...lost, ...surprises.map((now) => ` may now be ${nameOf(now)}.`)];
  }

  /** Among several objects with no tag, a newcomer must pass for one that was there. */
  private fits(old: Alternative, now: Alternative, news: readonly Alternative[]): boolean {
    if (!areAlike(old, now)) return false;

    const isOnlyHeir = news.filter((other) => areAlike(old, other)).length === 1;
    return isOnlyHeir || this.inParts(old, now, 'result').length === 0;
  }

  private lossOf(old: Alternative, news: readonly Alternative[], flow: Flow): string[] {
    if (news.some((now) => (flow === 'input' ? covers(now, old) : covers(old, now)))) return [];
    if (flow === 'result' && ABSENT.includes(old)) return [];

    const heirs = news.filter((now) => areAlike(old, now));
    const closest = fewest(heirs.map((now) => this.inParts(old, now, flow)));
    if (!closest) return [` can no longer be ${nameOf(old)}.`];

    const tag = tagOf(old);
    return tag === null ? closest : under(`<${tag}>`, closest);
  }

  /** The two are alike, so what the one is, the other is too. */
  private inParts(old: Alternative, now: Alternative, flow: Flow): string[] {
    if (typeof old === 'string') return [];
    if ('listOf' in old) return this.inList(old, now as List, flow);
    if ('library' in old) {
      const { of = [] } = now as Library;
      return (old.of ?? []).flatMap((part, index) => this.breaks(part, of[index] ?? 'never', flow));
    }

    const { fields = {}, others = 'never', calls = [], constructs = [] } = now as Structure;
    return [
      ...this.inFields(old.fields ?? {}, fields, flow),
      ...(old.others ? under('[key]', this.breaks(old.others, others, flow)) : []),
      ...(old.calls ?? []).flatMap((call) => this.inSignature(call, calls, flow)),
      ...(old.constructs ?? []).flatMap((call) => this.inSignature(call, constructs, flow)),
    ];
  }

  private inList(old: List, now: List, flow: Flow): string[] {
    const inElements = under('[]', this.breaks(old.listOf, now.listOf, flow));

    if (flow === 'result' && old.mutable && !now.mutable) return [' is now read-only.'];
    if (flow === 'input' && !old.mutable && now.mutable) return [' can no longer be read-only.'];
    return inElements;
  }

  private inFields(before: Fields, after: Fields, flow: Flow): string[] {
    const changed = Object.entries(before).flatMap(([key, shape]) => {
      const name = key.replace(/\?$/, '');
      const now = after[name] ?? after[`${name}?`];

      if (now === undefined) return [`.${name} is gone.`];
      if (flow === 'result' && key === name && !(name in after)) {
        return [`.${name} may now be missing.`];
      }
      return under(`.${name}`, this.breaks(shape, now, flow));
    });

    const demanded = Object.keys(after).filter((key) => !key.endsWith('?') && !(key in before));
    if (flow === 'result') return changed;
    return [...changed, ...demanded.map((name) => `.${name} is now required.`)];
  }

  private inSignature(old: Signature, overloads: readonly Signature[], flow: Flow): string[] {
    const closest = fewest(
      overloads.map(({ takes, gives }) => [
        ...this.inFields(old.takes, takes, flow === 'input' ? 'result' : 'input'),
        ...under('.result', this.breaks(old.gives, gives, flow)),
      ]),
    );
    return closest ?? [' can no longer be called.'];
  }
}

export function under(path: string, findings: readonly string[]): string[] {
  return findings.map((finding) => path + finding);
}

function fewest(findings: string[][]): string[] | undefined {
  return findings.sort((a, b) => a.length - b.length)[0];
}
