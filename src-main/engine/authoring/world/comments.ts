// The comment above an entry of World.yaml, which its form shows as a note to whoever edits the world.

import type { LineTree } from '../../adventure/loader/yamlFile';
import { CPeriaError } from '../../core/errors';
import { tidy } from './workingCopy';
import type { DataPath } from './worldEdit';

const SECTIONS = ['rooms', 'things', 'characters', 'rules', 'hints', 'journal'];
/** These comments are for programs. */
const DIRECTIVE = /^\s*#\s*(?:cperia-ignore|yaml-language-server)/;

interface CommentSite {
  readonly indent: string;
  /** The indices of the comment's lines. */
  readonly own: readonly number[];
  /** Where a first comment goes. */
  readonly end: number;
}

/** By each entry's path, joined with commas. An entry that has no line of its own to put one above is left out. */
export function commentsIn(text: string, tree: LineTree): Record<string, string> {
  const lines = text.split('\n');
  const paths = SECTIONS.flatMap((section) => Object.keys(tree[1]?.[section]?.[1] ?? {}).map((at) => [section, at]));
  const comments: Record<string, string> = {};
  for (const path of [[], ...paths]) {
    const site = siteOf(lines, tree, path);
    if (site) comments[path.join()] = site.own.map((at) => lines[at].replace(/^\s*# ?/, '')).join('\n');
  }
  return comments;
}

/** An empty comment removes the one that was there. */
export function withComment(text: string, tree: LineTree, path: DataPath, comment: string): string {
  const lines = text.split('\n');
  const site = siteOf(lines, tree, path);
  if (!site) throw new CPeriaError('That has no line of its own to put a note above. Write the note under Text.');
  const { indent, own, end } = site;
  const words = tidy(comment);
  const written = words === '' ? [] : words.split('\n').map((line) => `${indent}# ${line}`.trimEnd());
  const others = lines.filter((_, at) => !own.includes(at));
  return others.toSpliced(own[0] ?? end, 0, ...written).join('\n');
}

function siteOf(lines: readonly string[], tree: LineTree, path: DataPath): CommentSite | undefined {
  const isOwn = (at: number): boolean => lines[at].trim() !== '' && !DIRECTIVE.test(lines[at]);
  if (path.length === 0) {
    const end = lines.findIndex((line) => !/^\s*(?:#|$)/.test(line));
    return { indent: '', own: [...Array(end).keys()].filter(isOwn), end };
  }
  const [section, key] = path;
  const [sectionLine, entries] = tree[1]?.[section] ?? [];
  const line = path.length === 2 && SECTIONS.includes(String(section)) ? entries?.[key]?.[0] : undefined;
  if (line === undefined || line <= (sectionLine ?? 0)) return undefined;
  const indent = /^( *)- /.exec(lines[line - 1])?.[1];
  if (indent === undefined) return undefined;
  // A line that is indented further may be the end of a block of text, whatever it begins with.
  const own: number[] = [];
  for (let at = line - 2; lines[at].startsWith(`${indent}#`); at--) if (isOwn(at)) own.unshift(at);
  return { indent, own, end: line - 1 };
}
