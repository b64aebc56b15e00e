// Puts a patched tree's anchors and aliases right.

import { dequal } from 'dequal';
import { hasAnchorOrAlias, isYamlCollection, type YamlCollection, type YamlEntry, type YamlNode } from './yamlTree';
import { isCompound, rewritten } from './yamlWriter';

/**
 * An alias stays while its anchor has the value that is wanted. Otherwise the value is written out, and takes over the
 * anchor if the next alias wants it too.
 */
export function withTrueAliases(root: YamlEntry, data: unknown): YamlEntry {
  const aliases: { name: string; wanted: unknown }[] = [];
  mapEntries(root, data, 0, (entry, wanted) => {
    if (entry.value.kind === 'alias') aliases.push({ name: entry.value.source.slice(1), wanted });
    return entry;
  });
  const anchors = new Map<string, unknown>();
  return mapEntries(root, data, 0, (entry, wanted, parent, depth) => {
    if (entry.anchor) anchors.set(entry.anchor, wanted);
    if (entry.value.kind !== 'alias') return entry;
    const { name } = aliases.shift() as (typeof aliases)[number];
    if (dequal(anchors.get(name), wanted)) return entry;
    const takesOver = dequal(aliases.find((next) => next.name === name)?.wanted, wanted);
    if (takesOver) anchors.set(name, wanted);
    return rewritten(parent, { ...entry, anchor: takesOver ? name : undefined }, wanted, depth);
  });
}

/** An anchor whose last alias this edit took away goes too, since the loader would warn of it. */
export function withoutIdleAnchors(root: YamlEntry, original: YamlEntry): YamlEntry {
  const [idle, idleBefore] = [idleAnchors(root), new Set(idleAnchors(original).values())];
  return mapEntries(root, undefined, 0, (entry) => {
    if (!entry.anchor || !idle.has(entry.value) || idleBefore.has(entry.anchor)) return entry;
    return { ...entry, anchor: undefined, head: entry.head.replace(/ &\S+(?=\n| #)|&\S+ */, '') };
  });
}

/** The names of the anchors that no alias refers to, by their values. */
function idleAnchors(root: YamlEntry): Map<YamlNode, string> {
  const [latest, idle] = [new Map<string, YamlNode>(), new Map<YamlNode, string>()];
  mapEntries(root, undefined, 0, (entry) => {
    if (entry.anchor) {
      latest.set(entry.anchor, entry.value);
      idle.set(entry.value, entry.anchor);
    }
    if (entry.value.kind === 'alias') idle.delete(latest.get(entry.value.source.slice(1)) as YamlNode);
    return entry;
  });
  return idle;
}

type Visitor = (entry: YamlEntry, data: unknown, parent: YamlCollection, depth: number) => YamlEntry;

/** Visits at least the anchors and aliases below this entry, in the order of the file, each with its part of `data`. */
function mapEntries(entry: YamlEntry, data: unknown, depth: number, visit: Visitor): YamlEntry {
  const { value } = entry;
  if (!isYamlCollection(value) || !hasAnchorOrAlias(value)) return entry;
  const entries = value.entries.map((child, at) => {
    const part = isCompound(data) ? data[child.key?.name ?? at] : undefined;
    return mapEntries(visit(child, part, value, depth + 1), part, depth + 1, visit);
  });
  return entries.every((child, at) => child === value.entries[at]) ? entry : { ...entry, value: { ...value, entries } };
}
