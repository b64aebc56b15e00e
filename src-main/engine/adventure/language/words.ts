/** A word of a line, in the form that is looked up and in the form that was typed. */
export interface Token {
  readonly word: string;
  readonly typed: string;
  /** Whether it came after an article, and so is no verb. */
  readonly hasArticle?: boolean;
}

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

export const ARTICLES = wordSet('the a an some my your');

export const PREPOSITIONS = wordSet(`
  about above across against along apart around aside at away back behind below beneath beside between by down for
  from in inside into near next of off on onto open out outside over past round shut through thru to together toward
  towards under underneath up upon using with within`);

/** Manners and manner: they change nothing about what is asked. */
export const COURTESIES = wordSet(`
  please pls plz kindly just now very carefully quickly slowly quietly gently closely firmly bravely cautiously politely
  softly loudly boldly thoroughly really simply also actually basically honestly finally anyway probably angrily nervously
  sadly happily calmly silently swiftly hastily stealthily sneakily casually eagerly desperately frantically furiously
  violently vigorously tightly lightly briefly patiently immediately suddenly repeatedly warily`);

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’][\p{L}\p{M}]+)*|[,&]/gu;

/** Without case, accents, apostrophes or a possessive. */
function fold(typed: string): string {
  const lower = typed.toLowerCase();
  if (/^[a-z0-9,]*$/.test(lower)) return lower;
  if (lower === '&') return 'and';
  return lower.normalize('NFKD').replace(/\p{M}|['’]s$|['’]/gu, '');
}

/** Commas are kept as words. Other punctuation only separates. */
export function tokenise(text: string): Token[] {
  return (text.match(WORD) ?? []).map((typed) => ({ word: fold(typed), typed }));
}

/** The words of a name or a sentence, without articles. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map(fold).filter((word) => word !== ',' && !ARTICLES.has(word));
}

export interface LocatedWord {
  readonly word: string;
  readonly start: number;
  readonly end: number;
}

/** The same words as `wordsOf` gives, each with its place in the text. */
export function locateWords(text: string): LocatedWord[] {
  const located: LocatedWord[] = [];
  for (const { 0: typed, index } of text.matchAll(WORD)) {
    const word = fold(typed);
    if (word !== ',' && !ARTICLES.has(word)) located.push({ word, start: index, end: index + typed.length });
  }
  return located;
}

/** A whole name as one word, which the grammar cannot take for any of its own. */
export function asOneWord(name: string): string {
  return `"${name.toLowerCase().replace(/\s+/g, '_')}"`;
}

export const isQuoted = (word: string): boolean => word.startsWith('"');

/** The words, with those of each quoted name in its place. */
export function unquoted(words: readonly string[]): readonly string[] {
  return words.some(isQuoted) ? words.flatMap((word) => (isQuoted(word) ? wordsOf(word) : word)) : words;
}

export function containsPhrase(words: readonly string[] | undefined, phrase: readonly string[]): boolean {
  return words !== undefined && (phrase.length === 0 || ` ${words.join(' ')} `.includes(` ${phrase.join(' ')} `));
}

/** Makes singular and plural meet. The result need not be a word. */
export function stemOf(word: string): string {
  if (word.length < 4 || !(word.endsWith('s') || word.endsWith('e'))) return word;
  return word
    .replace(/(?:ves|fe?)$/, 'f')
    .replace(/ies$/, 'y')
    .replace(/(?<!s)s$/, '')
    .replace(/(?<=...)e$/, '');
}

/** Without the ending of a plural, a participle or a past tense. The result need not be a word. */
export function rootOf(word: string): string {
  const bare = word.length > 5 ? word.replace(/(?:(.)\1)?(?:ing|ed)$/, '$1') : word;
  return stemOf(bare);
}

/** What a word might be an inflection of: "pushes", "pushing", "tapped". */
export function rootsOf(word: string): string[] {
  return [/s$/, /es$/, /ing$/, /ed$/, /d$/, /(?<=(.))\1(?:ing|ed)$/]
    .map((ending) => word.replace(ending, ''))
    .concat(word.replace(/ing$/, 'e'))
    .filter((root) => root.length > 2 || root === 'go');
}

export const isRear = (words: readonly string[], at: number): boolean =>
  words[at] === 'back' && /^(?:door|gate|room|yard|garden|stairs|passage|window|wall)$/.test(words[at + 1] ?? '');
