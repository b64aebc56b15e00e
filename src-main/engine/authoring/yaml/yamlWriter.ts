// Writes new values in the style of a file typed by hand: short ones in brackets, and the others a line for each entry.

import { parse } from 'yaml';
import { isYamlCollection, parseYaml, type YamlCollection, type YamlEntry } from './yamlTree';

const LONGEST_BRACKETS = 72;
/** So many keys or fewer lead to a value that always has a line for each entry, as a room does. */
const DEEPEST_BLOCK = 2;
/** These grow an entry at a time, so they too have a line for each from the start. */
const BLOCK_KEYS = ['exits', 'details', 'topics', 'replies', 'staging', 'hotspots'];
const PLAIN = /^[\p{L}\p{N}](?!.*(?:: | #|:$))[^\n\t]*$/u;

export const isCompound = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The entry with a new value, and with the comment that stood on its line. */
export function rewritten(parent: YamlCollection, entry: YamlEntry, value: unknown, depth: number): YamlEntry {
  const fresh = written(parent, entry.key?.name, value, depth, entry.anchor);
  const kept = { ...fresh, gap: entry.gap, key: entry.key };
  const comment = entry.tail || (/^.*?( +#.*)/.exec(entry.head)?.[1] ?? '');
  if (!isYamlCollection(fresh.value) || fresh.value.indent === undefined) return { ...kept, tail: comment };
  const head = fresh.head.includes('\n') || !comment ? fresh.head : `-\n${' '.repeat(fresh.value.indent)}`;
  return { ...kept, head: head.replace('\n', () => `${comment}\n`) };
}

/** A new entry for this collection, as the parser reads it. */
export function written(
  parent: YamlCollection,
  key: string | undefined,
  value: unknown,
  depth: number,
  anchor = '',
): YamlEntry {
  const { indent } = parent;
  const inBrackets = (): string => {
    const text = (anchor && `&${anchor} `) + inline(value, true);
    return key === undefined ? `[${text}]` : `{ ${keyText(key, true)}: ${text} }`;
  };
  const text = indent === undefined ? inBrackets() : ' '.repeat(indent) + blockEntry(key, value, indent, depth, anchor);
  return (parseYaml(text).value as YamlCollection).entries[0];
}

/** A value on one line. Inside brackets, a comma or a bracket in a text needs quotation marks too. */
function inline(value: unknown, isInBrackets: boolean): string {
  if (Array.isArray(value)) return `[${value.map((entry) => inline(entry, true)).join(', ')}]`;
  if (isCompound(value)) {
    const entries = Object.entries(value).map(([key, entry]) => `${keyText(key, true)}: ${inline(entry, true)}`);
    return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
  }
  if (typeof value !== 'string') return String(value);
  const isPlain = PLAIN.test(value) && !(isInBrackets && /[,[\]{}]/.test(value)) && parse(value) === value;
  return isPlain ? value : quoted(value);
}

export function quoted(text: string): string {
  return text.includes('"') && !text.includes('\n') ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

export function keyText(key: string, isInBrackets: boolean): string {
  return /^\d+$/.test(key) ? key : inline(key, isInBrackets);
}

/**
 * An entry of a map, or with no `key` of a list, from its key or dash on.
 * @param depth how many keys lead to it
 */
function blockEntry(key: string | undefined, value: unknown, indent: number, depth: number, anchor = ''): string {
  const head = (key === undefined ? '-' : `${keyText(key, false)}:`) + (anchor && ` &${anchor}`);
  const short = inline(value, false);
  if (!isCompound(value) || Object.keys(value).length === 0) return `${head} ${short}`;
  const isSection = (depth <= DEEPEST_BLOCK && !isWordList(value)) || hasBlock(key, value);
  if (!isSection && short.length <= LONGEST_BRACKETS) return `${head} ${short}`;
  const newLine = `\n${' '.repeat(indent + 2)}`;
  const entries = Object.entries(value).map(([name, entry]) =>
    blockEntry(Array.isArray(value) ? undefined : name, entry, indent + 2, depth + 1),
  );
  const gap = depth === 1 && Array.isArray(value) && !isWordList(value) ? `\n${newLine}` : newLine;
  return head + (key === undefined && !anchor ? ' ' : newLine) + entries.join(gap);
}

function hasBlock(key: string | undefined, value: object): boolean {
  return [key, ...Object.keys(value)].some((name) => BLOCK_KEYS.includes(name ?? ''));
}

const isWordList = (value: object): boolean => Array.isArray(value) && !value.some(isCompound);
