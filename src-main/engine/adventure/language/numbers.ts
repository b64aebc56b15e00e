// prettier-ignore
const CARDINALS = [
  'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve', 'thirteen',
  'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen', 'twenty',
];
const TENS = new Map(
  ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'].map((word, at) => [
    word,
    (at + 2) * 10,
  ]),
);
const ZEROS = new Map(Object.entries({ hundred: '00', thousand: '000' }));
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** 2 for "two" and "2". */
export function readCardinal(word: string): number | undefined {
  return (/^\d+$/.test(word) ? Number(word) : CARDINALS.indexOf(word) + 1) || undefined;
}

/** 2 for "second" and "2nd". */
export function readOrdinal(word: string): number | undefined {
  return (/^\d+(?:st|nd|rd|th)$/.test(word) ? parseInt(word) : ORDINALS.indexOf(word) + 1) || undefined;
}

/** The figures of a number that is read out: "nineteen twenty two", "four oh seven". Other words are passed over. */
export function figuresIn(words: readonly string[]): string {
  let [figures, spare] = ['', 0];
  for (const word of words) {
    const value = ['zero', 'nought', 'oh'].includes(word) ? 0 : (readCardinal(word) ?? TENS.get(word));
    const zeros = ZEROS.get(word);
    if (zeros) [figures, spare] = [(figures || '1') + zeros, zeros.length];
    else if (value !== undefined && (word !== 'oh' || figures !== '')) {
      // A smaller number takes the place of the noughts before it.
      const fills = `${value}`.length <= spare ? `${value}`.length : 0;
      [figures, spare] = [figures.slice(0, figures.length - fills) + value, TENS.has(word) ? 1 : 0];
    }
  }
  return figures;
}

export function cardinalOf(count: number): string {
  return CARDINALS[count - 1] ?? String(count);
}

export function ordinalOf(place: number): string {
  const ending = Math.floor(place / 10) % 10 === 1 ? undefined : ['th', 'st', 'nd', 'rd'][place % 10];
  return ORDINALS[place - 1] ?? `${place}${ending ?? 'th'}`;
}

export const ROUGH_COUNTS: ReadonlyMap<string, number> = new Map(Object.entries({ couple: 2, few: 3, several: 3 }));
