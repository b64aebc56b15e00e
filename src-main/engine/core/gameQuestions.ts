const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Words that can stand around a question without changing what it is about. */
const FRAMING = wordSet(`
  a actually again all am an and another any anything anyway are at been bit but can check completely could current
  currently did do does earned else even exactly far for get give go going got had has have hm hmm how i id im is it ive
  just know let lets like list little look many may maybe me moment more much my need needs next now of offer oh ok okay
  one please quite rather really remind right say see should show small so some something sorry still tell that the there
  think this to totally um up use very want was way we well what whats which will would yet you`);
/** Without one of these a line is an order, and its "clue" or "score" may be a thing in the room. */
const ASKING = wordSet('i im ive id me my we what whats which how any another is are can could please check');

/** What a question can be about, and the command that answers it. The first that has one of the line's words is taken. */
const SUBJECTS: readonly (readonly [string, ReadonlySet<string>])[] = [
  ['winnable', wordSet('winnable unwinnable ruined')],
  ['hint', wordSet('hint hints clue clues nudge stuck stumped')],
  ['full score', wordSet('breakdown itemise itemize')],
  ['hint about points', wordSet('missed missing miss')],
  ['score', wordSet('score scored points rank')],
  ['goals', wordSet('goal goals objective objectives tasks puzzles journal progress left remaining remains supposed')],
];
/** Questions that are all framing. */
const IDIOMS: readonly (readonly [string, RegExp])[] = [
  ['score', /\bhow (?:am i|are we) doing\b/],
  ['goals', /\bwhat(?:s| .*\b(?:i|we|ive|im|there))\b.* (?:to do|to be done|done so far)\b/],
];
/** These go with a subject, and choose none. */
const ACCOMPANYING = wordSet('game help lost total full doing done solve solved be meant possible');

const HINT_ABOUT =
  /\b(?:(?:hints?|clues?|nudge|stuck|stumped|help(?: me)?(?= with)) (?:about|for|on|with|at)|(?:hint|clue)s?(?<=^\w+)) (.+)/i;
const HOW_TO = /^how (?:do|can) (?:i|we) ((?:get (?:past|through|into|onto|across|rid of)|solve|beat|defeat) .+)/i;
const MORE_POINTS = /\b(?:last|other|remaining|more|rest of the|all the|full|maximum) (?:\w+ )?(?:points?|marks)\b/i;

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The command that a question about the game itself comes to: "how many points have I got so far?" is SCORE. Any word
 * that is neither about the game nor mere framing may be about the story, and leaves the line to the game's parser.
 */
export function commandAskedFor(line: string): string | undefined {
  const sentence = line.trim().replace(/[.!?]+$/, '');
  const about = HINT_ABOUT.exec(sentence);
  const opening = wordsIn(sentence.slice(0, about?.index));
  const isAskedOfSomeone = opening.includes('you') && /^help/i.test(about?.[0] ?? '');
  // "Is there a clue on the locker?" is about the room.
  const isSought = opening.includes('there') && /^clues? (?:on|at) /i.test(about?.[0] ?? '');
  if (about && !isSought && !isAskedOfSomeone && opening.every(isAboutGame) && !wordsIn(about[1]).every(isFiller))
    return `hint about ${about[1]}`;
  if (MORE_POINTS.test(sentence) && /^(?:how|where|what|which|can)\b/i.test(sentence)) return 'hint about points';
  const howTo = HOW_TO.exec(sentence);
  if (howTo) return `hint about ${howTo[1]}`;

  const words = wordsIn(sentence);
  if (!words.every(isAboutGame) || !words.some((word) => ASKING.has(word))) return undefined;
  // "Can I go left?" is about the room.
  if (words.includes('left') && !/\b(?:what|whats|anything|much)\b.* left\b/.test(words.join(' '))) return undefined;
  // So is "is it stuck?".
  if (/\b(?:it|that|this|you)(?: \w+)? stuck\b/.test(words.join(' '))) return undefined;
  const command = SUBJECTS.find(([, subject]) => words.some((word) => subject.has(word)))?.[0];
  if (command === 'hint about points' && !words.includes('points')) return 'goals';
  return command ?? IDIOMS.find(([, idiom]) => idiom.test(words.join(' ')))?.[0];
}

function isFiller(word: string): boolean {
  return ['please', 'me', 'now', 'here'].includes(word);
}

function isAboutGame(word: string): boolean {
  return FRAMING.has(word) || ACCOMPANYING.has(word) || isFiller(word) || SUBJECTS.some(([, words]) => words.has(word));
}
