import type { Frame } from '../language/frames';
import { otherSensesOf } from '../language/otherSenses';
import { isHarmful } from '../language/relatedVerbs';
import type { Verb } from '../language/verbs/verb';
import { rootOf, wordSet } from '../language/words';
import { Character } from '../model/characters';
import { isEverywhere } from '../model/everywhere';
import type { Noun } from '../model/noun';
import { isItem, isHolder } from '../model/thing';
import { Yield } from './dryRun';
import type { Mention } from './mentions';
import type { Scope } from './scope';

/** A plain command that a frame may stand for. */
export interface Proposal {
  /** Its words, with X and Y for its nouns. */
  readonly template: string;
  readonly nouns: readonly Noun[];
  /** The further it is from the player's own words, the more has to come of it. */
  readonly mustYield: number;
  readonly isOtherSense?: boolean;
  readonly isLook: boolean;
  readonly isTaking: boolean;
  /** Whether a noun of it was not named. */
  readonly isSuggested: boolean;
}

const LOOKING = wordSet('look examine read search look-through');
/** These stand for no other verb unless the table of senses says so. */
const LITERAL = wordSet(`
  examine read search look look-through locate listen smell taste talk ask say order think remember wait move go-to back
  leave enter climb follow sleep kiss drop close lock switch-off untie apologise goodbye extinguish remove pick eat drink`);
const PLACING = wordSet(
  'in into inside on onto upon over under underneath beneath down through between against atop to across round around',
);
const BENEATH = wordSet('under underneath beneath against');
const SOURCES = wordSet('from off out in inside');
const TOOLS = wordSet('with using');
const WITHIN = wordSet('in inside into under underneath beneath behind among amongst');
const POURING = wordSet('pour put drop throw shift give');
const FETCHING = wordSet('get take fetch draw run scoop collect gather catch grab pump');

/** Lists the plain commands that a frame may stand for, nearest to the player's words first. */
export class Proposals {
  private readonly verb: Verb | undefined;
  private readonly object: Mention | undefined;
  private readonly rest: readonly Mention[];

  constructor(
    private readonly frame: Frame,
    mentions: readonly Mention[],
    private readonly scope: Scope,
  ) {
    this.verb = scope.scene.world.verbs.meaningOf(frame.verb);
    const at = mentions.findIndex(({ preposition }) => !TOOLS.has(preposition) || mentions.length === 1);
    this.object = mentions[at];
    this.rest = mentions.filter((_, index) => index !== at);
  }

  get all(): Proposal[] {
    const { frame, verb, object } = this;
    if (!object) return this.ofNamesake;
    const isAimedAtSomeone = [object, ...this.rest].some(
      ({ nouns, preposition }) =>
        nouns.some((noun) => noun instanceof Character) && (preposition === 'at' || isHarmful(verb?.id)),
    );
    if (isAimedAtSomeone && verb?.id !== 'insult' && !this.isLook(otherSensesOf(frame.verb, frame.particles)[0] ?? ''))
      return this.ofSense(frame.verb, Yield.stock);
    const senses = otherSensesOf(frame.verb, frame.particles);
    const isPhrasal = senses[0] !== otherSensesOf(frame.verb, [])[0];
    const own = verb
      ? [[frame.verb, ...frame.particles.slice(0, 1)].join(' '), ...(isPhrasal ? [] : [frame.verb])]
      : [];
    return [
      ...this.ofContents,
      ...[...new Set(own)].flatMap((sense) => this.ofSense(sense, Yield.stock)),
      ...senses.flatMap((sense) =>
        this.ofSense(sense, this.isLook(sense) && (isPhrasal || !verb) ? Yield.answer : Yield.effect),
      ),
      ...this.ofNamesake,
      ...this.ofUse,
    ];
  }

  private isLook(sense: string): boolean {
    return LOOKING.has(this.scope.scene.world.verbs.meaningOf(sense.split(' ')[0])?.id ?? '');
  }

  private ofSense(sense: string, mustYield: number): Proposal[] {
    const { object, rest } = this;
    if (!object) return [];
    const verb = this.scope.scene.world.verbs.meaningOf(sense.split(' ')[0]);
    const isLook = this.isLook(sense);
    const isTaking = verb?.id === 'pick' || verb?.id === 'drop';
    const propose = (template: string, ...mentions: Mention[]): Proposal[] =>
      this.proposals(template, mentions, mustYield).map((proposal) => ({
        ...proposal,
        isLook,
        isTaking,
        isOtherSense: mustYield > Yield.stock,
      }));
    // A part is not taken or put anywhere by doing that to the whole.
    const isWhole = object.reference === 'names' || !(isTaking || verb?.traits.holds);
    const pairs = rest.flatMap((other) => {
      if (TOOLS.has(other.preposition))
        return verb?.traits.holds
          ? propose(`${sense} X ${verb.traits.needsSecond ?? 'on'} Y`, other, object)
          : propose(`${sense} X with Y`, object, other);
      return isWhole && !isLook && !isTaking && other.preposition !== 'for'
        ? propose(`${sense} X ${other.preposition} Y`, object, other)
        : [];
    });
    // "Chuck it in" has a place in mind.
    const isPlaced = isTaking && this.frame.particles.some((particle) => particle === 'in' || particle === 'on');
    const alone = isWhole && !isPlaced ? propose(`${sense} X`, object) : [];
    if (object.reference === 'names' && !isLook) return [...pairs, ...alone];
    // "The label on the jar" and "a hole in the ice" are the jar's and the ice's.
    const whole = rest.find(({ reference, preposition }) => reference === 'names' && !TOOLS.has(preposition));
    const tool = rest.find(({ preposition }) => TOOLS.has(preposition));
    if (!whole || object.reference === 'names' || isTaking || verb?.traits.holds) return [...pairs, ...alone];
    const isSought = isLook && WITHIN.has(whole.preposition) && object.reference !== 'suggests';
    return [
      ...(tool ? propose(`${sense} X with Y`, whole, tool) : []),
      ...propose(isSought ? `look ${whole.preposition.replace(/among.*/, 'in')} X` : `${sense} X`, whole),
      ...pairs,
      ...alone,
    ];
  }

  /** "Tip the last pint from the jug into the pail", "draw some water". */
  private get ofContents(): Proposal[] {
    const { frame, verb, object, rest, scope } = this;
    if (object?.reference !== 'contents') return [];
    const vessels = (id: string): Mention => ({
      ...object,
      reference: 'suggests',
      nouns: [...scope.scene.bag, ...scope.scene.takeable].filter((thing) =>
        scope.rulebook.forVerb(id).some(({ trigger }) => trigger.noun === thing),
      ),
    });
    const named = rest.filter(({ reference }) => reference === 'names');
    const pouring = POURING.has(verb?.id ?? '') || otherSensesOf(frame.verb, frame.particles).includes('pour');
    if (FETCHING.has(frame.verb) || (verb?.id === 'pour' && named[0]?.preposition === 'into' && named.length === 1)) {
      const vessel =
        named.find(({ nouns, preposition }) => nouns.some(isItem) && preposition !== 'from') ?? vessels('fill');
      const source = named.find(({ preposition }) => preposition === 'from');
      const filling = [
        ...(source ? this.proposals('fill X from Y', [vessel, source], Yield.effect) : []),
        ...this.proposals('fill X', [vessel], Yield.effect),
      ];
      if (!pouring) return filling;
    }
    if (!pouring) return [];
    const isEmptying = frame.particles.some((particle) => ['away', 'out', 'off'].includes(particle));
    const source = named.find(
      ({ preposition }, at) =>
        SOURCES.has(preposition) && (preposition === 'from' || isEmptying || at < named.length - 1),
    );
    const target = named.findLast((one) => one !== source && PLACING.has(one.preposition));
    return target
      ? this.proposals('pour X into Y', [source ?? vessels('pour'), target], Yield.answer)
      : this.proposals('empty X', [source ?? vessels('pour')], Yield.answer);
  }

  /** "Crown the queen", "recycle the can", "mask up": the verb is the name of what it is done with. */
  private get ofNamesake(): Proposal[] {
    const { frame, verb, object, scope } = this;
    if (LITERAL.has(verb?.id ?? '')) return [];
    const root = rootOf(frame.verb);
    const nouns = scope.nouns[0].filter(
      (noun) =>
        !(noun instanceof Character) &&
        !object?.nouns.includes(noun) &&
        noun.names.words.some((word) => rootOf(word) === root),
    );
    const namesake: Mention = { preposition: 'with', words: [frame.verb], reference: 'suggests', nouns };
    return [
      ...(object ? this.proposals('use X on Y', [namesake, object], Yield.effect) : []),
      ...(object && object.reference !== 'body' ? [] : this.proposals('use X', [namesake], Yield.effect)),
    ];
  }

  /** Whatever the verb, a thing is put to use on another, or in a place: "scare the rats with the rattle". */
  private get ofUse(): Proposal[] {
    const { verb, object, rest } = this;
    if (
      !object ||
      LITERAL.has(verb?.id ?? '') ||
      (isHarmful(verb?.id) && verb?.id !== 'insult') ||
      verb?.traits.outOfWorld ||
      verb?.id === 'show'
    )
      return [];
    return rest.flatMap((other) => {
      if (TOOLS.has(other.preposition)) {
        if (object.reference === 'body')
          return ['wear X', 'use X'].flatMap((template) => this.proposals(template, [other], Yield.effect));
        const isAimed = object.reference !== 'unknown' && object.reference !== 'absent';
        return [
          ...this.proposals('use X on Y', [other, object], Yield.effect),
          ...(isAimed ? this.proposals('use X', [other], Yield.effect) : []),
        ];
      }
      if (!PLACING.has(other.preposition) || object.reference !== 'names') return [];
      if (BENEATH.has(other.preposition) && other.nouns.some(isHolder) && verb?.id === 'put') return [];
      const isOnSelf = other.reference === 'body';
      return isOnSelf
        ? this.proposals('wear X', [object], Yield.effect)
        : this.proposals('use X on Y', [object, other], Yield.effect);
    });
  }

  private proposals(template: string, mentions: readonly Mention[], least: number): Proposal[] {
    const isSuggested = mentions.some(({ reference }) => reference !== 'names');
    const mustYield = isSuggested ? Math.max(least, Yield.answer) : least;
    const [firsts, seconds] = mentions.map(({ nouns }) => nouns.filter((noun) => !isEverywhere(noun)));
    return firsts
      .flatMap((noun) => seconds?.filter((second) => second !== noun).map((second) => [noun, second]) ?? [[noun]])
      .map((nouns) => ({ template, nouns, mustYield, isSuggested, isLook: false, isTaking: false }));
  }
}
