import { FUNCTION_WORDS } from '../../language/questions';
import { SAME_THINGS } from '../../language/thesaurus';
import type { Verb } from '../../language/verbs/verb';
import { PREPOSITIONS, rootOf, rootsOf, stemOf, wordSet } from '../../language/words';
import type { Noun } from '../../model/noun';
import { DISTINGUISHING } from '../scope/looseNames';
import type { Scope } from '../scope/scope';

const VERB_LEADS = wordSet('to and start begin try keep it as');
/** What follows one of these is a purpose or a reason, and takes no part. */
const ASIDES = wordSet('for so like as until because before while where');
const PLACING = wordSet('in into on onto to at with under over against inside');
const MEANS = wordSet('with using on over');

/** A sentence taken word by word, with what can still be told of each word from its neighbours. */
export class LooseSentence {
  /** The words that could name or describe something. */
  readonly content: readonly string[];
  /** The first word, and any later one that stands where a verb would. */
  readonly verbs: readonly string[];

  constructor(
    readonly words: readonly string[],
    readonly scope: Scope,
    /** What its pronouns stand for. */
    readonly antecedents: readonly Noun[],
    /** What it has been found to name. A word for one of these is no word for another thing. */
    readonly found: readonly Noun[],
    /** Whether it is a command as it stands, although one that would come to nothing. */
    readonly isCommand: boolean,
  ) {
    this.content = words.filter((word) => word.length > 2 && !FUNCTION_WORDS.has(word) && !PREPOSITIONS.has(word));
    const isPerson = (word: string): boolean => scope.scene.world.characters.some(({ names }) => names.hasHead(word));
    const isLaterVerb = (word: string, lead: string): boolean =>
      VERB_LEADS.has(lead) && !!this.meaningOf(word) && (lead !== 'to' || !(scope.isName([word]) || isPerson(word)));
    this.verbs = words.filter((word, at) => at === 0 || isLaterVerb(word, words[at - 1]));
  }

  meaningOf(word: string): Verb | undefined {
    const { verbs } = this.scope.scene.world;
    return [word, ...rootsOf(word)].map((root) => verbs.meaningOf(root)).find(Boolean);
  }

  hasVerb(id: string): boolean {
    return this.verbs.some((word) => this.meaningOf(word)?.id === id);
  }

  isWordFor(word: string, noun: Noun): boolean {
    if (!this.found.includes(noun) && this.found.some(({ names }) => names.hasHead(stemOf(word)))) return false;
    const adjective = this.words[this.words.indexOf(word) - 1];
    const isAnother =
      DISTINGUISHING.has(adjective) &&
      !noun.names.has(stemOf(adjective)) &&
      !this.scope.describes(noun, adjective) &&
      !this.scope.mentions(adjective);
    if (isAnother || this.singlesOutNamesake(word, noun)) return false;
    // A word that is the name of something elsewhere means that.
    const isTaken = this.scope.isWordForEntity(word);
    // PAINT names no painting.
    const isOwnVerb = word === this.words[0] && this.scope.scene.world.verbs.has(word);
    const stems = [stemOf(word), ...(isTaken || isOwnVerb ? [] : [rootOf(word), ...SAME_THINGS.of(rootOf(word))])];
    return [noun, ...this.scope.usedUpIn(noun)].some(({ names }) => stems.some((stem) => names.hasHead(stem)));
  }

  names(noun: Noun): boolean {
    return this.antecedents.includes(noun) || this.content.some((word) => this.isWordFor(word, noun));
  }

  /** The radio, in "call home on the radio". */
  isMeans(word: string): boolean {
    return MEANS.has(this.words[this.words.indexOf(word) - 1]);
  }

  /** Whether a word stands where something that takes part would. */
  isObject(word: string): boolean {
    const at = this.words.indexOf(word);
    const isPlaced = this.words.slice(Math.max(0, at - 2), at).some((lead) => PLACING.has(lead));
    return at > 0 && !this.verbs.includes(word) && !this.isAside(word) && (at === 1 || isPlaced);
  }

  /** "The right-hand coconut" is not the left one. */
  private singlesOutNamesake(word: string, noun: Noun): boolean {
    const namesakes = this.scope.nouns[0].filter(({ names }) => names.hasHead(stemOf(word)));
    if (namesakes.length < 2 || !namesakes.includes(noun)) return false;
    const fitOf = ({ names }: Noun): number => this.words.filter((one) => names.has(stemOf(one))).length;
    return namesakes.some((other) => fitOf(other) > fitOf(noun));
  }

  isAside(word: string): boolean {
    return this.words.slice(0, this.words.indexOf(word)).some((earlier) => ASIDES.has(earlier));
  }
}
