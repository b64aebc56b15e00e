import { append } from '../../core/lists';
import { ICONS, PEOPLE, PROPS, type Figure, type Icon, type Prop } from '../model/artNames';
import { Character, Companion, Monster, type CharacterInit } from '../model/characters';
import type { EntityInit } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Room } from '../model/room';
import { BAG, NOWHERE } from '../model/state';
import type { Text } from '../model/text';
import { Thing, type ThingTraits } from '../model/thing';
import { PROPERTIES } from '../model/variable';
import { defaultIcon, defaultProp } from './defaultArt';
import type { PartsReader } from './partsReader';
import { oneOrMany } from './references';
import type { CharacterData, ThingData } from './schema';
import type { Path } from './yamlFile';

type RoamerData = Extract<CharacterData, { kind: 'roamer' }>;

/** Reads things, and then characters. */
export class EntityReader {
  private count = 0;
  /** For each door, the rooms whose exits name it. */
  private readonly doorRooms = new Map<string, string[]>();
  private readonly things = new Map<string, Thing>();

  constructor(
    private readonly parts: PartsReader,
    private readonly rooms: ReadonlyMap<string, Room>,
  ) {
    for (const { id, exits } of rooms.values())
      for (const { door } of exits) if (door !== undefined) append(this.doorRooms, door, id);
  }

  thing(data: ThingData, path: Path): Thing {
    const { parts } = this;
    const { art } = data;
    const fixed = data.fixed === true || data.door === true;
    const id = String(data.id);
    const icon = !fixed && ICONS.includes(art as Icon) ? (art as Icon) : undefined;
    const prop = fixed && PROPS.includes(art as Prop) ? (art as Prop) : undefined;
    if (art && !icon && !prop) {
      const needed = fixed ? 'a fixed thing needs a prop' : 'a thing that can be carried needs an icon';
      parts.yaml.warn([...path, 'art'], `"${art}" is not drawn here, because ${needed}.`, 'art');
    }
    if (fixed && data.in === BAG) parts.yaml.error([...path, 'in'], 'A fixed thing cannot start in the bag.');
    for (const [key, message] of faultsOf(data)) parts.yaml.error([...path, key], message);
    const thing = new Thing({
      ...this.entityInit(data, path),
      short: data.short,
      fixed,
      read: parts.text(data.read, [...path, 'read']),
      worth: data.worth ?? 0,
      points: data.points ?? 0,
      icon: icon ?? defaultIcon(data),
      prop: prop ?? (data.fixed ? defaultProp(data) : undefined),
      changed: data.changed && parts.needs(data.changed, [...path, 'changed']),
      traits: this.traits(data, path),
      properties: Object.fromEntries(
        PROPERTIES.flatMap((name) => {
          const variable = parts.ids.variables.find(name, id);
          return variable ? [[name, variable]] : [];
        }),
      ),
    });
    this.things.set(thing.id, thing);
    return thing;
  }

  character(data: CharacterData, path: Path): Character {
    const { parts } = this;
    const init: CharacterInit = {
      ...this.entityInit(data, path),
      pronoun: data.pronoun ?? (data.plural ? 'they' : 'it'),
      figure: this.figure(data, path),
      beatenFlag: data.beaten === undefined ? undefined : parts.ids.flag(data.beaten, [...path, 'beaten']),
    };
    switch (data.kind) {
      case 'bystander':
        return new Character(init);
      case 'monster':
        return new Monster(init);
      case 'companion':
        return new Companion(init, parts.needs(data.follows, [...path, 'follows']));
      case 'roamer':
        return this.roamer(init, data, path);
    }
  }

  private figure({ art, appearance }: CharacterData, path: Path): Figure {
    const person = PEOPLE.find((name) => name === art);
    if (person && appearance) return { person, appearance };
    if (appearance)
      this.parts.yaml.warn(
        [...path, 'appearance'],
        `"appearance" needs "art" to be one of: ${PEOPLE.join(', ')}.`,
        'art',
      );
    return art ?? 'stranger';
  }

  private traits(data: ThingData, path: Path): ThingTraits {
    const { ids, yaml, conditions } = this.parts;
    const doorOf = this.doorRooms.get(String(data.id));
    if (doorOf && !data.door)
      yaml.error(path, `An exit of "${doorOf[0]}" has "${data.id}" as its door, so it needs "door: true".`);
    if (data.door && !doorOf)
      yaml.warn([...path, 'door'], `No exit names this door. Give one "door: ${data.id}".`, 'unused-door');
    return {
      holder: data.container ? 'container' : data.surface ? 'surface' : undefined,
      capacity: data.holds ?? Infinity,
      clear: data.clear ?? false,
      key: data.key === undefined ? undefined : ids.check(data.key, [...path, 'key'], ['thing']),
      edible: data.edible ?? false,
      light: conditions.readForLight(data.light, [...path, 'light']),
      over: oneOrMany(data.over, [...path, 'over'])
        .flatMap(([id, at]) => ids.properties('worn', id, at).map((worn) => worn.id))
        .filter((id) => id !== String(data.id)),
      range: Array.isArray(data.vehicle)
        ? data.vehicle.map((room, at) => ids.room(room, [...path, 'vehicle', at]))
        : undefined,
      doorOf: data.door ? (doorOf ?? []) : undefined,
    };
  }

  private entityInit(data: ThingData | CharacterData, path: Path): EntityInit {
    const { parts } = this;
    const id = String(data.id);
    parts.canBeTyped(data.name, [...path, 'name']);
    return {
      id,
      name: data.name,
      words: data.words ?? [],
      index: this.count++,
      start: data.in === undefined ? NOWHERE : parts.ids.place(data.in, id, [...path, 'in']),
      text: parts.text(data.text, [...path, 'text']),
      here: parts.text(data.here, [...path, 'here']),
      replies: parts.replies(data.replies, [...path, 'replies'], 'noun'),
      pronoun: data.plural ? 'they' : 'it',
      plural: data.plural,
      proper: data.proper,
      picture: parts.pictureOrIcon(data, path),
      line: parts.yaml.lineOf(path),
    };
  }

  private roamer(init: CharacterInit, data: RoamerData, path: Path): Roamer {
    const { parts } = this;
    const { ids, yaml } = parts;
    const route = data.route.map((room, at) => ids.room(room, [...path, 'route', at]));
    const lair = data.lair === undefined ? undefined : ids.room(data.lair, [...path, 'lair']);
    const steals = (data.steals ?? []).flatMap((id, at) => {
      const thing = this.things.get(ids.check(id, [...path, 'steals', at], ['thing']));
      if (thing?.fixed) yaml.error([...path, 'steals', at], `"${id}" is fixed, and cannot be stolen.`);
      return thing ?? [];
    });

    for (const [at, from] of route.entries()) {
      const to = route[(at + 1) % route.length];
      const room = this.rooms.get(from);
      if (room && this.rooms.has(to) && from !== to && !room.exitTo(to)) {
        yaml.error([...path, 'route', at], `The route goes from "${from}" to "${to}", but no exit leads that way.`);
      }
    }
    if (init.start !== NOWHERE && !route.includes(init.start)) {
      yaml.error([...path, 'in'], 'A roamer must start on its route, or nowhere.');
    }
    if (lair !== undefined && !route.includes(lair)) yaml.error([...path, 'lair'], 'The lair must be on the route.');
    if (lair === undefined && steals.length > 0) {
      yaml.error([...path, 'steals'], 'A roamer that steals needs a "lair", so that things can be got back.');
    }

    const line = (name: keyof NonNullable<RoamerData['lines']>): Text =>
      parts.text(data.lines?.[name], [...path, 'lines', name]);
    const domain = { least: 0, most: route.length - 1, initial: Math.max(0, route.indexOf(init.start)) };
    const lingers = data.lingers
      ? parts.needs(data.lingers === true ? undefined : data.lingers, [...path, 'lingers'])
      : undefined;
    return new Roamer(init, route, ids.variables.declare('route', init.id, domain), steals, lair, lingers, {
      heard: line('heard'),
      arrives: line('arrives'),
      lingers: line('lingers'),
      leaves: line('leaves'),
      steals: line('steals'),
      stashes: line('stashes'),
    });
  }
}

/** The keys of a thing that do not go together, each with the key to blame. */
function faultsOf(data: ThingData): [key: string, message: string][] {
  const isHolder = data.container || data.surface;
  const faults: [isFaulty: unknown, key: string, message: string][] = [
    [
      data.in === undefined && !data.door,
      'in',
      '"in" is missing. Add "in: …" to this thing, with the id of the room where it starts.',
    ],
    [data.in !== undefined && data.door, 'in', 'A door has no "in": it stands in each exit that names it.'],
    [
      data.door && (isHolder || data.vehicle || data.wearable || data.edible),
      'door',
      'A door cannot also hold things, or be ridden, worn or eaten.',
    ],
    [data.container && data.surface, 'surface', 'A thing is a container or a surface, and not both.'],
    [data.holds !== undefined && !isHolder, 'holds', '"holds" needs "container: true" or "surface: true".'],
    [data.clear && !data.container, 'clear', '"clear" needs "container: true".'],
    [data.locked && data.open, 'open', 'A thing that starts locked cannot start open.'],
    [data.wearable && data.fixed, 'wearable', 'A fixed thing cannot be worn.'],
    [
      (data.worn || data.over !== undefined) && !data.wearable,
      data.worn ? 'worn' : 'over',
      'This needs "wearable: true".',
    ],
    [data.worn && data.in !== BAG, 'worn', 'A thing that starts worn needs "in: bag".'],
  ];
  return faults.filter(([isFaulty]) => isFaulty).map(([, key, message]) => [key, message]);
}
