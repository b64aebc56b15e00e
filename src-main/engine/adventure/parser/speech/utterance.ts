import { readCardinal, readOrdinal } from '../../language/numbers';
import { QUESTION_WORDS, OPEN_QUESTION } from '../../language/questions';
import { SAME_THINGS } from '../../language/thesaurus';
import type { VerbTable } from '../../language/verbTable';
import { ARTICLES, PREPOSITIONS, stemOf, tokenise, wordSet, wordsOf, rootOf } from '../../language/words';
import type { Entity } from '../../model/noun';

// The patterns are matched against words as `tokenise` gives them, with a space between each and the next.
const GREETING =
  '(?:hello|hi|hey|hiya|howdy|hullo|ahoy|greetings|good (?:morning|afternoon|evening|day)|morning|afternoon|evening)(?: (?:up |down |in )?there| again| to you)?|peace be (?:upon|with) you|welcome back';
const INTERJECTION =
  'so|and|but|of course|all right|pardon me|forgive (?:me|my asking)|(?:sir|madam|miss|maam|chief|boss)(?= ,| $)|well(?! done)|oh dear|oh no|oh|ah|um|er|hmm|ok|okay|alright|right|now|then|please|anyway|actually|also|excuse me|' +
  'sorry to (?:bother|trouble|disturb|interrupt|wake)(?: you)?|sorry(?! about| for| $)|(?:listen|look|say|yes|yeah|no|thanks|great|oi)(?= ,)|by the way|guess what|,';
const OPENING = new RegExp(`^(?:(?:${GREETING}|${INTERJECTION}) )+`);
const OPENS_WITH_GREETING = new RegExp(`^(?:(?:${INTERJECTION}) )*(?:${GREETING}) `);
const TAG =
  'by the way|by any chance|if i may ask|if you dont mind|anyway|then|please|exactly|though|sir|madam|maam|miss|' +
  'mate|pal|my (?:friend|lady|lord|dear|good (?:man|woman))|your (?:majesty|highness|honou?r|grace)|(?<=, )(?:boss|chief|girl|boy|lad|mister|love|dear)|old (?:chap|boy|girl)|for me|will you|would you|,';
const CLOSING = new RegExp(`(?: (?:${TAG}))+$`);
const REPORTING = new RegExp(
  '^(?:(?:say|answer|reply|respond|ask)(?: about| for| that| if| whether)?|i (?:think|wonder|reckon|guess|believe|heard)|' +
    '(?:(?:can|could|will|would) you )?(?:tell|teach) (?:me|us)(?: more)?(?: about)?|(?:do|would) you (?:happen to )?know(?= wh| how| if)|(?:do you have |have you )?(?:got )?any idea(?= wh| how| if)|talk me through) (?=.)',
);
const REQUESTING = new RegExp(
  '^(?:(?:can|could|will|would|wont|why dont) you(?! want| (?:walk|stand|swim|climb|speak|breathe|see|read)$)|(?:would|do) you mind|i (?:want|need|would like) you to|' +
    'id like you to|you (?:should|must|need to|have to|could)|do you think you could)' +
    '(?: (?:please|possibly|kindly|just|perhaps|maybe|mind|be (?:so kind as|kind enough|able) to))* (?!tell |know |help(?: me)?(?:$| with ))(?=.)',
);
const OFFERING =
  /^(?:here(?! (?:, )?(?:let me|ill) )(?: is| are)?|(?:i|ive) (?:have )?(?:brought|fetched)|(?:would you like|do you want|care for|have|how about|will you take|would you take|fancy) (?:some|an?(?! (?:\w+ )?(?:look|peek|go|word|listen|feel))|this|these|my)|(?:what about|take) (?:this|these)|(?:will|would) (?:this|these|an?)(?= .*(?:do|help)$| do$))(?: |$)|\b(?:swap|trade|exchange)\b.* my |\bfor you$|^your \S+(?: \S+)?$/;
const HAVING =
  /^(?:i have|ive got|i got|(?:i|ive|i have) found|look what i|(?:is this|are these) (?:your|the))(?: |$)|\byours\b|\bhere (?:is |are )?(?:our|my|the|your) |^(?!wh).*\b(?:this|these) /;
const WANTING =
  /^(?:(?:can|could|may|might) i (?:please )?(?:have|get|borrow|keep|buy)|i (?:want|need|would like)(?! to| you)|id like(?! to| you)|(?:id like|i want|i would like|i need) to (?:buy|borrow|order|hire|rent)|give me|ill have(?! (?:an? )?(?:\w+ )?(?:look|go|peek|try|word|to) ?)) |^give (?:it|that|them|those) back$/;
const COURTESIES = Object.entries({
  thank:
    /^(?:thanks?|cheers|much obliged|enjoy|well done|good (?:boy|girl|job|work)|nice (?:work|one)|bravo|congratulations)(?: |$)/,
  apologise: /^(?:(?:im|i am)(?: so| very)? )?(?:sorry|i apologi[sz]e)(?: |$)/,
  goodbye:
    /^(?:wave )?(?:goodbye|bye|farewell|good ?night|see you|that all$|that is all$|stop talking$|ill be back)(?: |$)/,
});
const ADDRESS =
  /^(?:talk|topics|ask|can you hear me|are you (?:there|awake|listening)|(?:can|could|may) (?:i|we) (?:talk|speak|chat|have a word|ask (?:you )?(?:something|a question))(?: (?:to|with) you)?|(?:nice|pleased|good|glad) to (?:meet|see|have) you(?: again| back)?|.*reporting for duty)$/;
const SYMPATHY =
  /^(?:you poor|poor (?:thing|you|old|little)|get well|there there|dont (?:worry|cry|be)|sleep well|cheer up|good luck|break a leg|hang in there|take care)/;
export const PROMISE = new RegExp(
  '(?:^| )(?:ill|i will|i shall|i wont|im going to) (?:.* (?:for you|you|back with .+|when .+|soon|later)|(?:get|bring|fetch|have) .* back|be .+|do (?:it|best)|see (?:to it|what i can do)|(?:find|get|fetch|bring) you .+|(?:have|find|get|fetch|bring|mend|fix) your .+|.+ in (?:a )?(?:minute|moment|jiffy))$|' +
    '(?:^| )(?:leave it (?:to|with) me|im on it)$|^(?:try to )?(?:wait|stay|hang on|sit tight|hold on)(?: right)? (?:t?here|put|awake)|^sit tight',
);
const ABOUT_STATE =
  /^(?:(?:is|are|has|have|does) (?!i |we |there |it time)|how (?!do|can|should|much|many|come|long|about)\w+ (?:is|are|does|do) |how does .* look|what (?:sort|kind|colour|state|shape)|which way is .*ing$|whose |who is (?:this|that) )/;
const GETTING_PAST = /^(?:may|can|could) (?:i|we) (?:please )?(?:get|go|come) (?:past|by)\b.*/;
const HANDING_OVER =
  /^(?:(?:here|there) you (?:go|are)|(?:here (?:, )?)?(?:(?:take|have) (?:it|them)(?: back)?|it (?:is )?yours)|here it is)$/;
const SECOND_PERSON = wordSet('you your yours yourself youre youve u');
const STATEMENT_OPENERS = wordSet(`
  i im ive id ill we you youre he she they it its this that there the my your yes yeah yep no nope not`);
/** In "little dragon" and "dear old Mr Smith", the words that need be no part of the name. */
const ENDEARMENTS = wordSet(
  'here little big old young dear poor good nice kind mr mrs miss ms dr sir mister madam lady',
);
const KIN = wordSet('aunt auntie aunty grandma granny gran nan grandpa grandad granddad mum mom dad');
const CHOOSING = wordSet('ask say choose select option number topic question');
const LONGEST_NAME = 4;

/** The one of these whom a phrase calls to, if it is a name and nothing more. */
export function calledBy(phrase: readonly string[], speakers: readonly Entity[]): Entity | undefined {
  const words = phrase.filter((word) => !ARTICLES.has(word));
  const named = speakers.filter(
    ({ names }) =>
      (words.some((word) => names.hasHead(stemOf(word))) &&
        words.every((word) => names.has(stemOf(word)) || ENDEARMENTS.has(word))) ||
      (words.length === 1 && KIN.has(words[0]) && SAME_THINGS.of(rootOf(words[0])).some((root) => names.has(root))),
  );
  // "Madame" is enough for Madame Vane.
  const titled =
    named.length > 0
      ? named
      : speakers.filter(({ name }) => /^\p{Lu}/u.test(name) && wordsOf(name)[0] === words.join());
  return titled.length === 1 ? titled[0] : undefined;
}

/** The number that "option two" or "the last one" chooses from a list. */
export function choiceIn(words: readonly string[], length: number): number | undefined {
  const [word, ...rest] = words.filter(
    (one, at) => !CHOOSING.has(one) && !(one === 'one' && at > 0 && words[at - 1] !== 'number'),
  );
  if (word === undefined || rest.length > 0) return undefined;
  return word === 'last' ? length : (readCardinal(word) ?? readOrdinal(word));
}

const withoutOpening = (text: string): string => `${text} `.replace(OPENING, '').trim();
const split = (text: string): string[] => text.split(' ').filter(Boolean);
const textOf = (clause: string): string =>
  tokenise(clause)
    .map(({ word }) => word)
    .join(' ');

/** Puts "Hey Sam" back with the "give me that" which a comma parted it from, and so too a name at the end. */
export function withVocatives(line: string, clauses: readonly string[], speakers: readonly Entity[]): string[] {
  const isVocative = (clause: string): boolean => {
    const words = split(withoutOpening(textOf(clause)));
    return words.length <= LONGEST_NAME && speakers.some((one) => calledBy(words, [one]));
  };
  const joined: string[] = [];
  for (const [at, clause] of clauses.entries()) {
    const whole = `${clauses[at - 1]}, ${clause}`;
    const isLeadIn = (): boolean =>
      withoutOpening(textOf(clauses[at - 1])) === '' && QUESTION_WORDS.has(textOf(clause).split(' ')[0]);
    const isPart = at > 0 && line.includes(whole) && (isVocative(clauses[at - 1]) || isVocative(clause) || isLeadIn());
    joined.push(isPart ? `${joined.pop()}, ${clause}` : clause);
  }
  // "You look thirsty. Would you like this tea?"
  const isPreface = (clause: string, next = ''): boolean =>
    /^you (?:look|seem|must)\b/.test(textOf(clause)) && OFFERING.test(withoutOpening(textOf(next)));
  return joined.filter((clause, at) => !isPreface(clause, joined[at + 1]));
}

/** A clause taken as something said aloud: whom it calls to, and what sort of thing it says. */
export class Utterance {
  readonly addressee: Entity | undefined;
  readonly isSecondPerson: boolean;
  /** It has a "for me" or the like, which nobody says to a game. */
  readonly isFavour: boolean;
  readonly isGreeted: boolean;
  /** It has a greeting and nothing else. */
  readonly isGreeting: boolean;
  /** Without the name, or the "well" and "by the way" around it. */
  readonly said: string;
  private readonly hasQuestionMark: boolean;

  /** @param isCommand whether it makes sense as one, as "cook the egg" does and "cook who are you" does not */
  constructor(
    clause: string,
    speakers: readonly Entity[],
    private readonly verbs: VerbTable,
    isCommand: boolean,
  ) {
    const text = textOf(clause);
    const words = split(withoutOpening(text).replace(CLOSING, ''));
    const isGreeted = OPENS_WITH_GREETING.test(`${text.replace(/^say /, '')} `);
    // "Chief" is only a manner of speaking, unless somebody is called that.
    const [opener, mark] = split(text);
    const titled = mark === ',' && words[0] !== opener ? calledBy([opener], speakers) : undefined;
    const [addressee, rest] = this.vocativeIn(words, speakers, isCommand && !isGreeted) ?? [titled, words];
    this.addressee = addressee;
    this.hasQuestionMark = !isCommand && words.length > 1 && clause.endsWith('?');
    this.isGreeted = isGreeted;
    this.isFavour = /\b(?:for (?:me|us)|please|mind|kind|kindly)\b/.test(text);
    this.said = withoutOpening(rest.join(' ')).replace(CLOSING, '').replace(GETTING_PAST, 'may i pass');
    this.isSecondPerson = split(text).some((word) => SECOND_PERSON.has(word));
    const after = split(withoutOpening(this.said.replace(/^say /, '')));
    // "Good evening, Reverend Mother."
    const isTitle =
      after.length < 4 &&
      text.includes(',') &&
      !after.some(
        (word) =>
          QUESTION_WORDS.has(word) ||
          verbs.has(word) ||
          (STATEMENT_OPENERS.has(word) && word !== 'your' && word !== 'my'),
      );
    this.isGreeting = isGreeted && (after.length === 0 || isTitle);
  }

  get opener(): string {
    return this.said.split(' ')[0];
  }

  /** Without the words that only say that it is being said or asked. */
  get content(): string[] {
    // "I'll" has lost its apostrophe, and is not to be taken for an illness.
    return wordsOf(this.said.replace(REPORTING, '').replace(/^ill /, 'i '));
  }

  get isReported(): boolean {
    return REPORTING.test(this.said);
  }

  get isQuestion(): boolean {
    const [first, second] = this.content;
    // "Have a look" and "do the dishes" are commands.
    const isVerb = ['have', 'do'].includes(first) && !['you', 'i', 'we', 'they'].includes(second);
    return (
      this.hasQuestionMark ||
      /^ask (?:if|whether) /.test(this.said) ||
      (QUESTION_WORDS.has(first) && second !== undefined && !isVerb)
    );
  }

  /** It asks how something looks or stands, which a look would tell: "Is the knife sharp?", "How heavy is the beam?" */
  get isAboutState(): boolean {
    return !this.isSecondPerson && ABOUT_STATE.test(this.said);
  }

  /** It only asks to talk. */
  get isAddress(): boolean {
    return ADDRESS.test(this.said);
  }

  get isStatement(): boolean {
    return STATEMENT_OPENERS.has(this.opener);
  }

  /** The "sit in the pan" of "would you mind sitting in the pan". */
  get request(): string[] | undefined {
    if (/^let (?:me|us) (?:pass|past|through|by|in|out|go)$/.test(this.said)) return wordsOf(this.said);
    if (!REQUESTING.test(this.said) || this.isAddress) return undefined;
    const [verb, ...rest] = wordsOf(this.said.replace(REQUESTING, ''));
    const forms = [verb, ...['', 'e'].map((end) => verb?.replace(/ing$/, end)), verb?.replace(/.ing$/, '')];
    return verb && verb !== 'like' ? [forms.find((form) => this.verbs.has(form)) ?? verb, ...rest] : undefined;
  }

  /** "Here is your milk" hands it over, and "I have the milk" only brings it to their notice. */
  get offer(): 'give' | 'show' | undefined {
    return OFFERING.test(this.said) ? 'give' : HAVING.test(this.said) ? 'show' : undefined;
  }

  /** "Can I have my sword back?" */
  get isWanting(): boolean {
    return WANTING.test(this.said);
  }

  /** The verb that it comes to, if it is thanks, an apology or a farewell. */
  get courtesy(): string | undefined {
    const said = this.said.replace(/^say /, '');
    return this.isSympathy ? 'thank' : COURTESIES.find(([, pattern]) => pattern.test(said))?.[0];
  }

  /** "I'll find you a bun." */
  get isPromise(): boolean {
    return (
      /^(?:ill|i will|i shall|im going to|let me) (?:go and |go |try to )?(?:find|get|fetch|bring|see what|do|look for|be) /.test(
        this.said,
      ) || PROMISE.test(this.said)
    );
  }

  /** "Here you are", which names nothing. */
  get isHandingOver(): boolean {
    return HANDING_OVER.test(this.said);
  }

  get isSympathy(): boolean {
    return SYMPATHY.test(this.said);
  }

  private vocativeIn(words: string[], speakers: readonly Entity[], isCommand: boolean): [Entity, string[]] | undefined {
    const startsSpeech = (word: string | undefined): boolean =>
      word === undefined || QUESTION_WORDS.has(word) || STATEMENT_OPENERS.has(word) || this.verbs.has(word);
    for (let end = Math.min(LONGEST_NAME, words.length); end > 0; end--) {
      const isSetOff = words[end] === ',' || (!isCommand && startsSpeech(words[end]));
      const isNickname =
        end === 1 && words[1] === ',' && words[2] === 'please' && speakers.length === 1 && !this.verbs.has(words[0]);
      const addressee = isSetOff
        ? (calledBy(words.slice(0, end), speakers) ?? (isNickname ? speakers[0] : undefined))
        : undefined;
      if (addressee) return [addressee, words.slice(end)];
    }
    if (words.includes('and')) return undefined;
    for (let start = Math.max(1, words.length - LONGEST_NAME); start < words.length; start++) {
      // Without a comma, a name at the end is what the sentence is about, unless a word of affection comes before it.
      const isFond = ENDEARMENTS.has(words[start]) && !isCommand && !OPEN_QUESTION.test(words[0]);
      const isSetOff =
        words[start - 1] === ',' || (isFond && !PREPOSITIONS.has(words[start - 1]) && !ARTICLES.has(words[start - 1]));
      const addressee = isSetOff ? calledBy(words.slice(start), speakers) : undefined;
      if (addressee) return [addressee, words.slice(0, start)];
    }
    return undefined;
  }
}
