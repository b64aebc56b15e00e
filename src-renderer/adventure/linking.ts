import type { ThingView } from '../../src-main/engine/adventure/view/view';

/** A run of plain words, or a thing's name with the punctuation that must stay on its line. */
export type TextSpan = { readonly text: string; readonly thing?: ThingView; readonly tail?: string };

interface Mention {
  readonly thing: ThingView;
  readonly paragraph: number;
  readonly start: number;
  readonly end: number;
  /** Higher for its own name than for another, and for "a well" than for a bare "well". */
  readonly rank: number;
}

/** The one capital whose lower case is longer would shift every place after it. */
const fold = (text: string): string => text.replaceAll('İ', 'I').toLowerCase();
const isPartOfWord = (character = ''): boolean => /[\p{L}-]/u.test(character);

/** What stands before a word that is only a comparison: "like spilt milk", "as wide as a cartwheel". */
const SIMILE = /\b(?:like|as \p{L}+ as|as if|as though|(?:size|shape|colou?r) of) (?:(?!the )[\p{L}-]+ ){0,3}$/u;
/** What stands before a verb, or before a thing that is not there: "to ring", "no fire". */
const NO_NOUN = /\b(?:no|you|they|he|she|it|would|will|could|can|must|may|not|as) $/;
/** A bare noun between two prepositions is part of an idiom: "in order of size", "by way of". */
const IDIOM = { before: /\b(?:in|by|on|for|at) $/, after: /^ (?:of|to|that|with)\b/ };
const DETERMINER = /\b(?:the|an?|some|one|two|three|several|his|her|its|their|your) (?:[\p{L}-]+,? ){0,3}$/u;

function isFigurative(before: string, after: string): boolean {
  return SIMILE.test(before) || NO_NOUN.test(before) || (IDIOM.before.test(before) && IDIOM.after.test(after));
}

/** Every place where one of the names stands as whole words, and not within a longer name. */
function mentionsIn(text: string, paragraph: number, things: readonly ThingView[]): Mention[] {
  const folded = fold(text);
  const mentions: Mention[] = [];
  for (const thing of things.toReversed()) {
    const names = thing.names.filter(Boolean).map(fold);
    const head = names[0]?.split(' of ')[0].split(' ').at(-1) ?? '';
    for (const name of names) {
      for (let start = folded.indexOf(name); start >= 0; start = folded.indexOf(name, start + 1)) {
        const end = start + name.length;
        const before = folded.slice(Math.max(0, start - 60), start);
        if (isPartOfWord(folded[start - 1]) || isPartOfWord(folded[end])) continue;
        if (isFigurative(before, folded.slice(end, end + 10))) continue;
        const isIntroduced = DETERMINER.test(before) || /(?:^|[.!?] )$/.test(before);
        mentions.push({ thing, paragraph, start, end, rank: 2 * Number(name.includes(head)) + Number(isIntroduced) });
      }
    }
  }
  let passed = 0;
  return mentions
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => start >= passed && (passed = end));
}

/** Cuts paragraphs so that the plainest mention of each thing, by its longest name, can be made a link. */
export function linkThings(paragraphs: readonly string[], things: readonly ThingView[]): TextSpan[][] {
  const mentions = paragraphs.flatMap((text, paragraph) => mentionsIn(text, paragraph, things));
  const best = new Map<ThingView, Mention>();
  for (const mention of mentions)
    if (mention.rank > (best.get(mention.thing)?.rank ?? -1)) best.set(mention.thing, mention);
  return paragraphs.map((text, paragraph) => {
    const spans: TextSpan[] = [];
    let from = 0;
    for (const mention of mentions) {
      const { thing, start, end } = mention;
      if (mention.paragraph !== paragraph || best.get(thing) !== mention || start < from) continue;
      const [tail] = /^(?:['’]s|[.,;:!?)”]*)/.exec(text.slice(end)) ?? [''];
      spans.push({ text: text.slice(from, start) }, { text: text.slice(start, end), thing, tail });
      from = end + tail.length;
    }
    return [...spans, { text: text.slice(from) }];
  });
}
