// What each list in a form may offer. An id that is not offered cannot be chosen.

import type { CharacterData, ThingData } from '../../src-main/engine/adventure/loader/schema';
import type { WorldOutline } from '../../src-main/engine/authoring/world/outline';

export interface ListOption {
  readonly value: string;
  readonly label: string;
  readonly group?: string;
}

export const spaced = (id: unknown): string => String(id).replaceAll('-', ' ');
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const named = (ids: readonly unknown[]): ListOption[] =>
  ids.map((id) => ({ value: String(id), label: spaced(id) }));
export const labelled = (labels: Readonly<Record<string, string>>): ListOption[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const isItem = (thing: ThingData): boolean => !thing.fixed && !thing.door;
export const isHolder = (thing: ThingData): boolean => Boolean(thing.container || thing.surface);
export const opens = ({ door, open, locked, key }: ThingData): boolean =>
  Boolean(door) || (open ?? locked ?? key) !== undefined;

export function theName({ name, proper }: ThingData | CharacterData): string {
  return proper || /^(?:an?|the) /i.test(name) ? name : `the ${name}`;
}

/** The lists of one version of a world. */
export class Options {
  constructor(private readonly world: WorldOutline) {}

  get rooms(): ListOption[] {
    return this.world.data.rooms.map(({ id, name }) => ({ value: String(id), label: name }));
  }

  get characters(): ListOption[] {
    return (this.world.data.characters ?? []).map((one) => ({ value: String(one.id), label: theName(one) }));
  }

  get entities(): ListOption[] {
    return [...grouped('Things', this.things()), ...grouped('Characters', this.characters)];
  }

  get flags(): ListOption[] {
    return named(this.world.flags);
  }

  get fuses(): ListOption[] {
    return named(this.world.fuses);
  }

  get endings(): ListOption[] {
    const own = Object.entries(this.world.data.endings ?? {});
    return [
      ...labelled({ won: 'the player wins', lost: 'the player loses', dead: 'the player dies' }),
      ...own.map(([id, { title }]) => ({ value: id, label: `“${title ?? spaced(id)}”` })),
    ];
  }

  things(test: (thing: ThingData) => unknown = () => true): ListOption[] {
    return (this.world.data.things ?? [])
      .filter(test)
      .map((thing) => ({ value: String(thing.id), label: theName(thing) }));
  }

  /** With the kinds that some of them are of. */
  thingsOrKinds(test: (thing: ThingData) => unknown = () => true): ListOption[] {
    const kinds = new Set((this.world.data.things ?? []).filter(test).flatMap(({ kinds }) => kinds ?? []));
    return [...this.things(test), ...[...kinds].map((kind) => ({ value: String(kind), label: `any ${spaced(kind)}` }))];
  }

  get movables(): ListOption[] {
    const things = this.thingsOrKinds(({ door }) => !door);
    return [...grouped('Things', things), ...grouped('Characters', this.characters)];
  }

  variables(sort?: 'number'): ListOption[] {
    const all = Object.entries(this.world.data.variables ?? {});
    return named(all.filter(([, domain]) => !sort || !Array.isArray(domain)).map(([id]) => id));
  }

  /** Where something can be, each with its preposition. `here` means something only while the game is played. */
  places(of: unknown, withHere: boolean): ListOption[] {
    const { things = [], characters = [] } = this.world.data;
    const isCharacter = characters.some(({ id }) => String(id) === String(of));
    const isFixed = things.some(({ id, fixed }) => String(id) === String(of) && fixed);
    const holders = things
      .filter((thing) => isHolder(thing) && String(thing.id) !== String(of))
      .map((thing) => ({ value: String(thing.id), label: `${thing.surface ? 'on' : 'in'} ${theName(thing)}` }));
    const prefixed = (word: string, options: ListOption[]): ListOption[] =>
      options.map(({ value, label }) => ({ value, label: `${word} ${label}` }));
    return [
      ...labelled({
        ...(!isCharacter && !isFixed && { bag: 'in the player’s bag' }),
        ...(withHere && { here: 'in the player’s room' }),
        nowhere: withHere ? 'out of the game' : 'out of the game, until a rule brings it',
      }),
      ...grouped('Rooms', prefixed('in', this.rooms)),
      ...grouped('Things', holders),
      ...grouped('Characters', isCharacter ? [] : prefixed('with', this.characters)),
    ];
  }

  /** What a hint can be for. */
  get puzzles(): ListOption[] {
    return [
      { value: 'won', label: 'winning the game' },
      ...grouped('Fetching or opening', this.things()),
      ...grouped('Setting a flag', this.flags),
      ...grouped('Changing', [...this.variables(), ...this.fuses]),
    ];
  }

  /** How a sentence names whatever has this id. */
  nameOf(id: unknown): string {
    const options = [...this.thingsOrKinds(), ...this.characters];
    return options.find(({ value }) => value === String(id))?.label ?? this.roomName(id);
  }

  roomName(id: unknown): string {
    return this.rooms.find(({ value }) => value === String(id))?.label ?? spaced(id);
  }
}

export function grouped(group: string, options: readonly ListOption[]): ListOption[] {
  return options.map((option) => ({ ...option, group }));
}
