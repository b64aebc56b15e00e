import { type Direction, DIRECTIONS } from '../../adventure/language/directions';
import type { CharacterData, ThingData } from '../../adventure/loader/schema';
import { NOWHERE } from '../../adventure/model/state';
import { CPeriaError } from '../../core/errors';
import { addKey } from './barriers';
import { GONE } from './dataPath';
import { changeExit, type ExitAddress, exitAt } from './exits';
import { tidy, type WorkingCopy } from './workingCopy';
import type { DataPath } from './worldEdit';

export interface RecipeQuestion {
  readonly key: string;
  readonly label: string;
  /**
   * A `room` or a `place` is answered by its id, and an `exit` by a room's and a direction. An `item`, a `fixture` or a
   * `character` is answered by a name, and is new unless the world has one so called.
   */
  readonly asks: 'room' | 'place' | 'exit' | 'item' | 'fixture' | 'character' | 'name' | 'number';
  readonly example?: string;
}

export interface RecipeOutline {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly questions: readonly RecipeQuestion[];
}

export const the = ({ name, proper }: ThingData | CharacterData): string => (proper ? name : `the ${name}`);

/** An author's answers to a recipe's questions, as parts of the world. */
export class Answers {
  constructor(
    private readonly copy: WorkingCopy,
    private readonly recipe: RecipeOutline,
    private readonly given: Readonly<Record<string, string>>,
  ) {}

  name(key: string): string {
    const name = tidy(this.given[key] ?? '').replace(/\s+/g, ' ');
    if (name === '') this.refuse(key, 'needs an answer');
    return name.replace(/^(?:an?|the) /i, '');
  }

  number(key: string): number {
    if (!/^[1-9]\d{0,5}$/.test(this.name(key))) this.refuse(key, 'needs a whole number from 1 to 999999');
    return Number(this.name(key));
  }

  room(key = 'room'): string {
    if (this.copy.indexOf('rooms', this.given[key]) < 0) this.refuse(key, 'needs a room');
    return this.given[key];
  }

  /** The loader checks it. */
  place(key: string): string {
    return this.given[key] ?? NOWHERE;
  }

  exit(): ExitAddress {
    const [room, direction] = (this.given.exit ?? '').split(' ') as [string, Direction];
    if (!DIRECTIONS.includes(direction)) this.refuse('exit', 'needs a passage. Add a second room first');
    return { room: this.copy.indexOf('rooms', room), direction };
  }

  /** @param place where it starts, if it is new */
  item(key: string, place: string | number, keys: Partial<ThingData> = {}): ThingData {
    const known = this.named(this.copy.data.things, key);
    if (known?.fixed || known?.door) this.refuse(key, 'needs something that can be carried');
    return known ?? this.copy.addThing(this.name(key), { in: place, ...keys });
  }

  key(): ThingData {
    const isNewKey = /\bkey$/i.test(this.name('key')) && !this.named(this.copy.data.things, 'key');
    return isNewKey
      ? addKey(this.copy, this.place('keyRoom'), this.name('key'))
      : this.item('key', this.place('keyRoom'));
  }

  fixture(key: string, keys: Partial<ThingData>): ThingData {
    const [name, known] = [this.name(key), this.named(this.copy.data.things, key)];
    if (known?.door) this.refuse(key, 'needs something other than a door');
    if (known) return known;
    const here = `There is ${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name} here.`;
    return this.copy.addThing(name, { in: this.room(), fixed: true, here, ...keys });
  }

  character(room: string | number, keys: Partial<CharacterData> = {}): CharacterData {
    return (
      this.named(this.copy.data.characters, 'who') ?? this.copy.addCharacter(this.name('who'), { in: room, ...keys })
    );
  }

  /** The thing that a character wants, and asks for when talked to until the flag is set. */
  wanted(who: CharacterData, flag: string): ThingData {
    const wanted = this.item('wanted', this.place('wantedRoom'));
    const say = `"Bring me ${the(wanted)}," says ${the(who)}.`;
    const talk = [{ when: { unset: flag }, say }, { say: `"Thank you," says ${the(who)}.` }];
    who.replies = { talk, ...who.replies };
    return wanted;
  }

  /** Shuts the exit until a flag is set. */
  bar(flag: string, blocked: string): void {
    const { needs } = exitAt(this.copy, this.exit());
    const set = needs?.set === undefined ? flag : [needs.set, flag].flat();
    changeExit(this.copy, this.exit(), { needs: { ...needs, set }, blocked });
  }

  hint(subject: string | number, nudge: string, goal: string): void {
    this.copy.append('hints', { for: subject, nudge, goal });
  }

  pathOf({ id }: ThingData): DataPath {
    return ['things', this.copy.indexOf('things', id)];
  }

  private named<Entity extends { name: string }>(entities: Entity[] | undefined, key: string): Entity | undefined {
    return entities?.find(({ name }) => name.toLowerCase() === this.name(key).toLowerCase());
  }

  private refuse(key: string, complaint: string): never {
    const label = this.recipe.questions.find((question) => question.key === key)?.label;
    throw new CPeriaError(label ? `“${label}” ${complaint}.` : GONE);
  }
}
