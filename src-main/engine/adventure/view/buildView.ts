import { append } from '../../core/lists';
import { Companion, Monster, type Character } from '../model/characters';
import { Thing, type Detail, type Entity, type Noun } from '../model/noun';
import type { Room } from '../model/room';
import type { Scene } from '../model/scene';
import type { Rulebook } from '../rules/rulebook';
import type {
  AdventureView,
  CharacterView,
  Choice,
  ExitView,
  FixtureView,
  ItemView,
  MapRoomView,
  NounView,
} from './view';

type Menu = readonly (readonly [label: string, verb: string])[];

const EXAMINE = ['Examine', 'examine'] as const;
const USE = ['Use', 'use'] as const;
const TALK = ['Talk', 'talk to'] as const;
const ON_FLOOR: Menu = [['Pick up', 'pick'], EXAMINE, USE];
const IN_BAG: Menu = [EXAMINE, USE, ['Drop', 'drop']];
const FIXED: Menu = [EXAMINE, USE];

const STANDING_CHOICES: readonly Choice[] = [
  { label: 'Look', command: 'look' },
  { label: 'Wait', command: 'wait' },
  { label: 'Back', command: 'back' },
];

/** A scene as the window draws it: all that the player knows, and nothing more. */
export function buildView(scene: Scene, rulebook: Rulebook): AdventureView {
  const { world, state, room } = scene;
  const map = mapOf(scene);
  const levels = [...new Set(map.map(({ floor }) => floor))].sort((a, b) => a - b);
  return {
    kind: 'adventure',
    goal: world.goal,
    room: { id: room.id, name: room.name, description: room.description, notes: notesOf(scene), ...room.art },
    exits: exitsOf(scene),
    items: scene.items.map((thing) => itemView(thing, ON_FLOOR, scene.sentenceOf(thing))),
    fixtures: [...scene.fixtures, ...room.details].map((noun) => fixtureView(noun, scene)),
    characters: scene.characters.map((character) => characterView(character, scene, rulebook)),
    bag: scene.bag.map((thing) => itemView(thing, IN_BAG, '')),
    bagLimit: world.bagHolds,
    choices: STANDING_CHOICES,
    floors: levels.map((level) => ({ level, name: world.floorNames.get(level) ?? floorName(level) })),
    map,
    ending:
      state.status === 'playing'
        ? undefined
        : { status: state.status, text: [state.lastWords, world.endings[state.status]].filter(Boolean).join('\n\n') },
  };
}

function notesOf(scene: Scene): string[] {
  return [...scene.notes, ...scene.fixtures.map((thing) => scene.sentenceOf(thing))].filter(Boolean);
}

function floorName(level: number): string {
  if (level === 0) return 'Ground floor';
  return level > 0 ? `Floor ${level}` : `Basement ${-level}`;
}

function nounView({ id, name, phrase, picture }: Noun, menu: Menu): NounView {
  return { id, name, phrase, picture, choices: menu.map(([label, verb]) => ({ label, command: `${verb} ${phrase}` })) };
}

function itemView(thing: Thing, menu: Menu, sentence: string): ItemView {
  return { ...nounView(thing, menu), icon: thing.icon, sentence };
}

function fixtureView(noun: Thing | Detail, { state }: Scene): FixtureView {
  const changed = noun instanceof Thing && (noun.changed?.holds(state) ?? false);
  return { ...nounView(noun, FIXED), prop: noun.prop, changed, names: noun.names.spellings };
}

function characterView(character: Character, scene: Scene, rulebook: Rulebook): CharacterView {
  const { state, world } = scene;
  const isMonster = character instanceof Monster;
  const beaten = character.isBeaten(state);
  // Offered for every character of a world or for none, so that it points at nobody.
  const canApproach = rulebook.commandEntries.some(
    ({ rule, trigger: { noun, second, verb } }) =>
      rule.hasEffects &&
      !second &&
      world.characters.some((one) => one === noun) &&
      !['talk', 'examine'].includes(verb.id) &&
      !(verb.id === 'attack' && noun instanceof Monster),
  );
  const menu: Menu = [
    EXAMINE,
    ...(isMonster && beaten ? [] : [TALK]),
    ...(canApproach ? [['Approach', 'approach'] as const] : []),
    ...(isMonster && !beaten ? [['Attack', 'attack'] as const] : []),
  ];
  return {
    ...nounView(character, menu),
    figure: character.figure,
    role: character.role,
    beaten,
    following: character instanceof Companion && character.isFollowing(state),
    sentence: scene.sentenceOf(character),
  };
}

function exitsOf(scene: Scene): ExitView[] {
  return scene.exits.map((exit) => ({
    direction: exit.direction,
    kind: exit.kind,
    open: exit.isOpen(scene.state),
    leadsOutside: exit.leadsOutside,
    label: exit.labelIn(scene.state, scene.world),
    sentence: scene.sentenceOf(exit),
    command: `move ${exit.direction}`,
  }));
}

function mapOf({ world, state }: Scene): MapRoomView[] {
  const rooms = world.rooms.filter((room) => state.visited.has(room.id));
  const nameCounts = new Map<string, number>();
  for (const { names } of rooms) nameCounts.set(names.phrase, (nameCounts.get(names.phrase) ?? 0) + 1);
  const seenIn = <Seen extends Entity>(entities: readonly Seen[]): ((room: Room) => Seen[]) => {
    const byRoom = new Map<string | undefined, Seen[]>();
    for (const entity of entities) append(byRoom, state.lastSeen.get(entity.id), entity);
    return (room) => byRoom.get(room.id) ?? [];
  };
  const itemsIn = seenIn(world.things.filter((thing) => !thing.fixed));
  const charactersIn = seenIn(world.characters);

  return rooms.map((room) => ({
    id: room.id,
    name: room.name,
    ...world.roomGrid.cellOf(room.id),
    passages: room.exits
      .filter((exit) => exit.isApparent(state))
      .map((exit) => ({
        direction: exit.direction,
        to: state.visited.has(exit.to) ? exit.to : undefined,
        open: exit.isOpen(state),
        oneWay: state.visited.has(exit.to) && exit.isOneWay(world),
        leadsOutside: exit.leadsOutside,
      })),
    items: itemsIn(room).map(({ name, icon }) => ({ name, icon })),
    characters: charactersIn(room).map((one) => ({
      name: one.name,
      figure: one.figure,
      role: one.role,
      beaten: one.isBeaten(state),
    })),
    command: `go to ${room.names.phrase && nameCounts.get(room.names.phrase) === 1 ? room.names.phrase : room.idPhrase}`,
  }));
}
