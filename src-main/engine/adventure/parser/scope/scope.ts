import { Fit } from '../../language/name';
import { readOrdinal } from '../../language/numbers';
import { BODY_PARTS } from '../../language/parts';
import { FUNCTION_WORDS } from '../../language/questions';
import type { Verb } from '../../language/verbs/verb';
import { isQuoted, PREPOSITIONS, asOneWord, stemOf, unquoted, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import { describeRoom } from '../../model/description';
import { isEverywhere } from '../../model/everywhere';
import { Doorway, type Exit } from '../../model/exit';
import { namesakesOf } from '../../model/naming';
import { Entity, type Noun } from '../../model/noun';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { NOWHERE, BAG } from '../../model/state';
import { Thing, isItem } from '../../model/thing';
import type { Rulebook } from '../../rules/rulebook';
import { bestOf } from './bestFit';
import { KnownRooms } from './knownRooms';
import { LooseNames } from './looseNames';
import { bestBy, suitabilityOf } from './suitability';

const WALKING = ['enter', 'climb', 'go-to', 'move'];
const ON_A_WAY = ['examine', 'open', 'unlock', 'search', 'look-through', 'follow', 'listen', 'knock', 'use'];
const SHUT = wordSet('locked closed barred');
const DETERMINERS = wordSet('this that these those his her its their our another any either more other');

/** What the player's words can refer to in one scene. */
export class Scope {
  readonly loose = new LooseNames(this);
  readonly rooms: KnownRooms;
  private prose: readonly string[] | undefined;
  private readonly stems = new Map<string, ReadonlySet<string>>();

  constructor(
    readonly scene: Scene,
    readonly rulebook: Rulebook,
  ) {
    this.rooms = new KnownRooms(scene);
  }

  /** Everything here that the player has been told of. */
  get inSight(): Noun[] {
    const { lastSeen } = this.scene.state;
    const [entities, ...scenery] = this.nouns;
    return entities
      .filter((entity) => lastSeen.has(entity.id) && this.scene.canAccess(entity as Entity, 'sight'))
      .concat(...scenery);
  }

  /** Every thing and character that the player has seen, wherever it is now. */
  get remembered(): Entity[] {
    return this.scene.world.entities.filter((entity) => this.scene.state.lastSeen.has(entity.id));
  }

  get nouns(): readonly (readonly Noun[])[] {
    return this.scene.nouns;
  }

  /** The nouns here that fit the words best. More than one means that the player has to choose. */
  find(phrase: readonly string[], verb?: Verb): Noun[] {
    return this.prefer(this.findAll(phrase, verb), verb, phrase);
  }

  /** The same, whether or not the verb makes sense for them, and with each of several identical things. */
  findAll(phrase: readonly string[], verb?: Verb): Noun[] {
    const { world } = this.scene;
    // "The north door" is the thing that stands in that exit.
    const found = this.findAsNamed(phrase, verb).map(
      (noun) => (noun instanceof Doorway && noun.exit.doorIn(world)) || noun,
    );
    return found.length > 1 ? [...new Set(found)] : found;
  }

  namesakesOf(phrase: string): Noun[] {
    return namesakesOf(phrase, this.scene);
  }

  suitability(verb: Verb, noun: Noun): number {
    return suitabilityOf(verb, noun, this.scene, this.rulebook);
  }

  /** Narrows a choice by what the verb could sensibly mean. Of identical things, one will do. */
  prefer(nouns: Noun[], verb: Verb | undefined, phrase: readonly string[]): Noun[] {
    if (nouns.length < 2) return nouns;
    const words = unquoted(phrase);
    if (nouns.some((noun) => noun instanceof Doorway)) {
      if (verb && [...WALKING, 'use'].includes(verb.id) && !words.some((word) => SHUT.has(word))) return nouns;
      return bestBy(nouns, (noun) => this.shutness(noun)).slice(0, 1);
    }
    const suited = verb ? bestBy(nouns, (noun) => this.suitability(verb, noun)) : nouns;
    const printed = bestBy(suited, ({ names }) => Number(names.isPrintedAs(words.join(' '))));
    const hasRule = (noun: Noun): number =>
      Number(!!verb && this.rulebook.forVerb(verb.id).some(({ trigger }) => trigger.noun === noun));
    const firstOf = ({ name }: Noun): Noun =>
      bestBy(
        printed.filter((other) => other.name === name),
        hasRule,
      )[0];
    return printed.filter((noun) => noun === firstOf(noun));
  }

  private shutness(way: Noun): number {
    const { scene } = this;
    if (way instanceof Doorway) return way.exit.isOpen(scene) ? 0 : 1;
    return way instanceof Thing ? Number(way.isClosed(scene.state)) + Number(way.is('locked', scene.state)) : 0;
  }

  private findAsNamed(phrase: readonly string[], verb?: Verb): Noun[] {
    const exact = phrase.length === 1 && isQuoted(phrase[0]) ? this.findExactly(phrase[0]) : [];
    if (exact.length > 0) return exact;
    const counted = this.findByOrdinal(phrase, verb);
    if (counted) return counted;
    const whole = unquoted(phrase);
    // A hand is no hand bell.
    const isBodily = whole.length === 1 && BODY_PARTS.has(whole[0]);
    const named = bestOf(
      isBodily ? this.nouns.map((group) => group.filter(({ names }) => names.hasHead(stemOf(whole[0])))) : this.nouns,
      whole,
    );
    if (named.length > 0) return named;

    if (whole.length > 2 && whole[0] === 'one' && whole[1] === 'of' && whole[2] !== 'one')
      return this.find(whole.slice(2), verb).slice(0, 1);
    const isOne = whole.length > 1 && ['one', 'thing', 'thingy'].includes(whole[whole.length - 1]);
    const singled = isOne ? bestOf(this.nouns, whole.slice(0, -1)) : [];
    if (singled.length > 0) return singled;
    const words = whole.length > 1 && DETERMINERS.has(whole[0]) ? whole.slice(1) : whole;
    const isAnothers = words !== whole && ['his', 'her', 'their'].includes(whole[0]);
    const found = words === whole ? [] : bestOf(isAnothers ? this.nouns.slice(0, -1) : this.nouns, words);
    if (found.length > 0) return found;
    const described = this.loose.find(words);
    return described.length === 0 && verb && [...WALKING, ...ON_A_WAY].includes(verb.id)
      ? this.findWayInto(words)
      : described;
  }

  /** A whole name means the noun that has it, even where its words would sooner mean another. */
  private findExactly(name: string): Noun[] {
    const namesakes = this.namesakesOf(wordsOf(name).join(' '));
    const spelled = bestBy(namesakes, (noun) => Number(asOneWord(noun.name) === name));
    return spelled[0] instanceof Entity ? spelled.filter((noun) => noun instanceof Entity) : spelled.slice(0, 1);
  }

  /** "The second scroll", "scroll 2". */
  private findByOrdinal(phrase: readonly string[], verb?: Verb): Noun[] | undefined {
    if (phrase.length < 2) return undefined;
    const last = phrase[phrase.length - 1];
    const leading = phrase[0] === 'last' ? 0 : readOrdinal(unquoted([phrase[0]]).join(' '));
    const place = leading ?? (/^[1-9]\d*$/.test(last) ? Number(last) : undefined);
    if (place === undefined) return undefined;
    const rest = leading === undefined ? phrase.slice(0, -1) : phrase.slice(1);
    if (!rest.some(isQuoted) && this.namesakesOf(unquoted(phrase).join(' ')).length > 0) return undefined;
    const namesakes = this.namesakesOf(unquoted(rest).join(' '));
    if (namesakes.length < 2 && (leading === undefined || this.isName(phrase))) return undefined;
    const noun = (namesakes.length > 1 ? namesakes : this.findAll(rest.slice(-3), verb)).at(place - 1);
    return noun && [noun];
  }

  isName(words: readonly string[]): boolean {
    return !words.some(isQuoted) && bestOf(this.nouns, words).length > 0;
  }

  /** Whether anything in the world goes by this word, seen or not. */
  isWordForEntity(word: string): boolean {
    const stem = stemOf(word);
    return this.scene.world.entities.some(({ names }) => names.hasHead(stem));
  }

  findRemembered(words: readonly string[]): Noun[] {
    return this.findAmong(this.remembered, words.length > 1 && DETERMINERS.has(words[0]) ? words.slice(1) : words);
  }

  findAmong(nouns: readonly Noun[], words: readonly string[]): Noun[] {
    return bestOf([nouns], unquoted(words));
  }

  /** Whether the room's text uses this word. */
  mentions(word: string): boolean {
    const stem = stemOf(word);
    this.prose ??= describeRoom(this.scene).map(({ text }) => text.normalize('NFD').toLowerCase());
    return this.prose.some((text) => text.includes(stem.slice(0, 3)) && this.stemsOf(text).has(stem));
  }

  /** Whether the room's text, or that of something in it, has these words where a noun would stand. */
  tellsOf(words: readonly string[]): boolean {
    const isPlain = words.length < 4 && words.every((word) => word.length > 2 && !PREPOSITIONS.has(word));
    const { entities, rooms } = this.scene.world;
    const isName = ({ names }: Entity | Room): boolean => names.fit(words.join(' '), words.map(stemOf)) >= Fit.head;
    return isPlain && !entities.some(isName) && !rooms.some(isName) && this.hasRead(words);
  }

  /** Whether they are all that the player knows of someone, or are only in the text of something in the room. */
  tellsOnlyOf(words: readonly string[]): boolean {
    const { world, state } = this.scene;
    const [named] = this.findAmong(world.characters, words);
    return named ? !state.lastSeen.has(named.id) : this.tellsOf(words) && !this.mentions(words[0]);
  }

  /** As `tellsOf`, even if they are the name of something elsewhere. */
  hasRead(words: readonly string[]): boolean {
    const isInRoom = words.every((word) => this.mentions(word)) && words.join('').length > 3;
    return isInRoom || this.findTellingOf(words).length > 0;
  }

  /** What is in sight and has these words in its text, as a sleep pod's may have "the captain". */
  findTellingOf(words: readonly string[]): Noun[] {
    const textOf = (noun: Noun): string =>
      `${noun.text.in(this.scene) ?? ''} ${(noun instanceof Thing && noun.writing.in(this.scene)) || ''}`;
    const tells = (noun: Noun): boolean => words.every((word) => this.stemsOf(textOf(noun)).has(stemOf(word)));
    return words.join('').length > 2 && !FUNCTION_WORDS.has(words.join())
      ? this.inSight.filter((noun) => !isEverywhere(noun) && tells(noun))
      : [];
  }

  /** "The water", for the jug in hand that is said to be full of it. */
  findVesselOf(words: readonly string[], recipient?: Noun): Noun | undefined {
    const isThing = this.findAmong(this.scene.world.entities, words).some(
      (one) => isItem(one) || one instanceof Character,
    );
    const isFull = (noun: Noun): boolean => this.scene.isCarried(noun) && noun.text.variants.length > 1;
    const isWanted = (noun: Noun): boolean =>
      this.rulebook.matching('give', { noun, second: recipient }).some(({ trigger }) => !trigger.hasWildcard);
    const vessels = words.join() === 'drink' ? this.scene.bag.filter(isWanted) : this.findTellingOf(words);
    return isThing ? undefined : vessels.find(isFull);
  }

  /** "The gorse", for the bundle in hand that a rule has cut from the gorse bush in another room. */
  findProductOf(words: readonly string[]): Noun[] {
    const sources = this.findRemembered(words).filter((one) => one instanceof Thing && one.fixed);
    const effects = this.rulebook.commandEntries
      .filter(
        ({ trigger }) =>
          sources.some((one) => one === trigger.noun) && !['search', 'examine', 'open'].includes(trigger.verb.id),
      )
      .flatMap(({ rule }) => rule.consequence.effects);
    return this.scene.bag.filter((thing) =>
      effects.some((effect) => effect.kind === 'moveEntity' && effect.entity === thing && effect.to === BAG),
    );
  }

  /** What a rule has put into it for good, and what the player may still call it by: the logs, for the oven. */
  usedUpIn(noun: Noun): Entity[] {
    const { state } = this.scene;
    return this.rulebook.commandEntries.flatMap(({ trigger: { noun: put, second } }) =>
      second === noun &&
      noun instanceof Thing &&
      put instanceof Entity &&
      put.placeIn(state) === NOWHERE &&
      state.lastSeen.has(put.id)
        ? put
        : [],
    );
  }

  /** Whether the noun's own text uses this word. */
  describes(noun: Noun, word: string): boolean {
    return this.stemsOf(noun.text.in(this.scene) ?? '').has(stemOf(word));
  }

  /** Whether the player may have read it here. */
  knows(word: string): boolean {
    return this.nouns.some((group) => group.some(({ names }) => names.has(stemOf(word)))) || this.mentions(word);
  }

  stemsOf(text: string): ReadonlySet<string> {
    const stems = this.stems.get(text) ?? new Set(wordsOf(text).map(stemOf));
    this.stems.set(text, stems);
    return stems;
  }

  /** "Enter the kitchen", where that is next door, or an exit by the words of its sentence. */
  private findWayInto(words: readonly string[]): Noun[] {
    const rooms = this.rooms.findNextDoor(words);
    const isNamed = (exit: Exit): boolean => rooms.some(({ id }) => id === exit.to);
    // "Open the airlock", "go towards the dripping".
    const isToldOf = (exit: Exit): boolean =>
      words.every((word) => word.length > 3 && !FUNCTION_WORDS.has(word) && !PREPOSITIONS.has(word)) &&
      words.every((word) => this.stemsOf(exit.sentence(this.scene)).has(stemOf(word))) &&
      !this.isWordForEntity(words[words.length - 1]);
    const named = this.scene.exits.filter(isNamed);
    return (named.length > 0 ? named : this.scene.exits.filter(isToldOf)).map((exit) => exit.doorway);
  }
}
