import { commandAskedFor } from '../../../core/gameQuestions';
import { listOf } from '../../../core/text/english';
import { promptIn, stockQuestionIn, OPEN_QUESTION } from '../../language/questions';
import { wordsOf, stemOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Entity, Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isItem } from '../../model/thing';
import { isSpeaker, type Dialogue } from '../../rules/dialogue';
import type { Rulebook } from '../../rules/rulebook';
import { TopicGuesser } from '../../rules/topicGuesser';
import type { Line } from '../clauses/line';
import type { Interpretation } from '../grammar/interpretation';
import { ADDRESSING } from '../grammar/parseAttempt';
import { DryRun } from '../guesses/dryRun';
import { Scope } from '../scope/scope';
import { Audience } from './audience';
import { SMALL_TALK, Speech, type PronounMeaning } from './speech';
import { calledBy, choiceIn, PROMISE, Utterance } from './utterance';

const ABOUT_THE_GAME = /^how (?:do|can) | (?:clues?|score|points|puzzles?|tasks?|journal)$/;
const SPEAKING = [...ADDRESSING, 'say', 'thank', 'goodbye', 'apologise'];

/** A clause that only runs on from what has just been answered. */
export const AFTERTHOUGHT = 'afterthought';

const understood = (command: Command | undefined): Interpretation | undefined =>
  command && { kind: 'understood', command };

/** Remembers whom the player is talking to, and picks out the clauses that are speech rather than commands. */
export class Conversation {
  /** Whom the player last spoke to. */
  private listener: Noun | undefined;
  /** Whether the last command was spoken to them. */
  private isUnderWay = false;
  /** Whether it was part of the line in hand. */
  private hasSpoken = false;
  /** Whether the line in hand has given or shown them something. */
  private hasGiven = false;
  /** What they were last asked. */
  private asked: readonly string[] | undefined;
  /** What was said when the game had to ask to whom. */
  private pending: Utterance | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly meaningOf: PronounMeaning,
  ) {}

  beginLine(): void {
    this.hasSpoken = this.hasGiven = false;
  }

  note({ verb, noun, second, words }: Command): void {
    if (second instanceof Character && ['give', 'show'].includes(verb.id)) {
      [this.listener, this.asked] = [second, undefined];
      this.hasSpoken = this.hasGiven = this.isUnderWay = true;
      return;
    }
    if (SMALL_TALK.includes(verb.id) && !noun) return;
    if (verb.id === 'ask' && words && !promptIn(words)) this.asked = words;
    else if (verb.id === 'talk') this.asked = undefined;
    this.hasSpoken = SPEAKING.includes(verb.id) && noun !== undefined;
    this.isUnderWay = this.hasSpoken && verb.id !== 'goodbye';
    if (this.hasSpoken) this.listener = noun;
  }

  /**
   * @param reading what the clause comes to when it is read as a command
   * @param isGuess whether that reading passed over some of its words
   * @returns nothing unless it is better read as speech
   */
  interpret(
    clause: string,
    reading: Interpretation,
    scene: Scene,
    isGuess: boolean,
    line: Line,
  ): Interpretation | typeof AFTERTHOUGHT | undefined {
    const { pending } = this;
    this.pending = undefined;
    const read = reading.kind === 'understood' ? reading.command : undefined;
    if (
      read &&
      !isGuess &&
      !pending &&
      !/^i\b.* to /i.test(clause) &&
      !line.isQuestion &&
      this.isPlainCommand(read, clause)
    )
      return undefined;
    const audience = this.audienceIn(scene);
    const isAlone = audience.speakers.length === 0;
    if (this.hasSpoken && /^i(?:['’]m| am) trying to |^ask if (?:s?he|they) can help$/i.test(clause))
      return AFTERTHOUGHT;
    const absent = !read || isGuess ? absenteeIn(clause, scene) : undefined;
    if (read && !absent && ((isAlone && read.verb.id !== 'question') || this.hasRule(read))) return undefined;

    const listed = audience.listing(wordsOf(clause));
    if (listed) return understood(listed);
    const speech = new Speech(audience, this.meaningOf, this.asked, line.reasons.flatMap(wordsOf));
    const chosen = pending && calledBy(wordsOf(clause), audience.speakers);
    if (chosen) return understood(speech.direct(chosen, pending));
    const spoken = (read && this.reported(read, audience, speech)) ?? this.prompted(clause, audience, speech);
    if (spoken) return understood(spoken);

    const isIdleGuess = isGuess && (read?.verb.traits.passive || /^any/i.test(clause) || OPEN_QUESTION.test(clause));
    const isPromise = this.isPromise(clause, scene);
    // "I need a permit to cross the bridge" and "I have come to get you out" go nowhere.
    const isPurpose =
      !isAlone &&
      /^i(?: need| want| would like|['’]d like) (?:an?|some|the) .+ to |^i(?:['’]ve| have) come to /i.test(clause);
    const command =
      read && !isIdleGuess && !isPromise && !isPurpose && !this.isSmallTalk(read, clause, scene) ? read : undefined;
    const utterance = new Utterance(
      line.isQuestion ? `${clause}?` : clause,
      audience.speakers,
      scene.world.verbs,
      command !== undefined,
    );
    if (utterance.addressee) return understood(speech.direct(utterance.addressee, utterance));
    const isIdle = (): boolean => !!command && !new DryRun(command, new Scope(scene, this.rulebook)).isAnswered;
    const obliging = command && utterance.isFavour && isIdle() ? audience.obliging(utterance.content) : undefined;
    if (obliging) return understood(speech.command('order', obliging, utterance.content));
    const called = absent ?? (command ? undefined : absenteeIn(clause, scene));
    if (called)
      return {
        kind: 'failure',
        outcome: 'refused',
        text: scene.world.wording.of(scene.state.lastSeen.has(called.id) ? 'not-here' : 'nobody-hears', {
          thing: called,
        }),
      };
    if (isAlone) return understood(read && utterance.isSecondPerson ? speech.command('ask') : undefined);
    if (this.isAfterthought(clause, utterance, audience, command)) return AFTERTHOUGHT;
    if (isPromise || isPurpose) return understood(speech.direct(audience.foremost[0], utterance));

    // "Can I have it?" is about what they were last asked, and not about whatever else IT could be.
    const { listener } = audience;
    const wantsSubject =
      utterance.isWanting && / (?:it|them|one|some)(?: back)?$/.test(utterance.said) && !isItem(command?.noun);
    if (this.hasSpoken && /^(?:do you have|have you(?: got)?) (?:any|some|one)$/.test(utterance.said))
      return AFTERTHOUGHT;
    if (wantsSubject && listener && this.asked)
      return this.hasSpoken ? AFTERTHOUGHT : understood(speech.command('ask', listener, this.asked));

    const { kind } = reading;
    const addressees = audience.addresseesOf({ utterance, kind, command, offered: speech.offeredBy(utterance) });
    if (addressees.length > 1) return this.askWhom(utterance, addressees, scene);
    if (addressees.length === 1) return understood(speech.direct(addressees[0], utterance));
    // A question that nobody has an answer to is best met by a look at what it is about.
    const isUnanswered = utterance.isQuestion && !command && !isGuess && kind !== 'question';
    const subject = isUnanswered ? audience.subjectOf(utterance.content) : undefined;
    return understood(subject && speech.command('examine', subject));
  }

  /** "Can I help?" and "can you help me?" have the one word of HELP in them, and are meant for whoever is here. */
  offerOfHelp(clause: string, scene: Scene): Interpretation | typeof AFTERTHOUGHT | undefined {
    const words = wordsOf(clause);
    const question = stockQuestionIn(words);
    const isPersonal = question === 'trouble' || (question === 'advice' && words.includes('you'));
    const noun = isPersonal ? this.foremostIn(scene).at(0) : undefined;
    if (noun && this.hasSpoken) return AFTERTHOUGHT;
    return understood(noun && { verb: scene.world.verbs.verb('ask'), noun, words });
  }

  /** Whether a clause is speech however little it comes to: it calls to someone, quotes a topic, or keeps up the talk. */
  claims(clause: string, scene: Scene): boolean {
    if (this.rulebook.topics.size === 0) return false;
    const audience = this.audienceIn(scene);
    const { speakers, isEngaged } = audience;
    if (speakers.length === 0) return false;
    const words = wordsOf(clause);
    return (
      this.isPromise(clause, scene) ||
      (isEngaged && promptIn(words) !== undefined) ||
      (clause.includes(',') && new Utterance(clause, speakers, scene.world.verbs, true).addressee !== undefined) ||
      (words.length > 2 && speakers.some((one) => audience.dialogueWith(one).quotedBy(words)))
    );
  }

  /** Whether what sounds like a question about the game is one for someone here: their "clue" is not its HINT. */
  isTopic(clause: string, scene: Scene): boolean {
    const words = wordsOf(clause);
    if (!ABOUT_THE_GAME.test(words.join(' '))) return false;
    const audience = this.audienceIn(scene);
    const { listener, isEngaged, speakers } = audience;
    const isNamed = !!listener && isEngaged && audience.dialogueWith(listener).hasTopicNamed(words.slice(-1));
    const knows = (dialogue: Dialogue): boolean =>
      !!dialogue.quotedBy(words) || (words[0] === 'how' && dialogue.isAbout(words));
    if (words[0] === 'how' && calledBy(words.slice(-1), speakers) && clause.includes(',')) return true;
    const isFollowUp = isEngaged && words[0] === 'how' && !!commandAskedFor(clause)?.startsWith('hint');
    return isNamed || isFollowUp || speakers.some((one) => knows(audience.dialogueWith(one)));
  }

  /** "I'll find it for you" and "wait here", to someone who is being talked to, are no commands. */
  private isPromise(clause: string, scene: Scene): boolean {
    return PROMISE.test(wordsOf(clause).join(' ')) && (/\byour?\b/i.test(clause) || this.audienceIn(scene).isEngaged);
  }

  /** Whether it needs no answer in a line that gets another. */
  isSmall({ verb, noun, words }: Command, clause: string, scene: Scene, line: Line): boolean {
    if (verb.id !== 'ask' || !words || line.later.length === 0 || !isSpeaker(noun, this.rulebook))
      return verb.id === 'say' && !/^(?:tell|say) /i.test(clause);
    return !this.audienceIn(scene).dialogueWith(noun).find(words);
  }

  foremostIn(scene: Scene): readonly Entity[] {
    return this.audienceIn(scene).foremost;
  }

  private audienceIn(scene: Scene): Audience {
    return new Audience(this.rulebook, scene, this.listener, this.isUnderWay);
  }

  /** Outside a conversation, a clause that begins with its verb and acts on the world is not speech. */
  private isPlainCommand({ verb, word, direction, noun }: Command, clause: string): boolean {
    if (this.isUnderWay || /[,?]|\b(?:me|you|please)\b/i.test(clause)) return false;
    if (direction !== undefined && !noun) return true;
    if (clause === word && verb.traits.passive && !SPEAKING.includes(verb.id) && !SMALL_TALK.includes(verb.id))
      return true;
    const isSocial = SPEAKING.includes(verb.id) || SMALL_TALK.includes(verb.id) || verb.traits.outOfWorld;
    return !isSocial && noun !== undefined && clause.toLowerCase().startsWith(`${word} `);
  }

  /** An author's rule on these very words, such as a password or a bare YES, has the first say. */
  private hasRule(command: Command): boolean {
    const entries = this.rulebook.matching(command.verb.id, command);
    return entries.some(({ trigger }) => trigger.words !== undefined || !command.noun);
  }

  /** Small talk is no better than no command at all, even where it has found a noun in the sentence. */
  private isSmallTalk(command: Command, clause: string, { state }: Scene): boolean {
    const { verb, noun } = command;
    if (verb.id !== 'ask' && !SMALL_TALK.includes(verb.id)) return false;
    if (!noun || noun.sortIn(state) === 'self') return true;
    if (verb.id === 'say' || verb.id === 'think') return !/\b(?:to|into|down|about)\b/i.test(clause);
    const isAnswered = noun.replies.has(verb.id) || this.rulebook.matching(verb.id, command).length > 0;
    return !isAnswered && verb.id !== 'ask' && verb.id !== 'persuade';
  }

  /** ASK, TELL or SAY, with a name and some words. */
  private reported(command: Command, { speakers }: Audience, speech: Speech): Command | undefined {
    const { verb, noun, words, preposition } = command;
    if (!words || (verb.id !== 'say' && !ADDRESSING.includes(verb.id))) return undefined;
    const named = speakers.find((one) => one === noun);
    // In "ask Aunt Agnes why", the noun may have been cut short at "aunt".
    const start = preposition ? 0 : words.findIndex((word) => !named?.names.has(stemOf(word)));
    if (named) return speech.indirect(named, command, words.slice(Math.max(0, start)));
    const meant = verb.id === 'ask' && !preposition && words.length > 1 && calledBy(words.slice(0, 1), speakers);
    return meant ? speech.command('ask', meant, words.slice(1)) : undefined;
  }

  /** "Go on", "pardon?" and "the second one", in the middle of a conversation. */
  private prompted(clause: string, audience: Audience, speech: Speech): Command | undefined {
    const { listener } = audience;
    if (!listener || !audience.isEngaged) return undefined;
    const words = wordsOf(clause).filter((word) => word !== 'please');
    const choice = choiceIn(words, audience.dialogueWith(listener).offered.length);
    const isAnswer = words[0] === 'say' && (choice ?? 0) > audience.dialogueWith(listener).offered.length;
    if (choice && !isAnswer) return speech.command('ask', listener, [String(choice)]);
    const prompt = promptIn(words);
    const dialogue = audience.dialogueWith(listener);
    const last =
      /^(?:yes|yeah|sure|ok|okay)\b/.test(words.join(' ')) && prompt && this.asked && dialogue.find(this.asked);
    const accepted = last && new TopicGuesser(dialogue).acceptanceOf(last);
    if (accepted) return speech.command('ask', listener, [String(dialogue.offered.indexOf(accepted) + 1)]);
    if (prompt === 'repeat') return speech.command(this.asked ? 'ask' : 'talk', listener, this.asked);
    return prompt === undefined ? undefined : speech.command('ask', listener, words);
  }

  /** The "I am starving" of "Is there any food? I am starving." */
  private isAfterthought(
    clause: string,
    { isQuestion, isHandingOver, offer, content, request, courtesy, isWanting }: Utterance,
    audience: Audience,
    command?: Command,
  ): boolean {
    if (this.hasGiven && isHandingOver) return true;
    if (
      command ||
      !this.hasSpoken ||
      isQuestion ||
      isWanting ||
      (offer ?? request ?? courtesy) ||
      (this.rulebook.world.verbs.has(content[0]) && !/^(?:im|ive|ill|id|youre)$/.test(content[0]))
    )
      return false;
    const dialogue = audience.dialogueWith(audience.foremost[0]);
    const topic = dialogue.find(content);
    return !topic || !(topic.hasEffects || (/^ask /i.test(clause) && !dialogue.isHeard(topic)));
  }

  private askWhom(utterance: Utterance, addressees: readonly Entity[], { world }: Scene): Interpretation {
    this.pending = utterance;
    const names = addressees.map(({ the }) => the);
    return { kind: 'question', text: world.wording.of('ask-addressee', { list: listOf(names, 'or') }), span: [0, 0] };
  }
}

/** Someone whom the player calls to, and who is elsewhere. */
function absenteeIn(clause: string, scene: Scene): Entity | undefined {
  if (!clause.includes(',')) return undefined;
  const { characters, verbs } = scene.world;
  return new Utterance(
    clause,
    characters.filter((one) => !scene.isShown(one)),
    verbs,
    true,
  ).addressee;
}
