/** The insertions, deletions, changes and swaps of neighbours between two words, or `most + 1` if there are more. */
export function editDistance(from: string, to: string, most: number): number {
  if (Math.abs(from.length - to.length) > most) return most + 1;
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const [a, b] = [from.slice(same), to.slice(same)];
  if (a === '' || b === '') return a.length + b.length;
  if (most === 0) return 1;
  const after = (skipA: number, skipB: number): number => editDistance(a.slice(skipA), b.slice(skipB), most - 1);
  const swapped = a[0] === b[1] && a[1] === b[0] ? after(2, 2) : most;
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), swapped);
}

/** The candidates that are fewest edits from `word`, and no more than `most`. */
export function nearestWords(word: string, candidates: Iterable<string>, most: number): string[] {
  let nearest = new Set<string>();
  let least = most;
  for (const candidate of candidates) {
    const distance = editDistance(word, candidate, least);
    if (distance < least) [nearest, least] = [new Set(), distance];
    if (distance === least) nearest.add(candidate);
  }
  return [...nearest];
}

/** ` Did you mean "north"?`, to follow a full stop, or nothing when no candidate is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const spellings = new Map([...candidates].map((candidate) => [candidate.toLowerCase(), candidate]));
  const most = Math.min(2, Math.floor((word.length + 1) / 3));
  const [nearest] = nearestWords(word.toLowerCase(), spellings.keys(), most);
  return nearest === undefined ? '' : ` Did you mean "${spellings.get(nearest)}"?`;
}
