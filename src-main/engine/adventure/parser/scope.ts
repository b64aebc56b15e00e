import { Fit } from '../language/name';
import type { Verb } from '../language/verbs/verb';
import { PREPOSITIONS, stemOf, wordSet, wordsOf } from '../language/words';
import { Character } from '../model/characters';
import { describeRoom } from '../model/description';
import { Doorway, type Exit } from '../model/exit';
import { Entity, type Noun } from '../model/noun';
import type { Room } from '../model/room';
import type { Scene } from '../model/scene';
import { isItem } from '../model/thing';
import type { Rulebook } from '../rules/rulebook';
import { operatorFor } from '../rules/senses';

const BODY = wordSet('body corpse remains');
const WALKING = ['enter', 'climb', 'go-to', 'move'];
const SHUT = wordSet('locked closed barred');
const DETERMINERS = wordSet('this that these those his her its their another');

/** What the player's words can refer to in one scene. */
export class Scope {
  private groups: (readonly Noun[])[] | undefined;
  private prose: readonly string[] | undefined;
  private readonly stems = new Map<string, ReadonlySet<string>>();

  constructor(
    readonly scene: Scene,
    readonly rulebook: Rulebook,
  ) {}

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

  get visited(): Room[] {
    const { world, state } = this.scene;
    return [...state.visited].map((id) => world.room(id));
  }

  /** The nouns here that fit the words best. More than one means that the player has to choose. */
  find(phrase: readonly string[], verb?: Verb): Noun[] {
    const { world } = this.scene;
    // "The north door" is the thing that stands in that exit.
    const found = this.findAsNamed(phrase, verb).map(
      (noun) => (noun instanceof Doorway && noun.exit.doorIn(world)) || noun,
    );
    return found.length > 1 ? [...new Set(found)] : found;
  }

  private findAsNamed(phrase: readonly string[], verb?: Verb): Noun[] {
    if (phrase.length > 2 && phrase[0] === 'one' && phrase[1] === 'of' && phrase[2] !== 'one')
      return this.find(phrase.slice(2), verb).slice(0, 1);
    const words = phrase.length > 1 && DETERMINERS.has(phrase[0]) ? phrase.slice(1) : phrase;
    const isAnothers = words !== phrase && ['his', 'her', 'their'].includes(phrase[0]);
    const found = bestOf(isAnothers ? this.nouns.slice(0, -1) : this.nouns, words);
    if (found.length > 0) return this.prefer(found, verb, words);
    const bodies = words.some((word) => BODY.has(word)) ? this.findBody(words) : [];
    if (bodies.length > 0) return bodies;
    if (isAnothers && words.length === 1) return [];
    const described = this.prefer(this.findByProse(words), verb, words);
    return described.length === 0 && verb && WALKING.includes(verb.id) ? this.findWayInto(words) : described;
  }

  isName(words: readonly string[]): boolean {
    return bestOf(this.nouns, words).length > 0;
  }

  findRemembered(words: readonly string[]): Noun[] {
    return this.findAmong(this.remembered, words);
  }

  findAmong(nouns: readonly Noun[], words: readonly string[]): Noun[] {
    return bestOf([nouns], words);
  }

  findRoom(words: readonly string[]): { rooms: Room[]; fit: Fit } {
    const [phrase, stems] = [words.join(' '), words.map(stemOf)];
    const fits = this.visited.map((room) => ({
      room,
      fit: phrase === room.idPhrase ? Fit.whole : phrase === 'room' ? Fit.none : room.names.fit(phrase, stems),
    }));
    const fit = fits.reduce<Fit>((best, next) => (next.fit > best ? next.fit : best), Fit.none);
    return { rooms: fits.filter((each) => fit > Fit.none && each.fit === fit).map(({ room }) => room), fit };
  }

  /** The exit from the whole place, if the words ask for it and the player has seen it. */
  findWayOut(words: readonly string[]): Exit | undefined {
    if (!['exit', 'way out'].includes(words.join(' '))) return undefined;
    return [this.scene.room, ...this.visited]
      .flatMap((room) => room.exits)
      .find((exit) => exit.leadsOutside && exit.isApparent(this.scene));
  }

  namesThisRoom(words: readonly string[]): boolean {
    return this.scene.room.names.fit(words.join(' '), words.map(stemOf)) >= Fit.head;
  }

  /** The rooms seen whose scenery has this name. */
  findRoomsWith(words: readonly string[]): Room[] {
    return this.visited.filter(
      (room) => !this.scene.state.unlit.has(room.id) && bestOf([room.details], words).length > 0,
    );
  }

  /** Whether the room's text uses this word. */
  mentions(word: string): boolean {
    const stem = stemOf(word);
    this.prose ??= describeRoom(this.scene).map(({ text }) => text.normalize('NFD').toLowerCase());
    return this.prose.some((text) => text.includes(stem.slice(0, 3)) && this.stemsOf(text).has(stem));
  }

  private stemsOf(text: string): ReadonlySet<string> {
    const stems = this.stems.get(text) ?? new Set(wordsOf(text).map(stemOf));
    this.stems.set(text, stems);
    return stems;
  }

  private get nouns(): (readonly Noun[])[] {
    return (this.groups ??= this.scene.nouns);
  }

  /** "Enter the kitchen", where the kitchen is next door and the player has been there or been told of it. */
  private findWayInto(words: readonly string[]): Noun[] {
    const { world, state, exits } = this.scene;
    const isNamed = (exit: Exit): boolean =>
      !exit.leadsOutside &&
      world.room(exit.to).names.fit(words.join(' '), words.map(stemOf)) >= Fit.head &&
      (state.visited.has(exit.to) || words.every((word) => this.mentions(word)));
    // "Go towards the dripping."
    const isHeard = (exit: Exit): boolean =>
      words.length === 1 && words[0].endsWith('ing') && this.stemsOf(exit.sentence(this.scene)).has(words[0]);
    return exits.filter((exit) => isNamed(exit) || isHeard(exit)).map((exit) => exit.doorway);
  }

  private findBody(words: readonly string[]): Noun[] {
    const bodies = this.scene.characters.filter((character) => character.sortIn(this.scene.state) === 'body');
    const rest = words.filter((word) => !BODY.has(word) && word !== 'of' && word !== 'dead');
    return rest.length > 0 ? bestOf([bodies], rest) : bodies;
  }

  /** "The long table", where "long" is not in the table's name but the player has just read it. */
  private findByProse(words: readonly string[]): Noun[] {
    if (words.length < 2) return [];
    const of = words.indexOf('of');
    const head = words[of > 0 ? of - 1 : words.length - 1];
    const describes = (noun: Noun): boolean => {
      const own = this.stemsOf(noun.text.in(this.scene) ?? '');
      const isDescriptive = (word: string): boolean =>
        noun.names.has(stemOf(word)) || own.has(stemOf(word)) || this.mentions(word);
      return words.every((word) => word === 'of' || (isDescriptive(word) && !PARTS_OF_SENTENCES.has(word)));
    };
    const isOwner = (noun: Noun): boolean => noun instanceof Character;
    const rivals = this.nouns[0].filter(
      (entity) =>
        !isOwner(entity) &&
        words.some(
          (word) => word !== head && entity.names.hasHead(stemOf(word)) && !entity.names.hasHead(stemOf(head)),
        ),
    );
    if (rivals.length > 0) return [];
    const groups = this.nouns.map((group) =>
      group.filter((noun) => noun.names.hasHead(stemOf(head)) && describes(noun)),
    );
    const isInItsSentence = (noun: Noun): boolean =>
      noun instanceof Doorway && words.every((word) => this.stemsOf(noun.exit.sentence(this.scene)).has(stemOf(word)));
    return bestOf([groups.flat().filter(isInItsSentence), ...groups], [head]);
  }

  /** Narrows a choice by what the verb could sensibly mean. */
  private prefer(nouns: Noun[], verb: Verb | undefined, words: readonly string[]): Noun[] {
    if (nouns.length < 2) return nouns;
    const { state } = this.scene;
    if (nouns[0] instanceof Doorway) {
      const isShut = words.some((word) => SHUT.has(word));
      if (verb && [...WALKING, 'use'].includes(verb.id) && !isShut) return nouns;
      return [nouns.find((noun) => noun instanceof Doorway && !noun.exit.isOpen(this.scene)) ?? nouns[0]];
    }
    const wantsCarried = verb?.id === 'drop' || verb?.traits.holds;
    const suits = (noun: Noun): boolean => {
      if (verb?.traits.assumes) return noun instanceof Character;
      if (!isItem(noun)) return false;
      if (verb?.id === 'pick') return !noun.isInBag(state) && this.scene.canAccess(noun, 'grasp');
      return !!wantsCarried && this.scene.isCarried(noun);
    };
    // OPEN DOOR means the one that is closed.
    const isWorthDoing = (noun: Noun): boolean => {
      const operator = verb && verb.id !== 'pick' ? operatorFor(this.scene, { verb, noun }) : undefined;
      return !!operator?.preconditions.some(({ isIdleCheck, condition }) => isIdleCheck && condition.holds(this.scene));
    };
    const suited = [isWorthDoing, suits].map((test) => nouns.filter(test)).find((some) => some.length > 0) ?? nouns;
    return suited.filter((noun, at) => suited.findIndex((other) => other.phrase === noun.phrase) === at);
  }
}

const PARTS_OF_SENTENCES: ReadonlySet<string> = new Set([...PREPOSITIONS, 'and', 'is', 'are', ',']);

/** The best fits in the earliest group that has them. Among scenery there is no need to choose, so the first will do. */
function bestOf(groups: readonly (readonly Noun[])[], words: readonly string[]): Noun[] {
  const [phrase, stems] = [words.join(' '), words.map(stemOf)];
  const spells = (nouns: readonly Noun[]): boolean => nouns.some(({ names }) => names.words.includes(phrase));
  let best: Noun[] = [];
  let bestFit: Fit = Fit.none;
  for (const group of groups) {
    const fits = group.map((noun) => noun.names.fit(phrase, stems));
    const fit = fits.reduce<Fit>((most, next) => (next > most ? next : most), Fit.none);
    if (fit === Fit.none) continue;
    const fitting = group.filter((_, at) => fits[at] === fit);
    // "Swords" means the swords on the wall before it means the one sword in the bag.
    const isThePlural =
      fit >= Fit.head && best.length === 1 && phrase.endsWith('s') && spells(fitting) && !spells(best);
    if ((fit > bestFit && bestFit < Fit.head) || isThePlural) [best, bestFit] = [fitting, fit];
  }
  return best[0] instanceof Entity || best[0] instanceof Doorway ? best : best.slice(0, 1);
}
