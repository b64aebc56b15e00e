import type { Finding } from '../../core/errors';
import type { SourceFile, WorldSource } from '../../core/source';
import { countOf } from '../../core/text/english';
import { Monster } from '../model/characters';
import { EVERYWHERE } from '../model/everywhere';
import type { Entity } from '../model/noun';
import { Scoring } from '../model/scoring';
import { BAG } from '../model/state';
import { isItem } from '../model/thing';
import { DEEPEST_NESTING, World, type Ending } from '../model/world';
import { Rulebook } from '../rules/rulebook';
import type { Topic } from '../rules/topic';
import { EffectReader } from './effectReader';
import { EntityReader } from './entityReader';
import { Findings } from './findings';
import { readHints, readJournal, readScoreReasons } from './guidanceReader';
import { readVerbs, readWording } from './languageReader';
import { PartsReader } from './partsReader';
import { References } from './references';
import { readRoom } from './roomReader';
import { RoomsText } from './roomsText';
import { RuleReader } from './ruleReader';
import type { CharacterData, ThingData, WorldData } from './schema';
import { TopicReader } from './topicReader';
import { warnOfUnmentioned } from './unmentioned';
import { YamlFile, type LineTree, type Path } from './yamlFile';

const BAG_HOLDS = 10;
export const ROOM_HOLDS = 5;

/** A world whose YAML has been parsed, which is most of the work of loading. It is plain data, so it can be cached. */
export interface ParsedWorld extends WorldSource {
  readonly yaml: { readonly data: WorldData; readonly lines: LineTree; readonly findings: readonly Finding[] };
}

/** @throws ContentError with every finding, by file and line */
export function loadWorld(parsed: ParsedWorld): { rulebook: Rulebook; warnings: Finding[] } {
  const { files } = parsed;
  const { data, lines } = parsed.yaml;
  const findings = new Findings(Object.values(files));
  for (const { severity, line, message, code } of parsed.yaml.findings) {
    if (severity === 'error') findings.error(files['World.yaml'].path, line, message);
    else findings.warn(files['World.yaml'].path, line, message, code);
  }
  const yaml = new YamlFile(files['World.yaml'].path, lines, findings);

  const ids = new References(data, yaml);
  const parts = new PartsReader(yaml, ids, readVerbs(data, yaml));
  const descriptions = new RoomsText(
    files['Rooms.txt'],
    data.rooms.map(({ id }) => String(id)),
    findings,
    data.rooms.map(({ name }) => name),
  ).descriptions();
  const rooms = data.rooms.map((room, at) => readRoom(parts, room, descriptions[at], ['rooms', at]));

  const entityReader = new EntityReader(parts, new Map(rooms.map((room) => [room.id, room])));
  const things = (data.things ?? []).map((thing, at) => entityReader.thing(thing, ['things', at]));
  const characters = (data.characters ?? []).map((one, at) => entityReader.character(one, ['characters', at]));

  const story = (file: SourceFile): string => readStory(file, findings);
  const opening = story(files['Start.txt']);
  const endings: Ending[] = [
    { id: 'won', result: 'won', text: story(files['EndWin.txt']) },
    { id: 'lost', result: 'lost', text: story(files['EndLose.txt']) },
    { id: 'dead', result: 'dead', text: story(files['EndDead.txt']) },
    ...Object.entries(data.endings ?? {}).map(([id, ending]) => ({ id, ...ending })),
  ];
  const endingsById = new Map(endings.map((ending) => [ending.id, ending]));
  const amend = (key: string, id: string, change: Partial<Ending>): void => {
    const ending = endingsById.get(id);
    if (ending) endingsById.set(id, { ...ending, ...change });
    else yaml.error([key, id], `There is no ending "${id}".`);
  };
  for (const [id, notes] of Object.entries(data.endingNotes ?? {}))
    amend('endingNotes', id, { notes: notes.map((note, at) => parts.text(note, ['endingNotes', id, at])) });
  for (const [id, art] of Object.entries(data.endingArt ?? {})) amend('endingArt', id, { art });
  for (const [id, music] of Object.entries(data.endingMusic ?? {})) amend('endingMusic', id, { music });

  const entities = new Map([...things, ...characters].map((entity) => [entity.id, entity]));
  const effectReader = new EffectReader(parts, entities, endingsById);
  const ruleReader = new RuleReader(parts, effectReader, entities);
  const topics = new Map<Entity, Topic[]>();
  const readTopics = (speaker: Entity, written: ThingData | CharacterData, path: Path): unknown =>
    topics.set(speaker, new TopicReader(parts, effectReader, entities, speaker, written).read(path));
  data.characters?.forEach((written, at) => readTopics(characters[at], written, ['characters', at]));
  data.things?.forEach((written, at) => written.topics && readTopics(things[at], written, ['things', at]));
  const rules = [
    ...(data.rules ?? []).flatMap((rule, at) => ruleReader.rules(rule, ['rules', at])),
    ...[...topics.values()].flat().flatMap(({ rule }) => rule ?? []),
  ];
  const awards = new Map(effectReader.awards);
  for (const { award, points } of [...rooms, ...things]) if (points > 0) awards.set(award, points);

  const world = new World({
    id: String(data.id),
    title: data.title,
    blurb: data.blurb ?? '',
    goal: data.goal ?? 'Explore, and find out what has to be done.',
    opening,
    endings: endingsById,
    amusing: data.amusing ?? [],
    start: ids.room(data.start ?? rooms[0].id, ['start']),
    bagHolds: data.bagHolds ?? BAG_HOLDS,
    roomHolds: data.roomHolds ?? ROOM_HOLDS,
    rooms,
    floorNames: new Map(data.floors?.map(({ level, name }) => [level, name])),
    details: [...parts.details(data.details, ['details'], ''), ...EVERYWHERE],
    things,
    characters,
    variables: ids.variables,
    hints: readHints(data, parts),
    journal: readJournal(data, parts),
    scoring: new Scoring(
      data.score?.unit ?? 'points',
      awards,
      readScoreReasons(data, parts, awards),
      things,
      data.score?.ranks ?? [],
      data.score?.maximum,
    ),
    verbs: parts.verbs,
    wording: readWording(data, yaml, parts.verbs),
    prose: parts.prose,
    pictures: parts.pictures,
    music: data.music,
  });
  checkStartingPlaces(world, yaml);
  findings.throwIfErrors();
  const rulebook = new Rulebook(world, rules, topics);
  warnOfUnmentioned(rulebook, yaml);
  return { rulebook, warnings: findings.warnings };
}

function readStory({ path, text }: SourceFile, findings: Findings): string {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trimEnd());
  const story = lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  if (story === '') findings.error(path, 1, 'This file is empty. It needs at least one line of text.');
  return story;
}

function checkStartingPlaces(world: World, yaml: YamlFile): void {
  const misplaced = world.misplacedHolder(world.entities.map(({ start }) => start));
  const items = new Map<string, number>();
  for (const [at, thing] of world.things.entries()) {
    const { start } = thing;
    if (thing === misplaced)
      yaml.error(
        ['things', at, 'in'],
        `"${thing.id}" would start inside itself, or more than ${DEEPEST_NESTING} deep, which is the limit.`,
      );
    if (!isItem(thing)) continue;
    items.set(start, (items.get(start) ?? 0) + 1);
    if (items.get(start) === world.capacityOf(start) + 1) {
      const place = start === BAG ? 'The bag' : `${world.hasRoom(start) ? 'Room ' : ''}"${start}"`;
      yaml.error(
        ['things', at, 'in'],
        `${place} holds ${countOf(world.capacityOf(start), 'item')}, and this is one more.`,
      );
    }
  }
  const lairs = new Set<string>();
  for (const [at, character] of world.characters.entries()) {
    if (!(character instanceof Monster) || !world.hasRoom(character.start)) continue;
    if (lairs.has(character.start))
      yaml.error(['characters', at, 'in'], `Room "${character.start}" already has a monster, and holds only one.`);
    lairs.add(character.start);
  }
}
