import { FUNCTION_WORDS, stockQuestionIn } from '../../language/questions';
import { isHarmful } from '../../language/relatedVerbs';
import { keywordsOf } from '../../language/retrieval';
import { stemOf, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { isEverywhere } from '../../model/everywhere';
import { Entity, type Noun } from '../../model/noun';
import { Roamer } from '../../model/roamer';
import type { Scene } from '../../model/scene';
import { isItem } from '../../model/thing';
import { Dialogue, speakersIn } from '../../rules/dialogue';
import { Knowledge } from '../../rules/knowledge';
import { Request } from '../../rules/request';
import type { Rulebook } from '../../rules/rulebook';
import { type Topic } from '../../rules/topic';
import type { Interpretation } from '../grammar/interpretation';
import { isEnglish } from '../scope/dictionary';
import { calledBy, type Utterance } from './utterance';

/** What the game makes of a question, which someone who is being talked to may answer better. */
const ENQUIRING = ['examine', 'search', 'locate', 'count'];

const INTENTION =
  /^(?:ill|i will|id like|id better|im going to|lets?(?: me)?) (?:go|have|take|check|see|look|try|head|closer)\b/;
const CONSUMING = wordSet('eat drink taste wear pour');
const DEEDS = wordSet('give show put pick drop open unlock use throw examine look search push pull read');

/** A clause that names nobody, with what else it could be. */
export interface Unaddressed {
  readonly utterance: Utterance;
  /** The kind of its reading as a command. */
  readonly kind: Interpretation['kind'];
  /** That command, if it is more than small talk. */
  readonly command?: Command;
  /** The carried thing that it offers. */
  readonly offered?: Noun;
}

const firstFilled = <Item>(...lists: (readonly Item[])[]): readonly Item[] =>
  lists.find(({ length }) => length > 0) ?? [];

/** Those who can hear the player in one scene, and which of them a clause is meant for. */
export class Audience {
  readonly speakers: readonly Entity[];
  /** Whom the player last spoke to, if they are still here. */
  readonly listener: Entity | undefined;
  /** Whether the last command was spoken to the listener. */
  readonly isEngaged: boolean;

  constructor(
    readonly rulebook: Rulebook,
    readonly scene: Scene,
    listener: Noun | undefined,
    isUnderWay: boolean,
  ) {
    this.speakers = speakersIn(scene, rulebook);
    this.listener = this.speakers.find((one) => one === listener);
    this.isEngaged = isUnderWay && this.listener !== undefined;
  }

  /** The listener, or else those who are not just passing through. */
  get foremost(): readonly Entity[] {
    const { characters, listener, scene } = this;
    const staying = characters.filter((one) => !(one instanceof Roamer && one.isRoaming(scene.state)));
    const talkers = staying.filter((one) => this.dialogueWith(one).all.length > 0);
    return listener ? [listener] : firstFilled(talkers, staying, characters, this.speakers);
  }

  dialogueWith(speaker: Entity): Dialogue {
    return new Dialogue(this.rulebook, speaker, this.scene);
  }

  /** The first thing here that some words name. */
  subjectOf(words: readonly string[]): Noun | undefined {
    const nouns = this.scene.nouns.flat().filter((noun) => !isEverywhere(noun));
    const stems = words.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf);
    return stems.flatMap((stem) => nouns.find(({ names }) => names.hasHead(stem)) ?? []).at(0);
  }

  /** The choice of a greeting that is one of the listener's own topics. */
  listing(words: readonly string[]): Command | undefined {
    const [noun, ...others] = this.foremost;
    const isListed = ({ ask = '' }: Topic): boolean =>
      /^(?:good|hello)/i.test(ask) && wordsOf(ask).join() === words.join();
    const isChosen = noun && others.length === 0 && this.dialogueWith(noun).offered.some(isListed);
    return isChosen ? { verb: this.scene.world.verbs.verb('ask'), noun, words } : undefined;
  }

  /** Whoever would do as these words ask: "Please sign my thesis." */
  obliging(words: readonly string[]): Entity | undefined {
    const { rulebook, scene } = this;
    const id = scene.world.verbs.meaningOf(words[0])?.id ?? '';
    if (DEEDS.has(id) || CONSUMING.has(id) || isHarmful(id)) return undefined;
    return this.characters.find(
      (one) => new Request(rulebook, one, words, scene).command ?? this.dialogueWith(one).find(words)?.hasEffects,
    );
  }

  /** None, if it is for the game. More than one means that the player has to choose. */
  addresseesOf(clause: Unaddressed): readonly Entity[] {
    const possible =
      this.ofFormula(clause) ?? this.ofDealing(clause) ?? this.ofQuestion(clause) ?? this.ofRemark(clause);
    const mentioned = possible.filter((one) => clause.utterance.content.some((word) => calledBy([word], [one])));
    return mentioned.length === 1 ? mentioned : possible;
  }

  private get characters(): Entity[] {
    return this.speakers.filter((one) => one instanceof Character);
  }

  /** A number, a greeting or a courtesy. */
  private ofFormula({ utterance, command, kind }: Unaddressed): readonly Entity[] | undefined {
    const { foremost } = this;
    const { said } = utterance;
    if (/^\d+$/.test(said)) return command ? [] : foremost.filter((one) => this.dialogueWith(one).offered.length > 0);
    if (utterance.isGreeting) return this.hasObject(command) ? [] : foremost;
    if (utterance.isAddress) return kind === 'question' ? foremost : [];
    if (!utterance.courtesy) return undefined;
    return foremost.length > 1 || (this.hasObject(command) && !/ (?:about|for) /.test(said)) ? [] : foremost;
  }

  /** A listed topic, an offer or a request. */
  private ofDealing({ utterance, command, offered }: Unaddressed): readonly Entity[] | undefined {
    const { foremost, isEngaged, rulebook, scene } = this;
    const { request } = utterance;
    const isTaking =
      command?.verb.id === 'pick' &&
      isItem(command.noun) &&
      scene.canAccess(command.noun, 'grasp') &&
      !scene.keeperOf(command.noun);
    const quoted = !isTaking && (!command || isEngaged || utterance.isQuestion) ? this.quoted(utterance) : [];
    if (quoted.length > 0) return quoted;
    if (offered && !command?.second) return utterance.isSecondPerson || !command || isEngaged ? foremost : [];
    const claimed = utterance.offer === 'show' && command?.verb.id !== 'inventory' ? this.knowing(utterance) : [];
    if (claimed.length > 0) return claimed;
    if (
      /^give me /.test(utterance.said) ||
      (utterance.isWanting && isItem(command?.noun) && scene.keeperOf(command.noun))
    )
      return this.likeliest(utterance);
    if (utterance.isWanting)
      return isTaking || command?.second || (command?.verb.id === 'buy' && rulebook.matching('buy', command).length > 0)
        ? []
        : firstFilled(
            this.informed(utterance),
            (isEngaged && !command) ||
              command?.verb.id === 'examine' ||
              (/^(?:can|could|may) /.test(utterance.said) && !command)
              ? foremost
              : [],
          );
    if (!request) return undefined;
    const granting = this.speakers.filter((one) => new Request(rulebook, one, request, scene).command);
    // "Can you open the box?" may be no more than a polite way to give the command.
    const isFavour = foremost.some((one) => one instanceof Character && !scene.followers.includes(one));
    const isForGame =
      command &&
      !isEngaged &&
      !(isFavour && utterance.isFavour) &&
      (this.hasObject(command) || this.knowing(utterance).length === 0);
    return granting.length > 0 || isForGame ? granting : this.likeliest(utterance);
  }

  private ofQuestion({ utterance, command, kind }: Unaddressed): readonly Entity[] | undefined {
    if (!utterance.isQuestion) return undefined;
    const { foremost, isEngaged } = this;
    const { content } = utterance;
    const knowing = this.knowing(utterance);
    const isOutOfWorld = command?.verb.traits.outOfWorld === true;
    const isEnquiry = !command || isOutOfWorld || ENQUIRING.includes(command.verb.id);
    if (command?.room && this.naming(content.slice(-1)).length === 0) return [];
    if (utterance.isSecondPerson) return isEnquiry || utterance.opener !== 'can' ? this.likeliest(utterance) : [];
    if (command?.verb.id === 'inventory') return [];
    // What is wrong with someone is for them to say.
    const ailing = /^what (?:is )?(?:wrong|the matter) with /.test(utterance.said)
      ? this.characters.find((one) => one === command?.noun)
      : undefined;
    if (ailing) return [ailing];
    if (/^how much (?:is|are|for|does|do) /.test(utterance.said) && !/ (?:in|left|weigh|worth)\b/.test(utterance.said))
      return this.likeliest(utterance);
    const hasAnswer = command && (command.verb.id === 'goal' || !isOutOfWorld);
    const isGeneral = keywordsOf(content).length === 0;
    if (!isEnquiry || (hasAnswer && !isEngaged && (isGeneral || knowing.length === 0))) return [];
    if (
      this.hasObject(command) &&
      (command?.verb.id === 'search' || / there .+ (?:in|on|under|behind) /.test(utterance.said))
    )
      return [];
    if (utterance.isAboutState && !isEngaged && command?.verb.id === 'examine' && this.hasObject(command)) return [];
    const isLook = command?.verb.id === 'examine' && !(command.noun instanceof Character);
    if (knowing.length > 0)
      return isLook && !isEngaged && /^what (?!about)(?!.* (?:of|for|to) )/.test(utterance.said) ? [] : knowing;
    if (stockQuestionIn(content) && (isEngaged || !command)) return foremost;
    if (isEngaged && command?.verb.id === 'how-to') return foremost;
    const isOnePerson = foremost.length === 1 && foremost[0] instanceof Character;
    const informed = command ? [] : this.informed(utterance);
    if (informed.length > 0) return informed;
    if (
      command ||
      !isOnePerson ||
      (this.subjectOf(content) && !(isEngaged && /^(?:who|why|when|where|how) /.test(utterance.said)))
    )
      return [];
    return isEngaged || kind === 'failure' || !new Knowledge(this.rulebook, this.scene).sourceFor(content)
      ? foremost
      : [];
  }

  private ofRemark({ utterance, command, kind }: Unaddressed): readonly Entity[] {
    const { isEngaged, scene } = this;
    const { content, opener, isReported, isSecondPerson } = utterance;
    if (opener === 'tell' && isReported && (isSecondPerson || isEngaged || this.informed(utterance).length > 0))
      return this.likeliest(utterance);
    if (command) {
      const isBareName = command.verb.id === 'examine' && !scene.world.verbs.has(opener);
      return isEngaged && isBareName ? this.naming(content) : [];
    }
    if (opener === 'tell' || opener === 'ask') {
      const namesAnother = this.subjectOf(content.slice(0, 1)) ?? calledBy(content.slice(0, 1), scene.world.characters);
      return isReported && !namesAnother ? this.likeliest(utterance) : [];
    }
    // "I give him the letter" tells what the player does, even where there is no letter.
    if (opener === 'i' && DEEDS.has(scene.world.verbs.meaningOf(content[1])?.id ?? '') && !isSecondPerson) return [];
    if (!isSecondPerson && INTENTION.test(utterance.said) && !utterance.isPromise) return [];
    const isSentence = content.length > 1;
    const naming = isEngaged || isSentence || isReported ? this.naming(content) : [];
    if (naming.length > 0) return naming;
    const isVerbless = isEnglish(opener) && !scene.world.verbs.has(opener) && content.length > 2;
    if (kind === 'understood' || (kind === 'failure' && (utterance.isStatement || isVerbless)))
      return (isEngaged || isSecondPerson || this.isConfided(utterance)) && isSentence
        ? this.likeliest(utterance)
        : this.knowing(utterance);
    return kind === 'failure' && isSentence && stockQuestionIn(content) ? this.foremost : [];
  }

  /** "I'll be right back", with one person here to hear it. */
  private isConfided({ said, content }: Utterance): boolean {
    const [person, ...others] = this.foremost;
    return (
      person instanceof Character &&
      others.length === 0 &&
      /^(?:im|i am|ill|i will|it (?:is )?ok)/.test(said) &&
      !this.subjectOf(content)
    );
  }

  private hasObject(command: Command | undefined): boolean {
    return command?.noun !== undefined && command.noun.sortIn(this.scene.state) !== 'self';
  }

  /** Those whose list of topics has these words, or nearly. */
  private quoted({ said }: Utterance): readonly Entity[] {
    const { listener } = this;
    const words = wordsOf(said);
    // What can be asked of anyone does not show who is meant.
    if (this.foremost.length > 1 && stockQuestionIn(words)) return [];
    const among = listener && this.dialogueWith(listener).find(words) ? [listener] : this.speakers;
    return among.filter((one) => this.dialogueWith(one).quotedBy(words));
  }

  private naming(words: readonly string[]): readonly Entity[] {
    return this.foremost.filter((one) => this.dialogueWith(one).hasTopicNamed(words));
  }

  private knowing({ content }: Utterance, among = this.foremost): readonly Entity[] {
    return among.filter((one) => this.dialogueWith(one).find(content));
  }

  /** Those who have a topic for it: first whoever holds the thing that it is about, and last anyone else here. */
  private informed(utterance: Utterance): readonly Entity[] {
    const subject = this.subjectOf(utterance.content);
    const keeping = this.characters.filter((one) => subject instanceof Entity && this.scene.keeperOf(subject) === one);
    const groups = [keeping, this.foremost, this.isEngaged ? [] : this.characters];
    return firstFilled(...groups.map((among) => this.knowing(utterance, among)));
  }

  private likeliest(utterance: Utterance): readonly Entity[] {
    return firstFilled(this.informed(utterance), this.foremost);
  }
}
