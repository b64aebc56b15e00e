/**
 * `next`, with every part that equals the same part of `previous` replaced by that part itself.
 * Each snapshot arrives as a fresh copy, and Svelte redraws whatever is not the very object that it drew before.
 */
export function shareUnchanged<Value>(previous: unknown, next: Value): Value {
  if (!isCompound(previous) || !isCompound(next) || Array.isArray(previous) !== Array.isArray(next)) return next;
  const keys = Object.keys(next);
  const kept = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  let same = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    kept[key] = shareUnchanged(previous[key], next[key]);
    same &&= key in previous && kept[key] === previous[key];
  }
  return (same ? previous : kept) as Value;
}

function isCompound(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
