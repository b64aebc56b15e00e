import type { Step } from '../../../core/game';
import { plainText } from '../../../core/text/passage';
import type { Pronoun } from '../../language/wording';
import { containsPhrase, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { Entity, type Noun } from '../../model/noun';
import { Scene } from '../../model/scene';
import type { AdventureState } from '../../model/state';
import { isItem } from '../../model/thing';
import { bestBy, Suitability } from './suitability';

const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map(
  Object.entries({
    it: 'it',
    that: 'it',
    this: 'it',
    them: 'they',
    they: 'they',
    em: 'they',
    those: 'they',
    these: 'they',
    him: 'he',
    her: 'she',
  }),
) as ReadonlyMap<string, Pronoun>;

const ANIMALS = wordSet(
  `cat kitten dog puppy mouse rat bird falcon hawk eagle chick cub calf parrot owl crow raven pigeon hen duck goose horse pony donkey cow goat sheep lamb
   pig monkey fox bear rabbit hamster hedgehog frog toad tortoise snake fish crab snail spider dragon`,
);
const COMMANDS_KEPT = 8;

export const isPronoun = (word: string): boolean => PRONOUNS.has(word);

const isAnimal = ({ name }: Noun): boolean => ANIMALS.has(wordsOf(name).at(-1) ?? '');

/** One noun, or a list that THEM may stand for. */
type Antecedent = readonly Noun[];

/** The nouns that one command and its reply brought up. */
class Discourse {
  reply: Step<AdventureState> | undefined;

  constructor(
    /** By the player. */
    readonly named: readonly Antecedent[],
    readonly scene: Scene,
  ) {}

  /** Likeliest first: what the command produced, what the player named, and what the reply did. */
  get antecedents(): Antecedent[] {
    const { reply, scene: before, named } = this;
    if (!reply) return [...named];
    const after = new Scene(before.world, reply.state);
    if (reply.passages.some(({ style }) => style === 'title')) return [...shownIn(after), ...named];
    const produced = after.nouns[0].filter((entity) => !before.nouns[0].includes(entity));
    const text = ` ${wordsOf(plainText(reply.passages)).join(' ')} `;
    const placeOf = ({ name, short }: Noun): number =>
      Math.max(
        ...[name, short, name.split(' ').at(-1) ?? name].map((printed) =>
          text.lastIndexOf(` ${wordsOf(printed).join(' ')} `),
        ),
      );
    // "You take the parka from the locker" is not about the locker.
    const sources: unknown[] = named
      .flat()
      .flatMap((noun) => (isItem(noun) && after.isCarried(noun) ? before.holdersOf(noun) : []));
    const mentioned = after.nouns
      .slice(0, reply.outcome === 'refused' && named.length === 0 ? 3 : 1)
      .flatMap((group) =>
        group.filter((noun) => placeOf(noun) >= 0 && !sources.includes(noun)).sort((a, b) => placeOf(b) - placeOf(a)),
      );
    const departed = before.characters.filter((one) => !after.characters.includes(one) && placeOf(one) >= 0);
    return [...singlyAndTogether(produced), ...named, ...singlyAndTogether([...mentioned, ...departed])];
  }
}

function singlyAndTogether(nouns: readonly Noun[]): Antecedent[] {
  const items = nouns.filter(isItem);
  return [...(items.length > 1 ? [items] : []), ...nouns.map((noun) => [noun])];
}

/** What a room's text leaves in mind: its monster, and whatever is the only one of its sort. */
function shownIn({ livingMonster, characters, items, state }: Scene): Antecedent[] {
  const alive = characters.filter((one) => one.sortIn(state) !== 'body');
  const onlyOnes = (nouns: readonly Noun[]): Antecedent[] =>
    nouns
      .filter((noun) => nouns.every((other) => other === noun || other.pronoun !== noun.pronoun))
      .map((one) => [one]);
  return [
    ...(livingMonster ? [[livingMonster]] : []),
    ...(items.length > 1 ? [items] : []),
    ...onlyOnes(items),
    ...onlyOnes(alive),
    ...onlyOnes(characters),
  ];
}

function agrees(pronoun: Pronoun, [noun, ...others]: Antecedent): boolean {
  if (others.length > 0) return pronoun === 'they';
  return noun.pronoun === pronoun;
}

/** People say IT of a pair of jeans or a dragon, THEM of a string of pearls, and HER of a portrait. */
function looselyAgrees(pronoun: Pronoun, [noun, ...others]: Antecedent): boolean {
  if (others.length > 0) return false;
  return (
    pronoun === 'it' ||
    (pronoun === 'they' ? noun.phrase.endsWith('s') : noun.pronoun === 'it' && !/^the /i.test(noun.the))
  );
}

/** What IT, THEM, HIM and HER stand for. */
export class Pronouns {
  /** Latest first. */
  private history: Discourse[] = [];

  /** @param spokenOf what its words name, if it is speech */
  note({ verb, direction, others = [], second, ...command }: Command, scene: Scene, spokenOf: readonly Noun[]): void {
    const noun = command.noun ?? (verb.id === 'look' && direction ? scene.room.exit(direction)?.doorway : undefined);
    const singly = [
      others.findLast(isItem) ?? noun,
      second,
      ...spokenOf.filter((one) => !(one instanceof Character)),
    ].flatMap((named) => (named ? [[named]] : []));
    this.remember(new Discourse(noun && others.length > 0 ? [[noun, ...others], ...singly] : singly, scene));
  }

  /** For a noun that was only remarked on, or named in vain, so that WHERE IS IT can follow. */
  noteSubject(noun: Noun, scene: Scene): void {
    this.remember(new Discourse([[noun]], scene));
  }

  noteReply(step: Step<AdventureState>): void {
    if (this.history.length > 0) this.history[0].reply = step;
  }

  /** The text of the last reply. */
  get latestReply(): string {
    return plainText(this.history.find(({ reply }) => reply)?.reply?.passages ?? []);
  }

  /** Whether one of the latest replies had these words. */
  wasToldOf(words: readonly string[]): boolean {
    return this.history.some(({ reply }) => reply && containsPhrase(wordsOf(plainText(reply.passages)), words));
  }

  /** Whether it is among what the player last named, and so goes without saying. */
  wasJustNamed(noun: Noun): boolean {
    return this.history.find(({ named }) => named.length > 0)?.named.some((nouns) => nouns.includes(noun)) ?? true;
  }

  /**
   * The latest antecedent that agrees with the word, unless the command makes better sense of another.
   * @returns nothing for a word that is no pronoun, and an empty list for one that has no clear meaning
   */
  meaning(word: string, scene: Scene, suitability: (noun: Noun) => number = () => 1): Noun[] | undefined {
    const pronoun = PRONOUNS.get(word);
    if (!pronoun) return undefined;
    const isAtHand = (nouns: Antecedent): boolean =>
      nouns.every((noun) => scene.nouns.some((group) => group.includes(noun)));
    const isPerson = pronoun === 'he' || pronoun === 'she';
    const agreeing = shownIn(scene).filter((nouns) => agrees(pronoun, nouns));
    // An animal, or a pet with a name of its own, is HIM or HER, even as a thing in the bag.
    const pets =
      isPerson && agreeing.length === 0
        ? scene.bag.filter(
            (one) =>
              isAnimal(one) ||
              (word === 'her' ? /\b(?:she|her)\b/i : /\b(?:he|him|his)\b/i).test(
                one.text.in(scene)?.split(' ')[0] ?? '',
              ) ||
              (one.the === one.name && /^\p{Lu}\p{Ll}+$/u.test(one.name)),
          )
        : [];
    const shown = pets.length === 1 ? [pets] : agreeing;
    const candidates: Antecedent[] = pronoun === 'they' ? this.latestPair.filter(isAtHand) : [];
    const choose = (): Antecedent | undefined => bestBy(candidates, ([noun]) => suitability(noun)).at(0);
    for (const { antecedents, named, reply } of this.history) {
      const mayBeLoose = (nouns: Antecedent): boolean =>
        (named.includes(nouns) || (pronoun === 'they' && scene.isCarried(nouns[0]))) &&
        !(shown.length > 0 && (isPerson || nouns[0] instanceof Character));
      const fitting = [
        ...antecedents.filter((nouns) => agrees(pronoun, nouns)),
        ...antecedents.filter((nouns) => mayBeLoose(nouns) && looselyAgrees(pronoun, nouns)),
      ];
      const isMissing =
        (!reply || (isPerson && shown.length === 0)) &&
        candidates.length === 0 &&
        fitting.length > 0 &&
        fitting[0][0] instanceof Entity;
      if (isMissing && !isAtHand(fitting[0])) return [...fitting[0]];
      candidates.push(...fitting.filter(isAtHand));
      const chosen = named.length > 0 ? choose() : undefined;
      // What has only been remarked on is meant, whether or not the command makes sense for it.
      if (chosen && (!reply || suitability(chosen[0]) > Suitability.impossible)) return [...chosen];
    }
    candidates.push(...shown);
    if (isPerson && candidates.length === 0) candidates.push(...this.personifiedIn(scene, word));
    const gone = this.history.flatMap(({ named }) => named).find((nouns) => agrees(pronoun, nouns));
    return [...(choose() ?? gone ?? [])];
  }

  /** The two things that the last two commands have looked at or handled one by one. */
  private get latestPair(): Antecedent[] {
    const latest = this.history.slice(0, 2).filter(({ named }) => named.length === 1 && named[0].length === 1);
    const pair = [...new Set(latest.map(({ named }) => named[0][0]))].filter(
      (noun) => isItem(noun) && !noun.isPlural && !noun.phrase.endsWith('s'),
    );
    const hasProduced = this.history[0]?.antecedents.some((nouns) => agrees('they', nouns));
    return pair.length === 2 && !hasProduced ? [pair.reverse()] : [];
  }

  /** A robot, a scarecrow or a ship is HIM or HER to many, whatever its author says. */
  private personifiedIn({ characters, fixtures, items, bag }: Scene, word: string): Antecedent[] {
    const creatures = [
      ...characters.filter((one) => one.pronoun === 'it' || isAnimal(one)),
      ...[...items, ...bag].filter(isAnimal),
    ];
    const figures = fixtures.filter(
      (one) => this.wasToldOf([word]) && (this.wasJustNamed(one) || this.wasToldOf(wordsOf(one.short))),
    );
    return [creatures, figures].filter(({ length }) => length === 1).slice(0, 1);
  }

  /** Only the latest of a run of commands without nouns is kept, so that a long walk makes nothing be forgotten. */
  private remember(latest: Discourse): void {
    const earlier = this.history.filter(
      ({ named }, at) => named.length > 0 || (at === 0 && latest.scene.room === this.history[0].scene.room),
    );
    this.history = [latest, ...earlier.slice(0, COMMANDS_KEPT)];
  }
}
