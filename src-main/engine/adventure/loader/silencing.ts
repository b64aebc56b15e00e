import type { Finding } from '../../core/errors';

export const IGNORE = 'cperia-ignore';
/** The codes, if any, and then perhaps a colon and the author's reason. */
const DIRECTIVE = new RegExp(`(?:^|\\s)#\\s*${IGNORE}(?![\\w-])([^:#]*)`);

export const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Whether a comment on its line, or among those just above it, says that a warning is meant. */
export function isSilenced({ severity, line, code }: Finding, lines: readonly string[]): boolean {
  if (severity !== 'warning') return false;
  let first = line - 1;
  while (first > 0 && lines[first - 1]?.trimStart().startsWith('#')) first--;
  return lines.slice(first, line).some((text) => {
    const codes = DIRECTIVE.exec(text)?.[1].trim();
    return codes === '' || (code !== undefined && codes?.split(/[\s,]+/).includes(code));
  });
}
