import { Name } from '../language/name';
import { ICONS, PROPS, type Icon, type Prop } from '../model/artNames';
import { Character, Companion, Monster, type CharacterInit } from '../model/characters';
import { Thing, type EntityInit } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Room } from '../model/room';
import { BAG, NOWHERE } from '../model/state';
import type { Text } from '../model/text';
import { commaList, type PartsReader } from './partsReader';
import type { CharacterData, ThingData } from './schema';
import type { Path } from './yamlFile';

type RoamerData = Extract<CharacterData, { kind: 'roamer' }>;

/** Reads things, and then characters. */
export class EntityReader {
  private readonly things = new Map<string, Thing>();

  constructor(
    private readonly parts: PartsReader,
    private readonly rooms: ReadonlyMap<string, Room>,
  ) {}

  thing(data: ThingData, path: Path): Thing {
    const { parts } = this;
    const { art, fixed = false } = data;
    const icon = !fixed && ICONS.includes(art as Icon) ? (art as Icon) : undefined;
    const prop = fixed && PROPS.includes(art as Prop) ? (art as Prop) : undefined;
    if (art && !icon && !prop) {
      const needed = fixed ? 'a fixed thing needs a prop' : 'a thing that can be carried needs an icon';
      parts.yaml.warn([...path, 'art'], `"${art}" is not drawn here, because ${needed}.`);
    }
    if (fixed && data.in === BAG) parts.yaml.error([...path, 'in'], 'A fixed thing cannot start in the bag.');
    const thing = new Thing({
      ...this.entityInit(data, path),
      short: data.short,
      fixed,
      read: parts.text(data.read, [...path, 'read']),
      worth: data.worth ?? 0,
      points: data.points ?? 0,
      icon: icon ?? 'bundle',
      prop,
      changed: data.changed && parts.needs(data.changed, [...path, 'changed']),
    });
    this.things.set(thing.id, thing);
    return thing;
  }

  character(data: CharacterData, path: Path): Character {
    const { parts } = this;
    const init: CharacterInit = {
      ...this.entityInit(data, path),
      pronoun: data.pronoun ?? (data.plural ? 'they' : 'it'),
      figure: data.art ?? 'stranger',
      beatenFlag: data.beaten === undefined ? undefined : parts.ids.flag(data.beaten, [...path, 'beaten']),
      topics: Object.entries(data.topics ?? {}).map(([key, answer]) => ({
        names: new Name(commaList(key)),
        answer: parts.text(answer, [...path, 'topics', key]),
      })),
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

  private entityInit(data: ThingData | CharacterData, path: Path): EntityInit {
    const { parts } = this;
    const id = String(data.id);
    parts.canBeTyped(data.name, [...path, 'name']);
    return {
      id,
      name: data.name,
      words: data.words ?? [],
      start: parts.ids.place(data.in, id, [...path, 'in']),
      text: parts.text(data.text, [...path, 'text']),
      here: parts.text(data.here, [...path, 'here']),
      replies: parts.replies(data.replies, [...path, 'replies'], 'noun'),
      pronoun: data.plural ? 'they' : 'it',
      proper: data.proper,
      picture: parts.picture(data.picture, [...path, 'picture']),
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
    return new Roamer(init, route, steals, lair, {
      heard: line('heard'),
      arrives: line('arrives'),
      leaves: line('leaves'),
      steals: line('steals'),
      stashes: line('stashes'),
    });
  }
}
