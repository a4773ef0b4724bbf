/** A copy of the text with one change. It throws if there is nothing to change. */
export function mutated(text, from, to) {
  const copy = text.replace(from, to);
  if (copy === text) throw new Error(`There is no ${from} to replace.`);
  return copy;
}
