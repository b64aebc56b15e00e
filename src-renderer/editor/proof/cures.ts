// What an editor can do about a finding. Each gives the new text of World.yaml.

import type { Finding } from '../../../src-main/engine/core/errors';

const withEnds = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);
const endOf = (text: string): string | undefined => /\r\n|\r|\n/.exec(text)?.[0];

export function withMended(text: string, { line, mended = [] }: Finding): string {
  const lines = withEnds(text);
  const ended = mended.map((one, at) => one + (endOf(lines[line - 1 + at] ?? '') ?? ''));
  return lines.toSpliced(line - 1, mended.length, ...ended).join('');
}

/** With a comment that says that the warning is meant. */
export function withSilenced(text: string, { line, code }: Finding): string {
  const lines = withEnds(text);
  const indent = /^ */.exec(lines[line - 1] ?? '')?.[0];
  return lines
    .toSpliced(line - 1, 0, `${indent}# cperia-ignore${code ? ` ${code}` : ''}${endOf(text) ?? '\n'}`)
    .join('');
}
