import { listOf } from '../../../core/text/english';
import { Fit, Name } from '../../language/name';
import { cardinalOf, readCardinal, ROUGH_COUNTS } from '../../language/numbers';
import { keywordsOf } from '../../language/retrieval';
import type { Span } from '../../language/shape';
import type { ReplyId } from '../../language/stockReplies';
import type { Verb } from '../../language/verbs/verb';
import type { Blanks } from '../../language/wording';
import {
  isQuoted,
  asOneWord,
  stemOf,
  unquoted,
  wordSet,
  wordsOf,
  type Token,
  PREPOSITIONS,
} from '../../language/words';
import { Character } from '../../model/characters';
import { isEverywhere } from '../../model/everywhere';
import { Doorway } from '../../model/exit';
import { ordinalFor } from '../../model/naming';
import { Entity, type Noun } from '../../model/noun';
import type { Room } from '../../model/room';
import { isHolder, isItem, Thing } from '../../model/thing';
import { Destinations } from '../scope/destinations';
import { isPronoun, type Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { bestBy, Suitability } from '../scope/suitability';
import type { Failure, Question } from './interpretation';
import { NounFailures } from './nounFailures';

export const ALL = wordSet('all everything both every each');
const EXCEPT = wordSet('except but excluding save');
const SEPARATORS = wordSet('and , plus');
const ALL_TAILS = wordSet('of things items objects stuff them it here else i can see that have in room useful');

const SLOPES = new Map(Object.entries({ ascend: 'up', descend: 'down' }));
const POINTING = wordSet('this that his her its');

type Found<Value> = Value | Question | Failure;

/** Resolves the stretches of one sentence that name things. */
export class NounPhrases {
  /** The nouns that were chosen by a guess, which the player has to be told of. */
  readonly guessed = new Set<Noun>();
  private readonly failures: NounFailures;
  private holder: Thing | undefined;
  private isLooking = false;
  private hasTool = false;
  /** Whether the world has anything to say to the command with this noun in the slot. */
  private hasAnswer: (noun: Noun) => boolean = () => false;
  private suitability: (noun: Noun) => number = () => Suitability.possible;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly words: readonly string[],
    private readonly scope: Scope,
    private readonly pronouns: Pronouns,
    /** Whether words that fit no name may be passed over. */
    private readonly mayGuess: boolean,
  ) {
    this.failures = new NounFailures(tokens, words, scope, pronouns);
  }

  /** The direct object: one noun, a list, or ALL with any exceptions. `others` are what the second noun may be. */
  first(span: Span, verb: Verb, others: readonly Noun[] = []): Found<Noun[]> {
    this.holder = others.find(isHolder);
    this.hasTool = others.some(isItem) && this.words.some((word) => word === 'with' || word === 'using');
    this.isLooking = ['examine', 'search', 'read', 'look-through'].includes(verb.id);
    const hasRule = (id: string, noun: Noun): boolean =>
      this.scope.rulebook.forVerb(id).some(({ trigger }) => trigger.noun === noun);
    this.hasAnswer = (noun) =>
      this.isLooking || verb.family.some((id) => id !== 'pick' && (noun.replies.has(id) || hasRule(id, noun)));
    this.suitability = (noun) => (others.includes(noun) ? Suitability.impossible : this.scope.suitability(verb, noun));
    const vessel =
      verb.id === 'give' && others.length > 0
        ? this.scope.findVesselOf(this.words.slice(...span), others[0])
        : undefined;
    if (vessel) this.guessed.add(vessel);
    return vessel ? [vessel] : this.many(span, verb);
  }

  /** The tool, target or recipient of `first`. */
  second(span: Span, verb: Verb, first: readonly Noun[]): Found<Noun[]> {
    const { scene, rulebook } = this.scope;
    const hasRule = (second: Noun): boolean =>
      rulebook.matching(verb.id, { noun: first[0], second }).some(({ trigger }) => trigger.second === second);
    const isLikely = (noun: Noun): boolean =>
      hasRule(noun) || (['with', 'using'].includes(this.words[span[0] - 1]) ? scene.isCarried(noun) : isHolder(noun));
    this.holder = undefined;
    this.isLooking = this.hasTool = false;
    this.hasAnswer = (noun) =>
      rulebook.commandEntries.some(({ trigger }) => trigger.noun === first[0] && trigger.second === noun);
    this.suitability = (noun) =>
      first.includes(noun) ? Suitability.impossible : isLikely(noun) ? Suitability.likely : Suitability.possible;
    const all = this.scope.findAll(this.words.slice(...span));
    const likeliest = bestBy(all, this.suitability);
    if (all.length > 1 && likeliest.length === 1) return likeliest;
    const found = this.many(span, scene.world.verbs.verb('examine'));
    // "Add the candle to the potion", where a recipe speaks of a potion and there is only a cauldron.
    const isToldOf =
      this.mayGuess &&
      !Array.isArray(found) &&
      found.kind === 'failure' &&
      !found.absent &&
      verb.id === 'put' &&
      !this.scope.isWordForEntity(this.words[span[1] - 1]) &&
      this.scope.hasRead(this.words.slice(...span));
    const [place, ...rivals] = isToldOf ? scene.fixtures.filter(hasRule) : [];
    if (!place || rivals.length > 0) return found;
    this.guessed.add(place);
    return [place];
  }

  private many(span: Span, verb: Verb): Found<Noun[]> {
    const words = this.words.slice(...span);
    const isOneName = !words.includes(',') && !ALL.has(words[0]) && !(words.length === 1 && isPronoun(words[0]));
    const whole = isOneName ? this.scope.findAll(words, verb) : [];
    if (whole.length > 0 && !(words.some(isQuoted) && words.includes('and'))) return this.choose(whole, span, verb);
    const except = words.findIndex((word) => EXCEPT.has(word));
    if (except < 1) return this.list(span, verb);

    const rest = span[0] + except + (words[except + 1] === 'for' ? 2 : 1);
    if (rest >= span[1]) return this.failures.unknown([span[0] + except, span[1]]);
    const [wanted, unwanted] = [this.list([span[0], span[0] + except], verb), this.list([rest, span[1]], verb, true)];
    if (!Array.isArray(wanted)) return wanted;
    if (!Array.isArray(unwanted)) return unwanted;
    const left = wanted.filter((noun) => !unwanted.includes(noun));
    return left.length > 0 ? left : this.failures.failure('refused', 'nothing-left', { verb: this.words[0] });
  }

  /** A room that has been seen, or something that has. */
  place(span: Span, verb: Verb): Found<Noun[] | Room> {
    const words = this.words.slice(...span);
    const wayOut = this.scope.rooms.findWayOut(words);
    const { world, room: here } = this.scope.scene;
    if (wayOut) return wayOut.from === here.id ? [wayOut.doorway] : world.room(wayOut.from);
    const { rooms, fit } = this.scope.rooms.find(words);
    const [nextDoor, ...others] = fit >= Fit.head ? [] : this.scope.rooms.findNextDoor(words);
    const way =
      others.length === 0 && verb.id !== 'leave' && this.scope.scene.exits.find(({ to }) => to === nextDoor?.id);
    if (way) return [way.doorway];
    const remembered =
      fit >= Fit.head
        ? []
        : this.scope
            .findRemembered(words)
            .filter(
              (noun) => noun instanceof Character || unquoted(words).some((word) => noun.names.hasHead(stemOf(word))),
            );
    if (remembered.length > 0) return this.choose(remembered, span, verb);
    // Shoes are not found by finding the Shoe Desk.
    const isThing = verb.id === 'locate' && fit < Fit.head && this.scope.isWordForEntity(words[words.length - 1]);
    if (rooms.length === 1 && !isThing) return rooms[0];
    if (rooms.length > 1) {
      const options = rooms.map((room) => ({ names: room.names, words: wordsOf(room.idPhrase) }));
      return {
        kind: 'question',
        text: this.say('ask-which', {
          list: listOf(
            rooms.map((room) => room.the),
            'or',
          ),
        }),
        span,
        options,
      };
    }
    const pronoun = words.length === 1 ? this.pronouns.meaning(words[0], this.scope.scene) : undefined;
    const near = pronoun?.length ? pronoun : this.first(span, verb);
    const isHere = (noun: Noun): boolean =>
      !isEverywhere(noun) &&
      (!(noun instanceof Entity) ||
        unquoted(words).some((word) => isPronoun(word) || noun.names.hasHead(stemOf(word))) ||
        this.scope.loose.find(words).length > 0);
    if (Array.isArray(near) ? near.every(isHere) : near.kind === 'question') return near;
    const alike = verb.id === 'locate' ? this.scope.loose.guess(unquoted(words)).filter(isItem) : [];
    if (alike.length === 1) return alike;
    const isItemName = world.things.some((one) => isItem(one) && one.names.isPrintedAs(words.join(' ')));
    // Failing any other, home is where the game began.
    if (words.join() === 'home' && world.start !== here.id) return world.room(world.start);
    const landmarks = isItemName || verb.id === 'locate' ? [] : keywordsOf(unquoted(words));
    const [room, ...rivals] = this.scope.rooms.findWith(words);
    const likeliest =
      words.length === landmarks.length && (words.length === 1 || !world.verbs.has(words[0]))
        ? new Destinations(landmarks, this.scope).best
        : undefined;
    if (room && verb.id === 'locate' && this.words[0] !== 'find') return this.failures.unknown(span);
    if (likeliest ?? (room && rivals.length === 0)) return likeliest ?? room;
    const failure =
      verb.id === 'locate' && this.words[1] === 'for' && !words.some((word) => word !== 'of' && PREPOSITIONS.has(word))
        ? this.failures.notFound(span)
        : this.failures.failure('unknown-noun', verb.id === 'locate' ? 'unknown-whereabouts' : 'unknown-place', {
            words: this.failures.typed(span),
          });
    return {
      ...(Array.isArray(near) ? { blamedWords: words } : near),
      ...failure,
      culprit: 'culprit' in near ? near.culprit : undefined,
    };
  }

  private list([start, end]: Span, verb: Verb, lenient = false): Found<Noun[]> {
    const nouns = new Set<Noun>();
    for (let from = start, at = start; at <= end; at++) {
      if (at < end && !SEPARATORS.has(this.words[at])) continue;
      const remembered = lenient && at > from ? this.scope.findRemembered(this.words.slice(from, at)) : [];
      const found = remembered.length > 0 ? remembered : at > from ? this.single([from, at], verb) : [];
      if (!Array.isArray(found)) return found;
      for (const noun of found) nouns.add(noun);
      from = at + 1;
    }
    return nouns.size > 0 ? [...nouns] : this.failures.unknown([start, end]);
  }

  private single(span: Span, verb: Verb): Found<Noun[]> {
    const words = this.words.slice(...span);
    if (words.length === 3 && ALL.has(words[0]) && isPronoun(words[2]))
      return this.single([span[0] + 2, span[1]], verb);
    if (ALL.has(words[0]) || words.join(' ') === 'them all') return this.all(span, verb);
    const meant = words.length === 1 ? this.pronouns.meaning(words[0], this.scope.scene, this.suitability) : undefined;
    if (!meant) return this.named(span, verb);
    if (meant.length === 0)
      return this.failures.failure('unknown-noun', 'unclear-pronoun', { word: words[0] }, span[0]);
    const { nouns } = this.scope.scene;
    const gone = meant.find((noun) => !nouns.some((group) => group.includes(noun)));
    if (gone) return this.failures.absence(gone);
    if (verb.id === 'pick' && meant.length > 1 && meant.some(isItem)) return meant.filter(isItem);
    if (meant.length === 1 && isItem(meant[0]) && !this.pronouns.wasJustNamed(meant[0])) this.guessed.add(meant[0]);
    return meant;
  }

  private named(span: Span, verb: Verb): Found<Noun[]> {
    const words = this.words.slice(...span);
    const found = this.scope.findAll(words, verb);
    if (found.length > 0) return this.choose(found, span, verb);
    const counted = this.counted(span, verb);
    if (counted) return counted;
    const [product, ...rivals] = verb.traits.holds ? this.scope.findProductOf(words) : [];
    if (product && rivals.length === 0) {
      this.guessed.add(product);
      return [product];
    }
    // "Marta's key", which she has handed over.
    const isOwned = words.length > 1 && /['’]s?$/.test(this.tokens[span[0]].typed);
    const owned =
      isOwned && this.mayGuess ? this.scope.findAll(words.slice(1), verb).filter((noun) => !isEverywhere(noun)) : [];
    if (owned.length > 0) return this.choose(owned, span, verb);
    // "The statue's hands" are the statue's.
    const wholes = isOwned ? this.scope.findAll(words.slice(0, 1), verb).filter((noun) => noun instanceof Thing) : [];
    if (wholes.length === 1 && this.scope.findAmong(wholes, words.slice(1)).length > 0) return wholes;
    const guesses =
      this.mayGuess && !(verb.isFarReaching && words.includes('of')) ? this.scope.loose.guess(unquoted(words)) : [];
    // The captain's slippers are not taken by taking him.
    if (verb.id === 'pick' && isOwned && guesses[0] instanceof Character) guesses.length = 0;
    // "Wake the captain", who is only told of in the text of a pod that has an answer to WAKE.
    const isToldOf = this.mayGuess && guesses.length === 0 && this.scope.tellsOnlyOf(words);
    if (isToldOf) guesses.push(...this.scope.findTellingOf(words).filter(this.hasAnswer).slice(0, 1));
    // "Fish the key out with the magnet" is done to the drain that the key is said to lie in.
    if (this.mayGuess && this.hasTool && guesses.length === 0 && this.scope.findRemembered(words).length === 0)
      guesses.push(
        ...this.scope
          .findTellingOf(words)
          .filter((noun) => noun instanceof Thing && noun.fixed)
          .slice(0, 1),
      );
    for (const guess of guesses) this.guessed.add(guess);
    return guesses.length > 0 ? this.choose(guesses, span, verb) : this.failures.unknown(span, this.isLooking);
  }

  /** "Two coins", "three of the coins", "a couple of coins". */
  private counted([start, end]: Span, verb: Verb): Found<Noun[]> | undefined {
    const [first, ...rest] = this.words.slice(start, end);
    const count = readCardinal(first) ?? ROUGH_COUNTS.get(first);
    const words = rest[0] === 'of' || rest[0] === 'more' ? rest.slice(1) : rest;
    if (!count || words.length === 0) return undefined;
    const found = this.pronouns.meaning(words.join(' '), this.scope.scene) ?? this.scope.findAll(words, verb);
    const suited = bestBy(found, (noun) => (this.isToBeMoved(noun, verb) ? this.suitability(noun) : -1));
    if (suited.length === 0) return undefined;
    const isExact = readCardinal(first) !== undefined && suited.every((noun) => isItem(noun) && !noun.isPlural);
    if (suited.length >= count || !isExact) return suited.slice(0, count);
    return this.failures.failure('refused', 'too-few', { count: cardinalOf(suited.length), verb: this.words[0] });
  }

  /** ALL never means scenery. */
  private all([start, end]: Span, verb: Verb): Found<Noun[]> {
    const { scene } = this.scope;
    const { holder } = this;
    // What is in a box that can be carried goes with the box.
    const items = scene.takeable.filter((thing) => !scene.holdersOf(thing).some(isItem));
    const bag = scene.bag.filter((thing) => thing !== holder && !thing.is('worn', scene.state));
    const fromBag = verb.id === 'drop' || verb.traits.holds;
    const pool =
      verb.id === 'pick' ? (holder ? scene.contentsOf(holder) : items) : fromBag ? bag : [...items, ...scene.bag];
    const kind = unquoted(this.words.slice(start + 1, end)).filter(
      (word, at) => !ALL_TAILS.has(word) && !ALL.has(word) && !(at === 0 && readCardinal(word)),
    );
    const isClothing = (thing: Thing): boolean => thing.properties.worn?.isSet(scene.state) === (verb.id === 'remove');
    const clothes = ['wear', 'remove'].includes(verb.id) ? [...items, ...scene.bag].filter(isClothing) : [];
    const chosen = (clothes.length > 0 ? clothes : pool).filter((thing) =>
      kind.every((word) => thing.names.has(stemOf(word))),
    );
    if (chosen.length > 0) return chosen;
    if (kind.length > 0) {
      const named = this.scope.findAll(kind, verb);
      // "Take both tools", where the two things here are never called that.
      if (this.words[start] === 'both' && verb.id === 'pick' && pool.length === 2 && !named.some(isItem)) return pool;
      return named.length > 0 ? named : this.failures.unknown([start + 1, end]);
    }
    if (verb.id === 'pick' && holder) {
      const reply = holder.grants('sight', scene.state) ? 'nothing-within' : 'is-closed';
      return this.failures.failure('refused', reply, { thing: holder, preposition: holder.preposition });
    }
    if (verb.id === 'pick' && scene.isDark) return this.failures.failure('refused', 'too-dark', {});
    const reply =
      verb.id === 'pick' ? 'nothing-to-pick' : fromBag && scene.bag.length === 0 ? 'nothing-carried' : 'nothing-left';
    return this.failures.failure('refused', reply, { verb: this.words[0] });
  }

  private choose(named: Noun[], span: Span, verb: Verb): Found<Noun[]> {
    const found = bestBy(named, (noun) => Number(this.isToBeMoved(noun, verb)));
    if (found.length === 1) return found;
    const words = this.words.slice(...span);
    const head = unquoted(words).find((word, at, all) => at === all.length - 1 || all[at + 1] === 'of') ?? '';
    // "It must be behind Maud, so pull her portrait."
    const [subject] = POINTING.has(words[0])
      ? (this.pronouns.meaning('it', this.scope.scene, (noun) => Number(found.includes(noun))) ?? [])
      : [];
    if (found.includes(subject) && this.pronouns.wasJustNamed(subject)) return [subject];
    const isPlural = found.every((noun) => noun instanceof Entity && !noun.names.words.includes(head));
    if (isPlural && head.endsWith('s')) return bestBy(found, this.suitability);
    const slope = SLOPES.get(this.words[0]);
    const flight = found.find((noun) => noun instanceof Doorway && noun.exit.direction === slope);
    if (flight) return [flight];
    if (words.includes('each') || words.includes('every')) return found;
    // "The vine that is tied to the elm."
    const isOnlyOneWith = (noun: Noun, stem: string): boolean =>
      found.every((one) => one.names.has(stem) === (one === noun));
    const singled = found.filter(
      (noun) => noun instanceof Entity && words.some((word) => !isQuoted(word) && isOnlyOneWith(noun, stemOf(word))),
    );
    if (singled.length === 1) return singled;
    const nouns = this.scope.prefer(found, verb, words);
    if (nouns.length === 1) {
      // Of identical things that turn out to differ, the player has to be told which one this is.
      const { scene } = this.scope;
      const isTold = ({ name, text }: Noun): boolean =>
        name === nouns[0].name && text.in(scene) !== nouns[0].text.in(scene);
      if (verb.traits.passive && found.some(isTold)) this.guessed.add(nouns[0]);
      return nouns;
    }
    const text = this.say('ask-which', {
      list: listOf(
        nouns.map((noun) => noun.theFull),
        'or',
      ),
    });
    const wordsFor = (noun: Noun): string[] => {
      const ordinal = ordinalFor(noun, this.scope.scene);
      return [...(ordinal ? [ordinal] : []), asOneWord(noun.name)];
    };
    // A direction answers a question about doors as a command of its own.
    const namesOf = (noun: Noun): Name => (noun instanceof Doorway ? new Name([]) : noun.names);
    return {
      kind: 'question',
      text,
      span,
      options: nouns.map((noun) => ({ names: namesOf(noun), words: wordsFor(noun) })),
    };
  }

  /** PUT COIN IN BOX means a coin that is not there yet, and TAKE COIN FROM BOX one that is. */
  private isToBeMoved(noun: Noun, verb: Verb): boolean {
    const { holder, scope } = this;
    return (
      !holder || !(noun instanceof Entity) || (noun.placeIn(scope.scene.state) === holder.id) === (verb.id === 'pick')
    );
  }

  private say(reply: ReplyId, blanks: Blanks): string {
    return this.scope.scene.world.wording.of(reply, blanks);
  }
}
