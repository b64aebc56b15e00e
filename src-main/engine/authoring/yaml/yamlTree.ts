// A concrete syntax tree of a YAML file. It holds every character of the file and no offsets, so a part can be replaced
// without touching the rest, and the rest need not be parsed again.

import { type CST, isAlias, isCollection, isMap, isPair, type Pair, type ParsedNode, parseDocument } from 'yaml';
import { printable } from '../../core/text/passage';

export interface YamlScalar {
  readonly kind: 'scalar';
  readonly source: string;
  readonly value: unknown;
}

export interface YamlAlias {
  readonly kind: 'alias';
  readonly source: string;
}

export interface YamlCollection {
  readonly kind: 'map' | 'list';
  /** The column of its entries. A collection in brackets has none. */
  readonly indent?: number;
  /** Its brackets, with whatever lies between them and the entries. */
  readonly open: string;
  readonly close: string;
  readonly entries: readonly YamlEntry[];
}

export type YamlNode = YamlScalar | YamlAlias | YamlCollection;

/** Its text is `gap`, the key, `head`, the value and `tail`, in that order. */
export interface YamlEntry {
  /** What parts it from the entry before: a comma, or line ends and comments. */
  readonly gap: string;
  readonly key?: { readonly source: string; readonly name: string };
  /** The colon or the dash, and any anchor. */
  readonly head: string;
  readonly anchor?: string;
  readonly value: YamlNode;
  /** The rest of its last line. */
  readonly tail: string;
}

export const isYamlCollection = (node: YamlNode): node is YamlCollection => 'entries' in node;

/**
 * The whole file as one entry, whose head and tail are what lies around the data.
 * @param readable the text as YAML is to read it, which has the same length
 */
export function parseYaml(text: string, readable = text): YamlEntry {
  const { contents, errors } = parseDocument(readable, { keepSourceTokens: true, uniqueKeys: false });
  if (errors.length > 0 || !contents) throw new Error(`This is not YAML: ${errors[0]?.message ?? 'it is empty'}`);
  const { node, start, end } = spanOf(contents, text);
  return { gap: '', head: text.slice(0, start), value: node, tail: text.slice(end) };
}

/** For what is worked out from a collection. Most are the same from one edit to the next, and keep their answers. */
function memoised<Value>(work: (node: YamlCollection) => Value): (node: YamlCollection) => Value {
  const answers = new WeakMap<YamlCollection, Value>();
  return (node) => {
    if (!answers.has(node)) answers.set(node, work(node));
    return answers.get(node) as Value;
  };
}

const sourceOf = memoised(({ open, entries, close }): string => open + entries.map(textOf).join('') + close);

export function textOf({ gap, key, head, value, tail }: YamlEntry): string {
  return gap + (key?.source ?? '') + head + (isYamlCollection(value) ? sourceOf(value) : value.source) + tail;
}

export const hasAnchorOrAlias: (node: YamlCollection) => boolean = memoised(({ entries }) =>
  entries.some(
    ({ anchor, value }) => anchor || (isYamlCollection(value) ? hasAnchorOrAlias(value) : value.kind === 'alias'),
  ),
);

interface Span {
  readonly node: YamlNode;
  readonly start: number;
  readonly end: number;
}

function spanOf(parsed: ParsedNode, text: string): Span {
  const [start, after] = parsed.range;
  if (!isCollection(parsed)) {
    // A block of text takes in the line ends after it.
    const source = text.slice(start, after).trimEnd();
    const end = start + source.length;
    if (isAlias(parsed)) return { node: { kind: 'alias', source }, start, end };
    const value = typeof parsed.value === 'string' ? printable(parsed.value).trim() : parsed.value;
    return { node: { kind: 'scalar', source, value }, start, end };
  }
  const { flow, srcToken } = parsed;
  const dashes = srcToken?.type === 'block-seq' ? srcToken.items.flatMap(dashOf) : [];
  const entries: YamlEntry[] = [];
  let [first, last] = [start, start];
  for (const [index, item] of (parsed.items as (ParsedNode | Pair<ParsedNode, ParsedNode>)[]).entries()) {
    const [key, child] = isPair(item) ? [item.key, item.value as ParsedNode] : [undefined, item];
    const value = spanOf(child, text);
    const anchor = isAlias(child) ? undefined : child.anchor;
    const from = key?.range[0] ?? dashes[index] ?? (anchor ? text.lastIndexOf(`&${anchor}`, value.start) : value.start);
    const endsLine = !flow && !(isYamlCollection(value.node) && value.node.indent !== undefined);
    const to = endsLine ? endOfLine(text, value.end) : value.end;
    if (index === 0) first = from;
    entries.push({
      gap: index === 0 ? '' : text.slice(last, from),
      key: key && { source: text.slice(from, key.range[1]), name: (key as { source: string }).source },
      head: text.slice(key?.range[1] ?? from, value.start),
      anchor,
      value: value.node,
      tail: text.slice(value.end, to),
    });
    last = to;
  }
  const kind = isMap(parsed) ? 'map' : 'list';
  if (flow) {
    const [open, close] = [text.slice(start, first), text.slice(last, after)];
    return { node: { kind, open, close, entries }, start, end: after };
  }
  const indent = first - text.lastIndexOf('\n', first - 1) - 1;
  return { node: { kind, indent, open: '', close: '', entries }, start: first, end: last };
}

function dashOf({ start }: { start: CST.SourceToken[] }): number[] {
  return start.filter(({ type }) => type === 'seq-item-ind').map(({ offset }) => offset);
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}
