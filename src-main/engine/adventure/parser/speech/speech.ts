import { promptIn, stockQuestionIn } from '../../language/questions';
import { keywordsOf } from '../../language/retrieval';
import { stemOf, wordSet, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import { type Exit } from '../../model/exit';
import type { Entity, Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isItem } from '../../model/thing';
import type { RuleEntry } from '../../rules/rulebook';
import { ADDRESSING } from '../grammar/parseAttempt';
import { DryRun } from '../guesses/dryRun';
import { isAuxiliary, NEGATIONS } from '../scope/gist';
import { Scope } from '../scope/scope';
import type { Audience } from './audience';
import { calledBy, Utterance } from './utterance';

/** Verbs that stand for a line which the game can only make small talk of. */
export const SMALL_TALK = ['question', 'confide', 'act', 'yes', 'say', 'exclaim', 'persuade', 'think', 'remember'];
const REPORT = /\b(?:is|are|ive|have|has|done|\w{3,}ed)\b/;
const PRONOUNS = wordSet('it them him her that this');

export type PronounMeaning = (pronoun: string, scene: Scene) => readonly Noun[] | undefined;

/** Turns words that are spoken to someone into the command that they come to. */
export class Speech {
  private readonly scene: Scene;

  constructor(
    private readonly audience: Audience,
    private readonly meaningOf: PronounMeaning,
    /** The question before this one. */
    private readonly asked: readonly string[] | undefined,
    /** What the line has said before this clause. */
    private readonly preface: readonly string[],
  ) {
    this.scene = audience.scene;
  }

  command(verb: string, noun?: Noun, words?: readonly string[]): Command {
    return { verb: this.scene.world.verbs.verb(verb), noun, words };
  }

  /** The carried thing that an offer names. */
  offeredBy({ offer, said }: Utterance): Noun | undefined {
    const stems = offer
      ? this.withoutPronoun(wordsOf(said))
          .filter((_, at, words) => !isAuxiliary(words, at))
          .map(stemOf)
      : [];
    const fitOf = ({ names }: Noun): number => stems.filter((stem) => names.has(stem)).length;
    const named = this.scene.world.things.filter((thing) => fitOf(thing) > 0 && this.scene.isCarried(thing));
    const isWhole = ({ names }: Noun): boolean => stems.some((stem) => names.hasHead(stem));
    const isPartly = named.length === 1 && !this.scene.world.things.some(isWhole);
    return named
      .filter((thing) => isPartly || isWhole(thing))
      .sort((a, b) => fitOf(b) - fitOf(a))
      .at(0);
  }

  /** "Sam, here is your hat." */
  direct(addressee: Entity, utterance: Utterance): Command {
    const { said, request, courtesy, offer } = utterance;
    const dialogue = this.audience.dialogueWith(addressee);
    const thing = this.offeredBy(utterance) ?? (offer === 'give' ? this.wantedAs(utterance, addressee) : undefined);
    const isQuoted = dialogue.quotedBy(wordsOf(said)) !== undefined;
    const handing = (verb: string): Command => ({ ...this.command(verb, thing), second: addressee });
    const isTask = offer === 'show' && (!!request || this.isImperative(utterance, utterance.content));
    if (thing && isTask && this.reactsTo('give', addressee, thing)) return handing('give');
    if (thing && offer && (offer === 'give' || (!isQuoted && this.reactsTo('show', addressee, thing))))
      return handing(offer);
    if (thing && !isQuoted && this.reactsTo('give', addressee, thing))
      return handing(/\b(?:your|yours|you|here)\b/.test(said) ? 'give' : 'show');
    if (isQuoted) return this.command('ask', addressee, wordsOf(said));
    const seen = /^(?:can|could|may) i (?:see|look at|read) /.test(said)
      ? this.audience.subjectOf(utterance.content)
      : undefined;
    if (isItem(seen) && !this.scene.keeperOf(seen)) return this.command('examine', seen);
    const purpose = utterance.content.findIndex((word, at) => at > 2 && (word === 'to' || word === 'for'));
    const wanted = utterance.isWanting
      ? this.audience.subjectOf(utterance.content.slice(0, purpose < 0 ? undefined : purpose))
      : undefined;
    const isAtHand =
      isItem(wanted) &&
      (this.scene.takeable.includes(wanted) ||
        (this.scene.isCarried(wanted) && !/ (?:another|more|other) /.test(said)));
    if (isAtHand && !dialogue.find(utterance.content)?.hasEffects) return this.command('pick', wanted);

    const words = this.withoutPronoun(request ?? utterance.content, addressee);
    if (words.length === 0 || utterance.isGreeting || utterance.isAddress) return this.command('talk', addressee);
    const isAboutAnother = courtesy === 'apologise' && !!calledBy(words.slice(-1), this.scene.world.characters);
    if (courtesy && !((utterance.isSympathy || isAboutAnother) && dialogue.hasTopicNamed(words.slice(-1))))
      return this.command(courtesy, addressee);
    if (/^(?:what|how) about you$/.test(said) && this.asked) return this.command('ask', addressee, this.asked);
    if (utterance.isPromise) return { ...this.command('say', addressee, words), word: 'promise' };
    if (request ?? this.isImperative(utterance, words)) return this.command('order', addressee, words);
    if (!utterance.isStatement || utterance.isQuestion || utterance.isWanting || this.hasAnswer(addressee, words))
      return {
        ...this.command(
          'ask',
          addressee,
          dialogue.find(words) || !dialogue.find(this.preface) ? words : [...words, ...this.preface],
        ),
        preposition: said.startsWith('ask for ') ? 'for' : undefined,
        isStatement: utterance.isStatement && !utterance.isQuestion && !utterance.isWanting && words.length > 2,
      };
    return utterance.isGreeted ? this.command('talk', addressee) : this.news(addressee, words);
  }

  /** "Tell Sam that I have his hat", which is as good as showing it. */
  indirect(addressee: Entity, command: Command, words: readonly string[]): Command {
    const { verb, word, preposition = '' } = command;
    const question = /^(?:if|whether) (?:s?he|they) (?:knows?|remembers?) ((?:wh|how).+)/.exec(words.join(' '))?.[1];
    if (question) return this.indirect(addressee, command, question.split(' '));
    const said = words[0] === 'that' ? words.slice(1) : words;
    const utterance = new Utterance(said.join(' '), [], this.scene.world.verbs, false);
    if (verb.id === 'say') return this.direct(addressee, utterance);
    const [, task] =
      /^(?:if|whether) (?:s?he|they) (?:can|could|would|will) (?:please )?(?!like|mind|tell|know|help|sell|lend|spare|give|see|hear|remember)(.+)/.exec(
        said.join(' '),
      ) ?? [];
    if (task && !this.audience.dialogueWith(addressee).find(words))
      return this.command('order', addressee, task.split(' '));
    if (verb.id === 'ask') {
      const isAct = utterance.offer ? this.offeredBy(utterance) : utterance.courtesy;
      if (isAct && !this.audience.dialogueWith(addressee).hasTopicNamed(words))
        return this.direct(addressee, utterance);
      const isNews = word === 'tell' && !['about', 'to'].includes(preposition) && !utterance.isQuestion;
      if (isNews && this.awaitsNews(addressee, words)) return this.command('talk', addressee);
      if (isNews && !this.hasAnswer(addressee, words)) return this.news(addressee, words);
    }
    const isStatement = word === 'tell' && !['about', 'to'].includes(preposition) && utterance.isStatement;
    return { ...command, words: this.withoutPronoun(words, addressee), isStatement };
  }

  /** "Here is your whiskey", for the pail that they asked to have it in. */
  private wantedAs({ said }: Utterance, addressee: Entity): Noun | undefined {
    const keywords = keywordsOf(wordsOf(said)).filter((root) => !addressee.names.has(root));
    const texts = this.audience.dialogueWith(addressee).all.map(({ answer }) => answer.in(this.scene) ?? '');
    const isMeant = (thing: Noun): boolean =>
      [`${thing.short} ${thing.text.in(this.scene)}`, ...texts]
        .map((text) => keywordsOf(wordsOf(text)))
        .some(
          (roots) => roots.some((root) => thing.names.hasHead(root)) && keywords.some((root) => roots.includes(root)),
        );
    const gifts = this.scene.bag.filter((thing) => this.reactsTo('give', addressee, thing));
    // "Here is your comet", with one thing that they want in hand, and no comet in the world.
    const isFigure =
      / your /.test(said) &&
      !this.scene.world.things.some((thing) => isItem(thing) && keywords.some((root) => thing.names.hasHead(root)));
    return gifts.find(isMeant) ?? (isFigure && gifts.length === 1 ? gifts[0] : undefined);
  }

  private isImperative(utterance: Utterance, words: readonly string[]): boolean {
    if (utterance.isQuestion || utterance.isStatement || utterance.isReported || utterance.isSympathy) return false;
    const usage = this.scene.world.verbs
      .usagesOf(utterance.opener)
      .find(({ shape }) => shape.fillings(words, 1).length);
    return usage !== undefined && ![...SMALL_TALK, ...ADDRESSING].includes(usage.verb.id);
  }

  /** Whether there is more to say to these words than to any other remark. */
  private hasAnswer(addressee: Entity, words: readonly string[]): boolean {
    const { audience } = this;
    const hasRule = audience.rulebook.matching('ask', { noun: addressee, words }).length > 0;
    return hasRule || !!(audience.dialogueWith(addressee).find(words) ?? stockQuestionIn(words) ?? promptIn(words));
  }

  /** To tell someone that a task is done is to ask for what they have been holding back until then. */
  private news(addressee: Entity, words: readonly string[]): Command {
    const scope = new Scope(this.scene, this.audience.rulebook);
    const isReport = REPORT.test(words.join(' ')) && !words.some((word) => NEGATIONS.has(word));
    const [asking, ...rivals] = (isReport ? this.audience.dialogueWith(addressee).offered : [])
      .filter(({ rule, isFatal }) => !isFatal && rule?.hasPrerequisites)
      .map(({ name }) => this.command('ask', addressee, wordsOf(name)))
      .filter((command) => new DryRun(command, scope).hasEffect);
    if (asking && rivals.length === 0) return asking;
    // Whoever stands in the way says why, to a player who needs to get by.
    const isWish = /\b(?:need|want|like|ready|must|have) to\b/.test(words.join(' '));
    const isBarredBy = (exit: Exit): boolean =>
      !exit.isOpen(this.scene) &&
      wordsOf(exit.texts.blocked.in(this.scene) ?? '').some((word) => addressee.names.hasHead(stemOf(word)));
    const barred = isWish ? this.scene.exits.find(isBarredBy) : undefined;
    if (barred) return { ...this.command('move'), direction: barred.direction };
    return isWish && addressee.replies.has('talk')
      ? this.command('talk', addressee)
      : this.command('say', addressee, words);
  }

  /** Whether a rule is waiting for the player to talk to them, and the words set nothing else off. */
  private awaitsNews(addressee: Entity, words: readonly string[]): boolean {
    const { audience, scene } = this;
    const isDue = ({ rule }: RuleEntry): boolean => rule.isDueIn(scene) && !rule.losesGame;
    return (
      audience.rulebook.matching('talk', { noun: addressee }).some(isDue) &&
      !audience.dialogueWith(addressee).find(words)?.hasEffects
    );
  }

  private reactsTo(verb: string, addressee: Entity, thing: Noun): boolean {
    const entries = this.audience.rulebook.matching(verb, { noun: thing, second: addressee });
    return entries.some(({ trigger }) => !trigger.hasWildcard);
  }

  /** In "ask her about it" and "ask him to polish it", a pronoun at the end stands for something. */
  private withoutPronoun(words: readonly string[], addressee?: Noun): readonly string[] {
    const last = words[words.length - 1];
    const [meant] = (PRONOUNS.has(last) && this.meaningOf(last, this.scene)) || [];
    return meant && meant !== addressee ? [...words.slice(0, -1), ...wordsOf(meant.name)] : words;
  }
}
