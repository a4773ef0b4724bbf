import type { NamedShapes, Shape, Structure, Union } from './shape.ts';

/** One of the things that a shape allows. */
export type Alternative = Exclude<Shape, Union>;

/** The fields by which events, moves and the like tell their kinds apart. */
const TAGS = ['type', '__typename', 'kind'];

/** The alternatives that a shape allows, with no union or name left among them. */
export function alternatives(
  shape: Shape,
  named: NamedShapes,
  onName?: (name: string) => void,
): Alternative[] {
  if (typeof shape !== 'string') {
    if (!('oneOf' in shape)) return [shape];
    return shape.oneOf.flatMap((one) => alternatives(one, named, onName));
  }
  if (shape === 'never') return [];
  if (shape === 'boolean') return ['false', 'true'];
  if (!shape.startsWith('#')) return [shape];

  const target = named[shape.slice(1)];
  if (target === undefined) throw new Error(`No shape is named ${shape}.`);
  onName?.(shape);
  return alternatives(target, named, onName);
}

/** Whether `wide` is a primitive type that allows all that `narrow` does. */
export function covers(wide: Alternative, narrow: Alternative): boolean {
  if (wide === 'unknown' || wide === 'any') return true;
  if (typeof narrow !== 'string') return false;

  const primitive = primitiveOf(narrow);
  const isWhole = (primitive ?? narrow) === 'integer';
  return wide === narrow || wide === primitive || (wide === 'number' && isWhole);
}

/** Whether one is a further enum value, or a further kind of event, beside the other. */
export function areSiblings(one: Alternative, other: Alternative): boolean {
  if (typeof one === 'string' && typeof other === 'string') {
    return primitiveOf(one) !== null && primitiveOf(one) === primitiveOf(other);
  }
  return tagOf(one) !== null && tagOf(other) !== null;
}

/** Whether two may be the same thing at two times, and so are worth comparing field by field. */
export function areAlike(one: Alternative, other: Alternative): boolean {
  if (typeof one === 'string' || typeof other === 'string') return false;

  const [tag, otherTag] = [tagOf(one), tagOf(other)];
  if (tag !== null && otherTag !== null) return tag === otherTag;
  return kindOf(one) === kindOf(other);
}

export function nameOf(alternative: Alternative): string {
  return tagOf(alternative) ?? kindOf(alternative);
}

export function tagOf(alternative: Alternative): string | null {
  const { fields = {} } = Object(alternative) as Structure;
  const tag = TAGS.map((name) => fields[name]).find((value) => value !== undefined);
  return typeof tag === 'string' && primitiveOf(tag) === 'string' ? tag : null;
}

function kindOf(alternative: Alternative): string {
  if (typeof alternative === 'string') return alternative;
  if ('library' in alternative) return alternative.library;
  return 'listOf' in alternative ? 'a list' : 'an object or function';
}

/** The type of a literal; null for any other atom. */
function primitiveOf(atom: string): 'string' | 'integer' | null {
  if (atom.startsWith('"')) return 'string';
  return /^-?\d+$/.test(atom) ? 'integer' : null;
}
