// Lines that ask for nothing in the world: a thought spoken aloud, or a gesture.
import { readCardinal } from '../../language/numbers';
import { BODY_PARTS } from '../../language/parts';
import { FUNCTION_WORDS } from '../../language/questions';
import { isHarmful } from '../../language/relatedVerbs';
import { inSecondPerson } from '../../language/reportedSpeech';
import { isStatement } from '../../language/statements';
import { tokenise, wordSet } from '../../language/words';
import type { Command } from '../../model/command';
import type { ParseAttempt } from '../grammar/parseAttempt';
import { isEnglish } from '../scope/dictionary';
import type { Scope } from '../scope/scope';
import { textOf, tokensIn } from '../scope/tokens';
import { DryRun, Yield } from './dryRun';

const INTERJECTION =
  '(?:oh|ah|hmm|ugh|brr|yuck|yikes|phew|typical|right|well|so|dear|no|maybe|perhaps|please|honestly|,) ';
const OPINION = [
  'i (?:really |do |just |still )?(?:hope|wish|bet|miss|hate|love|like|was|never|cant|cannot|didnt|did|ought|feel (?!a|the)|knew|thought)',
  'i (?:must (?:look|be|have)|(?:should|could|would|might) (?:never |not )?(?:have \\w+(?:ed|en|t|ne)\\b|murder|do with|use a drink|strangle))',
  '(?:im|i am) (?:not|never|so|too|nearly|almost|coming|going to be|(?:holding|carrying|wearing) (?:it|them))|id (?:be|give anything|never|love)|if i \\w+',
  'not (?:bad|a word)|so much for|what an? |what id |let this |long live|serves |thank (?:god|goodness|heavens)|if only |fingers crossed|(?:try|trying) (?:\\w+ ){0,2}not to |got you|very funny|(?:hang|hold) on(?:$| ,| \\w+ ,)|nice \\w+ , good',
];
const MUSING = new RegExp(`^(?:${INTERJECTION})*(?:${OPINION.join('|')})`);

const GESTURES = [
  'take (?:a|another|some|one) (?:\\w+ )?(?:breaths?|bow|moment|breather)(?: .+)?',
  '(?:pull|make) (?:a )?(?:\\w+ )?faces?(?: .+)?',
  'stand (?:on tiptoes?|to attention|still|up straight|tall)',
  '(?:yawn|stretch|fidget|shiver|shrug|pace|keep (?:very )?(?:still|quiet|calm))(?: \\w+ly)?',
  '(?:look|act) (?:innocent|busy|casual|natural|confident|brave|important|as (?:if|though) .+|like an? .+)',
  'count to \\w+|pace up and down|let out an? .+|keep my fingers crossed.*',
  'do (?:a|some) .*(?:dance|jig|stretches|twirl|exercises|press ups|star jumps)',
  'jump up and down|say a (?:\\w+ )?prayer(?: .+)?|enjoy the .+',
];
const GESTURE = new RegExp(`^(?:${GESTURES.join('|')})$`);
/** What anyone has about them, whether or not the world has a thing for it. */
const PERSONAL = wordSet(`
  breath throat brow forehead chin lip lips tongue hair knuckles muscles fist fists nails sleeve sleeves collar cuffs tie
  shoelace shoelaces laces`);
/** With these, "You ... Nothing comes of it" would be false, or no answer. */
const DEEDS = wordSet('pick drop give throw eat drink remove wear examine search look read use open unlock move go-to');
const HARMLESS = wordSet('hold catch stamp crack');

/** "I hope we are not too late." A verb in it is no command. */
export const isMusing = (clause: string): boolean => MUSING.test(textOf(tokenise(clause)));

/** For a clause that nobody has taken as said to them, and that tells how things are without naming anything here. */
export function remarkIn(clause: string, attempt: ParseAttempt, scope: Scope): ParseAttempt | undefined {
  const { result, isGist, tokens } = attempt;
  const opener = tokens[0]?.word ?? '';
  const isNoVerb = FUNCTION_WORDS.has(opener) || readCardinal(opener) !== undefined;
  const isVerbless =
    result.kind === 'failure' &&
    tokens.length > 2 &&
    (result.lacksVerb || (result.outcome === 'unknown-verb' && isNoVerb));
  if (
    result.kind === 'common' ||
    !(isMusing(clause) || isVerbless || (isStatement(clause) && (isGist || result.kind === 'failure')))
  )
    return undefined;
  if (result.kind === 'failure' && (result.isHeldBack || result.isSuggestion)) return undefined;
  const isAnswered = result.kind === 'understood' && new DryRun(result.command, scope).yields > Yield.stock;
  const command = { verb: scope.scene.world.verbs.verb('idle-remark') };
  return isAnswered ? undefined : { ...attempt, result: { kind: 'understood', command }, isRemark: true };
}

/** "Cross my fingers", with its words turned to the second person. */
export function gestureIn(clause: string, { scene }: Scope): Command | undefined {
  const { verbs } = scene.world;
  const all = tokenise(clause);
  const [first] = tokensIn(clause);
  const tokens = all.slice(all.findIndex(({ word }) => word === first?.word));
  if (!first || !isEnglish(first.word) || isStatement(clause)) return undefined;
  const { id } = verbs.meaningOf(first.word) ?? { id: '' };
  const isOwn = (at: number): boolean =>
    tokens[at].word === 'my' && [BODY_PARTS, PERSONAL].some((parts) => parts.has(tokens[at + 1]?.word));
  const isBodily =
    (HARMLESS.has(first.word) || !(DEEDS.has(id) || isHarmful(id))) &&
    [1, 2].some((at) => at < tokens.length && isOwn(at)) &&
    !/\b(?:in|into|inside|through) the\b/.test(textOf(tokens).replace(/in the air/, ''));
  if (!isBodily && !GESTURE.test(textOf(tokens))) return undefined;
  const words = tokens.map(({ word, typed }, at) => (at === 0 ? word : inSecondPerson(typed)));
  return { verb: verbs.verb('idle-gesture'), words };
}
