import { Journal } from '../journal/journal';
import { DIRECTIONS } from '../language/directions';
import { Companion, type Character } from '../model/characters';
import { describeEnding, exitLabel, notesOf } from '../model/description';
import { EVERYWHERE } from '../model/everywhere';
import type { Exit } from '../model/exit';
import { phraseFor } from '../model/naming';
import type { Detail, Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { propKey } from '../model/staging';
import type { Noticed } from '../model/text';
import { SETTING_DEFAULTS } from '../model/settingDefaults';
import type { Theme } from '../model/soundNames';
import { Thing } from '../model/thing';
import type { Property } from '../model/variable';
import { Dialogue } from '../rules/dialogue';
import type { Rulebook } from '../rules/rulebook';
import { doorStateOf, mapOf } from './mapView';
import { characterMenu, SCENERY_MENU, thingMenu, type Menu } from './menus';
import { isMobile } from './mobility';
import type {
  AdventureView,
  CharacterView,
  Choice,
  ExitView,
  FixtureView,
  ItemView,
  NounView,
  RoomView,
  ThingView,
  TopicView,
} from './view';

const STANDING_CHOICES: readonly Choice[] = [
  { label: 'Look', command: 'look' },
  { label: 'Wait', command: 'wait' },
  { label: 'Back', command: 'back' },
];

const USUAL_ENDING_MUSIC = { won: 'triumph', lost: 'farewell', dead: 'lament' } as const;

/** A scene as the window draws it: all that the player knows, and nothing more. */
export function buildView(scene: Scene, rulebook: Rulebook, noticed?: Noticed): AdventureView {
  const { world, state } = scene;
  const withTopics = <View extends ThingView>(view: View): View => {
    const thing = world.thing(view.id);
    if (!thing || !rulebook.topics.has(thing)) return view;
    const choices = view.choices.toSpliced(1, 0, { label: 'Talk', command: `talk to ${view.phrase}` });
    return { ...view, choices, topics: topicViews(view.phrase, new Dialogue(rulebook, thing, scene, noticed)) };
  };
  const map = mapOf(scene);
  const levels = [...new Set(map.map(({ floor }) => floor))].sort((a, b) => a - b);
  const ending = state.status === 'playing' ? undefined : world.endingOf(state);
  return {
    kind: 'adventure',
    goal: world.goal,
    objective: ending ? undefined : new Journal(rulebook, scene, noticed).current?.text(scene),
    music: ending ? (ending.music ?? USUAL_ENDING_MUSIC[ending.result]) : themeOf(scene),
    room: roomView(scene),
    exits: scene.exits.map((exit) => exitView(exit, scene)),
    blindMoves: scene.isDark ? blindMoves(scene) : [],
    items: scene.items.map((thing) => itemView(thing, scene, thing.sentence(scene))).map(withTopics),
    fixtures: [...scene.fixtures, ...scene.details].map((noun) => ({
      ...withTopics(fixtureView(noun, scene)),
      mobile: isMobile(noun, rulebook),
    })),
    commonDetails: scene.isDark ? [] : world.details.filter(isAuthored).map((detail) => fixtureView(detail, scene)),
    characters: scene.characters.map((character) => characterView(character, scene, rulebook, noticed)),
    bag: scene.bag.map((thing) => withTopics(itemView(thing, scene))),
    bagLimit: world.bagHolds,
    choices: STANDING_CHOICES,
    numberChoice: rulebook.forVerb('dial').length > 0 ? { label: 'Dial', command: 'dial' } : undefined,
    floors: levels.map((level) => ({ level, name: world.floorNames.get(level) ?? floorName(level) })),
    map,
    ending: ending && {
      status: ending.result,
      id: ending.id,
      title: ending.title,
      amusing: ending.result === 'won' ? world.amusing : [],
      art: world.artOf(ending),
      text: [state.lastWords, describeEnding(ending, scene)].filter(Boolean).join('\n\n'),
    },
  };
}

const isAuthored = (detail: Detail): boolean => !EVERYWHERE.includes(detail);

const themeOf = ({ world }: Scene): Theme => world.music ?? SETTING_DEFAULTS[world.room(world.start).art.setting].music;

function roomView(scene: Scene): RoomView {
  const { id, name, description, art, ambience } = scene.room;
  if (!scene.isDark) {
    const lamplit = scene.room.dark?.holds(scene) ?? false;
    const propSpots = Object.fromEntries(
      art.props.map((prop) => [prop, scene.room.staging.spotOf(propKey(prop), scene)]),
    );
    return {
      id,
      name,
      dark: false,
      lamplit,
      description: scene.fill(description),
      notes: notesOf(scene),
      ambience,
      hasHotspots: scene.room.hotspots.size > 0,
      ...art,
      propSpots,
    };
  }
  const { wording } = scene.world;
  const words = { name: wording.of('darkness'), description: wording.of('dark-room'), notes: [] };
  return { id, dark: true, lamplit: false, ...words, ambience, setting: 'cave', light: 'gloom', props: [] };
}

function blindMoves({ exits }: Scene): AdventureView['blindMoves'] {
  const unknown = DIRECTIONS.filter((direction) => !exits.some((exit) => exit.direction === direction));
  return unknown.map((direction) => ({ direction, command: `move ${direction}` }));
}

function floorName(level: number): string {
  if (level === 0) return 'Ground floor';
  return level > 0 ? `Floor ${level}` : `Basement ${-level}`;
}

function nounView(noun: Noun, menu: Menu, scene: Scene): NounView {
  const { id, name, picture } = noun;
  const phrase = phraseFor(noun, scene);
  const choices = menu.map(([label, verb]) => ({ label, command: `${verb} ${phrase}` }));
  return {
    id,
    name,
    the: noun.theFull,
    phrase,
    picture,
    choices,
    spot: scene.room.staging.spotOf(id, scene),
    hotspot: scene.room.hotspots.get(id),
  };
}

function thingView(thing: Thing, scene: Scene): ThingView {
  const { holder, light } = thing.traits;
  const states = Object.entries(thing.properties).map(([name, variable]) => [name, variable.isSet(scene.state)]);
  return {
    ...nounView(thing, thingMenu(thing, scene), scene),
    ...(Object.fromEntries(states) as Partial<Record<Property, boolean>>),
    names: [thing.name],
    holder,
    contents: scene.contentsOf(thing).map((item) => itemView(item, scene)),
    shining: light && thing.isShining(scene),
  };
}

export function itemView(thing: Thing, scene: Scene, sentence = ''): ItemView {
  return { ...thingView(thing, scene), icon: thing.icon, sentence };
}

export function fixtureView(noun: Thing | Detail, scene: Scene): FixtureView {
  const drawing = { prop: noun.prop, names: noun.names.spellings };
  if (!(noun instanceof Thing))
    return { ...nounView(noun, SCENERY_MENU, scene), contents: [], changed: false, ...drawing };
  const changed = noun.changed?.holds(scene) ?? (noun.is('open', scene.state) || noun.is('on', scene.state));
  return { ...thingView(noun, scene), changed, ...drawing };
}

export function characterView(
  character: Character,
  scene: Scene,
  rulebook: Rulebook,
  noticed?: Noticed,
): CharacterView {
  const noun = nounView(character, characterMenu(character, scene, rulebook), scene);
  return {
    ...noun,
    figure: character.figure,
    role: character.role,
    beaten: character.isBeaten(scene.state),
    loot:
      character.role === 'roamer'
        ? scene.world.itemsAt(character.id, scene.state).map((thing) => itemView(thing, scene))
        : undefined,
    following: character instanceof Companion && character.isFollowing(scene),
    topics: topicViews(noun.phrase, new Dialogue(rulebook, character, scene, noticed)),
    sentence: character.sentence(scene),
  };
}

function topicViews(speaker: string, dialogue: Dialogue): TopicView[] {
  return dialogue.offered.map((topic) => ({
    label: dialogue.labelOf(topic),
    command: `ask ${speaker} ${dialogue.wordsFor(topic)}`,
    heard: dialogue.isHeard(topic),
  }));
}

function exitView(exit: Exit, scene: Scene): ExitView {
  const door = scene.isDark ? undefined : exit.doorIn(scene.world);
  return {
    direction: exit.direction,
    kind: exit.kind,
    open: exit.isOpen(scene),
    door: door && fixtureView(door, scene),
    doorState: doorStateOf(exit, scene),
    leadsOutside: exit.leadsOutside,
    label: exitLabel(exit, scene),
    sentence: scene.isDark ? '' : exit.sentence(scene),
    command: `move ${exit.direction}`,
    spot: scene.room.staging.spotOf(exit.direction, scene),
    hotspot: scene.room.hotspots.get(exit.direction),
  };
}
