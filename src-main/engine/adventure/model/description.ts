// A scene in words.

import { listOf } from '../../core/text/english';
import { prose, type Passage } from '../../core/text/passage';
import { counted, listOfNames, tally } from '../language/grammar';
import type { ReplyId } from '../language/stockReplies';
import { stemOf, wordsOf } from '../language/words';
import type { Exit } from './exit';
import type { Entity, Noun } from './noun';
import type { Room } from './room';
import type { Scene } from './scene';
import type { Thing } from './thing';
import type { Ending } from './world';

/** Until a dark room has been seen by some light, the player does not know what it is. */
export function knownNameOf(room: Room, { world, state }: Scene): string {
  return state.unlit.has(room.id) ? world.wording.of('darkness') : room.name;
}

/** The sentences that follow a room's line from Rooms.txt. */
export function notesOf(scene: Scene): string[] {
  if (scene.isDark) return [];
  const notes = scene.room.notes.map((note) => note.in(scene) ?? '');
  return [...notes, ...scene.fixtures.flatMap((thing) => sentencesOn(thing, scene))].filter(Boolean);
}

/** Its own sentence in the room, and those for what it holds. */
export function sentencesOn(thing: Thing, scene: Scene): string[] {
  const contents = scene.contentsOf(thing);
  const listed = contents.filter((item) => !item.sentence(scene));
  const inner = contents.flatMap((item) => sentencesOn(item, scene));
  return [thing.sentence(scene), contentsSentence(thing, listed, scene), ...inner].filter(Boolean);
}

/** "On the table you see the key." Empty for an empty list. */
export function contentsSentence(thing: Thing, contents: readonly Entity[], { world }: Scene): string {
  if (contents.length === 0) return '';
  const list = listOfNames(contents.map((item) => item.theFull));
  return world.wording.of('contents', { thing, preposition: thing.preposition, list });
}

/** What EXAMINE adds to the author's text: whether it is open, on or worn, and what it holds. */
export function conditionOf(thing: Thing, scene: Scene): string {
  const { state, world } = scene;
  const { open, on } = thing.properties;
  const replies: (ReplyId | false | undefined)[] = [
    open && (open.isSet(state) ? 'is-open' : thing.is('locked', state) ? 'is-locked' : 'is-closed'),
    on && (on.isSet(state) ? 'is-on' : 'is-off'),
    thing.is('worn', state) && 'is-worn',
  ];
  const sentences = replies.map((reply) => reply && world.wording.of(reply, { thing }));
  return [...sentences, contentsSentence(thing, scene.contentsOf(thing), scene)].filter(Boolean).join(' ');
}

/** "the box (holding the coin)", for a list of what is carried. */
export function inventoryNameOf(thing: Thing, scene: Scene): string {
  const { state, world } = scene;
  const list = listOfNames(scene.contentsOf(thing).map((item) => inventoryNameOf(item, scene)));
  const replies: (ReplyId | false)[] = [
    thing.is('worn', state) && 'note-worn',
    thing.is('on', state) ? 'note-on' : thing.isShining(scene) && 'note-shining',
    thing.isClosed(state) && 'note-closed',
    list !== '' && 'note-holding',
  ];
  const notes = replies.flatMap((reply) => (reply ? world.wording.of(reply, { list }) : []));
  return notes.length > 0 ? `${thing.theFull} (${notes.join(', ')})` : thing.theFull;
}

/** Identical things are told of together. */
function itemSentences(scene: Scene): string[] {
  const { items, world } = scene;
  const isPlain = (thing: Thing): boolean => thing.here.in(scene) === undefined && !thing.traits.holder;
  const counts = tally(items.filter(isPlain).map(({ the }) => the));
  return items.flatMap((thing) => {
    const count = isPlain(thing) ? counts.get(thing.the) : 1;
    if (count === 1) return sentencesOn(thing, scene);
    if (count === undefined) return [];
    counts.delete(thing.the);
    return world.wording.of('item-here', {
      thing: { the: counted(thing.the, count), pronoun: 'they', isPlural: true },
      ground: scene.ground,
    });
  });
}

/** In the order that every room is told: its description, its exits, its items, and who is in it. */
export function describeRoom(scene: Scene): Passage[] {
  const { room, world } = scene;
  if (scene.isDark)
    return [{ style: 'title', text: world.wording.of('darkness') }, prose(world.wording.of('dark-room'))];
  const paragraphs = [
    [scene.fill(room.description), ...notesOf(scene)],
    scene.exits.map((exit) => exit.sentence(scene)),
    itemSentences(scene),
    scene.characters.map((character) => character.sentence(scene)),
  ].map((paragraph) => paragraph.filter(Boolean).join(' '));
  return [{ style: 'title', text: room.name }, ...paragraphs.filter(Boolean).map(prose)];
}

export function describeEnding({ text, notes = [] }: Ending, scene: Scene): string {
  return [scene.fill(text), ...notes.map((note) => note.in(scene))].filter(Boolean).join('\n\n');
}

/** Those whose sentence names the noun: "A hissing comes from the south." */
export function exitsTellingOf({ names }: Noun, scene: Scene): Exit[] {
  return scene.exits.filter((exit) =>
    wordsOf(exit.sentence(scene)).some((word) => !exit.kindNames.includes(word) && names.hasHead(stemOf(word))),
  );
}

export function describeExits(scene: Scene): string {
  const ways = scene.passableExits.map((exit) => {
    const label = exitLabel(exit, scene);
    return label ? `${exit.direction} (${label})` : exit.direction;
  });
  const [some, none] = scene.isDark ? (['dark-exits', 'dark-no-exits'] as const) : (['exits', 'no-exits'] as const);
  return scene.world.wording.of(ways.length > 0 ? some : none, { list: listOf(ways, 'or') });
}

/** The name of the room beyond once it has been seen, or else what the author calls the way. */
export function exitLabel(exit: Exit, scene: Scene): string | undefined {
  const { world, state } = scene;
  if (exit.leadsOutside) return exit.label ?? world.wording.of('way-out');
  return state.visited.has(exit.to) ? knownNameOf(world.room(exit.to), scene) : exit.label;
}

export function placesToSearch({ fixtures, details, world }: Scene): string | undefined {
  const names = [...fixtures, ...details].map(({ the }) => the);
  return names.length > 0 ? world.wording.of('places-to-search', { list: listOf(names, 'or') }) : undefined;
}
