const LINE_END = /\r\n?|\n/g;

/** CodeMirror knows only one kind of line end. */
export const withPlainEnds = (text: string): string => text.replace(LINE_END, '\n');

/** How many entries two lists have in common at their starts, and how many of the rest at their ends. */
function commonEnds(one: ArrayLike<string>, other: ArrayLike<string>): [start: number, end: number] {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (start + end < shorter && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}

/** The one replacement that turns a text into another and touches least, so that the cursor stays where it is. */
export function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const [start, end] = commonEnds(before, after);
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** An edited text with the file's own line ends, so that the lines around the edit keep every byte. */
export function withEndsOf(original: string, edited: string): string {
  const linesOf = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);
  const [old, lines] = [linesOf(original), linesOf(edited)];
  const [start, end] = commonEnds(old.map(withPlainEnds), lines);
  const changed = lines.slice(start, lines.length - end).join('');
  const lineEnd = original.match(LINE_END)?.[0] ?? '\n';
  return [...old.slice(0, start), changed.replaceAll('\n', lineEnd), ...old.slice(old.length - end)].join('');
}
