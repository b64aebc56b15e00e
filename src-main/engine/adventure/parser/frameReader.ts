import { type Frame, framesOf } from '../language/frames';
import { NEGATIONS } from './gist';
import { otherSensesOf } from '../language/otherSenses';
import { asOneWord, rootsOf, stemOf, wordSet } from '../language/words';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import { Entity, type Noun } from '../model/noun';
import { isItem } from '../model/thing';
import { DryRun } from './dryRun';
import type { LiteralReader } from './literalReader';
import { type Mention, MentionFinder } from './mentions';
import { commandOf, isCatchAll } from './parseAttempt';
import { type Proposal, Proposals } from './proposals';
import type { Scope } from './scope';
import { ADDRESSING } from './speech';
import { bestBy } from './suitability';
import { tokensOf } from './tokens';

export interface FrameReading {
  readonly command: Command;
  /** As a player would type it. */
  readonly text: string;
  readonly yields: number;
}

/** A phrase after one of these may only say where the object is, or why it is wanted. */
const INCIDENTAL = wordSet('from off out for by near beside');
const MOST_PROPOSALS = 60;

/**
 * Reads a clause by its verb and the nouns that it mentions, passing over its other words. Each plain command that they
 * could make is tried on a copy of the game, and the first that does most is the reading.
 */
export class FrameReader {
  private readonly finder: MentionFinder;

  constructor(
    private readonly words: readonly string[],
    private readonly reader: LiteralReader,
    private readonly scope: Scope,
  ) {
    this.finder = new MentionFinder(scope, (pronoun) => reader.meaningOf(pronoun), words);
  }

  get best(): FrameReading | undefined {
    const { words, scope } = this;
    if (words.some((word) => NEGATIONS.has(word))) return undefined;
    const { verbs } = scope.scene.world;
    const frames = framesOf(words, {
      verbOf: (word) =>
        [word, ...rootsOf(word), word.replace(/^re(?=\w{3})/, '')].find(
          (root) => verbs.has(root) || otherSensesOf(root, []).length > 0,
        ),
      isNoun: (word) => scope.nouns.slice(0, 2).some((group) => group.some(({ names }) => names.hasHead(stemOf(word)))),
    });
    return bestBy(
      frames.flatMap((frame) => this.readingOf(frame) ?? []),
      ({ yields }) => yields,
    ).at(0);
  }

  private readingOf(frame: Frame): FrameReading | undefined {
    const mentions = frame.phrases.map((phrase) => this.finder.mentionIn(phrase));
    const readings = new Proposals(frame, mentions, this.scope).all.slice(0, MOST_PROPOSALS).flatMap((proposal) => {
      const reading = this.tried(proposal, mentions);
      return reading ? [{ ...reading, proposal }] : [];
    });
    const [first, ...others] = bestBy(readings, ({ yields }) => yields);
    // The same words would do as well for another noun.
    const isRival = ({ proposal, command }: (typeof readings)[number]): boolean =>
      proposal.template === first.proposal.template &&
      command.noun?.name + '' + command.second?.name !== first.command.noun?.name + '' + first.command.second?.name;
    const isHarmless = first?.command.verb.traits.passive && first.proposal.isSuggested;
    return others.some(isRival) && !isHarmless ? undefined : first;
  }

  private tried(proposal: Proposal, mentions: readonly Mention[]): FrameReading | undefined {
    const { template, nouns } = proposal;
    const spelled = (nameOf: (noun: Noun) => string): string[] =>
      template.split(' ').map((word) => (word === 'X' ? nameOf(nouns[0]) : word === 'Y' ? nameOf(nouns[1]) : word));
    const command = commandOf(this.reader.attempt(tokensOf(spelled(({ name }) => asOneWord(name)))));
    if (!command?.noun || isCatchAll(command.verb.id) || ADDRESSING.includes(command.verb.id)) return undefined;
    const run = new DryRun(command, this.scope);
    if (run.isFatal || !mentions.every((mention) => this.isAccountedFor(mention, proposal, run))) return undefined;
    // One guess is not built on another.
    const isSupplied =
      command.second && !nouns.includes(command.second) && command.verb.traits.holds && mentions.length > 1;
    if (isSupplied || (run.borrowsRule && proposal.isOtherSense && command.verb.id !== 'use')) return undefined;
    const { yields } = run;
    if (yields < proposal.mustYield) return undefined;
    return { command, yields, text: spelled(({ short }) => short).join(' ') };
  }

  /** Whether the command leaves out nothing that the phrase asks for. */
  private isAccountedFor({ reference, nouns, preposition, words }: Mention, proposal: Proposal, run: DryRun): boolean {
    const { scene } = this.scope;
    if (nouns.some((noun) => proposal.nouns.includes(noun) || run.involves(noun))) return true;
    if (reference === 'absent')
      return preposition === 'for' || proposal.isLook || words.some((word) => run.tellsOf(word));
    if (reference !== 'names' || INCIDENTAL.has(preposition) || proposal.isLook) return true;
    const [object] = proposal.nouns;
    const isItsPlace = (noun: Noun): boolean =>
      isEverywhere(noun) || (object instanceof Entity && scene.holdersOf(object).some((holder) => holder === noun));
    return nouns.some(isItsPlace) || (proposal.isTaking && preposition !== '' && !nouns.some(isItem));
  }
}
