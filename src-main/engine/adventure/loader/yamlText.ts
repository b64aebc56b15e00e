const FENCE = /^(?:```|~~~)/;
const WORLD_KEY = /^(?:format|id|title|rooms|things|characters|rules|hints):/;

/**
 * The text of World.yaml as YAML is to read it. It has the same length, so that an offset means the same in both.
 * A Markdown fence becomes a comment, as do the words around a whole world that was pasted in one.
 */
export function yamlTextOf(text: string): string {
  // Text copied from a web page has no-break spaces, which look like spaces to everyone but YAML.
  const lines = text.replaceAll('\u00a0', ' ').split(/(?<=\n|\r(?!\n))/);
  const fences = lines.flatMap((line, at) => (FENCE.test(line) ? at : []));
  const isOutside = (at: number): boolean => at < fences[0] || at > fences[1];
  const isWholeWorld = fences.length === 2 && !lines.some((line, at) => isOutside(at) && WORLD_KEY.test(line));
  const isProse = (line: string, at: number): boolean => isWholeWorld && isOutside(at) && line.trim() !== '';
  return lines.map((line, at) => (FENCE.test(line) || isProse(line, at) ? `#${line.slice(1)}` : line)).join('');
}
