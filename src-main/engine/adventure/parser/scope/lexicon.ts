import { COMMON_WORDS } from '../../../core/commonCommands';
import { DIRECTION_BY_WORD } from '../../language/directions';
import { PREPOSITIONS, stemOf, wordsOf, ARTICLES } from '../../language/words';
import type { World } from '../../model/world';
import { Passwords } from '../../rules/passwords';
import type { Rulebook } from '../../rules/rulebook';
import { isEnglish } from './dictionary';
import { KnownNames } from './knownNames';

const BETWEEN_WORDS = `[^\\p{L}\\p{N}]+(?:(?:${[...ARTICLES].join('|')}) +)*`;
const COMPLETE_VERBS = ['look', 'wait', 'inventory', 'back', 'leave', 'exits', 'attack', 'listen', 'jump'];

/** Every word of one world, seen by the player or not. Nothing here may be shown: it only tells words from slips. */
export class Lexicon {
  private written: ReadonlySet<string> | undefined;

  private knownNames: KnownNames | undefined;

  private readonly world: World;

  constructor(private readonly rulebook: Rulebook) {
    this.world = rulebook.world;
  }

  /** Where a line has a phrase that a rule waits for, which no AND or comma within it may part. */
  passwordsIn(line: string): { start: number; end: number }[] {
    return Passwords.of(this.rulebook)
      .within(line)
      .flatMap((phrase) => {
        const found = new RegExp(phrase.split(' ').join(BETWEEN_WORDS), 'iu').exec(line);
        return found ? { start: found.index, end: found.index + found[0].length } : [];
      });
  }

  get names(): KnownNames {
    return (this.knownNames ??= new KnownNames(this.world));
  }

  isWalking(word: string): boolean {
    return DIRECTION_BY_WORD.has(word) || this.world.verbs.meaningOf(word)?.id === 'move' || word === 'move';
  }

  /** Whether a clause that starts with it may go on with another leg of the way: "back to the hall and up the stairs". */
  isGoing(word: string): boolean {
    return (
      this.isWalking(word) || ['back', 'climb', 'enter', 'go-to'].includes(this.world.verbs.meaningOf(word)?.id ?? '')
    );
  }

  /** Whether it is a verb that is seldom typed by itself. */
  takesNoun(word: string): boolean {
    const verb = this.world.verbs.meaningOf(word);
    return !!verb && !COMPLETE_VERBS.includes(verb.id) && !COMMON_WORDS.includes(word);
  }

  /** Whether some command has it as a fixed word, as "take stock" has "stock". */
  isIdiomatic(word: string): boolean {
    return this.world.verbs.fixedWords.has(word);
  }

  startsCommand(word: string): boolean {
    return this.world.verbs.has(word) || DIRECTION_BY_WORD.has(word) || COMMON_WORDS.includes(word) || word === 'g';
  }

  namesThing(word: string): boolean {
    const stem = stemOf(word);
    return this.world.entities.some((entity) => entity.names.has(stem));
  }

  namesCharacter(word: string): boolean {
    return this.world.characters.some((character) => character.names.hasHead(stemOf(word)));
  }

  shareAName(first: string, second: string): boolean {
    return this.world.entities.some(({ names }) => names.has(stemOf(first)) && names.has(stemOf(second)));
  }

  /** Whether it is a word in its own right, and so no typo. */
  isWord(word: string): boolean {
    this.written ??= new Set(
      [
        ...this.world.prose.map(({ say }) => say),
        ...this.world.rooms.flatMap((room) => [room.name, room.description]),
        ...this.world.entities.flatMap((entity) => entity.names.spellings),
      ].flatMap(wordsOf),
    );
    return this.startsCommand(word) || PREPOSITIONS.has(word) || this.written.has(word) || isEnglish(word);
  }
}
