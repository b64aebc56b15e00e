import type { Frame } from '../../language/frames';
import { otherSensesOf, phrasalSensesOf } from '../../language/otherSenses';
import { isHarmful } from '../../language/relatedVerbs';
import type { Verb } from '../../language/verbs/verb';
import { rootOf, wordSet, stemOf } from '../../language/words';
import { Character } from '../../model/characters';
import { isHolder, isItem } from '../../model/thing';
import { isCatchAll } from '../grammar/parseAttempt';
import type { Mention } from '../scope/mentions';
import type { Scope } from '../scope/scope';
import { Yield } from './dryRun';
import { type Proposal, proposalsOf } from './proposal';
import { vesselProposals } from './vessels';

const LOOKING = wordSet('look examine read search look-through');
/** These stand for no other verb unless the table of senses says so. */
const LITERAL = wordSet(`
  examine read search look look-through locate listen smell taste talk ask say order think remember wait move go-to back
  leave enter climb follow sleep kiss drop close lock switch-off untie apologise goodbye extinguish remove pick eat drink
  show shout sing measure`);
const EVERYDAY = wordSet('take get move paint fix light clean empty call sell hold try check');
const PLACING = wordSet(
  'in into inside on onto upon over under underneath beneath down through between against atop to across round around',
);
const BENEATH = wordSet('under underneath beneath against');
const TOOLS = wordSet('with using');
const WITHIN = wordSet('in inside into under underneath beneath behind among amongst');
const PROPPING = wordSet('lean prop stand set rest place put');
const REACHING = wordSet('arm hand hands finger fingers paw');
/** "On top" and "on charge" say that a thing is to go where it belongs. */
const PROPER_PLACES = wordSet('top end charge place position side bottom');

/** Lists the plain commands that a frame may stand for, nearest to the player's words first. */
export class Proposer {
  private readonly verb: Verb | undefined;
  private readonly object: Mention | undefined;
  private readonly rest: readonly Mention[];

  constructor(
    private readonly frame: Frame,
    private readonly mentions: readonly Mention[],
    private readonly scope: Scope,
  ) {
    this.verb = this.verbOf(frame.verb);
    this.object = mentions.find(({ preposition }) => !TOOLS.has(preposition)) ?? mentions.at(0);
    this.rest = mentions.filter((mention) => mention !== this.object);
  }

  get all(): Proposal[] {
    const { frame, verb, object } = this;
    if (!object) return this.ofNamesake;
    const phrasal = phrasalSensesOf(frame.verb, [
      ...frame.particles,
      ...this.rest
        .slice(0, 1)
        .map(({ preposition }) => preposition)
        .filter((one) => one === 'to'),
    ]);
    // "Size up" is no way of sizing.
    const own = new Set([
      [frame.verb, ...frame.particles.slice(0, 1)].join(' '),
      ...(phrasal.length > 0 || (this.isEveryday && this.rest.length === 0) ? [] : [frame.verb]),
    ]);
    const ofOwn =
      verb && !isCatchAll(verb.id) ? [...own].flatMap((sense) => this.ofSense(sense, Yield.stock, false)) : [];
    if (this.isBlow && !phrasal.some((sense) => this.isLook(sense))) return ofOwn;
    const leastFor = (sense: string): number =>
      (this.isLook(sense) && !verb) || (phrasal.includes(sense) && (this.isLook(sense) || sense === 'stand on'))
        ? Yield.answer
        : Yield.effect;
    const ofSenses = (senses: readonly string[]): Proposal[] =>
      senses.flatMap((sense) => this.ofSense(sense, leastFor(sense), true));
    return [
      ...vesselProposals(frame, object, this.rest, this.scope),
      ...ofOwn,
      ...ofSenses(phrasal),
      ...(this.isEveryday && this.rest.length === 0 && object.reference === 'names'
        ? []
        : ofSenses(otherSensesOf(frame.verb))),
      ...this.ofNamesake,
      ...this.ofTool,
      ...this.ofBody,
      ...this.ofUse,
    ];
  }

  /** With one thing named, such a verb means what it says. */
  private get isEveryday(): boolean {
    return this.frame.verb === this.verb?.id || EVERYDAY.has(this.frame.verb);
  }

  private verbOf(sense: string): Verb | undefined {
    return this.scope.scene.world.verbs.meaningOf(sense.split(' ')[0]);
  }

  private isLook(sense: string): boolean {
    return LOOKING.has(this.verbOf(sense)?.id ?? '');
  }

  /** What is aimed at someone is no gift. */
  private get isBlow(): boolean {
    const id = this.verb?.id;
    const isAtSomeone = ({ nouns, preposition }: Mention): boolean =>
      nouns.some((noun) => noun instanceof Character) && (preposition === 'at' || isHarmful(id));
    return id !== 'insult' && this.mentions.some(isAtSomeone);
  }

  private ofSense(sense: string, least: number, isOther: boolean): Proposal[] {
    const { object, rest, frame } = this;
    if (!object) return [];
    if (sense === 'fit' && isOther)
      return rest.some(({ reference }) => reference === 'absent' || reference === 'body')
        ? []
        : proposalsOf('fit X', [object], least, 'fit');
    const verb = this.verbOf(sense);
    const kind = this.isLook(sense) ? 'look' : ['pick', 'drop', 'remove'].includes(verb?.id ?? '') ? 'carry' : 'deed';
    const holds = verb?.traits.holds === true;
    const propose = (template: string, ...mentions: Mention[]): Proposal[] =>
      proposalsOf(template, mentions, least, kind).map((one) => ({ ...one, sense: isOther ? sense : undefined }));
    // A part is not taken or put anywhere by doing that to the whole.
    const mayStandIn = kind !== 'carry' && !holds;
    // The captain's slippers are not taken by taking him.
    if (
      kind === 'carry' &&
      object.words.length > 1 &&
      object.nouns.some((noun) => noun instanceof Character && !noun.names.hasHead(stemOf(object.words.at(-1) ?? '')))
    )
      return [];
    if (object.reference !== 'names' && !mayStandIn && !rest.some(({ preposition }) => TOOLS.has(preposition)))
      return [];
    const pairs = rest.flatMap((other) => {
      if (!TOOLS.has(other.preposition))
        return kind === 'deed' &&
          other.preposition !== 'for' &&
          !(verb?.id === 'put' && isOther && other.preposition === 'at')
          ? propose(`${sense} X ${other.preposition} Y`, object, other)
          : [];
      return holds
        ? propose(`${sense} X ${verb?.traits.needsSecond ?? 'on'} Y`, other, object)
        : propose(`${sense} X with Y`, object, other);
    });
    // "Chuck it in" has a place in mind.
    const isPlaced = verb?.id === 'drop' && frame.particles.some((particle) => particle === 'in' || particle === 'on');
    const alone = (mayStandIn || object.reference === 'names') && !isPlaced ? propose(`${sense} X`, object) : [];
    const isInPlace =
      rest.length > 0
        ? rest.every(({ words }) => PROPER_PLACES.has(words.join()))
        : frame.particles.some((one) => BENEATH.has(one));
    const fitted = verb?.id === 'put' && isInPlace;
    return [
      ...(mayStandIn && object.reference !== 'names' ? this.ofWhole(sense, propose) : []),
      ...pairs,
      ...alone,
      ...(fitted ? proposalsOf('fit X', [object], Yield.effect, 'fit') : []),
    ];
  }

  /** "The label on the jar" and "a hole in the ice" are the jar's and the ice's. */
  private ofWhole(sense: string, propose: (template: string, ...mentions: Mention[]) => Proposal[]): Proposal[] {
    const { rest, object } = this;
    const whole = rest.find(({ reference, preposition }) => reference === 'names' && !TOOLS.has(preposition));
    const tool = rest.find(({ preposition }) => TOOLS.has(preposition));
    if (!whole) return [];
    const isSought = this.isLook(sense) && WITHIN.has(whole.preposition) && object?.reference !== 'suggests';
    return [
      ...(tool ? propose(`${sense} X with Y`, whole, tool) : []),
      ...propose(isSought ? `look ${whole.preposition.replace(/among.*/, 'in')} X` : `${sense} X`, whole),
    ];
  }

  /** "Crown the queen", "recycle the can", "mask up": the verb is the name of what it is done with. */
  private get ofNamesake(): Proposal[] {
    const { frame, verb, object, scope } = this;
    if (LITERAL.has(verb?.id ?? '') || this.isEveryday) return [];
    const root = rootOf(frame.verb);
    const nouns = scope.nouns[0].filter(
      (noun) =>
        !(noun instanceof Character) &&
        !object?.nouns.includes(noun) &&
        noun.names.words.some((word) => rootOf(word) === root || (root.length > 2 && word.endsWith(frame.verb))),
    );
    const namesake: Mention = { preposition: 'with', words: [frame.verb], reference: 'suggests', nouns };
    return [
      ...(object ? proposalsOf('use X on Y', [namesake, object], Yield.effect) : []),
      ...proposalsOf('use X', [namesake], Yield.effect),
    ];
  }

  /** "Cut the moon free with the shears", where a rule cuts the vine with them and tells of the moon. */
  private get ofTool(): Proposal[] {
    const { verb, object, rest, scope, frame } = this;
    const tool = rest.find(({ preposition, reference }) => TOOLS.has(preposition) && reference === 'names');
    if (!verb || !object || !tool || object.nouns.some(isItem)) return [];
    const nouns = scope.rulebook.commandEntries
      .filter(
        ({ trigger }) => verb.family.includes(trigger.verb.id) && tool.nouns.some((one) => one === trigger.second),
      )
      .flatMap(({ trigger }) => trigger.command().noun ?? [])
      .filter((noun) => scope.scene.canReach(noun));
    return proposalsOf(
      `${frame.verb} X with Y`,
      [{ ...object, nouns: [...new Set(nouns)], reference: 'suggests' }, tool],
      Yield.effect,
      'aim',
    );
  }

  /** "Cover my face with the veil", "sling the hose over my shoulder". */
  private get ofBody(): Proposal[] {
    const { object, rest, verb } = this;
    const [other] = rest;
    if (
      !object ||
      !other ||
      verb?.traits.passive ||
      (isHarmful(verb?.id) && otherSensesOf(this.frame.verb).length === 0)
    )
      return [];
    if (object.reference === 'body' && TOOLS.has(other.preposition))
      return proposalsOf(verb?.id === 'cover' ? 'use X' : 'wear X', [other], Yield.effect).concat(
        proposalsOf('wear X', [other], Yield.effect),
      );
    if (object.reference === 'body' && WITHIN.has(other.preposition) && REACHING.has(object.words.at(-1) ?? ''))
      return proposalsOf('search X', [other], Yield.answer);
    const isBorne = other.reference === 'body' && PLACING.has(other.preposition) && object.nouns.some(isItem);
    return isBorne ? ['wear X', 'take X'].flatMap((template) => proposalsOf(template, [object], Yield.effect)) : [];
  }

  /** Whatever the verb, a thing is put to use on another, or in a place: "scare the rats with the rattle". */
  private get ofUse(): Proposal[] {
    const { verb, object, rest, frame } = this;
    const isViolent = isHarmful(verb?.id) && verb?.id !== 'insult';
    if (!object || LITERAL.has(verb?.id ?? '') || isViolent || verb?.traits.outOfWorld) return [];
    const use = (template: string, ...mentions: Mention[]): Proposal[] => proposalsOf(template, mentions, Yield.effect);
    if (object.others?.length === 1 && frame.particles.includes('together'))
      return use('use X on Y', { ...object, others: [] }, { ...object, nouns: object.others, others: [] });
    return rest.flatMap((other) => {
      if (TOOLS.has(other.preposition)) {
        const isAimed = ['names', 'suggests'].includes(object.reference);
        return [...use('use X on Y', other, object), ...(isAimed ? use('use X', other) : [])];
      }
      const isBeside = BENEATH.has(other.preposition) && other.nouns.some(isHolder) && verb?.id === 'put';
      return PLACING.has(other.preposition) && object.reference === 'names' && object.nouns.some(isItem) && !isBeside
        ? [
            ...use('use X on Y', object, other),
            ...(PROPPING.has(frame.verb) && object.nouns.some(isItem) ? use('use X', object) : []),
          ]
        : [];
    });
  }
}
