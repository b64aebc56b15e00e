import type { LineTree } from '../../adventure/loader/yamlFile';
import { hasAnchorOrAlias, isYamlCollection, type YamlCollection, type YamlEntry, type YamlNode } from './yamlTree';

/** A value, and the lines of its entries if it has any. */
interface Reading {
  readonly data: unknown;
  readonly within?: Record<string, LineTree>;
}

/** How each collection was last read, and its first and last line then. */
const readings = new WeakMap<YamlCollection, Reading & { first: number; last: number }>();

/** What the loader's YamlReader would make of the tree's text. An alias with no anchor above it has no value. */
export function readTree(root: YamlEntry): { data: unknown; lines: LineTree } {
  const [data, [, within]] = new TreeReader().entry(root);
  return { data, lines: [1, within] };
}

class TreeReader {
  private readonly anchors = new Map<string, Reading>();
  private line = 1;

  entry({ gap, key, head, anchor, value, tail }: YamlEntry): [unknown, LineTree] {
    const [keyLine, valueLine] = [this.pass(gap), this.pass(head)];
    const reading = this.node(value);
    if (anchor) this.anchors.set(anchor, reading);
    this.pass(tail);
    const line = key ? keyLine : valueLine;
    return [reading.data, reading.within ? [line, reading.within] : [line]];
  }

  private node(node: YamlNode): Reading {
    if (isYamlCollection(node)) return hasAnchorOrAlias(node) ? this.collection(node) : this.remembered(node);
    this.pass(node.source);
    return node.kind === 'scalar'
      ? { data: node.value }
      : (this.anchors.get(node.source.slice(1)) ?? { data: undefined });
  }

  /** One that an edit has left alone has the same data, and at most has moved up or down. */
  private remembered(node: YamlCollection): Reading {
    const [first, known] = [this.line, readings.get(node)];
    const { data, within } = known
      ? { ...known, within: shifted(known.within, first - known.first) }
      : this.collection(node);
    if (known) this.line += known.last - known.first;
    readings.set(node, { data, within, first, last: this.line });
    return { data, within };
  }

  private collection({ kind, open, entries, close }: YamlCollection): Reading {
    this.pass(open);
    const read = entries.map((entry, index) => [entry.key?.name ?? index, ...this.entry(entry)] as const);
    this.pass(close);
    return {
      data: kind === 'map' ? Object.fromEntries(read) : read.map(([, data]) => data),
      within: Object.fromEntries(read.map(([key, , lines]) => [key, lines])),
    };
  }

  /** @returns the line that the text ends on */
  private pass(text: string): number {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.line++;
    return this.line;
  }
}

function shifted(within: Reading['within'], by: number): Reading['within'] {
  if (!within || by === 0) return within;
  const moved = { ...within };
  for (const key in moved) {
    const [line, entries] = moved[key];
    moved[key] = entries ? [line + by, shifted(entries, by)] : [line + by];
  }
  return moved;
}
