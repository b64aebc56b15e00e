import { listOf } from '../../core/text/english';
import { FUNCTION_WORDS, promptIn, stockQuestionIn } from '../language/questions';
import { stemOf, wordSet, wordsOf } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import { Entity, type Noun } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Scene } from '../model/scene';
import { isItem } from '../model/thing';
import { Dialogue, speakersIn } from '../rules/dialogue';
import { Request } from '../rules/request';
import type { Rulebook } from '../rules/rulebook';
import type { Interpretation } from './interpretation';
import { calledBy, choiceIn, Utterance } from './utterance';

const ADDRESSING = ['talk', 'ask', 'order'];
/** Verbs that stand for a line which the game can only make small talk of. */
const SMALL_TALK = ['question', 'confide', 'act', 'yes', 'say', 'exclaim', 'persuade', 'think', 'remember'];
const COURTESIES = ['thank', 'goodbye', 'apologise'];
/** What the game makes of a question, which someone who is being talked to may answer better. */
const ENQUIRING = ['examine', 'search', 'locate', 'goal', 'count'];
const PRONOUNS = wordSet('it them him her that this');

/** A clause that only runs on from what has just been answered. */
export const AFTERTHOUGHT = 'afterthought';

/** Whom the player is talking to, and which lines are meant for them rather than for the game. */
export class Conversation {
  /** Whom the player last spoke to. */
  private listener: Noun | undefined;
  /** Whether the last command was spoken to them. */
  private isUnderWay = false;
  /** Whether it was part of the line in hand. */
  private hasSpoken = false;
  /** What they were last asked. */
  private asked: readonly string[] | undefined;
  /** What was said when the game had to ask to whom. */
  private unaddressed: Utterance | undefined;
  private scene!: Scene;
  private speakers: readonly Entity[] = [];

  constructor(
    private readonly rulebook: Rulebook,
    /** What a pronoun stands for. */
    private readonly meaningOf: (pronoun: string, scene: Scene) => readonly Noun[] | undefined,
  ) {}

  beginLine(): void {
    this.hasSpoken = false;
  }

  note({ verb, noun, words }: Command): void {
    if (SMALL_TALK.includes(verb.id) && !noun) return;
    if (verb.id === 'ask' && words && !promptIn(words)) this.asked = words;
    else if (verb.id === 'talk') this.asked = undefined;
    this.hasSpoken = [...ADDRESSING, ...COURTESIES, 'say'].includes(verb.id) && noun !== undefined;
    this.isUnderWay = this.hasSpoken && verb.id !== 'goodbye';
    if (this.hasSpoken) this.listener = noun;
  }

  /**
   * @param asCommand what the clause comes to when it is read as a command
   * @param isGuess whether that reading passed over some of its words
   * @returns nothing unless it is better read as speech
   */
  interpret(
    clause: string,
    asCommand: Interpretation,
    scene: Scene,
    isGuess: boolean,
  ): Interpretation | typeof AFTERTHOUGHT | undefined {
    const { unaddressed } = this;
    this.unaddressed = undefined;
    this.scene = scene;
    this.speakers = speakersIn(scene, this.rulebook);
    const command = asCommand.kind === 'understood' ? asCommand.command : undefined;
    if ((this.speakers.length === 0 && command && command.verb.id !== 'question') || (command && this.hasRule(command)))
      return undefined;

    const answer = unaddressed && calledBy(wordsOf(clause), this.speakers);
    if (answer) return this.speech(answer, unaddressed);
    const named = this.speakers.find((one) => one === command?.noun);
    // In "ask Aunt Agnes why", the noun may have been cut short at "aunt".
    const rest = !named && command?.verb.id === 'ask' && !command.preposition ? command.words : undefined;
    const meant = rest && calledBy(rest.slice(0, 1), this.speakers);
    if (meant && rest.length > 1) return this.understood('ask', meant, rest.slice(1));
    if (named && command?.words && command.verb.id === 'say')
      return this.speech(named, this.utteranceOf(command.words));
    if (named && command?.words && ADDRESSING.includes(command.verb.id)) return this.reported(named, command);

    const prompted = this.prompted(clause);
    if (prompted) return prompted;
    const isIdleGuess = isGuess && command?.verb.traits.passive;
    const deed = command && !isIdleGuess && this.isDeed(command, clause) ? command : undefined;
    const utterance = new Utterance(clause, this.speakers, scene.world.verbs, deed !== undefined);
    const absent = deed || utterance.addressee ? undefined : this.absentee(clause);
    if (absent)
      return { kind: 'failure', outcome: 'refused', text: scene.world.wording.of('not-here', { thing: absent }) };
    if (this.speakers.length === 0)
      return command && utterance.isSecondPerson ? this.understood('ask', undefined) : undefined;
    if (utterance.addressee) return this.speech(utterance.addressee, utterance);
    if (!deed && this.isAfterthought(utterance)) return AFTERTHOUGHT;

    const possible = this.addresseesOf(utterance, deed, asCommand);
    const mentioned = possible.filter((one) => utterance.content.some((word) => calledBy([word], [one])));
    const [addressee, ...others] = mentioned.length === 1 ? mentioned : possible;
    if (!addressee)
      return deed || isGuess || !utterance.isQuestion ? undefined : this.lookAtSubject(utterance, asCommand);
    if (others.length === 0) return this.speech(addressee, utterance);
    this.unaddressed = utterance;
    const list = listOf(
      [addressee, ...others].map(({ the }) => the),
      'or',
    );
    return { kind: 'question', text: scene.world.wording.of('ask-addressee', { list }), span: [0, 0] };
  }

  /** "Can I help?" has the one word of HELP in it, and is meant for whoever is here. */
  offerOfHelp(clause: string, scene: Scene): Interpretation | undefined {
    this.scene = scene;
    this.speakers = speakersIn(scene, this.rulebook);
    const [listener] = this.audience;
    const words = wordsOf(clause);
    return listener && stockQuestionIn(words) === 'trouble' ? this.understood('ask', listener, words) : undefined;
  }

  /** Whom a line that names nobody is for: the listener, or else those who are not just passing through. */
  private get audience(): readonly Entity[] {
    const { speakers, scene } = this;
    const listening = speakers.filter((one) => one === this.listener);
    const characters = speakers.filter((one) => one instanceof Character);
    const staying = characters.filter((one) => !(one instanceof Roamer && one.isRoaming(scene.state)));
    return [listening, staying, characters].find(({ length }) => length > 0) ?? speakers;
  }

  /** An author's rule on these very words, such as a password, has the first say. */
  private hasRule(command: Command): boolean {
    return !!command.words && this.rulebook.matching(command.verb.id, command).some(({ trigger }) => trigger.words);
  }

  /** A command that makes only small talk is no better than none, even where it has found a noun in the sentence. */
  private isDeed(command: Command, clause: string): boolean {
    const { verb, noun } = command;
    if (![...SMALL_TALK, 'ask'].includes(verb.id)) return true;
    if (!noun || noun.sortIn(this.scene.state) === 'self') return false;
    const isAnswered = noun.replies.has(verb.id) || this.rulebook.matching(verb.id, command).length > 0;
    return ['say', 'think'].includes(verb.id)
      ? /\b(?:to|into|down|about)\b/i.test(clause)
      : isAnswered || ['ask', 'persuade'].includes(verb.id);
  }

  private utteranceOf(words: readonly string[]): Utterance {
    return new Utterance(words.join(' '), [], this.scene.world.verbs, false);
  }

  private dialogueWith(speaker: Entity): Dialogue {
    return new Dialogue(this.rulebook, speaker, this.scene);
  }

  /** "Go on", "pardon?" and "the second one", in the middle of a conversation. */
  private prompted(clause: string): Interpretation | undefined {
    const [listener] = this.audience;
    const words = wordsOf(clause).filter((word) => word !== 'please');
    if (!this.isUnderWay || !listener || listener !== this.listener) return undefined;
    const choice = choiceIn(words, this.dialogueWith(listener).offered.length);
    if (choice) return this.understood('ask', listener, [String(choice)]);
    const prompt = promptIn(words);
    if (!prompt) return undefined;
    if (prompt !== 'repeat') return this.understood('ask', listener, words);
    return this.understood(this.asked ? 'ask' : 'talk', listener, this.asked);
  }

  /** The "I am starving" of "Is there any food? I am starving." */
  private isAfterthought({ isStatement, offer, content }: Utterance): boolean {
    const [listener] = this.audience;
    if (!this.hasSpoken || !isStatement || offer) return false;
    const dialogue = this.dialogueWith(listener);
    const topic = dialogue.find(content);
    return !topic || topic === dialogue.find(this.asked ?? []);
  }

  /** Someone whom the player has met and calls to, and who is elsewhere. */
  private absentee(clause: string): Entity | undefined {
    const { world, state } = this.scene;
    const met = world.characters.filter((one) => state.lastSeen.has(one.id) && !this.scene.isShown(one));
    return clause.includes(',') ? new Utterance(clause, met, world.verbs, true).addressee : undefined;
  }

  /** Those whose list of topics has these words, or nearly. */
  private quoting({ said }: Utterance): readonly Entity[] {
    // What can be asked of anyone does not show who is meant.
    if (this.audience.length > 1 && stockQuestionIn(wordsOf(said))) return [];
    const isQuoted = (one: Entity): boolean => this.dialogueWith(one).quotedBy(wordsOf(said)) !== undefined;
    const isAnswered = this.audience.some((one) => this.dialogueWith(one).find(wordsOf(said)));
    return (isAnswered && this.audience[0] === this.listener ? this.audience : this.speakers).filter(isQuoted);
  }

  /** Those for whom a line that names nobody may be meant. None, if it is for the game. */
  private addresseesOf(utterance: Utterance, deed: Command | undefined, asCommand: Interpretation): readonly Entity[] {
    const { rulebook, scene, audience } = this;
    const { said, content, request, courtesy, offer, opener, isSecondPerson } = utterance;
    const isUnderWay = this.isUnderWay && audience[0] === this.listener;
    const knowing = (among = audience): Entity[] => among.filter((one) => this.dialogueWith(one).find(content));
    const characters = this.speakers.filter((one) => one instanceof Character);
    const subject = this.subjectOf(content);
    const keeping = characters.filter((one) => subject instanceof Entity && scene.keeperOf(subject) === one);
    const informed = (): Entity[] | undefined =>
      [knowing(keeping), knowing(), isUnderWay ? [] : knowing(characters)].find(({ length }) => length > 0);
    const likeliest = (): readonly Entity[] => informed() ?? audience;
    const isAimless = !deed?.noun || deed.noun.sortIn(scene.state) === 'self';

    if (/^\d+$/.test(said)) return deed ? [] : audience.filter((one) => this.dialogueWith(one).offered.length > 0);
    if (utterance.isGreeting) return isAimless ? audience : [];
    if (['talk', 'topics', 'ask'].includes(said)) return asCommand.kind === 'question' ? audience : [];
    if (courtesy) return audience.length > 1 || (!isAimless && !/ (?:about|for) /.test(said)) ? [] : audience;
    const quoting = !deed || isUnderWay || utterance.isQuestion ? this.quoting(utterance) : [];
    const isTaking = deed?.verb.id === 'pick' && isItem(deed.noun) && scene.canAccess(deed.noun, 'grasp');
    if (quoting.length > 0 && !isTaking) return quoting;
    if (offer && !deed?.second && this.offered(utterance)) return isSecondPerson || !deed || isUnderWay ? audience : [];
    if (offer === 'show' && knowing().length > 0 && deed?.verb.id !== 'inventory') return knowing();
    if (utterance.isWanting)
      return isTaking || deed?.second ? [] : (informed() ?? (isUnderWay && !deed ? audience : []));
    if (request) {
      const isGranted = (one: Entity): boolean => new Request(rulebook, one, request, scene).command !== undefined;
      const granting = this.speakers.filter(isGranted);
      const isOwnDeed = deed && !isUnderWay && !(isAimless && knowing().length > 0);
      return granting.length > 0 || isOwnDeed ? granting : likeliest();
    }
    if (utterance.isQuestion) {
      const isEnquiry = !deed || ENQUIRING.includes(deed.verb.id) || deed.verb.traits.outOfWorld === true;
      const isAnswered = deed && (deed.verb.id === 'goal' || !deed.verb.traits.outOfWorld);
      if (deed?.room && !knowing().some((one) => this.dialogueWith(one).hasTopicNamed(content.slice(-1)))) return [];
      if (isSecondPerson) return isEnquiry || opener !== 'can' ? likeliest() : [];
      if (!isEnquiry || (isAnswered && !isUnderWay)) return [];
      const isAboutThing =
        deed?.verb.id === 'examine' && /^what (?!about)/.test(said) && !(deed.noun instanceof Character);
      if (knowing().length > 0) return isAboutThing ? [] : knowing();
      if (stockQuestionIn(content) && (isUnderWay || !deed)) return audience;
      return deed || subject || audience.length > 1 || !(audience[0] instanceof Character) ? [] : audience;
    }
    if (opener === 'tell' && utterance.isReported && (isSecondPerson || isUnderWay || informed())) return likeliest();
    if (deed) {
      const isBareName = deed.verb.id === 'examine' && !scene.world.verbs.has(opener);
      return isUnderWay && isBareName ? audience.filter((one) => this.dialogueWith(one).hasTopicNamed(content)) : [];
    }
    if (opener === 'tell' || opener === 'ask')
      return utterance.isReported && !this.subjectOf(content.slice(0, 1), true) ? likeliest() : [];
    const naming = audience.filter((one) => this.dialogueWith(one).hasTopicNamed(content));
    if (naming.length > 0 && (isUnderWay || content.length > 1)) return naming;
    const isRemark = asCommand.kind === 'understood' || (asCommand.kind === 'failure' && utterance.isStatement);
    if (!isRemark)
      return stockQuestionIn(content) && content.length > 1 && asCommand.kind === 'failure' ? audience : [];
    return (isUnderWay || isSecondPerson) && content.length > 1 ? likeliest() : knowing();
  }

  /** The first thing here that the words name. */
  private subjectOf(words: readonly string[], orAnyone = false): Noun | undefined {
    const nouns = [...this.scene.nouns.flat(), ...(orAnyone ? this.scene.world.characters : [])];
    for (const stem of words.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf)) {
      const subject = nouns.find((noun) => !isEverywhere(noun) && noun.names.hasHead(stem));
      if (subject) return subject;
    }
    return undefined;
  }

  /** A question that nobody here has an answer to is best met by a look at what it is about. */
  private lookAtSubject({ content }: Utterance, asCommand: Interpretation): Interpretation | undefined {
    const subject = asCommand.kind === 'question' ? undefined : this.subjectOf(content);
    return subject && this.understood('examine', subject);
  }

  /** The carried thing that an offer names. */
  private offered({ said }: Utterance): Noun | undefined {
    const stems = this.withoutPronouns(wordsOf(said), undefined).map(stemOf);
    const fitOf = ({ names }: Noun): number => stems.filter((stem) => names.has(stem)).length;
    return this.scene.world.things
      .filter((thing) => stems.some((stem) => thing.names.hasHead(stem)) && this.scene.isCarried(thing))
      .sort((a, b) => fitOf(b) - fitOf(a))
      .at(0);
  }

  /** What an utterance comes to when it is said to someone. */
  private speech(addressee: Entity, utterance: Utterance): Interpretation {
    const { verbs } = this.scene.world;
    const { said, request, courtesy, offer, opener } = utterance;
    const dialogue = this.dialogueWith(addressee);
    const thing = offer && this.offered(utterance);
    const quoted = dialogue.quotedBy(wordsOf(said));
    if (thing && (offer === 'give' || (!quoted && this.reactsTo(addressee, thing))))
      return { kind: 'understood', command: { verb: verbs.verb(offer), noun: thing, second: addressee } };
    if (quoted) return this.understood('ask', addressee, wordsOf(said));
    const words = this.withoutPronouns(request ?? utterance.content, addressee);
    if (words.length === 0 || utterance.isGreeting || ['talk', 'topics', 'ask'].includes(said))
      return this.understood('talk', addressee);
    if (courtesy && !(utterance.isSympathy && dialogue.hasTopicNamed(words.slice(-1))))
      return this.understood(courtesy, addressee);
    if (/^(?:what|how) about you$/.test(said) && this.asked) return this.understood('ask', addressee, this.asked);
    const meaning = verbs.usagesOf(opener).find(({ shape }) => shape.fillings(words, 1).length > 0)?.verb.id;
    const isRemark = utterance.isQuestion || utterance.isStatement || utterance.isReported || utterance.isSympathy;
    const isOrder = request ?? (meaning && !isRemark && !SMALL_TALK.includes(meaning) && !ADDRESSING.includes(meaning));
    if (isOrder) return this.understood('order', addressee, words);
    const isIdle = utterance.isStatement && !utterance.isQuestion && !this.isKnown(addressee, words);
    if (isIdle && utterance.isGreeted) return this.understood('talk', addressee);
    return this.understood(isIdle ? 'say' : 'ask', addressee, words);
  }

  /** ASK and TELL, where "tell her that I have the milk" is as good as showing it. */
  private reported(addressee: Entity, command: Command): Interpretation {
    const words = command.words ?? [];
    const utterance = this.utteranceOf(words[0] === 'that' ? words.slice(1) : words);
    const isAct = command.verb.id === 'ask' && (utterance.offer ? this.offered(utterance) : utterance.courtesy);
    const isTopic = this.dialogueWith(addressee).hasTopicNamed(words);
    if (isAct && !isTopic) return this.speech(addressee, utterance);
    const isIdle =
      command.word === 'tell' &&
      !['about', 'to'].includes(command.preposition ?? '') &&
      !this.isKnown(addressee, words);
    if (isIdle && command.verb.id === 'ask' && !utterance.isQuestion) return this.understood('say', addressee, words);
    return { kind: 'understood', command: { ...command, words: this.withoutPronouns(words, addressee) } };
  }

  /** Whether there is more to say to these words than to any other remark. */
  private isKnown(addressee: Entity, words: readonly string[]): boolean {
    const hasRule = this.rulebook.matching('ask', { noun: addressee, words }).length > 0;
    return hasRule || !!this.dialogueWith(addressee).find(words) || !!stockQuestionIn(words) || !!promptIn(words);
  }

  private reactsTo(addressee: Entity, thing: Noun): boolean {
    return this.rulebook
      .matching('show', { noun: thing, second: addressee })
      .some(({ trigger }) => !trigger.hasWildcard);
  }

  /** In "ask her about it" and "ask him to polish it", a pronoun at the end stands for something. */
  private withoutPronouns(words: readonly string[], addressee: Noun | undefined): readonly string[] {
    const last = words[words.length - 1];
    const [meant] = (PRONOUNS.has(last) && this.meaningOf(last, this.scene)) || [];
    return meant && meant !== addressee ? [...words.slice(0, -1), ...wordsOf(meant.name)] : words;
  }

  private understood(verb: string, noun: Noun | undefined, words?: readonly string[]): Interpretation {
    return { kind: 'understood', command: { verb: this.scene.world.verbs.verb(verb), noun, words } };
  }
}
