import { listOf } from '../../core/text/english';
import { QUESTION_WORDS, stockQuestionIn } from '../language/questions';
import { ARTICLES, stemOf, tokenise, wordSet, wordsOf } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import type { Entity, Noun } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Scene } from '../model/scene';
import { Dialogue, speakersIn } from '../rules/dialogue';
import { Request } from '../rules/request';
import type { Rulebook } from '../rules/rulebook';
import type { Interpretation } from './interpretation';

const ADDRESSING = ['talk', 'ask', 'order'];
/** Verbs that stand for a line which the game can only make small talk of. */
const SMALL_TALK = ['question', 'confide', 'act', 'yes', 'say', 'exclaim', 'persuade'];
/** Verbs that are meant for the listener when they name nobody. */
const COURTESIES = ['thank', 'goodbye', 'apologise'];
const INTERJECTIONS = wordSet('so and but well oh um er hey hi hello ok okay now then please sorry excuse ,');
const GREETINGS = wordSet('hello hi hey greetings howdy hullo good');
const SAYING = wordSet('say answer reply respond ask');
const SECOND_PERSON = wordSet('you your yours yourself youre youve u');
const STATEMENT_OPENERS = wordSet(`
  i im ive id ill we you youre he she they it its this that there the my your yes yeah yep no nope not`);
const PRONOUNS = wordSet('it them him her that this');
const POLITE_REQUEST = /^(?:(?:can|could|will|would|wont) you|i (?:want|need|would like) you to|id like you to) (?=.)/;
const ASKING_LEAVE = /^(?:can|could|may|shall) (?:i|we) /;
const TELLING = /^(?:tell|teach) (?:me|us) (?:more )?(?:about )?(?=.)/;
const LONGEST_NAME = 4;

/** A line as something said: its words, and whom it names as the one spoken to. */
interface Utterance {
  readonly words: readonly string[];
  readonly addressee?: Entity;
  readonly isSecondPerson: boolean;
}

/** Whom the player is talking to, and which lines are meant for them rather than for the game. */
export class Conversation {
  /** Whom the player last spoke to. */
  private listener: Noun | undefined;
  /** Whether the last command was spoken to them. */
  private isUnderWay = false;
  /** What was said when the game had to ask to whom. */
  private unaddressed: Utterance | undefined;
  private scene!: Scene;
  private speakers: readonly Entity[] = [];

  constructor(
    private readonly rulebook: Rulebook,
    /** What a pronoun stands for. */
    private readonly meaningOf: (pronoun: string, scene: Scene) => readonly Noun[] | undefined,
  ) {}

  note({ verb, noun }: Command): void {
    if (SMALL_TALK.includes(verb.id) && !noun) return;
    this.isUnderWay = ADDRESSING.includes(verb.id) && noun !== undefined;
    if (this.isUnderWay) this.listener = noun;
  }

  /**
   * @param asCommand what the clause comes to when it is read as a command
   * @returns nothing unless it is better read as speech
   */
  interpret(clause: string, asCommand: Interpretation, scene: Scene): Interpretation | undefined {
    const { unaddressed } = this;
    this.unaddressed = undefined;
    this.scene = scene;
    this.speakers = speakersIn(scene, this.rulebook);
    const command = asCommand.kind === 'understood' ? asCommand.command : undefined;
    if (this.speakers.length === 0) {
      const isForSomeone = command?.verb.id === 'question' && this.utteranceOf(clause, command).isSecondPerson;
      return isForSomeone && !this.hasRule(command) ? this.understood('ask', undefined) : undefined;
    }
    if (command && this.hasRule(command)) return undefined;

    const answer = unaddressed && this.speakerNamed(wordsOf(clause));
    if (answer) return this.speech(answer, unaddressed.words);
    if (command?.words && ADDRESSING.includes(command.verb.id) && this.speakers.includes(command.noun as Entity))
      return { kind: 'understood', command: { ...command, words: this.withoutPronouns(command.words, command.noun) } };

    const utterance = this.utteranceOf(clause, command);
    if (utterance.addressee) return this.speech(utterance.addressee, utterance.words);
    const forListener = this.forListener(utterance, asCommand);
    if (forListener) return forListener;
    const [addressee, ...others] = this.addresseesOf(utterance, asCommand);
    if (others.length === 0) return addressee && this.speech(addressee, utterance.words);
    this.unaddressed = utterance;
    const list = listOf(
      [addressee, ...others].map(({ the }) => the),
      'or',
    );
    return { kind: 'question', text: scene.world.wording.of('ask-addressee', { list }), span: [0, 0] };
  }

  private get presentListener(): Entity | undefined {
    return this.speakers.find((one) => one === this.listener);
  }

  /** Whom a line that names nobody is for: the listener, or else those who are not just passing through. */
  private get audience(): readonly Entity[] {
    const { presentListener, speakers, scene } = this;
    const characters = speakers.filter((one) => one instanceof Character);
    const staying = characters.filter((one) => !(one instanceof Roamer && one.isRoaming(scene.state)));
    return presentListener ? [presentListener] : ([staying, characters].find(({ length }) => length > 0) ?? speakers);
  }

  /** An author's rule on these very words, such as a password, has the first say. */
  private hasRule(command: Command): boolean {
    return !!command.words && this.rulebook.matching(command.verb.id, command).some(({ trigger }) => trigger.words);
  }

  private utteranceOf(clause: string, command: Command | undefined): Utterance {
    const all = tokenise(clause).map(({ word }) => word);
    const isSecondPerson = all.some((word) => SECOND_PERSON.has(word));
    const start = all.findIndex((word, at) => !INTERJECTIONS.has(word) && !(word === 'me' && all[at - 1] === 'excuse'));
    const words = all.slice(Math.max(start, 0));
    if (command?.verb.id === 'say' && this.speakers.includes(command.noun as Entity))
      return { words: command.words ?? [], addressee: command.noun as Entity, isSecondPerson };

    for (let end = Math.min(LONGEST_NAME, words.length - 1); end > 0; end--) {
      // Without a comma, "cook the egg" is a command, and "cook who are you" is not.
      const isSetOff = words[end] === ',' || (!command && this.startsSpeech(words[end]));
      const addressee = isSetOff ? this.speakerNamed(words.slice(0, end)) : undefined;
      if (addressee) return { words: words.slice(words[end] === ',' ? end + 1 : end), addressee, isSecondPerson };
    }
    const comma = words.lastIndexOf(',');
    const isList = words.includes('and');
    const addressee = comma > 0 && !isList ? this.speakerNamed(words.slice(comma + 1)) : undefined;
    return { words: addressee ? words.slice(0, comma) : words, addressee, isSecondPerson };
  }

  private startsSpeech(word: string): boolean {
    return QUESTION_WORDS.has(word) || word === 'please' || this.scene.world.verbs.has(word);
  }

  private speakerNamed(phrase: readonly string[]): Entity | undefined {
    const words = phrase.filter((word) => !ARTICLES.has(word));
    const stems = words.map(stemOf);
    const named = this.speakers.filter(
      ({ names }) => names.fit(words.join(' '), stems) > 0 && stems.some((stem) => names.hasHead(stem)),
    );
    return named.length === 1 ? named[0] : undefined;
  }

  /** THANKS, GOODBYE, and a TALK or an ASK that names nobody. */
  private forListener({ words }: Utterance, asCommand: Interpretation): Interpretation | undefined {
    const [noun, ...others] = this.audience;
    if (others.length > 0) return undefined;
    if (asCommand.kind === 'question' && words.length === 1 && ['talk', 'topics', 'ask'].includes(words[0]))
      return this.understood('talk', noun);
    if (asCommand.kind !== 'understood') return undefined;
    const { command } = asCommand;
    // GOODBYE out of the blue may be meant for the game.
    if (command.verb.id === 'goodbye' && noun !== this.listener) return undefined;
    return COURTESIES.includes(command.verb.id) && !command.noun ? this.understood(command.verb.id, noun) : undefined;
  }

  /** Those for whom a line that names nobody may be meant. None, if it is a command to the game. */
  private addresseesOf({ words: spoken, isSecondPerson }: Utterance, asCommand: Interpretation): readonly Entity[] {
    const { rulebook, scene, presentListener } = this;
    const command = asCommand.kind === 'understood' ? asCommand.command : undefined;
    const isUnderWay = this.isUnderWay && presentListener !== undefined;
    const anyone = this.audience;
    const said = spoken.join(' ');
    const words = this.contentOf(spoken);
    const dialogueWith = (one: Entity): Dialogue => new Dialogue(rulebook, one, scene);
    const knowing = (): Entity[] => anyone.filter((one) => dialogueWith(one).find(words));
    const likeliest = (): readonly Entity[] => (knowing().length > 0 ? knowing() : anyone);
    const isSmallTalk = command !== undefined && SMALL_TALK.includes(command.verb.id) && !command.noun;

    const isQuoted = (one: Entity): boolean => dialogueWith(one).open.some((topic) => topic.isAskedBy(wordsOf(said)));
    if (isUnderWay && anyone.some(isQuoted)) return anyone;
    if (GREETINGS.has(words[0]) && words.length === 1 && (isSmallTalk || asCommand.kind === 'question')) return anyone;
    if (/^\d+$/.test(said)) return command ? [] : anyone.filter((one) => dialogueWith(one).offered.length > 0);
    if (TELLING.test(said) || (spoken[0] === 'ask' && words.length > 0 && !command)) {
      return spoken[0] !== 'ask' || spoken[1] === 'about' || QUESTION_WORDS.has(spoken[1]) ? likeliest() : [];
    }
    const request = this.requestIn(spoken);
    if (request) {
      const isGranted = (one: Entity): boolean => new Request(rulebook, one, request, scene).command !== undefined;
      return isUnderWay || !command || isSmallTalk ? likeliest() : anyone.filter(isGranted);
    }
    if (QUESTION_WORDS.has(spoken[0]) && spoken.length > 1) {
      if (command && !isSmallTalk && ASKING_LEAVE.test(said)) return [];
      if (isSecondPerson || command?.verb.id === 'question') return likeliest();
      if (isUnderWay && (!command || isSmallTalk || stockQuestionIn(words))) return anyone;
      return isUnderWay || !command || isSmallTalk ? knowing() : [];
    }
    const isNamed = (one: Entity): boolean => dialogueWith(one).open.some((topic) => topic.isNamed(words));
    const isBareName = !command || (command.verb.id === 'examine' && !scene.world.verbs.has(spoken[0]));
    if (isUnderWay && isBareName && anyone.some(isNamed)) return anyone;
    const isStatement = isSmallTalk || (asCommand.kind === 'failure' && STATEMENT_OPENERS.has(spoken[0]));
    if (!isStatement) return [];
    const isAloud = command?.verb.id === 'say' && QUESTION_WORDS.has(words[0]);
    return isAloud || ((isUnderWay || isSecondPerson) && words.length > 1) ? likeliest() : knowing();
  }

  /** The "open the gate" of "could you open the gate". "Can you tell me" and "can you help" are questions. */
  private requestIn(spoken: readonly string[]): string[] | undefined {
    const said = spoken.filter((word) => word !== 'please' && word !== ',').join(' ');
    const words = wordsOf(said.replace(POLITE_REQUEST, ''));
    return POLITE_REQUEST.test(said) && !['tell', 'help'].includes(words[0]) ? words : undefined;
  }

  /** What is said, without the words that only say that it is. */
  private contentOf(spoken: readonly string[]): string[] {
    const words = SAYING.has(spoken[0]) ? spoken.slice(spoken[1] === 'about' ? 2 : 1) : spoken;
    return wordsOf(words.join(' ').replace(TELLING, '')).filter((word) => word !== 'please');
  }

  /** What some words come to when they are said to someone: a greeting, a request, or a question or remark. */
  private speech(addressee: Entity, spoken: readonly string[]): Interpretation {
    const { verbs } = this.scene.world;
    const request = this.requestIn(spoken);
    const words = this.withoutPronouns(request ?? this.contentOf(spoken), addressee);
    const quoted = wordsOf(spoken.join(' '));
    const { open } = new Dialogue(this.rulebook, addressee, this.scene);
    if (open.some((topic) => topic.isAskedBy(quoted))) return this.understood('ask', addressee, quoted);
    if (words.length === 0 || (GREETINGS.has(words[0]) && words.length < 3)) return this.understood('talk', addressee);
    const meaning = verbs.usagesOf(words[0]).find(({ shape }) => shape.fillings(words, 1).length > 0)?.verb.id;
    if (meaning && COURTESIES.includes(meaning)) return this.understood(meaning, addressee);
    const [opener] = spoken.filter((word) => word !== 'please');
    const isRemark = QUESTION_WORDS.has(opener) || STATEMENT_OPENERS.has(opener) || opener !== words[0];
    const isOrder = request ?? (meaning && !isRemark && !SMALL_TALK.includes(meaning) && !ADDRESSING.includes(meaning));
    return this.understood(isOrder ? 'order' : 'ask', addressee, words);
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
