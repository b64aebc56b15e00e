import { SAME_QUALITIES, SAME_THINGS } from '../../language/thesaurus';
import { PREPOSITIONS, rootOf, stemOf, wordSet } from '../../language/words';
import { Character } from '../../model/characters';
import { AllOf } from '../../model/condition';
import { isEverywhere } from '../../model/everywhere';
import { Doorway } from '../../model/exit';
import { wordsTellingOf } from '../../model/landmarks';
import { Entity, type Noun } from '../../model/noun';
import { Thing } from '../../model/thing';
import type { Property } from '../../model/variable';
import { bestOf } from './bestFit';
import { isEnglish } from './dictionary';
import type { Scope } from './scope';

const WRITING = wordSet('writing inscription lettering');
const BODY = wordSet('body corpse remains');
const PARTS_OF_SENTENCES: ReadonlySet<string> = new Set([...PREPOSITIONS, 'and', 'is', 'are', 'not', 'no', ',']);
const MEASURES = wordSet(
  `piece bit lump chunk slice scrap drop dash pinch handful fistful spoonful mouthful sip swig bite lot load pile heap
   bunch pair set length strand sheet copy stick block bar loaf cup glass mug bottle jar bowl bucket bag box packet
   tin can portion serving helping sprig blade rest most half more much any dose splash one each kind sort`
    .split(/\s+/)
    .map(stemOf)
    .join(' '),
);
const PARTS = wordSet(
  'top bottom back front side edge end rim base foot lid door handle inside outside surface corner middle centre center contents face head eyes eye nose mouth ears ear hair hands hand feet legs arms tail wings teeth neck clothes lock keyhole pocket pockets pages page cover label',
);
/** These tell one thing from another, so a wrong one is never passed over. */
export const DISTINGUISHING = wordSet(`
  red orange yellow green blue purple pink brown black white grey gray gold golden silver brass bronze copper iron steel
  wooden stone glass north south east west left right other another next`);
const STATES = new Map<string, [Property, boolean]>([
  ['open', ['open', true]],
  ['opened', ['open', true]],
  ['closed', ['open', false]],
  ['shut', ['open', false]],
  ['locked', ['locked', true]],
  ['unlocked', ['locked', false]],
  ['lit', ['on', true]],
]);
const PEOPLE = {
  he: wordSet('man sir guy bloke fellow chap gentleman boy person stranger creature'),
  she: wordSet('woman lady madam girl person stranger creature'),
  they: wordSet('person people stranger'),
  it: wordSet('animal creature beast'),
};
const RELATIVE = /^(?:(?:that|which|who)(?: is| are| was)?|thats|(?:that |which )?(?:i|ive|you|he|she|they))$/;

/** Finds a noun by words that are not all in its name. */
export class LooseNames {
  constructor(private readonly scope: Scope) {}

  /** The readings that leave no doubt. */
  find(words: readonly string[]): Noun[] {
    const bodies = words.some((word) => BODY.has(word)) ? this.findBody(words) : [];
    if (bodies.length > 0) return bodies;
    if (words[0] === 'whoever') return this.scope.scene.characters;
    if (words.length < 2) return words.flatMap((word) => this.findByKind(word));
    const found = [...this.findMeasured(words), ...this.findByState(words), ...this.findByQuality(words)];
    return found.length > 0 ? found : this.findByProse(words);
  }

  /** "The little jug", for the small one. */
  private findByQuality([adjective, ...words]: readonly string[]): Noun[] {
    const [entities] = this.scope.nouns;
    const named = words.join() === 'one' ? entities : bestOf([entities], words);
    return named.filter(({ names }) => SAME_QUALITIES.of(rootOf(adjective)).some((root) => names.has(root)));
  }

  /** "The open door". */
  private findByState([adjective, ...words]: readonly string[]): Noun[] {
    const [property, value] = STATES.get(adjective) ?? [];
    const { scene } = this.scope;
    const isSo = (noun: Noun): boolean =>
      noun instanceof Doorway
        ? property !== 'on' &&
          (property === 'open' && value
            ? this.hasOpened(noun)
            : value === (property === 'locked') && !noun.exit.isOpen(scene))
        : noun instanceof Thing && !!property && noun.properties[property]?.isSet(scene.state) === value;
    return property ? bestOf(this.scope.nouns, words).filter(isSo) : [];
  }

  /** Whether it is a way that has been shut, and has yet to be taken. */
  private hasOpened({ exit }: Doorway): boolean {
    const { scene } = this.scope;
    return exit.needs !== AllOf.EMPTY && exit.isOpen(scene) && !scene.state.visited.has(exit.to);
  }

  /** "A lump of coal". */
  findMeasured(words: readonly string[]): Noun[] {
    const of = words.indexOf('of');
    const isMeasure = of === 0 || (of > 0 && of < 3 && MEASURES.has(stemOf(words[of - 1])));
    return isMeasure ? bestOf(this.scope.nouns, words.slice(of + 1)) : [];
  }

  /** The readings that pass over some words, and so have to be announced. */
  guess(words: readonly string[]): Noun[] {
    if (words.length < 2 || !words.every((word) => isEnglish(word) || this.scope.knows(word))) return [];
    const guesses = [this.guessQualified, this.guessPart, this.guessDescribed];
    return guesses.reduce<Noun[]>((found, guess) => (found.length > 0 ? found : guess.call(this, words)), []);
  }

  /** "The scroll by the window", "the key that I found". */
  private guessQualified(words: readonly string[]): Noun[] {
    const { scene } = this.scope;
    const at = words.findIndex((word, index) => index > 0 && word !== 'of' && startsQualifier(word));
    const named = at > 0 ? bestOf(this.scope.nouns, words.slice(0, at)) : [];
    const stems = words.slice(at).flatMap((word) => (startsQualifier(word) ? [] : stemOf(word)));
    const isThere = (noun: Noun): boolean => {
      if (noun instanceof Doorway && stems.some((stem) => /^(?:open|unlock)/.test(stem))) return this.hasOpened(noun);
      const holders = noun instanceof Entity ? scene.holdersOf(noun) : [];
      const sentence = this.scope.stemsOf(noun instanceof Entity ? noun.sentence(scene) : '');
      if (named.length > 1 && noun.names.has(stems[stems.length - 1])) return true;
      return stems.every((stem) => sentence.has(stem) || holders.some(({ names }) => names.has(stem)));
    };
    const there = named.filter(isThere);
    return there.length > 0 ? there : RELATIVE.test(words[at]) ? named : [];
  }

  /** "The top of the cupboard", "the cook's apron": what is said of the whole has to do for a part. */
  private guessPart(words: readonly string[]): Noun[] {
    const of = words.indexOf('of');
    if (of > 0) {
      const part = bestOf(this.scope.nouns, words.slice(0, of)).filter((noun) => !isEverywhere(noun));
      const whole = bestOf(this.scope.nouns, words.slice(of + 1));
      if (whole.length > 0 && (PARTS.has(words[of - 1]) || this.isPartOf(words[of - 1], whole))) return whole;
      return whole.length === 0 && part.every(({ names }) => !names.has('of')) && !MEASURES.has(stemOf(words[of - 1]))
        ? part
        : [];
    }
    const [whole, part] = [bestOf(this.scope.nouns, words.slice(0, -1)), words[words.length - 1]];
    const isOwnNoun = part !== 'door' && bestOf(this.scope.nouns.slice(0, -1), [part]).length > 0;
    return !isOwnNoun && (PARTS.has(part) || this.isPartOf(part, whole)) ? whole : [];
  }

  private isPartOf(word: string, [whole]: readonly Noun[]): boolean {
    return !PARTS_OF_SENTENCES.has(word) && word.length > 2 && !!whole && this.scope.describes(whole, word);
  }

  /** "The stupid lever". */
  private guessDescribed(words: readonly string[]): Noun[] {
    const head = stemOf(words[words.length - 1]);
    const byName = bestOf(this.scope.nouns, words.slice(-1)).filter(
      ({ names, pronoun }) => names.hasHead(head) && pronoun !== 'you',
    );
    const named = byName.length > 0 ? byName : this.findByKind(words[words.length - 1]);
    const isOwn = (noun: Noun, word: string): boolean => noun.names.has(stemOf(word));
    const isIdle = (word: string): boolean =>
      !PARTS_OF_SENTENCES.has(word) &&
      !DISTINGUISHING.has(word) &&
      !this.scope.rooms.hasOtherWayCalled(word, head) &&
      !this.scope.remembered.some(({ names }) => names.has(stemOf(word)) && names.has(head));
    const fitting = named.filter(
      (noun) => words.length < 5 && words.slice(0, -1).every((word) => isOwn(noun, word) || isIdle(word)),
    );
    const score = (noun: Noun): number => words.filter((word) => isOwn(noun, word)).length;
    const best = Math.max(...fitting.map(score));
    return fitting.filter((noun) => score(noun) === best);
  }

  /** "The woman", "the light", and "the lamp" for a lantern. */
  private findByKind(word: string): Noun[] {
    const { scene } = this.scope;
    const isLock = ['lock', 'keyhole'].includes(word);
    if (isLock || ['doorknob', 'doorhandle', 'knob', 'handle'].includes(word)) {
      const things = scene.world.things.filter((thing) => scene.canReach(thing));
      const locked = things.filter((thing) => thing.is('locked', scene.state));
      return locked.length > 0 && isLock
        ? locked
        : things.filter(({ traits }) => (isLock ? traits.key : traits.doorOf));
    }
    if (WRITING.has(word))
      return scene.world.things.filter(
        (thing) => scene.isShown(thing) && !scene.isCarried(thing) && thing.writing.in(scene),
      );
    if (word === 'light') return scene.world.lights.filter((thing) => scene.canReach(thing));
    if (['beast', 'brute', 'fiend'].includes(word) && scene.livingMonster) return [scene.livingMonster];
    const others = SAME_THINGS.of(rootOf(word));
    // A word that is the name of something elsewhere means that.
    if (others.length > 0 && !this.scope.isWordForEntity(word)) {
      const groups = scene.nouns
        .slice(0, 3)
        .map((group) => group.filter(({ names }) => others.some((other) => names.hasHead(other))));
      return groups.find(({ length }) => length > 0) ?? [];
    }
    // "Workbench", for a bench.
    const isEnding = (own: string): boolean =>
      own.length > 3 && word.length > own.length + 2 && word.endsWith(own) && isEnglish(word.slice(0, -own.length));
    const compounds = scene.nouns
      .slice(0, 2)
      .flat()
      .filter(({ phrase }) => isEnding(phrase.slice(phrase.lastIndexOf(' ') + 1)));
    if (compounds.length > 0 && !this.scope.isWordForEntity(word) && !this.scope.hasRead([word])) return compounds;
    if (word === 'lid') return scene.world.holders.filter((one) => one.properties.open && scene.canReach(one));
    const pronouns = Object.entries(PEOPLE).flatMap(([pronoun, words]) => (words.has(word) ? pronoun : []));
    return pronouns.length > 0 ? scene.characters.filter(({ pronoun }) => pronouns.includes(pronoun)) : [];
  }

  private findBody(words: readonly string[]): Noun[] {
    const { characters, state } = this.scope.scene;
    const bodies = characters.filter((character) => character.sortIn(state) === 'body');
    const rest = words.filter((word) => !BODY.has(word) && word !== 'of' && word !== 'dead');
    return rest.length > 0 ? bestOf([bodies], rest) : bodies;
  }

  /** "The long table", where "long" is not in the table's name but the player has just read it. */
  private findByProse(words: readonly string[]): Noun[] {
    const { scope } = this;
    const of = words.indexOf('of');
    const head = words[of > 0 ? of - 1 : words.length - 1];
    const describes = (noun: Noun): boolean => {
      const isDescriptive = (word: string): boolean =>
        noun.names.has(stemOf(word)) || scope.describes(noun, word) || scope.mentions(word);
      return words.every((word) => word === 'of' || (isDescriptive(word) && !PARTS_OF_SENTENCES.has(word)));
    };
    const isRival = ({ names }: Noun): boolean =>
      words.some((word) => word !== head && names.hasHead(stemOf(word)) && !names.hasHead(stemOf(head)));
    // A character's name may be that of the owner: "the cook's jar".
    if (scope.nouns[0].some((entity) => !(entity instanceof Character) && isRival(entity))) return [];
    const hasOwner = scope.nouns.slice(0, 2).some((group) => group.some(isRival));
    const groups = scope.nouns.map((group) =>
      group.filter((noun) => noun.names.hasHead(stemOf(head)) && describes(noun) && !(hasOwner && isEverywhere(noun))),
    );
    const isInItsSentence = (noun: Noun): boolean =>
      noun instanceof Doorway &&
      words.every((word) => word === head || wordsTellingOf(noun.exit, scope.scene).map(stemOf).includes(stemOf(word)));
    // "The compressor button", where one button's own sentence says so.
    const isOwnText = (noun: Noun): boolean =>
      noun instanceof Entity &&
      words.every(
        (word) =>
          word === head || scope.describes(noun, word) || scope.stemsOf(noun.sentence(scope.scene)).has(stemOf(word)),
      );
    return bestOf([scope.nouns.flat().filter(isInItsSentence), groups.flat().filter(isOwnText), ...groups], [head]);
  }
}

function startsQualifier(word: string): boolean {
  return (
    PARTS_OF_SENTENCES.has(word) ||
    RELATIVE.test(word) ||
    /^(?:lying|sitting|standing|hanging|leaning|tied|fixed|pinned|marked|labelled)$/.test(word)
  );
}
