import { type Frame, framesOf, type Vocabulary } from '../../language/frames';
import { otherSensesOf } from '../../language/otherSenses';
import { asOneWord, rootsOf, stemOf, wordSet } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { isEverywhere } from '../../model/everywhere';
import { Entity, type Noun, Detail } from '../../model/noun';
import { isItem } from '../../model/thing';
import type { LiteralReader } from '../grammar/literalReader';
import { commandOf, isCatchAll, ADDRESSING } from '../grammar/parseAttempt';
import { NEGATIONS } from '../scope/gist';
import { type Mention, MentionFinder } from '../scope/mentions';
import type { Scope } from '../scope/scope';
import { bestBy } from '../scope/suitability';
import { tokensOf } from '../scope/tokens';
import { DryRun, Yield } from './dryRun';
import type { Proposal } from './proposal';
import { Proposer } from './proposer';

export interface FrameReading {
  readonly proposal: Proposal;
  readonly command: Command;
  /** What to tell the player that it was taken as. */
  readonly text: string;
  readonly yields: number;
}

/** A phrase after one of these may only say where the object is, or why it is wanted. */
const INCIDENTAL = wordSet('by near beside');
const SOURCES = wordSet('from off out');
const FILLING = wordSet('fill load stuff pack bait');
const MOST_PROPOSALS = 60;

/**
 * Reads a clause by its verb and the nouns that it mentions, passing over its other words. Each plain command that they
 * could make is tried on a copy of the game, and the first that does most is the reading.
 */
export class FrameReader implements Vocabulary {
  private readonly finder: MentionFinder;
  /** What IT is taken for only if something comes of that. */
  private readonly longShots = new Set<Noun>();

  /** @param recent the nouns of the last command, either of which IT may be */
  constructor(
    private readonly words: readonly string[],
    private readonly reader: LiteralReader,
    private readonly scope: Scope,
    recent: readonly Noun[],
  ) {
    const meaningOf = (pronoun: string): Noun[] => {
      const meant = reader.meaningOf(pronoun);
      // After a walk, IT is as likely to be what the player set out with as anything that they have found.
      const isAnchored = words.indexOf(pronoun) < words.length - 2 || words[words.length - 2] === 'with';
      const carried = isAnchored && words[0] !== 'give' && !reader.isSureOf(meant[0]) ? scope.scene.bag : [];
      const others = pronoun === 'it' ? [...recent, ...carried].filter((noun) => !meant.includes(noun)) : [];
      for (const noun of others) if (!recent.includes(noun)) this.longShots.add(noun);
      return [...new Set([...meant, ...others])];
    };
    this.finder = new MentionFinder(scope, meaningOf, words);
  }

  get best(): FrameReading | undefined {
    if (this.words.some((word) => NEGATIONS.has(word) || word === 'except' || word === 'but')) return undefined;
    const readings = framesOf(this.words, this).flatMap((frame) => this.readingOf(frame) ?? []);
    return bestBy(readings, ({ yields }) => yields).at(0);
  }

  verbOf(word: string): string | undefined {
    const { verbs } = this.scope.scene.world;
    const isVerb = (root: string): boolean =>
      (verbs.has(root) && !isCatchAll(verbs.meaningOf(root)?.id ?? '')) || otherSensesOf(root).length > 0;
    return [word, ...rootsOf(word), word.replace(/^re(?=\w{3})/, '')].find(isVerb);
  }

  isNoun(word: string): boolean {
    const { scene, nouns } = this.scope;
    const isCalled = ({ phrase }: Noun): boolean => phrase.split(' ').at(-1) === word;
    return (
      nouns.slice(0, 2).some((group) => group.some(({ names }) => names.hasHead(stemOf(word)))) ||
      scene.world.things.some(isCalled) ||
      scene.world.characters.some(({ names }) => names.hasHead(word))
    );
  }

  isPerson(word: string): boolean {
    const { scene, rulebook } = this.scope;
    const takesGifts = (noun: Noun): boolean => rulebook.forVerb('give').some(({ trigger }) => trigger.second === noun);
    return (
      word === 'him' ||
      scene.nouns[0].some((noun) => noun.names.hasHead(stemOf(word)) && (noun instanceof Character || takesGifts(noun)))
    );
  }

  private readingOf(frame: Frame): FrameReading | undefined {
    const mentions = frame.phrases.map((phrase) => this.finder.mentionIn(phrase));
    const proposals = new Proposer(frame, mentions, this.scope).all.slice(0, MOST_PROPOSALS);
    const readings = proposals.flatMap((proposal) => this.tried(proposal, mentions) ?? []);
    const [first, ...others] = bestBy(readings, ({ yields }) => yields);
    // The same words would do as well for another noun.
    const isRival = ({ proposal: { template, nouns }, text }: FrameReading): boolean =>
      template === first.proposal.template &&
      (text !== first.text || !text) &&
      nouns.some(({ name }, at) => name !== first.proposal.nouns[at].name);
    const isHarmless = first?.proposal.kind === 'look' && first.proposal.isSuggested;
    return others.some(isRival) && !isHarmless ? undefined : first;
  }

  private tried(proposal: Proposal, mentions: readonly Mention[]): FrameReading | undefined {
    const command = commandOf(this.reader.attempt(tokensOf(spell(proposal, ({ name }) => asOneWord(name)))));
    if (!command?.noun || isCatchAll(command.verb.id) || [...ADDRESSING, 'say'].includes(command.verb.id))
      return undefined;
    const run = new DryRun(command, this.scope);
    const { yields } = run;
    const isNamed = (noun: Noun): boolean => this.words.some((word) => noun.names.hasHead(stemOf(word)));
    const least = proposal.nouns.some((noun) => this.longShots.has(noun) && !isNamed(noun))
      ? Yield.effect
      : proposal.least;
    if (run.isFatal || yields < least) return undefined;
    if (
      this.isGuessedTwice(command, proposal, run, mentions) ||
      !mentions.every((one) => this.isAccountedFor(one, proposal, run))
    )
      return undefined;
    const { verb } = command;
    // The action says which rule it has borrowed, if anything comes of that.
    const isAnnounced = run.borrowsRule && verb.id !== 'use' && yields === Yield.effect;
    const text = isAnnounced ? '' : (run.ruleText ?? spell(proposal, (noun) => this.nameOf(noun)).join(' '));
    return { proposal, command, yields, text };
  }

  /** One detail may stand for several things, such as "stool, desk". */
  private nameOf(noun: Noun): string {
    return (
      (noun instanceof Detail && this.words.slice(1).findLast((word) => noun.names.hasHead(stemOf(word)))) || noun.short
    );
  }

  /** Whether the command comes to something only by a further guess: at its verb, at its second noun, or at what USE means. */
  private isGuessedTwice(
    { verb, second }: Command,
    proposal: Proposal,
    run: DryRun,
    mentions: readonly Mention[],
  ): boolean {
    const { kind, nouns, sense, template, isSuggested, least } = proposal;
    const isSupplied = !!second && verb.traits.holds === true && !nouns.includes(second);
    if (isSupplied && (kind === 'fit' ? !run.hasRule : mentions.length > 1)) return true;
    if (template === 'use X' && !run.hasRule)
      return isSuggested
        ? mentions.some(({ reference }) => reference !== 'body')
        : least > Yield.stock || mentions.length > 1;
    if (template === 'use X on Y' && !run.hasRule)
      return !mentions.some(
        ({ preposition }) =>
          /^(?:in|on)(?:to)?$/.test(preposition) || (preposition === 'with' && FILLING.has(this.words[0])),
      );
    if (!sense || sense === 'use') return run.borrowsRule && least === Yield.effect && !template.startsWith('use');
    if (run.hasRule) return !run.firesOwnRule;
    const isRecast =
      kind !== 'look' &&
      !this.scope.scene.world.verbs.usagesOf(sense.split(' ')[0]).some((usage) => usage.verb === verb);
    return isRecast || run.leavesRoom;
  }

  /** Whether the command leaves out nothing that the phrase asks for. */
  private isAccountedFor({ reference, nouns, preposition, words }: Mention, proposal: Proposal, run: DryRun): boolean {
    const { scene } = this.scope;
    if (proposal.kind === 'look' || nouns.some((noun) => proposal.nouns.includes(noun) || run.involves(noun)))
      return true;
    if (reference === 'absent') return preposition === 'for' || words.some((word) => run.tellsOf(word));
    if (preposition === 'for') return true;
    if ((proposal.template === 'use X' || proposal.kind === 'aim') && reference !== 'body')
      return words.some((word) => run.tellsOf(word));
    if (reference !== 'names' || INCIDENTAL.has(preposition)) return true;
    if (SOURCES.has(preposition) && !nouns.some((noun) => isItem(noun) || noun instanceof Character)) return true;
    const [object] = proposal.nouns;
    const isItsPlace = (noun: Noun): boolean =>
      isEverywhere(noun) || (object instanceof Entity && scene.holdersOf(object).some((holder) => holder === noun));
    return nouns.some(isItsPlace) || (proposal.kind === 'carry' && preposition !== '' && !nouns.some(isItem));
  }
}

function spell({ template, nouns, others }: Proposal, nameOf: (noun: Noun) => string): string[] {
  const list = [nouns[0], ...others].flatMap((noun) => ['and', nameOf(noun)]).slice(1);
  return template.split(' ').flatMap((word) => (word === 'X' ? list : word === 'Y' ? nameOf(nouns[1]) : word));
}
