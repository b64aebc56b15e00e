import { didYouMean } from '../../core/text/spelling';
import { ANYTHING, BAG, HERE, NOWHERE, OUTSIDE, PLAYER } from '../model/state';
import type { IdData, WorldData } from './schema';
import type { Path, YamlFile } from './yamlFile';

type Kind = 'room' | 'thing' | 'character' | 'flag';

const RESERVED = [BAG, NOWHERE, HERE, OUTSIDE, PLAYER, ANYTHING];

/** Each guess reads every id, so a file full of wrong ones gets only this many. */
const MOST_GUESSES = 50;

/** The ids that a world declares, against which every use of one is checked. */
export class References {
  readonly declared: Readonly<Record<Kind, Map<string, Path>>> = {
    room: new Map(),
    thing: new Map(),
    character: new Map(),
    flag: new Map(),
  };
  private guesses = 0;

  constructor(
    data: WorldData,
    private readonly yaml: YamlFile,
  ) {
    data.rooms.forEach(({ id }, at) => this.declare('room', id, ['rooms', at, 'id'], ['room']));
    data.things?.forEach(({ id }, at) => this.declare('thing', id, ['things', at, 'id'], ['thing']));
    data.characters?.forEach(({ id }, at) =>
      this.declare('character', id, ['characters', at, 'id'], ['room', 'thing', 'character']),
    );
    for (const [at, rule] of (data.rules ?? []).entries()) {
      for (const effect of [...(rule.do ?? []), ...(rule.otherwise?.do ?? [])]) {
        if ('set' in effect) this.declared.flag.set(String(effect.set), ['rules', at]);
      }
    }
  }

  /** Reports an id that is none of these kinds and none of these words. @returns the id as a string */
  check(given: IdData, path: Path, kinds: readonly Kind[], words: readonly string[] = []): string {
    const id = String(given);
    if (words.includes(id) || kinds.some((kind) => this.declared[kind].has(id))) return id;
    this.yaml.error(path, `There is no ${kinds.join(' or ')} "${id}".${this.guess(id, kinds, words)}`);
    return id;
  }

  room(id: IdData, path: Path, ...words: string[]): string {
    return this.check(id, path, ['room'], words);
  }

  entity(id: IdData, path: Path): string {
    return this.check(id, path, ['thing', 'character']);
  }

  /** Only a thing can be in the bag or with a character. */
  place(id: IdData, of: string, path: Path, ...words: string[]): string {
    if (this.declared.character.has(of)) return this.check(id, path, ['room'], [NOWHERE, ...words]);
    return this.check(id, path, ['room', 'character'], [BAG, NOWHERE, ...words]);
  }

  /** A flag that nothing sets is a slip if its name is close to a real one, and otherwise perhaps unfinished work. */
  flag(given: IdData, path: Path): string {
    const id = String(given);
    if (this.declared.flag.has(id)) return id;
    const guess = this.guess(id, ['flag'], []);
    this.yaml[guess ? 'error' : 'warn'](path, `No rule sets the flag "${id}".${guess}`);
    return id;
  }

  guess(id: string, kinds: readonly Kind[], words: readonly string[]): string {
    if (this.guesses++ >= MOST_GUESSES) return '';
    return didYouMean(id, [...kinds.flatMap((kind) => [...this.declared[kind].keys()]), ...words]);
  }

  private declare(kind: Kind, given: IdData, path: Path, rivals: readonly Kind[]): void {
    const id = String(given);
    const earlier = rivals.map((rival) => this.declared[rival].get(id)).find(Boolean);
    if (RESERVED.includes(id)) this.yaml.error(path, `"${id}" has a meaning of its own in rules, and cannot be an id.`);
    else if (earlier) this.yaml.error(path, `The id "${id}" is already in use on line ${this.yaml.lineOf(earlier)}.`);
    else this.declared[kind].set(id, path);
  }
}
