import type { SchemaFault } from './schemaFaults';
import { isMap, requiredKeysAt, valueAt } from './schemaKeys';

const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);
/** The lists of words or ids, which a single one may stand for. */
const WORD_LISTS: readonly PropertyKey[] = ['words', 'props', 'steals', 'route', 'shapes'];
const SECTIONS: readonly PropertyKey[] = ['things', 'characters', 'rules', 'hints', 'variables', 'endings', 'exits'];

/** Rewrites a value of the wrong type that can mean only one thing, such as `"5"` for 5. @returns whether it did */
export function coerce(data: unknown, fault: SchemaFault): boolean {
  const [within, key] = [fault.path.slice(0, -1), fault.path.at(-1)];
  const parent = valueAt(data, within) as Record<PropertyKey, unknown> | undefined;
  if (key === undefined || !parent) return false;
  if (parent[key] === null && isMap(parent) && SECTIONS.includes(key) && !requiredKeysAt(within).includes(String(key)))
    return delete parent[key as string];
  const meant = meaningOf(parent[key], key, fault);
  if (meant !== undefined) parent[key] = meant;
  return meant !== undefined;
}

function meaningOf(given: unknown, key: PropertyKey, { issue, wanted }: SchemaFault): unknown {
  if (typeof given !== 'string' && !Number.isSafeInteger(given)) return undefined;
  const text = String(given);
  if (issue.code === 'invalid_value') return issue.values.find((value) => String(value) === text);
  if (wanted.includes('array') && WORD_LISTS.includes(key)) return text.split(',').map((word) => word.trim());
  if (typeof given === 'number') return wanted.includes('string') ? text : undefined;
  if (wanted.includes('boolean')) return BOOLEANS.get(text.toLowerCase());
  // "2.000" and "2,000" are left alone, because each is two thousand in some countries and two in others.
  const isNumber = /^-?\d{1,15}(?:\.\d{1,2})?$/.test(text);
  return isNumber && (wanted.includes('number') || wanted.includes('int')) ? Number(text) : undefined;
}
