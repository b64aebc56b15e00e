import type { Direction } from '../language/directions';
import { Fit, type Name } from '../language/name';
import { keywordsOf } from '../language/retrieval';
import { stemOf } from '../language/words';
import type { Entity } from '../model/noun';
import { Roamer } from '../model/roamer';
import { type Room } from '../model/room';
import type { Scene } from '../model/scene';

const ASKING_THE_WAY =
  /\b(?:where|(?:can|may|could) i (?:have|take)|i borrow|which way|what way|way to|how (?:\S+ ){1,3}(?:get|go|find)(?: back)?(?: to| into)?) (?!did|was|were|.+ to (?:come|move|stop|go|follow|leave)|(?:up|down|across|past|through|over|out|in) )(.+)/;

/**
 * The first step towards what someone is asked the way to. Nobody gives away a secret passage.
 * @param told the words of their answers. They know where an item is only if they speak of it.
 */
export function wayAskedBy(
  words: readonly string[],
  speaker: Entity,
  scene: Scene,
  told: readonly string[],
): { direction: Direction; room: Room } | undefined {
  const { world, state } = scene;
  const named = (ASKING_THE_WAY.exec(words.join(' '))?.[1].split(' ') ?? []).filter(
    (word) => keywordsOf([word]).length > 0,
  );
  const [phrase, stems] = [named.join(' '), named.map(stemOf)];
  const people = world.characters.filter((one) => one !== speaker && !(one instanceof Roamer));
  const fixtures = world.things.filter(({ fixed, names }) => fixed || told.some((word) => names.hasHead(stemOf(word))));
  const placesOf = (isNamed: (names: Name) => boolean): string[] =>
    [
      ...new Set([
        ...world.rooms.filter(({ names }) => isNamed(names)).map(({ id }) => id),
        ...[...people, ...fixtures].filter(({ names }) => isNamed(names)).map((one) => scene.outermostPlace(one) ?? ''),
      ]),
    ].filter((place) => world.hasRoom(place));
  const sure = placesOf((names) => names.fit(phrase, stems) >= Fit.head);
  // Dates are to be had at the date palm.
  const places = sure.length > 0 ? sure : placesOf((names) => stems.length === 1 && names.has(stems[0]));
  if (places.length !== 1) return undefined;
  const route = world.route(state.room, places[0], (exit) => exit.isApparent(scene)) ?? [];
  // Whoever asks how to get into a locked hut knows where it is.
  const isShutOut = words[0] === 'how' && words.includes('into') && route.length === 1 && !route[0].isPassable(scene);
  const step = isShutOut ? undefined : route.at(0);
  return step && { direction: step.direction, room: world.room(places[0]) };
}
