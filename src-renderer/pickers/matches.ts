const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean);

/** Whether a drawing is found by a search, by its name or a synonym. Any word will do: "brass key" finds the key. */
export function matches(query: string, name: string, synonyms: Readonly<Record<string, string | undefined>>): boolean {
  const [wanted, known] = [wordsIn(query), wordsIn(`${name} ${Object.hasOwn(synonyms, name) ? synonyms[name] : ''}`)];
  return (
    wanted.length === 0 ||
    wanted.some((word) =>
      known.some((each) => each.startsWith(word) || (word.length > 3 && each.includes(word.replace(/s$/, '')))),
    )
  );
}
