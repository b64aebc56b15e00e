import { headsOf } from '../../engine/adventure/loader/artByName';
import { nearestWords } from '../../engine/core/text/spelling';

export interface IconEntry {
  /** As `icon` gives it: "straight-ruler". */
  readonly name: string;
  readonly emoji: string;
  readonly keywords: readonly string[];
  /** SVG elements that fill a square of 32. */
  readonly body: string;
}

export interface FoundIcon {
  readonly name: string;
  readonly url: string;
}

const MOST_FOUND = 60;

/** The mark that asks for an emoji in colour is typed by some keyboards and not by others. */
const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('\ufe0f', '')
    .split(/[\s,_-]+/)
    .filter(Boolean);

/** It is drawn twice, first as a thick line, which outlines it in ink as our own drawings are. */
function urlOf({ body }: IconEntry): string {
  const outline = `<g stroke="#1a1222" stroke-width="1.9" stroke-linejoin="round">${body}</g>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${outline}${body}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

/** How well one word of a search fits. The last word of a name says what it is: a "fire engine" is no fire. */
function fit(word: string, { name, emoji, keywords }: IconEntry): number {
  const parts = name.split('-');
  const forms = [word, word.replace(/s$/, ''), word.replace(/es$/, '')];
  if (word === emoji || forms.includes(name)) return 10;
  if (forms.includes(parts[parts.length - 1])) return 7;
  if (parts.some((part) => forms.includes(part))) return 5;
  if (keywords.some((keyword) => forms.includes(keyword))) return 4;
  if (parts.some((part) => part.startsWith(word))) return 2;
  return word.length > 2 && keywords.some((keyword) => keyword.startsWith(word)) ? 1 : 0;
}

/** The pictures that any thing can have, with no file of its own. */
export class IconSet {
  constructor(private readonly icons: readonly IconEntry[]) {}

  /** A data URL, for a name in any letter case and with spaces or hyphens, or for the emoji itself. */
  urlOf(name: string): string | undefined {
    const plain = wordsIn(name).join('-');
    const icon = plain ? this.icons.find((each) => each.name === plain || each.emoji === plain) : undefined;
    return icon && urlOf(icon);
  }

  /** The icon that something so called most plainly is: "violin" for an old violin, "straight-ruler" for a ruler. */
  nameFor(called: string): string | undefined {
    const heads = headsOf(called).flatMap((head) => [head, head.replace(/s$/, '')]);
    const names = this.icons.map(({ name }) => name);
    const endingIn = (head: string): string[] => names.filter((name) => name.endsWith(`-${head}`));
    // Where many end alike, as all the buttons and faces do, none of them is the plain one.
    return (
      heads.find((head) => names.includes(head)) ??
      heads.map(endingIn).find(({ length }) => length > 0 && length <= 2)?.[0]
    );
  }

  /** The best first. A search that finds nothing is tried again for a slip of the keys. */
  search(query: string): FoundIcon[] {
    const words = wordsIn(query);
    let found = this.ranked(words);
    if (found.length === 0) {
      const known = new Set(this.icons.flatMap(({ name, keywords }) => [...name.split('-'), ...keywords]));
      found = this.ranked(words.flatMap((word) => nearestWords(word, known, word.length > 3 ? 1 : 0)));
    }
    return found.slice(0, MOST_FOUND).map((icon) => ({ name: icon.name, url: urlOf(icon) }));
  }

  private ranked(words: readonly string[]): IconEntry[] {
    const weightOf = (index: number): number => (index === words.length - 1 ? 2 : 1);
    return this.icons
      .map((icon) => ({ icon, score: words.reduce((sum, word, at) => sum + fit(word, icon) * weightOf(at), 0) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || a.icon.name.length - b.icon.name.length)
      .map(({ icon }) => icon);
  }
}
