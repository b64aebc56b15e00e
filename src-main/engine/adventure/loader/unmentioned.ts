import { append } from '../../core/lists';
import { stemOf, wordsOf } from '../language/words';
import type { Entity, Noun } from '../model/noun';
import type { Room } from '../model/room';
import type { Text } from '../model/text';
import { Thing } from '../model/thing';
import type { Rulebook } from '../rules/rulebook';
import type { YamlFile } from './yamlFile';

/** Warns of each fixed thing that a game turns on, and that nothing in its room would tell a reader of. */
export function warnOfUnmentioned({ world, commandEntries }: Rulebook, yaml: YamlFile): void {
  const starting = new Map<string, Entity[]>();
  for (const entity of world.entities) append(starting, entity.start, entity);
  const inRules = new Set<unknown>(
    commandEntries.flatMap(({ rule, trigger }) => (rule.hasEffects ? [trigger.noun, trigger.second] : [])),
  );
  const stems = new Map<string, ReadonlySet<string>>();
  const textsOf = (noun: Noun): Text[] => [noun.text, ...(noun instanceof Thing ? [noun.writing] : [])];

  for (const [at, thing] of world.things.entries()) {
    const { start, names, traits, properties } = thing;
    if (!thing.fixed || traits.doorOf || thing.here.variants.length > 0 || !world.hasRoom(start)) continue;
    // What is in plain sight on a thing is listed with it.
    const isNeeded = starting.has(thing.id) ? properties.open !== undefined : inRules.has(thing);
    if (!isNeeded) continue;
    const room = world.room(start);
    const others = [...(starting.get(start) ?? []), ...room.details].filter((one) => one !== thing);
    const shown = stems.get(start) ?? stemsOf([room.name, room.description], shownIn(room, starting.get(start) ?? []));
    stems.set(start, shown);
    const isIn = (some: ReadonlySet<string>): boolean => [...some].some((stem) => names.hasHead(stem));
    if (isIn(shown) || isIn(stemsOf([], others.flatMap(textsOf)))) continue;
    yaml.warn(
      ['things', at, 'fixed'],
      `Nothing in room "${start}" mentions "${thing.id}", so whoever plays by the text will not know that it is there. Name it in Rooms.txt, or give it "here".`,
      'unmentioned',
    );
  }
}

function shownIn({ notes, exits }: Room, entities: readonly Entity[]): Text[] {
  return [...notes, ...exits.flatMap(({ texts }) => Object.values(texts)), ...entities.map(({ here }) => here)];
}

function stemsOf(lines: readonly string[], texts: readonly Text[]): Set<string> {
  const all = [...lines, ...texts.flatMap(({ variants }) => variants.map(({ say }) => say))];
  return new Set(all.flatMap(wordsOf).map(stemOf));
}
