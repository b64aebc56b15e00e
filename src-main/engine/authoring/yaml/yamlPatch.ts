// Brings a YAML file into line with new data, and changes only the text of the values that differ.

import { dequal } from 'dequal';
import { withoutIdleAnchors, withTrueAliases } from './aliases';
import { alignKeys, alignLists } from './alignment';
import { isYamlCollection, textOf, type YamlCollection, type YamlEntry, type YamlNode } from './yamlTree';
import { isCompound, keyText, quoted, rewritten, written } from './yamlWriter';

const COMMENT = /#.*/g;
const LONGEST_LINE = 100;

/** @param before the tree's data as the loader took it, which may be a list where the file has one word */
export function patchYaml(root: YamlEntry, before: unknown, after: unknown): YamlEntry {
  const value = patchCollection(root.value as YamlCollection, before, after, 0);
  if (!value) throw new Error('The top level of a YAML file cannot be replaced.');
  return withoutIdleAnchors(withTrueAliases({ ...root, value }, after), root);
}

/** @returns nothing if it has to be written afresh */
function patchCollection(node: YamlCollection, before: unknown, after: unknown, depth: number): YamlNode | undefined {
  const isList = node.kind === 'list';
  const fits = (value: unknown): value is Record<string, unknown> =>
    isCompound(value) && Array.isArray(value) === isList && Object.keys(value).length > 0;
  // `[set: lit]` holds a map that has no brackets of its own, and so no space for a second key.
  if (!fits(before) || !fits(after) || (node.indent === undefined && node.open === '')) return undefined;

  const names = node.entries.map(({ key }, at) => key?.name ?? String(at));
  const plan: [name: string, source?: number][] = isList
    ? alignLists(Object.values(before), Object.values(after)).map((source, at) => [String(at), source])
    : alignKeys(names, Object.keys(after));
  const entries = plan.map(([name, source]) => {
    const key = isList ? undefined : name;
    if (source === undefined) return { ...written(node, key, after[name], depth + 1), gap: '' };
    const entry = node.entries[source];
    const isRenamed = key !== undefined && key !== names[source];
    const renamed = isRenamed ? { ...entry, key: { name, source: keyText(name, node.indent === undefined) } } : entry;
    return patchEntry(node, renamed, before[names[source]], after[name], depth + 1);
  });
  const sources = plan.map(([, source]) => source);
  return withGaps(node, entries, sources, depth);
}

function patchEntry(
  parent: YamlCollection,
  entry: YamlEntry,
  before: unknown,
  after: unknown,
  depth: number,
): YamlEntry {
  const { value } = entry;
  if (value.kind === 'alias' || dequal(before, after)) return entry;
  const patched = isYamlCollection(value) ? patchCollection(value, before, after, depth) : patchScalar(entry, after);
  const isKept = patched && !(parent.indent !== undefined && hasOutgrownItsLine(entry, patched));
  return isKept ? { ...entry, value: patched } : rewritten(parent, entry, after, depth);
}

/** Brackets on one line are set out as a block once they grow too long for it. */
function hasOutgrownItsLine(entry: YamlEntry, value: YamlNode): boolean {
  if (!isYamlCollection(value) || value.indent !== undefined) return false;
  const [before, after] = [entry.value, value].map((node) => textOf({ gap: '', head: '', value: node, tail: '' }));
  return before.length <= LONGEST_LINE && after.length > LONGEST_LINE && !/\n|[&*]\w/.test(before);
}

/** A text that was set out as a block stays so, and one with a comment after it must show where it ends. */
function patchScalar({ value, tail }: YamlEntry, after: unknown): YamlNode | undefined {
  if (value.kind !== 'scalar' || typeof after !== 'string' || after.includes('\n')) return undefined;
  const opening = /^[>|].*\n */.exec(value.source)?.[0];
  if (opening) return { kind: 'scalar', source: opening + after, value: after };
  return tail.includes('#') && after.includes(' ')
    ? { kind: 'scalar', source: quoted(after), value: after }
    : undefined;
}

/** Each entry keeps the comments above it, and those above a removed one pass to the next. */
function withGaps(
  node: YamlCollection,
  entries: readonly YamlEntry[],
  sources: readonly (number | undefined)[],
  depth: number,
): YamlCollection {
  const { indent, entries: old } = node;
  if (indent === undefined)
    return { ...node, entries: entries.map((entry, at) => ({ ...entry, gap: at === 0 ? '' : entry.gap || ', ' })) };
  const newLine = `\n${' '.repeat(indent)}`;
  const isBlock = (entry?: YamlEntry): boolean =>
    entry !== undefined && isYamlCollection(entry.value) && entry.value.indent !== undefined;
  const isAiry = (at: number): boolean => {
    if (depth > 0 && old.length > 1) return old[1].gap.includes('\n\n');
    return depth <= 1 && (isBlock(entries[at]) || (depth === 0 && isBlock(entries[at - 1])));
  };
  const kept = new Set(sources);
  const orphansAbove = (source: number): string[] =>
    source < 1 || kept.has(source - 1)
      ? []
      : [...orphansAbove(source - 1), ...(old[source - 1].gap.match(COMMENT) ?? [])];
  const spaced = entries.map((entry, at) => {
    const own = entry.gap || (isAiry(at) ? `\n${newLine}` : newLine);
    const orphans = orphansAbove(sources[at] ?? 0).map((comment) => comment + newLine);
    const gap = own.replace(/^\s*/, (space) => (at === 0 ? '' : space) + orphans.join(''));
    return gap === entry.gap ? entry : { ...entry, gap };
  });
  const last = orphansAbove(old.length).map((comment) => newLine + comment);
  return { ...node, entries: spaced, close: last.join('') + node.close };
}
