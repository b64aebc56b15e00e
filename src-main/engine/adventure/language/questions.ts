import { containsPhrase, stemOf, wordSet } from './words';

export const QUESTION_WORDS = wordSet(`
  what whats who whos whom whose why how hows when where wheres which
  is isnt are arent am was wasnt were do dont does doesnt did didnt has hasnt have havent
  can cant could couldnt may shall should will wont would wouldnt any anything got ever seen`);

/** A question that asks for more than yes or no starts with one of these. */
export const OPEN_QUESTION = /^(?:what|who|whom|whose|why|when|where|which|how)s?\b/i;

/** These are in every question, so they choose no topic. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...QUESTION_WORDS,
  ...wordSet(`
    about all and at be been but by for from get got had he her here him his i if im in it its ive just know like me more
    of on or our please really she so tell that their them there these they think this those to us very we whether
    with you youre up down out off go now still yet so ever much some one something no not`),
]);

const phrases = (list: string): string[][] => list.split(',').map((phrase) => phrase.trim().split(' '));

/** What can be asked of anyone, by the name of the topic that answers it. Each phrase is as `wordsOf` gives it. */
const STOCK_QUESTIONS = {
  yourself: {
    whole: phrases(`
      you, who are you, what are you, who is he, who is she, who are they, who he is, who she is, who they are,
      who you are, name, what is name, what name, whats name, his name, her name, their name, what do you do, job,
      what is job`),
    within: phrases(`
      who are you, i call you, what are you called, how long have you, you from, old are you, what name, yourself, himself, herself, itself, themselves, are you called, you doing, you do here, you here, might you be, you end up, you get here, you come here, you come from, brings you, you work here, for living`),
  },
  trouble: {
    whole: phrases(
      'how are you, how do you do, how it going, how is it going, how are things, how have you been, how are you doing, how are you today, what up, whats up, what is up, what happened, what going on',
    ),
    within: phrases(`
      ails, eating you, like done, long face, you holding up, you stuck, bothering you, worrying you, wrong, matter, problem, trouble, you need, he needs, she needs, they need, it needs, you want, you wanted, he wanted, she wanted, he wants,
      she wants, they want, it wants, i help, i do for you, you hurt, you injured, you ok, you okay, you alright, you all right, he all right, she all right, he is all right, she is all right, he ok, she ok, he hurt, she hurt, he is hurt, she is hurt, you feeling,
      you feel, feeling better, you better, you happy, having fun, you enjoying, you sad, you crying, look well, you look sad, i can do, need help, needs help, need any help, needs any help, why are you, why he, why she, why is he, why is she, to help, you waiting, going on, looking for, lost something`),
  },
  advice: {
    whole: phrases(
      'help, what plan, what is plan, what now, what, what next, what do i do, what to do, what do i need, where do i go',
    ),
    within: phrases(`
      advice, hint, hints, clue, tips, ideas, suggestions, help me, you help, should i do, should we do, should i go,
      do now, do next, to do, i start, i begin, we start, needs doing, want me to, need me to, anything i should, i should do, we should do, we get out, we escape, i get out of here, i escape, i should know, should i be, should i look, do we need, do i need to`),
  },
} as const;

export type StockQuestion = keyof typeof STOCK_QUESTIONS;

/** Which of the questions that can be put to anyone these words are, if any. */
export function stockQuestionIn(words: readonly string[]): StockQuestion | undefined {
  const said = words.join(' ');
  // "What is wrong with the aerial?" is not about the one who is asked.
  if (/(?<!help|help me) with (?!you|him|her|them|it$)/.test(said)) return undefined;
  if (/\b(?:need|want|like) me to do$/.test(said)) return 'advice';
  const names = Object.keys(STOCK_QUESTIONS) as StockQuestion[];
  return (
    names.find((name) => STOCK_QUESTIONS[name].whole.some((phrase) => phrase.join(' ') === said)) ??
    names.find((name) => STOCK_QUESTIONS[name].within.some((phrase) => containsPhrase(words, phrase)))
  );
}

/** What a question comes down to, where nobody has an answer to its own subject. */
export function broadQuestionIn(words: readonly string[]): StockQuestion | undefined {
  const said = words.join(' ');
  if (
    /^how (?:to|(?:\S+ )?(?:i|we)) |\bway (?:to|out|in|down|up|across)\b|^what (?:should|must) (?:i|we) |^may i pass$|\blet (?:me|us) (?:past|by|pass|through)\b/.test(
      said,
    )
  )
    return 'advice';
  return /^why (?!do you|did you|would you)|^what (?:has )?happened|^what (?:is )?(?:wrong|matter) with /.test(said)
    ? 'trouble'
    : undefined;
}

/** These change, or come and go, when a question is reported. */
const SHIFTING = wordSet(
  'and so if whether do does did is are am was were has have can could will would i me we you he she they',
);

/** Whether some words hold a question or are the start of it, put directly or not: "what she has got" for "What have you got?" */
export function isReportOf(words: readonly string[], question: readonly string[]): boolean {
  const [said, asked] = [words, question].map((some) => some.filter((word) => !SHIFTING.has(word)).map(stemOf));
  if (asked.length > 1 && question.length > 2 && said.length <= asked.length * 3 && containsPhrase(said, asked))
    return true;
  const isLongEnough = words.length > 2 && said.length > 1 && said.length * 2 >= asked.length;
  return isLongEnough && said.every((word, at) => word === asked[at]);
}

/** What a listener says to keep a conversation going, each as a whole remark. */
const PROMPTS = Object.entries({
  more: phrases(`
    go on, more, tell me more, why, how, how so, why not, really, what do you mean, meaning, and, what else, such as,
    anything else, is there anything else, is that all, like what, then what, continue, explain, carry on`),
  repeat: phrases(
    'pardon, eh, huh, what was that, that again, say that again, come again, repeat that, what did you say',
  ),
  assent: phrases(`
    ok, okay, i see, right, alright, sure, yes, yeah, no, nope, no thanks, no thank you, never mind, fair enough,
    interesting, got it, understood, will do, of course, oh, hmm, good, great, fine, i understand, i will`),
});

export function promptIn(words: readonly string[]): string | undefined {
  const said = words.join(' ');
  return PROMPTS.find(([, all]) => all.some((phrase) => phrase.join(' ') === said))?.[0];
}
